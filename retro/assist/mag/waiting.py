"""MAG's comforts while its title is left alone, which is shown sooner without them."""

from retro.assist.base import Assistant
from retro.assist.mag.comforts import MagSwitches
from retro.games.mag.game import Game
from retro.games.mag.screens.top_line import Message


class WaitingAssistant(Assistant):
    """It holds the switches, and loads its `successor` as soon as there is anything to do."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._on: MagSwitches = MagSwitches()
        game.on_message = self._hear

    def set_comfort(self, name: str, on: bool) -> None:
        self._on.set(name, on)
        if self._on["panels"]:
            self._hand_over()

    def key(self, key: str) -> str | None:
        return self._hand_over().key(key)

    def click(self, row: int, column: int) -> str | None:
        return self._hand_over().click(row, column)

    def right_click(self, row: int, column: int) -> str | None:
        return self._hand_over().right_click(row, column)

    def hover(self, cell: tuple[int, int] | None) -> None:
        if cell:
            self._hand_over().hover(cell)

    def restore(self, snapshot: bytes) -> None:
        self._hand_over().restore(snapshot)

    def _hear(self, message: Message) -> None:
        self._hand_over()
        if listener := self._game.on_message:  # the successor's, by now
            listener(message)

    def _hand_over(self) -> Assistant:
        from retro.assist.mag.assistant import MagAssistant

        self.successor = self.successor or MagAssistant(self._game, self._on)
        return self.successor
