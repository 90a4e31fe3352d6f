"""The host with no window, on a clock that the test holds."""

import json
import subprocess
import sys
from random import Random

import pytest

from engine.fox.cards import PRINTED
from engine.fox.setup import FoxSetup
from engine.questions import TABLE
from gm_app.hidden.commands import Peek
from gm_app.play import host
from gm_app.play.commands import Amend, Answer, Fix, Redo, Repeat, Undo
from gm_app.storage.library import Library

from .desk import command_for
from .evening import Evening
from .fox.tables import NAMES, random_setup, with_any_night
from .random_play import random_answer, sample


@pytest.fixture(autouse=True)
def double_click(monkeypatch):
    monkeypatch.setattr(host, "DOUBLE_CLICK", 0.5)


def at_nightfall(*cards, players=8, library=None):
    cards += ("chicken",) * (players - len(cards))
    evening = Evening(library).start("fox", FoxSetup(tuple(NAMES[:players]), cards))
    evening.go_on(2)
    for seat, card in enumerate(cards, 1):
        if PRINTED[card].in_pack:
            evening.host.pick(seat)
    evening.go_on()
    while question := evening.match.asking("holder"):
        evening.host.pick(cards.index(question.actor) + 1)
    evening.go_on()
    evening.listen()
    return evening


def night(evening, until="O", **choices):
    while evening.match.game.night.step != until:
        if question := evening.match.asking("choice"):
            seat, prompt = choices.get(question.actor), evening.host.prompt
            evening.send(prompt.targets[seat] if seat else prompt.passing.command)
        evening.go_on()
    evening.listen()
    return evening


def amend(evening, key, value):
    evening.send(Amend(((key, value),)))


def said(evening, since=0):
    return [line.text("en") for _, line in evening.voice.heard[since:]]


def test_a_whole_evening_of_both_games_needs_no_widget():
    evening = subprocess.run([sys.executable, "-m", "tests.evening"], capture_output=True)
    assert (evening.returncode, evening.stderr) == (0, b"")
    report = json.loads(evening.stdout)
    assert sorted(report["finished"]) == ["fox"] * 4 + ["squid"] * 2
    assert report["qt"] == ["PySide6.QtCore"]
    assert report["minutes"] > 10
    assert {"say-nightfall", "say-daybreak", "squidsay-won"} <= set(report["said"])


def test_a_change_is_on_the_disk_before_anything_shows_it(home):
    library = Library(home / "library.sqlite3")
    evening, stored = at_nightfall("fox", library=library), []
    game_id, before = evening.host.state.session.saved.id, len(evening.match.entries)
    evening.host.changed.connect(lambda _: stored.append(library.load(game_id).cursor - before))
    for command in (Answer("night1/A/next"), Undo(), Redo(), Answer("night1/A/next")):
        evening.send(command)
    assert stored == [1, 0, 1]
    assert evening.remarks == ["That is not being asked just now."]
    library.close()


def test_the_table_sees_the_dawn_only_as_the_voice_says_it():
    evening = night(at_nightfall("fox", "rooster"), rooster=4, pack=6)
    room, seen = evening.host.room, []

    def look():
        out = [seat.id for seat in room.view.seats if seat.out]
        seen.append((out, [line.text("en")[:6] for line in room.lines]))

    evening.go_on()
    look()
    evening.send(Repeat(), 0)
    look()
    for _ in range(2):
        evening.clock.advance(2)
        look()
    first = said(evening)[-3][:6]
    assert seen[:2] == [([], [first])] * 2
    assert seen[2:] == [([4], [first, "Seat 4"]), ([4, 6], [first, "Seat 4", "Seat 6"])]


def test_a_dawn_waits_for_a_voice_that_is_behind_or_paused():
    evening = at_nightfall("fox")
    for command in (Answer("night1/A/next"), Answer("night1/J/choice", (3,), "next")):
        evening.send(command, 0)
    evening.go_on()
    assert evening.host.room.view.phase == "night"
    evening.voice.paused = True
    evening.clock.run_until(lambda: evening.voice.current.tells.kind == "out")
    assert not any(seat.out for seat in evening.host.room.view.seats)
    evening.voice.paused = False
    evening.voice.state_changed.emit()
    assert evening.host.room.view.seats[2].out == "eaten"


def test_a_night_answer_amended_by_day_shows_in_no_caption_and_is_not_spoken_again():
    evening = night(at_nightfall("fox", "mother_hen", players=10), pack=4)
    evening.go_on(3)
    for command in (Answer("day1/discussion/suspects", (10,)), Answer("day1/discussion/next")):
        evening.send(command)
    evening.send(Answer("day1/vote/counts", ((10, 9),)))
    evening.go_on(2)
    night(evening, mother_hen=7, pack=5).go_on()
    evening.listen()
    room, since = evening.host.room, len(evening.voice.heard)
    before = room.view, room.lines

    amend(evening, "night1/J/choice", (7,))
    assert evening.match.asking("choice")
    assert (room.view, room.lines, evening.voice.ambience) == (*before, False)
    evening.send(Repeat())
    evening.listen()
    assert said(evening, since) == [line.text("en") for line in before[1]]
    evening.host.pick(6)
    assert evening.host.state.viewer == TABLE
    assert evening.host.caption("undo") == "Undo: the change to an earlier answer"
    evening.send(Peek())
    assert evening.host.caption("undo") == "Undo: Night 2, Mother Hen: 6 Flo"
    assert not any("open your eyes" in text for text in said(evening, since + 1))


