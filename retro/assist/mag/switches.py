"""The comforts that can be switched, and the keys that the player is reminded of until used."""

from retro.assist.base import Comfort

EXPLORE_KEY = "Z"
FIGHT_KEY = "tab"
FIRE_KEY = "ctrl+f"
REST_KEY = "ctrl+z"
COMMANDS_KEY = "return"
PACK_KEY = "i"
HISTORY_KEY = "ctrl+p"
HELP_KEY = "f1"

LABELS = {
    "panels": "Side panels",
    "more": "Pass More prompts",
    "lists": "Open item lists",
    "alerts": "Health alerts",
    "reminders": "Key reminders",
}
REMINDERS = {
    EXPLORE_KEY: "explore",
    FIGHT_KEY: "fight",
    FIRE_KEY: "fire",
    REST_KEY: "rest",
    ">": "stairs",
    COMMANDS_KEY: "menu",
    HELP_KEY: "help",
}


class Switches:
    """All are off at first. Besides `LABELS` there is an unlisted one for each reminder."""

    def __init__(self) -> None:
        labels = LABELS | {f"used:{key}": "" for key in REMINDERS}
        self.comforts = {name: Comfort(label, False) for name, label in labels.items()}

    def __getitem__(self, name: str) -> bool:
        return self.comforts[name].on

    def set(self, name: str, on: bool) -> None:
        if name not in self.comforts:
            raise ValueError(f"unknown comfort {name!r}: MAG has {', '.join(LABELS)}")
        self.comforts = self.comforts | {name: self.comforts[name]._replace(on=on)}

    def note_use(self, key: str) -> None:
        if self["reminders"] and key in REMINDERS:
            self.set(f"used:{key}", True)

    def unused_keys(self) -> dict[str, str]:
        shown = REMINDERS if self["reminders"] else {}
        return {key: label for key, label in shown.items() if not self[f"used:{key}"]}
