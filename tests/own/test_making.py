"""Making a card and playing it, clicked for real."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.fox.cards import PRINTED
from gm_app.fox.workshop import WORKSHOP
from gm_app.hidden.own.sets import read_set
from gm_app.hidden.own.shelf import kept_cards
from gm_app.storage.library import LibraryError
from gm_app.text.words import tr

from ..desk import CTRL, Desk, as_read
from ..files.games import pick_file
from ..fox.moderator import Moderator
from ..fox.tables import NAMES, facts
from ..fox.test_lists import drop
from ..phones.games import deal
from ..test_layout import faults
from .cards import AWKWARD, FRIENDS, GOAT, GOOSE, filled, named


@pytest.fixture
def me(desk):
    return Moderator(desk)


def to_the_deck(desk, *cards, players=8):
    desk.shell.library.keep_all(WORKSHOP.shelf, {card.id: card for card in cards})
    desk.click("new-fox")
    desk.paste("\n".join(NAMES[:players]))
    desk.click("next")
    return desk.host.lobby.draft


def write(desk, field, text):
    desk.find(field).setFocus()
    desk.press(Qt.Key.Key_A, CTRL)
    desk.paste(text)


def shows_red(widget):
    image = widget.grab().toImage()
    spots = ((x, y) for x in range(0, image.width(), 6) for y in range(0, image.height(), 6))
    return any(
        image.pixelColor(*spot).name()[:2] == "#f" and image.pixelColor(*spot).green() < 8
        for spot in spots
    )


def test_a_card_is_made_wins_a_game_and_opens_in_an_empty_library(desk, me, qtbot, tmp_path):
    filled("#fe0102").save(str(tmp_path / "farmer.png"))
    to_the_deck(desk, players=6)
    before = desk.actions
    desk.click("make-card")
    desk.paste("Farmer")
    desk.click("deed-destroy")
    desk.click("own-once")
    drop(desk, tmp_path / "farmer.png")
    assert as_read(desk.find("does")).splitlines() == [
        "On the chickens' side.",
        "Once a game, may destroy a player. No shield stops it.",
        "It is called after Emperor Vulpatine.",
    ]
    desk.click("save-card")
    assert desk.actions - before == 5
    for card in PRINTED.specials:
        if desk.find(f"card-{card}").isChecked():
            desk.click(f"card-{card}")
    me.next()
    me.roll_call({1: "fox", 2: "farmer"})
    me.night("L2", pack=3)
    assert "Farmer, open your eyes." in desk.text()
    me.night(farmer=1)
    me.next(2)
    assert facts(desk.match, "victory")[0]["side"] == "chickens"
    desk.shell.go_home()
    desk.settle()
    desk.click("library")
    desk.click("export")
    pick_file(desk, tmp_path / "game.json")

    friend = Desk(qtbot, tmp_path / "elsewhere")
    # As another computer, which has never heard of the card.
    drop(friend, tmp_path / "game.json")
    told = " ".join(sentence for chapter in friend.page.chapters for sentence in chapter.sentences)
    assert "Farmer (2 Bo) struck at 1 Ann." in told.replace("\xa0", " ")
    assert shows_red(friend.page)
    assert kept_cards(friend.shell.library, WORKSHOP) == ()
    friend.close()


def test_starting_from_a_printed_card_and_the_steps_that_a_deed_allows(desk):
    to_the_deck(desk)
    desk.click("make-card")
    assert not desk.find("save-card").isEnabled()
    write(desk, "name-zh-TW", "醫生")
    assert "already called 醫生" in desk.text()
    write(desk, "name-zh-TW", "黃鼠狼")
    desk.click("from-furlicia")
    assert not desk.find("step-I").isEnabled()
    desk.click("step-N")
    assert desk.find("step-N").isChecked()
    assert [desk.find(f"step-{step}").text() for step in "IN"] == [
        "Before the foxes",
        "After the foxes",
    ]
    desk.click(tr("app-other-language"))
    assert "每晚可以讓一位玩家隔天禁言。可以選自己。" in desk.text()
    desk.press(Qt.Key.Key_Return, CTRL)
    (card,) = kept_cards(desk.shell.library, WORKSHOP)
    assert (card.side, card.deed, card.step, card.picks_self) == ("foxes", "silence", "M", True)
    assert (card.name, card.picture) == ({"zh-TW": "黃鼠狼"}, "cards/furlicia")
    assert desk.find(f"card-{card.id}").isChecked()


def test_its_call_is_heard_before_it_is_saved(desk, monkeypatch):
    heard = []
    monkeypatch.setattr(desk.host.voice, "audition", lambda line, _: heard.append(line.text("en")))
    to_the_deck(desk, GOOSE)
    desk.click("edit-goose")
    write(desk, "name-en", "Gander")
    desk.click("hear")
    assert heard == ["Gander, open your eyes. Who do you shield?"]
    desk.press(Qt.Key.Key_Escape)
    assert (desk.find("card-goose").text(), kept_cards(desk.shell.library, WORKSHOP)) == (
        "Goose",
        (GOOSE,),
    )


def test_nothing_typed_is_lost_by_leaving_the_editor(desk):
    to_the_deck(desk)
    desk.click("make-card")
    write(desk, "name-en", "Owl ")
    write(desk, "text-zh-TW", "半夜不睡")
    desk.click("deed-shield")

    def escape():
        desk.press(Qt.Key.Key_Escape)
        assert "not saved yet" in desk.shell.notices.texts[-1]
        desk.click("make-card")

    def close_the_window():
        desk.close()
        desk._launch()
        to_the_deck(desk)
        desk.click("make-card")

    for leave in (escape, close_the_window, lambda: desk.shell.resize(1920, 1080)):
        leave()
        desk.settle()
        assert (desk.find("name-en").text(), desk.find("text-zh-TW").text()) == ("Owl ", "半夜不睡")
        assert desk.find("deed-shield").isChecked()
    assert kept_cards(desk.shell.library, WORKSHOP) == ()
    desk.click("save-card")
    desk.click("make-card")
    assert desk.find("name-en").text() == ""


def test_unsaved_changes_stay_with_their_card_until_they_are_discarded(desk):
    to_the_deck(desk, GOOSE, GOAT)
    desk.click("edit-goose")
    write(desk, "name-en", "Gander")
    for card, name in (("goat", "Goat"), ("goose", "Gander")):
        desk.click(tr("app-back"))
        desk.click(f"edit-{card}")
        assert desk.find("name-en").text() == name
    desk.click("discard-changes")
    assert desk.find("name-en").text() == "Goose"
    desk.click(tr("app-back"))
    desk.click("edit-goose")
    assert desk.find("name-en").text() == "Goose"


def test_an_invisible_name_is_refused_but_a_stored_one_still_plays(desk, me):
    ghost = named("\u3164", deed="shield", step="G")
    to_the_deck(desk, ghost)
    assert desk.find("card-owl").text() == "owl"
    desk.click("make-card")
    for name in ("\u3164", "\u2800", "\u200b", "Doctor\u3164"):
        write(desk, "name-en", name.replace("Doctor", tr("card-doctor")))
        assert not desk.find("save-card").isEnabled()
    me.start("fox", "owl", own=(ghost,))
    desk.restart()
    assert desk.match.setup.own_cards == (ghost,)


def test_editing_or_deleting_a_card_changes_no_stored_game(desk, me):
    me.start("fox", "goose", own=(GOOSE,))
    desk.shell.go_home()
    desk.settle()
    draft = to_the_deck(desk, GOOSE)
    desk.click("card-goose")
    desk.click("edit-goose")
    write(desk, "name-en", "Gander")
    desk.click("side-foxes")
    desk.click("save-card")
    assert (len(draft.deck), draft.dealt[0].side, desk.find("card-goose").text()) == (
        8,
        "foxes",
        "Gander",
    )
    desk.click("edit-goose")
    desk.click("delete-card")
    assert (kept_cards(desk.shell.library, WORKSHOP), desk.find("card-goose"), len(draft.deck)) == (
        (),
        None,
        8,
    )
    desk.click("bring-back")
    assert kept_cards(desk.shell.library, WORKSHOP)[0].name["en"] == "Gander"
    desk.restart()
    me.night("G2")
    assert "Goose, open your eyes." in desk.text()
    assert desk.match.setup.own_cards == (GOOSE,)


def test_playing_a_friends_game_again_takes_its_card_beside_ours(desk, me):
    ours = replace(GOOSE, name={"en": "Gander"}, deed="bite", step="K")
    desk.shell.library.keep(WORKSHOP.shelf, "goose", ours)
    me.start("fox", "goose", own=(GOOSE,))
    desk.shell.set_up("fox", desk.match.setup)
    desk.settle()
    assert desk.host.lobby.draft.dealt == (replace(GOOSE, id="goose_2"),)
    assert (desk.find("card-goose").text(), kept_cards(desk.shell.library, WORKSHOP)) == (
        "Gander",
        (ours,),
    )


def test_a_card_that_cannot_be_stored_can_still_be_played(desk, monkeypatch):
    def full(*_):
        raise LibraryError("full", "")

    draft = to_the_deck(desk)
    monkeypatch.setattr(desk.shell.library, "keep_all", full)
    desk.click("make-card")
    desk.paste("Owl")
    desk.click("save-card")
    assert "not in the library" in desk.shell.notices.texts[-1]
    assert "owl" in draft.deck


def test_sets_are_saved_from_the_deck_builder(desk, tmp_path):
    to_the_deck(desk)
    desk.choose(tr("own-add-example"), "sets")
    desk.click("card-goat")
    for choice, cards in (("own-save-set", FRIENDS), ("own-save-dealt", [GOAT])):
        desk.choose(tr(choice), "sets")
        pick_file(desk, tmp_path / choice)
        assert set(read_set(tmp_path / f"{choice}.json")) == set(cards)


def test_a_saved_deck_with_a_deleted_card_says_so(desk):
    desk.shell.library.keep("decks", "Old", ("fox", "goose", *["chicken"] * 6))
    draft = to_the_deck(desk)
    desk.click("saved")
    desk.click("use-Old")
    assert "has been deleted" in desk.shell.notices.texts[-1]
    assert draft.deck == ("fox", *["chicken"] * 7)


def test_a_card_that_is_ruled_by_hand(desk, me):
    to_the_deck(desk, GOAT)
    desk.click("card-goat")
    assert "The bots cannot judge a card that is ruled by hand" in desk.text()
    desk.click("alone")
    assert "Goat needs a moderator" in desk.text()
    assert not desk.find("next").isEnabled()
    me.start("fox", "goat", own=(GOAT,))
    me.night(goat=1, pack=3)
    assert (
        desk.prompt.notes[0]
        .replace("\xa0", " ")
        .startswith("Yours to rule: Goat pointed at 1 Ann. Once")
    )
    desk.click("overrule")
    me.seat(1)
    desk.click("chased off")
    me.next()
    assert [each["cause"] for each in facts(desk.match, "out")] == ["chased", "eaten"]


def test_its_choice_is_hinted_at_and_can_be_amended(desk, me):
    me.start("fox", "goose", own=(GOOSE,))
    me.night("J", goose=3)
    me.seat(3)
    assert "Goose stops the bite." in desk.text()
    me.night(pack=None)
    desk.click("history")
    desk.pick_row("moves", "Goose (")
    desk.click(tr("hidden-player", number=4, name="Di"))
    desk.click("apply")
    assert desk.game.night.choices["goose"] == 4


def test_its_words_stay_text_on_every_screen(desk, me):
    owl = named(AWKWARD, text={"en": AWKWARD}, deed="by_hand", step="C")
    to_the_deck(desk, owl)
    desk.click("card-owl")
    assert f"slips of paper: {AWKWARD}" in desk.text()
    desk.click("edit-owl")
    assert f"Edit {AWKWARD}" in desk.text()
    me.start("fox", "owl", own=(owl,))
    me.night("C2")
    assert f"{AWKWARD}, open your eyes." in desk.text()
    desk.press(Qt.Key.Key_F1)
    assert desk.text().count(AWKWARD) >= 5


def test_the_longest_card_fits_the_screen_on_which_it_is_dealt(desk):
    desk.shell.resize(1180, 640)
    for length in (65, 200):
        owl = named("W" * 24, text={"zh-TW": "鷹" * length, "en": "Who? " * (length // 5)})
        deal(desk.shell, ("owl", "fox", *["chicken"] * 4), own=(owl,))
        desk.settle()
        desk.click("next")
        desk.click("handed")
        QTest.keyPress(desk.shell.focusWidget(), Qt.Key.Key_Space)
        desk.settle()
        assert "鷹" * length in desk.text()
        assert list(faults(desk.shell)) == []
        desk.press(Qt.Key.Key_Return, CTRL)
        desk.press(Qt.Key.Key_Return, CTRL)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_a_whole_game_with_the_four_friends(desk, me, language):
    desk.host.preferences.change(language=language)
    me.start("fox", *(card.id for card in FRIENDS), "darth_vixen", players=10, own=FRIENDS)
    rng = Random(4)
    while not desk.match.over:
        me.step(rng)
    assert {each["role"] for each in facts(desk.match, "chose")} >= {card.id for card in FRIENDS}
