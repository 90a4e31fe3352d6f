"""How this board is played, for new players."""

from collections import Counter
from collections.abc import Iterator

from engine.hidden.roles import Role
from engine.werewolf.cards import EXPLODES, GOD, GUN, LONE_WOLF, VILLAGER, WOLVES
from engine.werewolf.setup import WerewolfSetup

from ..hidden.codenames import codename_in_words, codenames
from ..hidden.narration import as_played
from ..play.poster import LINGER, Poster, Slide, Tile
from ..text.lines import Line, Phrase, question
from ..text.words import tr
from .cards import book_of


def lessons(setup: WerewolfSetup) -> list[Slide]:
    """The goal, a round, the sheriff, and the special cards. They are said in one language."""
    deck, cards, rules, book = setup.deck, setup.catalogue, setup.rules, book_of(setup.own_cards)
    goal = _said("wolfteach-sides", "wolfteach-good-goal", f"wolfteach-victory-{rules.victory}")
    night = _said(as_played("teach-night", setup), "wolfteach-pack")
    day = _said(f"wolfteach-{'shown' if rules.reveal else 'hidden'}-cards")
    day += _said("wolfteach-day", "wolfteach-tie")
    if cards.among(deck, EXPLODES):
        day += _said(as_played("wolfteach-blast", setup))
    slides = [
        Slide(Poster("", tr("wolflesson-goal"), tiles=_camps(setup)), goal),
        Slide(Poster("icons/moon", tr("wolflesson-night")), night),
        Slide(Poster("icons/sun", tr("wolflesson-day")), day),
    ]
    if rules.sheriff != "none":
        said = _said("wolfteach-election", "wolfteach-sheriff")
        if cards.among(deck, EXPLODES):
            said += _said(f"wolfteach-sheriff-{rules.sheriff}")
        slides.append(Slide(Poster("icons/badge", tr("wolflesson-sheriff")), said))
    for card in (card for card in cards.specials if card in deck):
        camp = tr(f"wolflesson-a-{_camp_of(cards[card])}")
        note = " · ".join(filter(None, (camp, codename_in_words(card, deck, cards))))
        lesson = question(*_lesson_on(cards[card], setup), rest=LINGER, once=True)
        slides.append(Slide(Poster(book.art(card), book.name(card), note), [lesson]))
    return slides


def _camp_of(card: Role) -> str:
    if card.side == WOLVES:
        return "wolf"
    return GOD if GOD in card.tags else VILLAGER


def _camps(setup: WerewolfSetup) -> tuple[Tile, ...]:
    """Each is shown by the first of its cards."""
    cards, book = setup.catalogue, book_of(setup.own_cards)
    deck = cards.in_box_order(setup.deck)
    counts = Counter(_camp_of(cards[card]) for card in deck)
    return tuple(
        Tile(
            book.art(next(card for card in deck if _camp_of(cards[card]) == camp)),
            tr(f"wolflesson-every-{camp}"),
            tr("hidden-players", count=counts[camp]),
        )
        for camp in ("wolf", GOD, VILLAGER)
        if counts[camp]
    )


def _lesson_on(card: Role, setup: WerewolfSetup) -> list[Phrase | str]:
    book = book_of(setup.own_cards)
    if not card.own:
        power = book.phrase(as_played(f"wolfteach-{card.id}", setup), card.id)
        return [power, *_at_this_table(card, setup)]
    codename = codenames(setup.deck, setup.catalogue)[card.id]
    side = book.phrase(f"wolfteach-own-{_camp_of(card)}", card.id, codename)
    once = ["teach-own-once"] if card.ability.uses else []
    return [side, book.power_phrase(card.id), *once]


def _at_this_table(card: Role, setup: WerewolfSetup) -> Iterator[str]:
    """What the house rules and the board's other cards add to a card's lesson."""
    deck, rules = setup.deck, setup.rules
    if LONE_WOLF in card.tags:
        yield as_played("wolfteach-lone-wolf", setup)
    if card.id == "wolf_king" and rules.king_shoots_on_blast:
        yield "wolfteach-king-on-blast"
    if GUN in card.tags and rules.taken_may_shoot and "white_wolf_king" in deck:
        yield "wolfteach-shoots-if-taken"
    if card.id == "wolf_beauty" and "knight" in deck:
        yield "wolfteach-beauty-duelled"
    if card.id == "witch":
        yield f"wolfteach-saves-self-{rules.witch_saves_self}"
    if card.id == "guard" and "witch" in deck:
        yield f"wolfteach-both-{rules.guard_and_antidote}"
    if card.id == "idiot":
        yield f"wolfteach-idiot-{rules.idiot}"


def _said(*keys: str) -> list[Line]:
    return [question(key, rest=LINGER / 2, once=True) for key in keys]
