"""The remote amends, reads notes and shows the recap, and none of that needs the laptop."""

import pytest

from gm_app.play.commands import Amend, Answer, Correct, Fix, Undo

from ..fox.tables import facts
from .games import play_until, seated, to_step, to_the_vote


def said_since(table, count):
    return [line.text("en") for _, line in table.voice.heard[count:]]


def tap_text(phone, text):
    phone.tap(next(item["tap"] for item in phone.items() if item.get("text") == text))


def test_it_amends_a_step_of_the_night(table):
    seated(table, "fox", "mother_hen")
    remote, opened = table.remote(), []
    table.host.opened.connect(opened.append)
    to_step(table, "O", mother_hen=4, pack=(5,))
    for name in ("history", "amend-night1/G/choice"):
        remote.tap(name)
    tap_text(remote, "5 Ed")
    assert "Instead: Mother Hen (2 Bo) shielded 5 Ed." in remote.text()
    remote.tap("apply")
    assert (table.match.game.night.result().fates, opened) == ((), [])


def test_by_day_the_secret_answers_take_a_tap_and_the_table_is_told_what_changes(table):
    phones, remote = seated(table, "fox"), table.remote()
    to_the_vote(table, pack=(5,))
    remote.tap("history")
    assert "amend-night1/J/choice" not in remote.offers()
    for name in ("secrets", "amend-night1/J/choice"):
        remote.tap(name)
    tap_text(remote, "6 Flo")
    assert "keep" in remote.offers()
    heard = len(table.voice.heard)
    remote.tap("apply")
    table.wait(10)
    assert said_since(table, heard) == [
        "Attention, everyone. Here is a correction.",
        "Seat 5, Ed, is still in the game.",
        "Seat 6, Flo, is out of the game. The card was Chicken.",
    ]
    assert "Ed, is still in the game." in phones[2].text()
    assert ("Flo is out: eaten" in phones[2].text(), "Ed is out" in phones[2].text()) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("ruling", "seat", "words"),
    [
        ("put_out", 3, "is out of the game."),
        ("put_back", 5, "is still in the game."),
        ("unsilence", 6, "may speak today."),
    ],
)
def test_a_ruling_is_announced(table, ruling, seat, words):
    seated(table, "furlicia")
    play_until(
        table, lambda: table.match.game.public_view().phase == "discussion", pack=(5,), furlicia=6
    )
    heard = len(table.voice.heard)
    table.send(Correct(ruling, seat))
    table.wait(10)
    first, second = said_since(table, heard)
    assert ("correction" in first, second.endswith(words)) == (True, True)


def test_an_amend_that_changes_nothing_public_is_not_announced(table):
    seated(table, "fox", "mother_hen")
    to_the_vote(table, mother_hen=4, pack=(5,))
    heard = len(table.voice.heard)
    table.send(Amend((("night1/G/choice", 3),)))
    table.wait(10)
    assert (facts(table.match, "chose")[0]["players"], said_since(table, heard)) == ((3,), [])


def test_it_reads_notes_only_when_asked_to(table):
    seated(table, "fox")
    remote = table.remote()
    to_the_vote(table)
    for name in ("menu:note", "seat-3"):
        remote.tap(name)
    remote.tap("text", "says she is the Doctor")
    assert ("says she" in remote.text(), "as-counts" in remote.offers()) == (False, True)
    remote.tap("notes")
    assert "3 Cy: says she is the Doctor" in remote.text()


@pytest.mark.parametrize("entry", ["order", "end", "reseat"])
def test_a_form_that_the_game_has_left_behind_is_closed_and_says_so(table, entry):
    seated(table, "fox", "little_chick", "mother_hen", "doctor")
    remote = table.remote()
    to_step(table, "A")
    remote.tap(f"menu:{entry}")
    table.send(Correct("end", "nobody"))
    table.send(Answer("victory/announce"))
    assert "that form was closed" in remote.text()


def test_so_is_one_about_a_seat_that_undo_has_taken_away(table):
    seated(table, "fox")
    remote = table.remote()
    table.send(Fix("join", (8, "Zed")))
    for name in ("menu:rename", "seat-9"):
        remote.tap(name)
    table.send(Undo())
    assert "that form was closed" in remote.text()


def test_a_note_that_is_half_typed_outlasts_the_next_step(table):
    seated(table, "fox")
    remote = table.remote()
    to_step(table, "J")
    for name in ("menu:note", "seat-3"):
        remote.tap(name)
    key = remote.page["key"]
    to_step(table, "O")
    assert not remote.send("text", "quiet", key=key).late


def test_a_tap_that_is_late_or_too_quick_says_so(table, monkeypatch):
    monkeypatch.setattr("gm_app.play.host.DOUBLE_CLICK", 0.5)
    seated(table, "fox")
    remote = table.remote()
    table.wait(3)
    key = remote.page["key"]
    remote.tap("next")
    assert "moved on" in remote.send("next", key=key).said
    assert "too soon" in remote.tap("next")
