"""What is shown besides a machine's own picture, as data that can be laid out or spoken.

The comforts and the screens give views. `layout` turns them into panels.
"""

from retro.views import data, screens
from retro.views.menu import Menu

View = (
    Menu
    | data.Remark
    | data.Advice
    | data.Tip
    | data.Alerts
    | data.Highlight
    | data.Reminders
    | data.Answers
    | data.Suggestion
    | data.PassedMessages
    | data.MapMark
    | data.MapLabel
    | data.ThingDescription
    | data.KeyCard
    | data.SidePanel
    | data.BoardNote
    | data.PegMark
    | data.HintCard
    | data.Legend
    | data.BoardHelp
    | screens.Question
    | screens.GlyphChart
    | screens.Progress
    | screens.Page
    | screens.NoticeStack
    | screens.MenuButton
    | screens.GameShelf
    | screens.ReplayBar
)
