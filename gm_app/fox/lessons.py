"""How this deck is played, for new players."""

from engine.fox.cards import Card
from engine.fox.deck import sides
from engine.fox.setup import FoxSetup

from ..hidden.codenames import codename_in_words, codenames
from ..hidden.narration import as_played
from ..play.poster import LINGER, Poster, Slide, Tile
from ..text.lines import Line, Phrase, question
from ..text.words import tr
from .narration import voiced_as
from .wording import book_of, limit_in_words


def lessons(setup: FoxSetup) -> list[Slide]:
    """The goal, a round, and the special cards in play. They are said in one language."""
    deck, cards, book = setup.deck, setup.catalogue, book_of(setup.own_cards)
    foxes, chickens = sides(deck, cards)
    camps = (
        Tile("cards/fox", tr("fox-side-foxes-title"), tr("hidden-players", count=foxes)),
        Tile("cards/chicken", tr("fox-side-chickens-title"), tr("hidden-players", count=chickens)),
    )
    night = _said(as_played("teach-night", setup), "teach-pack")
    slides = [
        Slide(Poster("", tr("fox-lesson-goal"), tiles=camps), _said("teach-sides", "teach-goal")),
        Slide(Poster("icons/moon", tr("fox-lesson-night")), night),
        Slide(Poster("icons/sun", tr("fox-lesson-day")), _said("teach-day", "teach-vote")),
    ]
    if limit := limit_in_words(setup.rules):
        poster = Poster("icons/timer", tr("fox-lesson-limit", rounds=setup.rules.rounds))
        slides.append(Slide(poster, _said(*limit)))
    for card in (card for card in cards.specials if card in deck):
        side = tr("fox-lesson-fox" if cards[card].fox else "fox-lesson-chicken")
        said = question(*_lesson_on(cards[card], setup), rest=LINGER, once=True)
        note = " · ".join(filter(None, (side, codename_in_words(card, deck, cards))))
        slides.append(Slide(Poster(book.art(card), book.name(card), note), [said]))
    return slides


def _lesson_on(card: Card, setup: FoxSetup) -> list[Phrase | str]:
    deck, cards, book = setup.deck, setup.catalogue, book_of(setup.own_cards)
    if not card.own:
        return [book.phrase(as_played(f"teach-{card.id}", setup), card.id)]
    codename = codenames(deck, cards)[card.id]
    side = book.phrase(f"teach-own-{'fox' if card.fox else 'chicken'}", card.id, codename)
    if card.ability.deed in ("", "by_hand"):
        return [side, book.power_phrase(card.id)]
    lesson: list[Phrase | str] = [side, as_played(f"teach-{voiced_as(card.id, cards)}", setup)]
    if card.ability.picks_self:
        lesson.append("teach-own-self")
    if card.ability.uses:
        lesson.append("teach-own-once")
    return lesson


def _said(*keys: str) -> list[Line]:
    return [question(key, rest=LINGER / 2, once=True) for key in keys]
