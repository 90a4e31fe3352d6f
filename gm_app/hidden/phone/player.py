"""A player's phone: the public board, their own card, and the prompt that is theirs."""

from itertools import groupby

from engine.hidden.views import View
from engine.questions import TABLE

from ...play.commands import Correct, Remark
from ...play.page import Item, Page, fold, group, looks, texts
from ...play.prompt import Prompt
from ...text.words import interface_language, tr
from ..board_state import public_picture
from ..codenames import codename_notes
from ..conductor import Conductor
from ..state import HiddenState
from ..wording import Wording, time_of
from .ballot_table import ballot_tables
from .going_home import going_home
from .news import news
from .pausing import pausing
from .pens import Pens
from .reference import cards_and_rules, recap
from .speaker import speaker_bar
from .tiles import dark_tiles, tile


def player_page(page: Page, state: HiddenState, seat: int | None) -> None:
    room, closed = state.host.room, state.closed
    view: View = room.view
    words = page.shared("words of the game", lambda: Wording.at(view))
    dark = view.phase == "night" or (view.phase == "opening" and not state.match.seen.eyes_open)
    signalling = closed and state.match.game.turn_for(TABLE).signalling
    stage = (view.round, view.phase, view.step, view.runoff, room.extras.speaker, view.suspects)
    page.key, page.look, page.pictures = (
        repr((*stage, signalling)),
        looks(night=dark),
        words.book.images,
    )
    icon = {"night": "moon", "over": "trophy", **words.day_icons}.get(view.phase, "book")
    page.title = Item("title", time_of(view), art=f"icons/{icon}")
    if state.conductor and not view.outcome:
        page.banners += texts("warning", *_warnings(state.conductor))
    corrections = (each.text(interface_language()) for each in room.corrections)
    page.banners += texts("advice", tr("seat-gap").join(corrections))
    # What the voice has yet to say is not for the phone to give away.
    live = page.shared("live", lambda: view == state.match.view_for(TABLE))
    prompt = state.prompter.prompt_for(seat, closed=closed) if seat and live else Prompt()
    pens = Pens(page, state, view, prompt, seat)
    if dark:
        page.title.note = prompt.subtitle
        idle = tr("phone-wait" if view.setup.at_once else "phone-eyes-shut")
        page.body.append(Item("text", prompt.hint or idle, look="line"))
        page.body += dark_tiles(page, view, prompt)
    else:
        _with_eyes_open(page, state, view, words, prompt, seat, pens)
    buttons = pens.buttons()
    buttons += _own_card(state, view, words, seat) if seat and not view.outcome else []
    if buttons and prompt.passing and prompt.main:
        # Four do not fit in a row.
        page.foot.append(group("last own", *buttons))
        buttons = []
    buttons += [page.option(prompt.passing)] if prompt.passing else []
    buttons += [page.option(prompt.main, "primary")] if prompt.main else []
    page.foot += [group("last", *buttons)] if buttons else []
    pens.finish()
    if closed:
        pausing(page, state)
    if seat and closed:
        going_home(page, view, seat)


def _warnings(conductor: Conductor) -> list[str]:
    if conductor.open:
        return [tr("phone-board-is-open")]
    opened = tr("phone-board-was-open", count=conductor.openings) if conductor.openings else ""
    return [opened, tr("phone-paused") if conductor.paused else ""]


def _with_eyes_open(
    page: Page,
    state: HiddenState,
    view: View,
    words: Wording,
    prompt: Prompt,
    seat: int | None,
    pens: Pens,
) -> None:
    room, game = state.host.room, state.match.game
    pictures = page.shared("seats", lambda: public_picture(view, room.extras.speaker).seats)
    tiles = page.shared(
        "tiles", lambda: {each.id: tile(each, words.book.back) for each in pictures}
    )
    if view.outcome:
        page.title.text = words.won(view.outcome.side, view.outcome.twist)
        page.title.note = words.ending(view.outcome.reason)
        page.foot += texts("hint", tr("phone-you-win") if seat in view.outcome.winners else "")
    elif view.by_day:
        page.title.note = words.tr("phase-last_words") if view.speaker else words.phase(view)
        page.title.items = speaker_bar(state, words, seat)
        out = any(each.id == seat and each.out for each in view.seats)
        page.body += texts("small", tr("phone-you-are-out") if out else "")
    page.foot += texts("hint", prompt.hint)
    headline, earlier = page.shared("news", lambda: news(view, words, room.heard))
    page.body += [*headline, pens.board(tiles)]
    page.body += page.shared("told", lambda: _told(state, view, words, earlier))
    # Every phone has the same way to use a power of the day, and it works for its holder alone.
    for deed in game.declarations() if seat and state.closed and view.round else ():
        works = seat is not None and game.may_declare(deed, seat)
        declare = Correct(deed) if works else Remark("phone-nothing-happens")
        button = page.button("show-card", tr("phone-show-card"), declare, "danger")
        page.body.append(
            fold(tr(f"phone-{deed}"), *texts("note", tr(f"phone-{deed}-note")), button)
        )


def _told(state: HiddenState, view: View, words: Wording, earlier: list[Item]) -> list[Item]:
    said = state.conductor.in_words() if state.closed and state.conductor else []
    said += words.reminders(view) if view.phase == "discussion" else []
    ballots = ballot_tables(view, words, "unfolded")
    so_far = [*recap(state), *ballots] if view.outcome else [*ballots, *earlier]
    return [*texts("note", *said), *so_far, *cards_and_rules(view, words)]


def _own_card(state: HiddenState, view: View, words: Wording, seat: int) -> list[Item]:
    """A card from the box is shown from the first day, since a roll call may mistake it."""
    game = state.match.seen
    secret = game.view_for(seat).secrets.get(seat)
    if not (secret and secret.card and (view.setup.app_deals or view.round > 1 or view.by_day)):
        return []
    card, face = secret.card, words.book.face(secret.card)
    shown = [Item("cue", face.name, words.side_of(card), face.art, "card")]
    shown += texts("large", face.power, *codename_notes(card, view.deck, view.cards))
    shown += texts("note", words.note_for_holder(card))
    shown += texts("large", " · ".join(words.mark(*each).text for each in secret.marks))
    for night, found in groupby(game.view_for(seat).findings, lambda each: each.round):
        when, what = tr("hidden-night", round=night), " ".join(map(words.finding, found))
        shown += texts("note", tr("ask-when", when=when, what=what))
    return [Item("held", tr("phone-hold-card"), art="icons/peek", items=shown)]
