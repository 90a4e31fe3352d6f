"""With no moderator, a player goes home by saying so, or when two others do."""

from engine.hidden.views import View

from ...play.commands import Command, Correct
from ...play.page import Action, Item, Page, group, texts
from ...text.words import tr
from ..wording import Wording


def going_home(page: Page, view: View, seat: int) -> None:
    """It goes on a finished page, whose place it takes while the player says who is going."""
    words = Wording.at(view)
    if any(each.id == seat and each.out == "left" for each in view.seats):
        return
    if page.mine.get("going_home"):
        _ask_who(page, view, words, seat)
        return
    for leaver in dict.fromkeys(view.said_gone.values()):
        page.banners.append(_banner(page, view, words, seat, leaver))
    asking = page.keep(going_home=True)
    page.body.append(
        page.button("going-home", tr("phone-going-home"), asking, "quiet", "icons/left")
    )


def _ask_who(page: Page, view: View, words: Wording, seat: int) -> None:
    page.turn_aside("going-home")
    buttons = []
    for each in sorted(view.seats, key=lambda each: each.id != seat):
        if not each.out:
            text = tr("phone-i-am-going") if each.id == seat else words.who(each.id)
            name = f"gone-{each.id}"
            buttons.append(page.button(name, text, _saying(page, name, words, seat, each.id)))
    page.body = [*texts("large", tr("phone-who-is-going")), group("options", *buttons)]
    back = page.button("cancel", tr("app-back"), page.keep(going_home=False))
    page.foot = [group("last", back)]


def _banner(page: Page, view: View, words: Wording, seat: int, leaver: int) -> Item:
    by = next(each for each, who in view.said_gone.items() if who == leaver)
    if seat in (by, leaver):
        text = tr("phone-still-here" if seat == leaver else "phone-take-back")
        button = page.button(f"not-gone-{leaver}", text, Correct("gone", (seat, None)))
    else:
        name = f"gone-{leaver}"
        button = page.button(name, tr("phone-has-gone"), _saying(page, name, words, seat, leaver))
    said = tr("phone-said-gone", by=words.who(by), player=words.who(leaver))
    return group("last claim", button, text=said)


def _saying(page: Page, name: str, words: Wording, seat: int, leaver: int) -> Action:
    def say(_: str) -> Command:
        page.mine.pop("going_home", None)
        return Correct("gone", (seat, leaver))

    own = seat == leaver
    warning = tr("phone-gone-note", own=own, player=words.who(leaver))
    return page.warning_first(
        name, tr("phone-i-am-going" if own else "phone-has-gone"), warning, say
    )
