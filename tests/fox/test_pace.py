"""The brisk script, a voice that keeps up, and steps whose length tells nothing."""

from random import Random

import pytest

from engine.fox.setup import FoxSetup, HouseRules
from gm_app.cli import main
from gm_app.fox import script
from gm_app.hidden.length import night
from gm_app.play import host
from gm_app.play.commands import Correct, Undo
from gm_app.speech.lengths import spoken_seconds
from gm_app.speech.preferences import VoiceSettings

from ..nights import CHINESE, as_recorded, best_guess, by_step, impatient, patient, steps_as_heard
from .nights import SCRIPTED, Table

BRISK = HouseRules(roll_call="brisk")
TIMED = ("fox", "den_mother", "furlicia", "little_chick", "mother_hen")


@pytest.fixture(autouse=True)
def double_click(monkeypatch):
    monkeypatch.setattr(host, "DOUBLE_CLICK", 0.5)


def speech(deck, rules):
    opening, first, later = (
        sum(spoken_seconds(line, CHINESE) for step in section.steps.values() for line in step)
        for section in script.sections(FoxSetup((), deck, rules))
    )
    return opening + first, later


def shut_eyes(setup, voice):
    return night.called(setup, script.sections(setup), voice, 0)[:2]


def test_the_brisk_script_of_the_13_roles_is_short_enough():
    assert len(SCRIPTED) == 13
    first, later = speech(SCRIPTED, BRISK)
    assert (60 < first <= 85, 40 < later <= 50) == (True, True)


def test_the_estimate_follows_the_style_and_the_languages():
    deck = (*SCRIPTED, "chicken", "chicken")
    brisk, book = (FoxSetup(("",) * 15, deck, rules) for rules in (BRISK, HouseRules()))
    first, later = shut_eyes(brisk, CHINESE)
    assert (first, later) == (pytest.approx(160, abs=10), pytest.approx(115, abs=10))
    assert shut_eyes(book, CHINESE)[0] > first + 90
    assert shut_eyes(brisk, VoiceSettings())[1] > later + 45


@pytest.mark.parametrize("style", ["brisk", "book"])
def test_the_command_prints_either_style(capsys, style):
    main(["script", "--style", style, "--lang", "en", "--cards", ",".join(SCRIPTED)])
    opening, first, later = capsys.readouterr().out.split("==\n")[1:]
    brisk = style == "brisk"
    assert ("little farm" in opening, "Mother Hen" in opening) == (not brisk, not brisk)
    assert (first.index("Wesley") > first.index("El Pollo Loco")) == brisk
    assert ("shield" in first, "shield" in later) == (True, not brisk)
    assert ("bring a chicken back?" in later) == brisk
    assert "may not speak tomorrow" in first and "You will be told first" in first


