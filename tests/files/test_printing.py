import re
import shutil
import subprocess
import unicodedata

import pytest
from PySide6.QtCore import QRectF

from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.setup import FoxSetup, HouseRules
from gm_app.fox import script
from gm_app.fox.qt.printer import FoxPrinter
from gm_app.hidden.qt.printing import saving
from gm_app.hidden.qt.printing.paper import Paper, Style
from gm_app.text.words import LANGUAGES, tr_in, use_spoken, use_wording

from .games import pick_file

pytestmark = pytest.mark.usefixtures("qapp")
needs_poppler = pytest.mark.skipif(
    not shutil.which("pdftotext"), reason="needs Poppler's pdftotext"
)
DECK = filled(("doctor", "furlicia"), 2, 10, PRINTED)


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def squeezed(text):
    # Qt labels a glyph that a radical shares with a character as the radical.
    text = unicodedata.normalize("NFKC", text).translate(str.maketrans("⻑⺠⻄⺟", "長民西母"))
    return re.sub(r"\s", "", text)


def text_of(pdf):
    command = ["pdftotext", "-raw", "-enc", "UTF-8", "-", "-"]
    return squeezed(subprocess.run(command, input=pdf, capture_output=True).stdout.decode())


def test_both_are_saved_from_the_window(desk, tmp_path):
    saving.print_script(desk.shell, "fox", FoxSetup((), DECK))
    pick_file(desk, tmp_path / "script")
    saving.print_cards(desk.shell, "fox", FoxSetup((), DECK))
    pick_file(desk, tmp_path / "cards")
    assert pages_in((tmp_path / "script.pdf").read_bytes()) >= 2
    assert pages_in((tmp_path / "cards.pdf").read_bytes()) == 4
    assert desk.shell.notices.texts[-1].endswith("cards.pdf")


def test_text_keeps_its_height_after_a_box_without_an_edge():
    paper = Paper("")
    paper.box(QRectF(0, 0, 9, 9), 0, fill="white")
    assert paper.write("Fox", 0, 0, 500, Style(40)) >= 40
    paper.finish()


@needs_poppler
def test_the_script_is_a_moderators_even_for_a_game_without_one(qapp):
    alone = FoxSetup((), DECK, app_deals=True, moderated=False)
    assert text_of(FoxPrinter(alone).script()) == text_of(FoxPrinter(FoxSetup((), DECK)).script())


@needs_poppler
def test_the_script_tells_a_limit_on_rounds():
    text = text_of(FoxPrinter(FoxSetup((), DECK, HouseRules(rounds=6))).script())
    assert squeezed("at the latest. If nobody has won by then") in text
    assert "最晚到第6天結束" in text


@needs_poppler
def test_the_script_holds_every_line_and_only_this_deck():
    use_wording({"en": {"say-daybreak": "<b>Up</b> { $x }"}})
    text = text_of(FoxPrinter(FoxSetup((), DECK, HouseRules(reveal="all"))).script())
    for section in script.sections(FoxSetup((), DECK)):
        for line in (line for lines in section.steps.values() for line in lines):
            for language in LANGUAGES:
                assert squeezed(line.text(language)) in text
    assert "<b>Up</b>{$x}" in text
    assert squeezed("at dawn and on exile") in text
    assert squeezed(tr_in("en", "power-doctor")) in text
    assert "Rooster" not in text and "atthelatest" not in text
    unseen = FoxPrinter(
        FoxSetup((), ("vulpatine", *DECK), HouseRules(call_spent="unseen"))
    ).script()
    assert squeezed("until a dawn announces") in text_of(unseen)


@needs_poppler
def test_every_card_is_printed_as_often_as_it_is_dealt():
    text = text_of(FoxPrinter(FoxSetup((), (*PRINTED, "chicken", "chicken"))).cards())
    for card in PRINTED:
        for language in LANGUAGES:
            assert squeezed(tr_in(language, f"card-{card}")) in text
            power = squeezed(tr_in(language, f"power-{card}"))
            assert text.count(power) == (3 if card == "chicken" else 1)


@needs_poppler
def test_the_script_has_the_day_and_only_what_this_deck_can_meet():
    rules = HouseRules(reveal="none", call_spent="unseen")
    text = text_of(FoxPrinter(FoxSetup((), ("vulpatine", *DECK), rules)).script())
    for key in ("say-out-destroyed", "say-silenced", "say-discussion", "say-vote", "say-win-foxes"):
        assert squeezed(tr_in("zh-TW", key)) in text
    assert [word for word in ("nmask", "anish", "evive", "chased", "Prize") if word in text] == []


@needs_poppler
@pytest.mark.parametrize("language", LANGUAGES)
def test_only_the_languages_that_are_spoken_are_printed(language):
    use_spoken([language])
    printer = FoxPrinter(FoxSetup((), DECK))
    for text in map(text_of, (printer.script(), printer.cards())):
        printed = [each for each in LANGUAGES if squeezed(tr_in(each, "power-doctor")) in text]
        assert printed == [language]
