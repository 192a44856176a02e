"""What is shown besides a machine's own picture, as data that can be laid out or spoken.

The comforts and the screens give views. `layout` turns them into panels.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from retro.views.kinds import View as View
else:
    View = object  # so that an annotation does not load them all

Place = tuple[int, int]  # a row and a column of the screen
