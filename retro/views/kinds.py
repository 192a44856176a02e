"""Every kind of view."""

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
    | screens.Suggestion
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