def test_an_amend_within_the_night_holds_the_table_still():
    evening = night(at_nightfall("fox", "zombie_chicken", "den_mother", "furlicia"), "M", pack=5)
    room, since = evening.host.room, len(evening.voice.heard)
    before = room.view, room.lines
    evening.host.preferences.change(hands_free=True)
    amend(evening, "night1/J/choice", (2,))
    evening.clock.advance(60)
    assert evening.match.game.night.step == "J'"
    assert (room.view, room.lines) == before
    evening.host.pick(1)
    evening.go_on()
    assert evening.match.game.night.step == "M"
    assert (room.view, room.lines, said(evening, since)) == (*before, [])


def test_an_amend_that_ends_the_game_earlier_has_its_victory_announced():
    evening = night(at_nightfall("fox", "rooster"))
    evening.go_on(2)
    amend(evening, "night1/F/choice", 1)
    assert evening.host.room.view.phase == "discussion"
    evening.go_on()
    evening.listen()
    assert said(evening)[-1] == "The chickens win!"
    assert evening.host.room.view.outcome.side == "chickens"


def test_no_card_is_in_a_prompt_before_its_owner_has_the_laptop_however_long_that_takes():
    deck = ("fox", "doctor", "rooster", "egg", "cultist", "chicken")
    evening = Evening().start("fox", FoxSetup(tuple(NAMES[:6]), deck, app_deals=True, seed=3))
    evening.host.preferences.change(hands_free=True)

    def hand_over(player, name):
        evening.clock.advance(300)
        waiting = evening.host.prompt.private
        assert (waiting.title, waiting.cue) == (f"{player.id} {name}", None)
        evening.go_on()
        evening.send(evening.host.prompt.private.main.command, 0.1)
        evening.clock.advance(300)
        assert evening.host.prompt.private.cue.art == f"cards/{player.card}"
        evening.go_on()

    evening.go_on()
    for player in evening.match.game.table.ring:
        hand_over(player, player.name)
    assert evening.host.prompt.private is None
    evening.send(Fix("replace", (4, "Zed")))
    hand_over(evening.match.game.table.players[4], "Zed")
    assert evening.host.prompt.private is None


def test_a_vote_that_does_not_add_up_is_not_announced():
    evening = night(at_nightfall("fox", "companion_egg"))
    evening.go_on(2)
    evening.host.pick(5)
    evening.go_on()
    for _ in range(8):
        evening.host.pick(5)
    evening.go_on()
    assert evening.remarks == [
        "The votes do not add up. Count again, or peek to see how many there should be."
    ]
    evening.host.pick(5, back=True)
    evening.go_on()
    assert evening.match.game.table.players[5].out == "exiled"


@pytest.mark.parametrize("seed", range(40))
def test_two_games_that_differ_only_in_secrets_give_the_room_the_same(seed):
    """The deals differ, and each night choice is drawn anew. The Zombie's step would be heard."""
    rng = Random(seed)
    setup = with_any_night(random_setup(rng, most=10), rng)
    quiet = tuple(card for card in setup.deck if card != "zombie_chicken")
    deck = quiet + ("chicken",) * (len(setup.deck) - len(quiet))
    twins = []
    while len(twins) < 2 or twins[0].match.entries == twins[1].match.entries:
        dealt = FoxSetup(setup.names, deck, setup.rules, app_deals=True, seed=rng.randrange(999))
        twins = [Evening().start("fox", dealt), *twins[:1]]

    def perceived(evening):
        room = evening.host.room
        return (
            room.view,
            room.extras,
            room.lines,
            room.speaking,
            said(evening),
            evening.voice.ambience,
        )

    def choose(evening):
        if question := evening.match.asking("choice"):
            evening.send(command_for(random_answer(evening.match, rng, [question])), 0)

    def meddle(evening, way):
        if way == "amend" and (
            moves := [m for m in evening.match.amendable() if m.question.secret]
        ):
            move = rng.choice(moves)
            evening.send(Amend(((move.entry.key, sample(move.question.shape, rng)),), True), 0)
            while evening.match.behind:
                choose(evening)
                evening.send(Answer(evening.match.questions[0].key), 0)
        elif way == "amend":
            evening.host.voice.stop()
        elif way == "undo":
            evening.send(Undo(), 0)
            evening.send(Redo(), 0)
        elif way == "resume":
            evening.resume()
        elif way == "repeat":
            evening.send(Repeat(), 0)

    while twins[0].match.view_for(TABLE).step != "O":
        way, seconds = rng.choice(["amend", "undo", "resume", "repeat", "", ""]), rng.uniform(0, 9)
        for evening in twins:
            choose(evening)
            meddle(evening, way)
            choose(evening)
            evening.clock.advance(seconds)
        assert perceived(twins[0]) == perceived(twins[1])
        for evening in twins:
            evening.send(Answer(evening.match.questions[0].key), 0)
        assert perceived(twins[0]) == perceived(twins[1])
