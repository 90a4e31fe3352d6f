"""A player's phone: the public board, their own card, and what is theirs to answer."""

from engine.fox import unmoderated
from engine.fox.views import View
from engine.questions import TABLE

from ...play.page import Action, Item, Page, fold, group, looks, texts
from ...play.prompt import CONDUCT, Command, answer, correct, players, remark
from ...text.words import tr
from ..ballot_box import CAST
from ..board_state import public_picture, time_of, who_won
from ..conductor import Conductor
from ..day_prompts import reminders
from ..moderator_state import FoxState
from ..wording import DAY_ICONS, Wording, finding_about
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
    if dark and conductor and seat:
        night_page(page, game, conductor, view, seat)
    elif dark:
        page.body.append(Item("text", tr("phone-eyes-shut"), look="line"))
    else:
        _with_eyes_open(page, state, view, seat)
    if seat and not view.outcome:
        _own_card(page, state, seat)


def _warnings(conductor: Conductor) -> list[str]:
    if conductor.open:
        return [tr("phone-board-is-open")]
    opened = conductor.aside.openings
    return [tr("phone-board-was-open", count=opened)] * bool(opened) + [
        tr("phone-paused")
    ] * conductor.paused


def _with_eyes_open(page: Page, state: FoxState, view: View, seat: int | None) -> None:
    room, wording = state.host.room, Wording.at(view)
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
    if seat and view == page.shared("live", lambda: state.match.view_for(TABLE)):
        if state.taking_ballots and not state.floor.waiting:
            taps, chosen = _ballot(page, state, view, seat)
        elif state.closed and state.conductor:
            taps, chosen = _floor(page, state, state.conductor, view, seat)
    page.body.append(board(page, tiles, taps, on=chosen, me=players((seat,))))
    page.body += page.shared("told", lambda: _told(state, view, wording))
    if seat and state.closed and view.round and view.cards.among(view.deck, "spoiler"):
        show = page.button("show-card", tr("phone-show-card"), _showing(state, seat), "danger")
        page.body.append(fold(tr("phone-cultist"), *texts("note", tr("phone-cultist-note")), show))


def _told(state: FoxState, view: View, wording: Wording) -> list[Item]:
    said = state.conductor.in_words() if state.closed and state.conductor else []
    said += reminders(view) if view.phase == "discussion" else []
    last = view.tallies[-1] if view.tallies else None
    if last and last.round == view.round:
        said += [
            tr("event-tally", counts=wording.counts(each for each in last.counts if each[1]))
        ] * any(dict(last.counts).values())
    cards = [
        Item("cue", tr(f"card-{card}"), tr(f"power-{card}"), f"cards/{card}", "small")
        for card in dict.fromkeys(view.deck)
    ]
    return [*texts("note", *said), fold(tr("fox-reference"), *cards, art="icons/book")]


def _ballot(
    page: Page, state: FoxState, view: View, seat: int
) -> tuple[dict[int, Action], tuple[int, ...]]:
    box = state.box
    count = tr("fox-votes-of", count=len(box.ballots), voters=len(box.voters))
    if seat not in box.voters:
        page.foot += texts("hint", count)
        return {}, ()
    cast = seat in box.ballots
    page.foot += texts("hint", f"{tr('phone-ballot-in' if cast else 'phone-ballot')}\n{count}")
    if view.rules.abstain:
        look = looks(on=cast and box.ballots[seat] is None)
        abstain = page.button("abstain", tr("phone-abstain"), CAST.given(seat, None), look)
        page.foot.append(group("last", abstain))
    taps: dict[int, Action] = {suspect: CAST.given(seat, suspect) for suspect in view.suspects}
    return taps, players((box.ballots.get(seat),))


def _floor(
    page: Page, state: FoxState, conductor: Conductor, view: View, seat: int
) -> tuple[dict[int, Action], tuple[int, ...]]:
    """With no moderator, players accuse, and end their own speeches and the discussion."""
    taps: dict[int, Action] = {}
    accused, speaks = conductor.accusations.get(seat), state.floor.speaker == seat
    listing, last_words = state.match.asking("suspects"), state.match.asking("accuse")
    if last_words and speaks:
        accused, legal = view.accused, players(last_words.options)
        taps = {who: answer(last_words.key, None if who == accused else who) for who in legal}
    elif (
        listing and seat in unmoderated.may_accuse(view) and (speaks or view.phase == "discussion")
    ):
        legal = tuple(who for who in players(listing.options) if who != seat)
        taps = {who: CONDUCT.given("pick", seat, None if who == accused else who) for who in legal}
    page.foot += texts("hint", tr("phone-accuse") if taps else tr("phone-speak") if speaks else "")
    if speaks:
        done = page.button("spoken", tr("phone-spoken"), CONDUCT.given("spoken", seat), "primary")
        page.foot.append(group("last", done))
    elif view.phase == "discussion" and seat in unmoderated.may_end_discussion(view):
        ready = seat in conductor.aside.ready
        name, change = "not-ready" if ready else "ready", CONDUCT.given("ready", seat, not ready)
        page.foot.append(
            group("last", page.button(name, tr(f"phone-{name}"), change, looks(on=ready)))
        )
    return taps, players((accused,))


def _showing(state: FoxState, seat: int) -> Command:
    works = unmoderated.may_show_card(state.match.game, seat)
    return correct("cultist") if works else remark("phone-not-the-cultist")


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
    shown += texts("large", tr(f"power-{card}"))
    for found in unmoderated.findings(game, seat) if state.conductor else ():
        who = Wording.at(view).who(found.player)
        signal = tr(f"fox-signal-{finding_about(card, view.cards)}", player=who, yes=found.yes)
        shown += texts("note", tr("ask-when", when=tr("fox-night", round=found.round), what=signal))
    buttons = [Item("held", tr("phone-hold-card"), art="icons/peek", items=shown)]
    looking = state.match.questions_for(seat) if view.phase == "opening" else ()
    for look in (each for each in looking if each.kind == "look"):
        page.foot += texts("hint", tr("phone-look"))
        buttons.append(page.button("seen", tr("phone-seen"), answer(look.key), "primary"))
    if page.foot and page.foot[-1].look == "last":
        buttons += page.foot.pop().items
    page.foot.append(group("last", *buttons))
