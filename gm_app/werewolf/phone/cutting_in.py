"""With no judge: a self-destruct, a duel or conceding, from one's own phone.

Every phone goes through the same pages. Only the last step, a long press, tells whether it works.
"""

from collections.abc import Callable

from engine.hidden.game import HiddenGame
from engine.hidden.views import View
from engine.questions import Value

from ...hidden.board_state import public_picture
from ...hidden.phone.tiles import board, tile
from ...hidden.wording import Wording
from ...play.commands import Answer, Command, OwnAnswer, Remark
from ...play.page import Item, Page, group, looks, texts
from ...text.words import tr

_NOTHING = Remark("phone-nothing-happens")
_ICONS = {"blast": "icons/explode", "duel": "icons/duel"}


def cutting_in(page: Page, game: HiddenGame, view: View, seat: int) -> None:
    """It goes on a finished page, whose place it takes once the player has asked for it."""
    is_in = any(each.id == seat and not each.out for each in view.seats)
    now = (view.round, view.part, view.runoff)
    if not (is_in and view.interruptions) or page.mine.get("cutting_in_at") != now:
        page.mine.pop("cutting_in", None)
    if not (is_in and view.interruptions):
        return
    begun = page.mine.get("cutting_in")
    if begun is None:
        opening = page.keep(cutting_in=(), cutting_in_at=now)
        button = page.button("cut-in", tr("wolfphone-cut-in"), opening, "quiet", "icons/explode")
        page.foot.insert(0, button)
        return
    page.turn_aside(f"cutting-in/{now}/{begun}")
    match begun:
        case (str(kind),) if kind in view.interruptions:
            page.body = _ask_whom(page, view, seat, kind)
        case (str(kind), target) if kind in view.interruptions:
            page.body = _ask_to_hold(
                page, view, kind, target, lambda: _claim(game, seat, kind, target)
            )
        case _:
            page.body = _ask_what(page, game, view, seat)
    page.foot = [group("last", page.button("cancel", tr("app-back"), page.keep(cutting_in=None)))]


def _ask_what(page: Page, game: HiddenGame, view: View, seat: int) -> list[Item]:
    buttons = []
    for kind in view.interruptions:
        has_a_target = kind == "duel" or "white_wolf_king" in view.deck
        go_on = page.keep(cutting_in=(kind,) if has_a_target else (kind, None))
        buttons.append(page.button(kind, tr(f"werewolf-{kind}"), go_on, art=_ICONS[kind]))
    body = [*texts("large", tr("wolfphone-cut-in-note")), *buttons]
    if giving_up := game.mask_for("give_up", seat):
        given = "gives_up" in dict(game.view_for(seat).secrets[seat].marks)
        text, tap = tr("wolfphone-concede", done=given), OwnAnswer(giving_up.key, not given)
        look = looks(on=given, slow=not given)
        body += texts("note", tr("wolfphone-concede-note"))
        body.append(page.button("concede", text, tap, look, "icons/flag"))
    return body


def _ask_whom(page: Page, view: View, seat: int, kind: str) -> list[Item]:
    back = Wording.at(view).book.back
    tiles = {each.id: tile(each, back) for each in public_picture(view).seats}
    others = (each.id for each in view.seats if not each.out and each.id != seat)
    taps = {each: page.keep(cutting_in=(kind, each)) for each in others}
    body = texts("large", tr(f"wolfphone-{kind}-whom"))
    if kind == "blast":
        alone = page.keep(cutting_in=(kind, None))
        body.append(page.button("alone", tr("werewolf-takes-nobody"), alone))
    return [*body, board(page, tiles, taps, me=(seat,))]


def _ask_to_hold(
    page: Page, view: View, kind: str, target: int | None, claim: Callable[[], Command]
) -> list[Item]:
    def go_ahead(_: str) -> Command:
        page.mine.pop("cutting_in", None)
        return claim()

    whom = Wording.at(view).who(target) if target else ""
    warning = tr(f"wolfphone-{kind}-sure", player=whom, any=bool(target))
    hold = page.button("sure", tr(f"wolfphone-{kind}-hold"), go_ahead, "danger slow", _ICONS[kind])
    return [*texts("large", warning), hold]


def _claim(game: HiddenGame, seat: int, kind: str, target: int | None) -> Command:
    """A wolf who may take nobody goes alone, so that trying tells him nothing of the dawn."""
    asked = game.mask_for(kind)
    tries: list[Value] = [(seat, target), (seat, None)]
    if kind == "duel":
        tries = [target] if game.view_for(seat).secrets[seat].card == "knight" else []
    for value in tries:
        if asked and asked.shape.fits(value):
            return Answer(asked.key, value)
    return _NOTHING
