"""A player's phone: the public board, their own card, and what is theirs to answer."""

from collections.abc import Callable

from engine.fox import unmoderated
from engine.fox.views import View
from engine.questions import TABLE, Question, Value

from ...play.commands import Answer, Command, Correct, OwnAnswer, Remark
from ...play.page import Action, Item, Page, fold, group, looks, texts
from ...play.prompt import players
from ...text.words import interface_language, tr
from ..board_state import public_picture, time_of, who_won
from ..commands import Spoken
from ..conductor import Conductor
from ..day_prompts import reminders
from ..moderator_state import FoxState
from ..own.codenames import codename_notes
from ..wording import DAY_ICONS, Wording, finding_about
from .going_home import going_home
from .news import news
from .night import night_page
from .tiles import board, own_pictures, tile


def player_page(page: Page, state: FoxState, seat: int | None) -> None:
    room, game = state.host.room, state.match.seen
    view: View = room.view
    conductor = state.conductor if state.closed else None
    dark = view.phase == "night" or (view.phase == "opening" and not game.eyes_open)
    stage = (view.round, view.phase, view.step, view.runoff, room.extras.speaker, view.suspects)
    page.key = repr((*stage, bool(conductor and conductor.signalling)))
    page.look, page.pictures = looks(night=dark), own_pictures(state.match.setup.own_cards)
    icon = DAY_ICONS.get(view.phase) or {"night": "moon", "over": "trophy"}.get(view.phase, "book")
    page.title = Item("title", time_of(view), art=f"icons/{icon}")
    if state.conductor and not view.outcome:
        page.banners += texts("warning", *_warnings(state.conductor))
    corrections = (each.text(interface_language()) for each in room.corrections)
    page.banners += texts("advice", tr("seat-gap").join(corrections))
    live = page.shared("live", lambda: view == state.match.view_for(TABLE))
    if dark and conductor and seat and live:
        night_page(page, game, view, seat)
    elif dark:
        page.body.append(Item("text", tr("phone-eyes-shut"), look="line"))
    else:
        _with_eyes_open(page, state, view, seat, live=live)
    if seat and not view.outcome:
        _own_card(page, state, seat)
    if seat and conductor:
        going_home(page, view, seat)


def _warnings(conductor: Conductor) -> list[str]:
    if conductor.open:
        return [tr("phone-board-is-open")]
    opened = tr("phone-board-was-open", count=conductor.openings) if conductor.openings else ""
    return [opened, tr("phone-paused") if conductor.paused else ""]


def _with_eyes_open(
    page: Page, state: FoxState, view: View, seat: int | None, *, live: bool
) -> None:
    room = state.host.room
    pictures = page.shared("seats", lambda: public_picture(view, room.extras.speaker).seats)
    tiles = page.shared("tiles", lambda: {each.id: tile(each) for each in pictures})
    taps: dict[int, Action] = {}
    chosen: tuple[int, ...] = ()
    if view.outcome:
        page.title.text = who_won(view.outcome.side, view.outcome.forecast)
        page.title.note = tr(f"say-end-{view.outcome.reason}")
        page.foot += texts("hint", tr("phone-you-win") if seat in view.outcome.winners else "")
    elif view.phase != "opening":
        page.title.note = tr(f"fox-phase-{'runoff' if view.runoff else view.phase}")
    # What the voice has yet to say is not for the phone to give away.
    if seat and live and not (state.match.behind or state.match.game.decided):
        if state.taking_ballots and not state.floor.waiting:
            taps, chosen = _ballot(page, state, view, seat)
        elif state.closed:
            taps, chosen = _floor(page, state, view, seat)
    headline, earlier = page.shared("news", lambda: news(view, room.heard))
    page.body += [*headline, board(page, tiles, taps, on=chosen, me=players((seat,)))]
    page.body += page.shared("told", lambda: _told(state, view, earlier))
    if seat and state.closed and view.round and view.cards.among(view.deck, "spoiler"):
        show = page.button("show-card", tr("phone-show-card"), _showing(state, seat), "danger")
        page.body.append(fold(tr("phone-cultist"), *texts("note", tr("phone-cultist-note")), show))


def _told(state: FoxState, view: View, earlier: list[Item]) -> list[Item]:
    said = state.conductor.in_words() if state.closed and state.conductor else []
    said += reminders(view) if view.phase == "discussion" else []
    cards = [
        Item("cue", tr(f"card-{card}"), tr(f"power-{card}"), f"cards/{card}", "small")
        for card in dict.fromkeys(view.deck)
    ]
    return [*texts("note", *said), *earlier, fold(tr("fox-reference"), *cards, art="icons/book")]


