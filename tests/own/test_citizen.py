"""An own card in the voice, the lessons, the commands, on paper and on the phones."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtGui import QImage

from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.game import for_the_table
from engine.questions import TABLE
from gm_app.cli import main
from gm_app.fox.kind import KIND
from gm_app.fox.lessons import lessons
from gm_app.fox.narration import call_of
from gm_app.fox.qt.printer import FoxPrinter
from gm_app.fox.workshop import EXAMPLE
from gm_app.hidden.own.sets import as_set
from gm_app.play.page import image_name
from gm_app.speech.clips import clip
from gm_app.speech.preferences import VoiceSettings
from gm_app.speech.studio import Studio, pieces
from gm_app.text import words

from ..files.test_printing import needs_poppler, squeezed, text_of
from ..fox.tables import random_setup, with_any_night, with_own_cards
from ..phones.conftest import browser, chromium, table
from ..phones.games import deal, names_for, seated, until_phase, until_step
from ..phones.handset import Table
from ..random_play import check_random_play
from ..systems import needs_voices
from .cards import (
    AWKWARD,
    BARN_CAT,
    FRIENDS,
    GOOSE,
    SHEEPDOG,
    filled,
    named,
    url_of,
)

__all__ = ["browser", "chromium", "table"]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_is_told_and_taught_and_only_typed_words_lack_a_recording(seed):
    rng = Random(seed)
    setup = with_own_cards(with_any_night(random_setup(rng, most=15), rng), rng)
    match = check_random_play(FoxGame, setup, rng, corrections=0.04)
    events, view = match.game.events, match.view_for(TABLE)
    for language in words.LANGUAGES:
        words.use_language(language)
        texts = [text for chapter in KIND.retell(setup, events) for text in chapter.sentences]
        texts += [record.text for record in KIND.history(match, match.amendable())]
        lines = KIND.narrate(for_the_table(events), view)
        lines += [line for page in lessons(view.setup) for line in page.lines]
        texts += [line.text(language) for line in lines]
        assert all(text and not re.search(r"[{}_]|None|own\d", text) for text in texts)
        said = {piece for line in lines for piece in pieces(line, language, names=False)}
        assert [each for each in said if not (each.typed or clip(language, each.text))] == []
        typed = {piece.text for piece in said if piece.typed}
        assert typed >= {card.name["en"] for card in setup.own_cards if card.id in view.deck}


def spoken_call(language):
    studio, call = (
        Studio(lambda _: None),
        call_of("goose", FoxSetup((), (), own_cards=(GOOSE,))),
    )
    orders = [studio.order(piece, VoiceSettings()) for piece in pieces(call, language, names=False)]
    files = [sound.file for order in orders for sound in order.result()]
    studio.close()
    return files


@needs_voices
def test_its_name_is_said_by_a_system_voice_and_the_rest_by_the_narrator():
    name, *rest = spoken_call("en")
    assert name.suffix == ".wav"
    assert rest == [clip("en", "open your eyes."), clip("en", words.tr("say-ask-mother_hen"))]


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(("style", "asks"), [("book", "Point at the"), ("brisk", "Who do you")])
def test_the_script_command_takes_a_set(run, style, asks):
    cards = ("--cards", "doctor,大白鵝,Barn Cat")
    status, out, _ = run("script", *cards, "--set", EXAMPLE, "--style", style, "--lang", "en")
    assert status == 0
    assert re.search(rf"^G +Goose, open your eyes.\s+{asks}", out, re.MULTILINE)
    assert ("Barn Cat" in out, "Sheepdog" in out) == (True, False)
    assert "牧羊犬請睜眼" in run("script", "--set", EXAMPLE)[1]


def test_the_balance_command_takes_a_set(run):
    asked = ("balance", "--set", EXAMPLE, "--games=20", "--cards", "barn_cat,goose,Goat,chicken=4")
    assert "cannot judge a card that is ruled by hand" in run(*asked)[1]
    answer = json.loads(run(*asked, "--json")[1])
    assert (answer["unjudged"], answer["cards"]["goose"]) == (["goat"], 1)


@pytest.mark.parametrize("command", ["script", "balance"])
def test_the_commands_say_what_is_wrong_with_a_set(run, command, tmp_path):
    (tmp_path / "bad.json").write_bytes(as_set([replace(GOOSE, step="N")]))
    (tmp_path / "wolves.json").write_bytes(as_set([replace(GOOSE, side="gods", deed="", step="")]))
    for more, words_ in (
        (("--set", tmp_path / "wolves.json"), "is for Werewolf"),
        (("--set", tmp_path / "bad.json"), "step of “goose”"),
        (("--set", tmp_path / "none.json"), "no file at"),
        ((), "goose"),
    ):
        status, out, err = run(command, "--cards", "goose", *more)
        assert (status, out, words_ in err) == (2, "", True)


@needs_poppler
def test_on_paper(qapp):
    own = (*FRIENDS, named(AWKWARD, picture=url_of(filled("teal"))))
    setup = FoxSetup((), tuple(card.id for card in own), own_cards=own)
    printed = FoxPrinter(setup).cards()
    assert b"/Subtype /Image" in printed
    for text in (text_of(printed), text_of(FoxPrinter(setup).script())):
        for each in (AWKWARD, "大白鵝", SHEEPDOG.text["en"]):
            assert squeezed(each) in text


def test_with_no_moderator_it_picks_on_its_own_phone(table):
    phones = seated(table, "barn_cat", "goose", moderated=False, own=(BARN_CAT, GOOSE))
    for step, seat, pick in (("C2", 1, 2), ("G2", 2, 3), ("J", 1, 3)):
        until_step(table, step)
        phones[seat].tap(f"pick-{pick}")
    until_phase(table, "discussion")
    events = {event.kind: event for event in table.match.game.events}
    assert (events["signal"]["yes"], events["shielded"]["player"]) == (True, 3)


def test_no_phone_learns_from_its_pictures_who_holds_one(qapp):
    own = (replace(GOOSE, picture=url_of(filled("teal"))), BARN_CAT)
    received = []
    for cards in (("goose", "barn_cat"), ("barn_cat", "goose")):
        table = Table()
        phones = seated(table, *cards, own=own)
        table.board.close()
        assert phones[3].art == {image_name(own[0].picture): own[0].picture}
        received.append(phones[3].received)
    assert received[0] == received[1]


def test_a_game_files_bad_pictures_reach_no_phone(table):
    own = (
        replace(GOOSE, picture=url_of(filled("teal", 2000, 1))),
        replace(BARN_CAT, picture="http://127.0.0.1:9/cat.png"),
    )
    phones = seated(table, "goose", "barn_cat", own=own)
    assert set(phones[1].art.values()) == {"farm/own"}


def test_a_phone_shows_its_picture_and_its_words_as_text(browser, desk):
    owl = named(AWKWARD, text={"en": AWKWARD}, picture=url_of(filled("#fe0102")))
    phone = browser.player(names_for(1)[0])
    deal(desk.shell, ("owl", "fox", *["chicken"] * 4), own=(owl,))
    phone.sync()
    phone.hold()
    phone.sees(AWKWARD)

    def drawn():
        image = QImage.fromData(phone.photograph())
        return any(image.pixelColor(160, y).name() == "#fe0102" for y in range(image.height()))

    browser.until(drawn)
    phone.let_go()
    assert not drawn()