def test_the_book_is_the_commands_default(capsys):
    for arguments in ([], ["--style", "book"]):
        main(["script", *arguments])
    printed = capsys.readouterr().out
    assert printed[: len(printed) // 2] == printed[len(printed) // 2 :]


@pytest.mark.parametrize("style", ["brisk", "book"])
def test_the_vanished_are_told_before_eyes_open_and_the_tied_that_they_do_not_vote(style):
    table = Table(("fox", "illusionist"), roll_call=style).to_nightfall()
    while table.match.game.night.step != "O":
        table.wake()
        if question := table.match.asking("choice"):
            table.enter("choice", (8,) if question.actor == "pack" else 5)
        table.enter("walk" if table.match.asking("walk") else "next")
        table.listen()
    since = len(table.voice.heard)
    table.enter("announce")
    assert "vanished" not in table.host.room.view.seats[4].marks
    table.listen()
    assert [text[:24] for text in table.said(since)] == [
        "Seat 5, Ed, has vanished",
        "Day breaks. Everyone, op",
        "Seat 8, Hal, was eaten l",
    ]
    table.go_on(2)
    table.enter("suspects", (1, 2, 3))
    table.enter("next")
    table.enter("counts", ((1, 3), (2, 3), (3, 1)))
    table.enter("announce")
    table.listen()
    assert table.said()[-2:] == [
        "The tied players do not vote.",
        "Seat 1, Ann, it is your turn to speak.",
    ]


def test_an_early_next_cuts_the_question_and_never_a_call():
    table = Table(("fox", "mother_hen", "doctor")).to_nightfall()
    since = len(table.voice.heard)
    table.enter("next")
    table.clock.advance(0.3)
    table.enter("choice", None)
    table.enter("next")
    table.clock.run_until(lambda: table.voice.current.question)
    table.clock.advance(0.3)
    table.enter("choice", None)
    table.enter("next")
    table.listen()
    assert [text.split(",")[0][:12] for text in table.said(since)] == [
        *("Mother Hen", "Mother Hen"),
        *("The Doctor", "Point at the", "The Doctor"),
        *("Foxes", "Agree on you"),
    ]
    heard = table.voice.heard[since:]
    for (begun, line), (following, _) in zip(heard, heard[1:], strict=False):  # noqa: RUF007
        whole = 0.3 if line.question else spoken_seconds(line, CHINESE) + line.rest
        assert following - begun == pytest.approx(whole)


@pytest.mark.parametrize("seed", range(20))
def test_however_fast_the_moderator_is_every_step_is_called_and_no_question_is_stale(seed):
    rng = Random(seed)
    cards = (*SCRIPTED, "zombie_chicken")
    table = Table(cards, 15, seed=seed, roll_call=rng.choice(["brisk", "book"])).deal()
    for _ in range(250):
        if table.match.over:
            break
        table.wake()
        table.step(rng.choice([0.6, 0.6, 1, 3]))
        script = table.host.room.script
        behind = [line for line in table.voice.waiting if not any(line is s for s in script)]
        assert not any(line.question for line in behind)
    table.listen()
    awake = set()
    for _, line in table.voice.heard:
        if line.opens and line.opens != "everyone":
            assert awake <= {"pack"}, "the last role was never sent to sleep"
            awake.add(line.opens)
        elif line.shuts in (*cards, "pack"):
            awake.remove(line.shuts)
    called = [line.tells for _, line in table.voice.heard if line.opens]
    woken = [event for event in table.match.game.events if event.kind == "wake"]
    assert [event for event in called if event.kind == "wake"] == woken


def without_the_doctor():
    table = Table(("fox", "mother_hen", "doctor")).to_nightfall()
    table.send(Correct("leave", 3))
    table.listen()
    table.go_on()
    table.listen()
    table.clock.advance(3)
    table.enter("choice", None)
    table.enter("next")
    return table


def test_a_quick_next_on_a_dummy_drops_neither_its_call_nor_its_question_nor_its_silence():
    table = without_the_doctor()
    table.send(table.host.prompt.main.command, 0.6)
    assert table.remarks == ["This goes on by itself in a moment. Any sooner would give it away."]
    table.clock.run_until(lambda: table.voice.current and table.voice.current.opens == "pack")
    wake, ask, sleep, _ = table.voice.heard[-4:]
    assert (wake[1].opens, ask[1].question, sleep[1].shuts) == ("doctor", True, "doctor")
    assert sleep[0] - ask[0] == pytest.approx(as_recorded(ask[1]) + 3, abs=0.02)


def test_darth_vixens_dummy_keeps_its_time_and_her_screen_until_the_sleep_call():
    table = Table(("darth_vixen",)).to_nightfall()
    table.go_on()
    table.listen()
    table.clock.advance(5)
    table.enter("choice", ())
    table.enter("next")
    table.send(table.host.prompt.private.passing.command, 0.6)
    table.listen()
    assert (table.match.game.night.step, bool(table.host.prompt.private)) == ("N'", True)
    table.clock.advance(5.1)
    assert (table.match.game.night.step, table.host.prompt.private) == ("O", None)


@pytest.mark.parametrize("silence", ["set_muted", "set_paused"])
def test_a_moderator_who_makes_the_calls_is_not_held_and_leaves_no_calls_behind(silence):
    table = without_the_doctor()
    getattr(table.voice, silence)(True)
    table.send(table.host.prompt.main.command, 0.6)
    assert table.match.game.night.step == "J"
    if silence == "set_paused":
        assert "doctor" not in {line.opens for line in table.voice.waiting}


@pytest.mark.parametrize(
    ("style", "hears_out"), [("brisk", 0), ("book", 0), ("book", 0.5), ("book", 1)]
)
def test_an_impatient_moderator_gives_no_dummy_away(style, hears_out):
    table = Table((*TIMED, "doctor"), 12, roll_call=style).unsaved()
    steps = steps_as_heard(table, impatient(hears_out), 150)
    assert {s.question for s in steps if s.unplayed} == {
        s.question for s in steps if not s.unplayed
    }
    for measure in (lambda s: s.question == "cut", lambda s: s.awake, lambda s: s.silence):
        right, count = best_guess(by_step(steps, measure), Random(1))
        print(f"{right:.1%} of {count} steps")
        assert (right <= 0.58, count > 500) == (True, True)
    walks = by_step((s for s in steps if s.step == "M"), lambda s: s.until_next_call)
    right, count = best_guess(walks, Random(1))
    print(f"{right:.1%} of {count} walks")
    assert (right <= 0.65, count > 100) == (True, True)


def test_a_doubled_key_skips_neither_a_dummy_nor_the_discussion():
    table = Table(("fox", "furlicia", "doctor")).to_nightfall()
    table.send(Correct("leave", 3))

    def twice():
        table.go_on()
        table.send(table.host.prompt.main.command, 0.2)
        return table.match.game.public_view()

    assert twice().step == "H"
    table.clock.run_until(lambda: table.match.game.night.step == "J")
    table.send(table.host.prompt.targets[8])
    table.go_on()
    table.send(table.host.prompt.targets[7])
    table.send(table.host.prompt.main.command, 0.2)
    assert table.match.game.stage.doing == "walk"
    table.go_on(3)
    table.host.pick(1)
    table.go_on()
    assert twice().phase == "discussion"


def test_a_dummy_ends_by_itself_but_waits_after_an_undo():
    table = Table(("fox", "doctor")).to_nightfall()
    table.send(Correct("leave", 2))
    table.go_on()
    assert table.clock.run_until(lambda: table.match.game.night.step == "J")
    table.send(Undo())
    assert not table.clock.run_until(lambda: table.match.game.night.step == "J")


def test_the_tables_own_pace_outlasts_a_restart():
    table = Table(("fox", "mother_hen", "doctor")).to_nightfall()
    table.send(Correct("leave", 3))
    table.go_on()
    table.until_called()
    table.clock.advance(17)
    table.enter("choice", None)
    table.enter("next")
    table.send(Correct("rename", (1, "Zed")))
    table.resume()
    assert table.host.pause.seconds == 17


@pytest.mark.parametrize(
    ("style", "thinking", "hands_free"),
    [("brisk", 1.5, False), ("book", 7, False), ("brisk", 3, True)],
    ids=["quick", "slow", "hands-free"],
)
def test_the_length_of_a_step_does_not_tell_real_from_dummy(style, thinking, hands_free):
    table = Table((*TIMED, "mad_scientist"), 12, roll_call=style).unsaved()
    table.host.preferences.change(hands_free=hands_free)
    lengths = by_step(steps_as_heard(table, patient(thinking), 1000), lambda s: s.awake)
    right, steps = best_guess(lengths, Random(1))
    print(f"{right:.1%} of {steps} steps")
    assert steps > 2000
    assert right <= 0.55


def test_the_best_threshold_does_find_a_difference():
    rng = Random(1)
    lengths = {
        "": ([rng.gauss(2.5, 1) for _ in range(500)], [rng.gauss(3.5, 1) for _ in range(900)])
    }
    assert best_guess(lengths, rng) == (pytest.approx(0.69, abs=0.03), 1000)
