"""The comforts that a host of text sets by itself. The player's settings keep the window's."""

from retro.descriptions.base import AnyDescription
from retro.errors import RetroError
from retro.session import Session
from retro.ui.host import Host
from retro.views.layout.canvas import SIDE_WIDTH


class HostComforts:
    """Side panels come and go with the room, and symbols stand in for missing colours."""

    def __init__(self, host: Host, description: AnyDescription, session: Session) -> None:
        self._host, self._description, self._session = host, description, session
        self._columns_needed = session.codes.shape[1] + SIDE_WIDTH
        self._states: dict[str, bool] = {}
        self.follow()

    def __contains__(self, name: str) -> bool:
        return name in self._states

    def follow(self) -> None:
        """What the player has switched meanwhile stays so until the host changes."""
        before, self._states = self._states, self._suitable()
        for name, on in self._states.items():
            if on != before.get(name):
                self._session.set_comfort(name, on)

    def check(self, name: str) -> None:
        """Raise `RetroError` if the comfort could not be seen."""
        if name == self._description.side_comfort and self._states.get(name) is False:
            raise RetroError(f"The side panels need a terminal of {self._columns_needed} columns.")

    def _suitable(self) -> dict[str, bool]:
        host, description, states = self._host, self._description, {}
        if host.room and description.side_comfort:
            states[description.side_comfort] = host.room.columns >= self._columns_needed
        if description.color_comfort and not host.has_all_colors:
            states[description.color_comfort] = True
        return {name: on for name, on in states.items() if name in self._session.comforts}