def _asked(page: Page, state: FoxState, kind: str, seat: int) -> Question | None:
    masks = state.match.game.masks
    return page.shared("own", lambda: {(q.kind, q.actor): q for q in masks()}).get((kind, seat))


def _ballot(
    page: Page, state: FoxState, view: View, seat: int
) -> tuple[dict[int, Action], tuple[int, ...]]:
    vote, ballot = view.vote, _asked(page, state, "envelope", seat)
    assert vote
    count = tr("fox-votes-of", count=len(vote.handed_in), voters=len(vote.voters))
    if ballot is None:
        page.foot += texts("hint", count)
        return {}, ()
    cast = state.match.game.ballots_known_to(seat)
    page.foot += texts("hint", f"{tr('phone-ballot-in' if cast else 'phone-ballot')}\n{count}")
    if view.rules.abstain:
        look = looks(on=cast == {seat: None})
        abstain = page.button("abstain", tr("phone-abstain"), OwnAnswer(ballot.key, None), look)
        page.foot.append(group("last", abstain))
    taps: dict[int, Action] = {each: OwnAnswer(ballot.key, each) for each in view.suspects}
    return taps, players((cast.get(seat),))


def _floor(
    page: Page, state: FoxState, view: View, seat: int
) -> tuple[dict[int, Action], tuple[int, ...]]:
    """With no moderator, players accuse, and end their own speeches and the discussion."""
    accused, speaks = view.fingers.get(seat), state.floor.speaker == seat
    last_words, finger = state.match.asking("accuse"), _asked(page, state, "finger", seat)
    taps: dict[int, Action] = {}
    if last_words and speaks:
        accused = view.accused
        taps = _accusing(Answer, last_words, accused)
    elif finger and (speaks or view.phase == "discussion"):
        taps = _accusing(OwnAnswer, finger, accused)
    page.foot += texts("hint", tr("phone-accuse") if taps else tr("phone-speak") if speaks else "")
    if speaks:
        done = page.button("spoken", tr("phone-spoken"), Spoken(seat), "primary")
        page.foot.append(group("last", done))
    elif readiness := _asked(page, state, "ready", seat):
        ready = seat in view.ready
        name, change = "not-ready" if ready else "ready", OwnAnswer(readiness.key, not ready)
        page.foot.append(
            group("last", page.button(name, tr(f"phone-{name}"), change, looks(on=ready)))
        )
    return taps, players((accused,))


def _accusing(
    enter: Callable[[str, Value], Command], asked: Question, accused: int | None
) -> dict[int, Action]:
    """A second tap takes the accusation back."""
    return {
        who: enter(asked.key, None if who == accused else who) for who in players(asked.options)
    }


def _showing(state: FoxState, seat: int) -> Command:
    works = unmoderated.may_show_card(state.match.game, seat)
    return Correct("cultist") if works else Remark("phone-not-the-cultist")


def _own_card(page: Page, state: FoxState, seat: int) -> None:
    """A card from the box is shown from the first day, since a roll call may mistake it."""
    game, view = state.match.seen, state.host.room.view
    if not (game.table.setup.app_deals or view.round > 1 or view.phase in DAY_ICONS):
        return
    card = game.card_known_to(seat)
    if not card:
        return
    side = tr("phone-wins-with", foxes=view.cards.counts_as_fox(card))
    shown = [Item("cue", tr(f"card-{card}"), side, f"cards/{card}", "card")]
    shown += texts("large", tr(f"power-{card}"), *codename_notes(card, view.deck, view.cards))
    if view.cards.trait_of(card) == "voteless":
        shown += texts("note", tr("phone-your-ballot-not-counted"))
    for found in unmoderated.findings(game, seat) if state.conductor else ():
        who = Wording.at(view).who(found.player)
        signal = tr(f"fox-signal-{finding_about(card, view.cards)}", player=who, yes=found.yes)
        shown += texts("note", tr("ask-when", when=tr("fox-night", round=found.round), what=signal))
    buttons = [Item("held", tr("phone-hold-card"), art="icons/peek", items=shown)]
    looking = state.match.questions_for(seat) if view.phase == "opening" else ()
    for look in (each for each in looking if each.kind == "look"):
        page.foot += texts("hint", tr("phone-look"))
        buttons.append(page.button("seen", tr("phone-seen"), Answer(look.key), "primary"))
    if page.foot and page.foot[-1].look == "last":
        buttons += page.foot.pop().items
    page.foot.append(group("last", *buttons))
