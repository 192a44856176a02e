"""The part of the narration that follows a replay."""

from retro.speech.lists import page_wording
from retro.speech.voice import question_in
from retro.speech.voices import voice_for
from retro.ui.viewer import Viewer


class ReplayNarration:
    """It tells of the game only where the replay stands still: no voice could keep up with it."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self._player = viewer, viewer.player
        self.now = self._player.observe()
        self.voice = voice_for(self.now)
        self._told_at: int | None = None

    def settle(self, *, by_letters: bool) -> bool:
        """Whether the key that was asked for has been reached."""
        return not self._viewer.seeking

    def news(self) -> list[str]:
        player = self._player
        stands_still = player.finished or (self._viewer.paused and player.idle)
        if not stands_still or player.position == self._told_at:
            return []
        is_next = self._told_at == player.position - 1
        self._told_at, self.now = player.position, player.observe()
        if not is_next:
            self.voice = voice_for(self.now)  # which tells all afresh
        said = self.voice.news(self.now, (), player.last_key)
        if self.now.page:
            page = page_wording(self.now.page_title, self.now.page)
            return [*said, page.title, *page.opening]
        return said + question_in(self.now) if self.now.question else said
