"""With no voice for their names, own cards are still called apart, by a name that holders know."""

import pytest

from engine.fox.cards import PRINTED
from engine.fox.own_cards import catalogue_with
from engine.fox.setup import FoxSetup
from engine.hidden.own_cards import MOST_IN_A_GAME
from engine.hidden.setup import OwnCard
from gm_app.fox import script
from gm_app.fox.box_cards import pull_list
from gm_app.fox.lessons import lessons
from gm_app.fox.qt.printer import FoxPrinter
from gm_app.fox.wording import book_of
from gm_app.hidden.codenames import codenames
from gm_app.hidden.commands import Show
from gm_app.play.commands import Handed
from gm_app.speech.clips import clip
from gm_app.speech.preferences import VoiceSettings
from gm_app.speech.studio import Studio, pieces
from gm_app.text.words import LANGUAGES, tr_in

from ..evening import Evening
from ..files.test_printing import needs_poppler, squeezed, text_of
from ..phones.conftest import table
from ..phones.games import seated
from ..speech.conftest import break_worker
from .cards import BARN_CAT, GOOSE

__all__ = ["break_worker", "table"]

MANY = tuple(
    OwnCard(
        f"beast{at}", "chickens", "inspect", "D", name={"en": f"Beast {at}", "zh-TW": f"獸{at}"}
    )
    for at in range(MOST_IN_A_GAME)
)
DECK = (*(card.id for card in MANY), "fox", "fox")


def in_each_language(card, deck, cards):
    return [tr_in(language, codenames(deck, cards)[card]) for language in LANGUAGES]


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_no_voice_each_of_the_most_own_cards_has_a_call_of_its_own(break_worker, language):
    break_worker("voices", "raise SystemExit(1)")
    cards, studio = catalogue_with(MANY, PRINTED), Studio(lambda _: None)
    opening, _, later = script.sections(FoxSetup((), DECK, own_cards=MANY))
    lines = [line for step in (*opening.steps.values(), *later.steps.values()) for line in step]
    heard = {}
    for line in lines:
        if (role := line.opens or line.shuts) in DECK:
            name = pieces(line, language, names=False)[0]
            (sound,) = studio.order(name, VoiceSettings()).result()
            heard.setdefault(role, set()).add(sound.file)
    studio.close()
    told = codenames(DECK, cards)
    assert heard == {card: {clip(language, tr_in(language, key))} for card, key in told.items()}
    assert len(set.union(*heard.values())) == MOST_IN_A_GAME


def test_a_printed_card_keeps_its_codename_in_another_deck():
    cards = catalogue_with((BARN_CAT, GOOSE), PRINTED)
    alone, together = (codenames(deck, cards) for deck in (("goose",), ("barn_cat", "goose")))
    assert alone["goose"] == together["goose"] == "say-codename-trumpet"


def test_the_private_screen_the_lesson_and_the_pull_list_tell_it_in_both_languages(qapp):
    setup = FoxSetup(("",) * len(DECK), DECK, app_deals=True, seed=1, own_cards=MANY)
    evening, cards = Evening().start("fox", setup), setup.catalogue
    pages = {page.poster.title: page for page in lessons(evening.match.setup)}
    pulled = "".join(pull_list(evening.match.setup))
    for card in (each.id for each in MANY):
        evening.send(Show(evening.match.game.table.holders[card].id))
        evening.send(Handed())
        lesson = pages[book_of(MANY).name(card)]
        for text in (evening.host.prompt.private.cue.note, lesson.poster.note, pulled):
            assert all(each in text for each in in_each_language(card, DECK, cards))
        assert lesson.lines[0].parts[0].codename == codenames(DECK, cards)[card]


def test_a_phone_tells_its_holder(table):
    phones = seated(table, "barn_cat", "goose", own=(BARN_CAT, GOOSE))
    setup = table.match.setup
    codename = in_each_language("goose", setup.deck, setup.catalogue)
    (held,) = (item for item in phones[2].items() if item["kind"] == "held")
    assert all(each in str(held) for each in codename)


@needs_poppler
def test_a_printed_card_tells_its_holder(qapp):
    deck, cards = ("goose", "fox"), catalogue_with((GOOSE,), PRINTED)
    text = text_of(FoxPrinter(FoxSetup((), deck, own_cards=(GOOSE,))).cards())
    assert all(squeezed(each) in text for each in in_each_language("goose", deck, cards))
