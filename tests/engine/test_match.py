"""Undo, redo and amending, on a game so small that its whole record can be read."""

import pytest

from engine.game import Event, Game, Summary
from engine.match import Entry, Match
from engine.questions import One, Question, Some

from .checks import refusal


class Walk(Game):
    """Asks for the stops of a route in turn. The answer to "route" picks one from the set-up.

    A stop named "next…" is a Next, "reveal…" one that reveals, and "some…" takes several clicks.
    "…!" is a stop that takes only the answer 2. "…+…" opens two at once.
    """

    def __init__(self, setup):
        self.routes, self.ahead, self.events = setup, ["route"], []

    def questions(self):
        return [self.question(each) for stop in self.ahead[:1] for each in stop.split("+")]

    def question(self, stop):
        key = stop.rstrip("!")
        if key.startswith(("next", "reveal")):
            return Question(key, "next", reveals=key.startswith("reveal"))
        options = (2,) if stop.endswith("!") else (0, 1, 2)
        return Question(key, "stop", Some(options, 0, 3) if "some" in key else One(options))

    def answer(self, question, value):
        self.events.append(Event.public(question.key, value=value))
        self.ahead = self.routes[value].split() if question.key == "route" else self.ahead[1:]

    def corrections(self):
        return [Question("a", "note", One((0, 1, 2)))]

    def correct(self, correction, value):
        self.events.append(Event.public("note", value=value))

    def public_view(self):
        return None

    def summary(self):
        return Summary((), 0)


class TimedWalk(Walk):
    """The time is the digit in the name of the present stop."""

    def moment(self):
        return tuple(int(c) for c in "".join(self.ahead[:1]) if c.isdigit()) or (0,)


class ToldWalk(Walk):
    """A reveal announces the answer before it."""

    def answer(self, question, value):
        super().answer(question, self.events[-1]["value"] if question.reveals else value)

    @staticmethod
    def ruling_for(announced):
        return "a", announced[0]["value"]


def walked(*routes, rules=Walk):
    """The first route, with 1 for every answer."""
    match = Match(rules, routes)
    match.answer("route", 0)
    while not match.over:
        match.answer(match.questions[0].key, True if match.asking("next") else 1)
    return match


def rerouted(*routes, rules=Walk):
    match = walked(*routes, rules=rules)
    match.enter(match.amendment({"route": 1}))
    return match


def told(match):
    return " ".join(f"{event.kind}={event['value']}" for event in match.game.events[1:])


def test_what_follows_an_answer_is_undone_and_redone_with_it():
    match = Match(Walk, ["a b c d"])
    match.answer("route", 0)
    match.enter(Entry("answer", "a", 0))
    match.answer("b", 1, follows=True)
    match.answer("c", 2, follows=True)
    match.answer("d", 0)
    seen = []
    for step in (match.undo, match.undo, match.redo, match.redo):
        step()
        seen.append(told(match))
    assert seen == ["a=0 b=1 c=2", "", "a=0 b=1 c=2", "a=0 b=1 c=2 d=0"]


def test_a_new_entry_leaves_nothing_to_redo():
    match = walked("a")
    match.undo()
    match.correct("a", 2)
    assert match.entries[-1] == Entry("correction", "a", 2)
    assert refusal(match.redo).reason == "nothing-to-redo"


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (Entry("answer", "b", 1), "not-asked"),
        (Entry("correction", "a", 3), "not-an-option"),
        (Entry("amend", "", ((("b", 1),), ())), "not-asked"),
        (Entry("amend", "", ((("a", 1), ("route", 3)), ())), "not-an-option"),
        (Entry("amend", "", 1), "not-an-option"),
    ],
)
def test_a_refusal_names_its_cause(entry, reason):
    assert refusal(walked("a").enter, entry).reason == reason


def test_a_new_match_has_nothing_to_undo():
    assert refusal(Match(Walk, ["a"]).undo).reason == "nothing-to-undo"


def test_an_amend_is_stored_as_its_changes_and_returns_the_whole_game():
    match = walked("a", "a")
    entry = match.amendment({"route": 1, "a": 2})
    assert entry == Entry("revise", "", ((("route", 1), ("a", 2)), ()))
    assert [event["value"] for event in match.enter(entry)] == [1, 2]


def test_an_amend_changes_the_answer_and_not_a_correction_of_the_same_name():
    match = walked("a b")
    match.undo()
    match.correct("a", 0)
    match.enter(match.amendment({"a": 2}))
    assert told(match) == "a=2 note=0"


def test_rulings_are_put_in_before_the_answers_that_they_name():
    match = walked("a b c")
    match.enter(Entry("amend", "", ((("a", 0),), (("b", "a", 1), ("c", "a", 2)))))
    assert told(match) == "a=0 note=1 b=1 note=2 c=1"
    assert {move.entry.kind for move in match.moves} == {"answer", "correction"}


def test_answers_to_what_is_no_longer_asked_are_passed_over():
    assert told(rerouted("a b c d", "b d")) == "b=1 d=1"


def test_with_two_questions_open_only_an_answer_to_neither_is_passed_over():
    assert told(rerouted("a b", "b+c")) == "b=1"
    assert told(rerouted("a b", "a!+b")) == ""


def test_an_announcement_that_no_ruling_can_keep_is_ruled_on_once():
    class Stubborn(Walk):
        def ruling_for(self, announced):
            return "a", self.events[0]["value"]

    match = walked("reveal", "reveal", rules=Stubborn)
    assert match.amendment({"route": 1}, keep_announced=True).value[1] == (("reveal", "a", 0),)


@pytest.mark.parametrize(
    ("answer", "record", "heard"), [(1, "new=1 reveal=1 b=1", None), (2, "new=2", ("a", 1))]
)
def test_an_announcement_waits_only_if_a_new_answer_has_changed_it(answer, record, heard):
    match = rerouted("a reveal b", "new reveal b", rules=ToldWalk)
    assert match.announced_before() is None
    match.answer("new", answer)
    assert (told(match), match.announced_before()) == (record, heard)


def test_later_answers_wait_for_a_new_question():
    match = rerouted("a b", "new a b")
    assert told(match) == ""
    match.answer("new", 2)
    assert told(match) == "new=2 a=1 b=1"


def test_an_answer_that_no_longer_fits_is_asked_again_and_a_correction_does_not_replace_it():
    match = rerouted("a b", "a! b")
    match.correct("a", 0)
    assert [move.entry.key for move in match.waiting] == ["a", "b"]
    match.answer("a", 2)
    assert told(match) == "note=0 a=2 b=1"


def test_an_answer_that_no_longer_fits_gives_way_to_a_later_one_to_the_same_question():
    match = Match(Walk, ["a a", "a!"])
    for key, value in (("route", 0), ("a", 1), ("a", 2)):
        match.answer(key, value)
    match.enter(match.amendment({"route": 1}))
    assert told(match) == "a=2"


def test_a_waiting_correction_is_not_taken_for_a_later_answer():
    match = walked("a", "a!")
    match.correct("a", 2)
    match.enter(match.amendment({"route": 1}))
    assert (told(match), len(match.waiting)) == ("", 2)


def test_later_answers_wait_while_an_answer_takes_several_clicks():
    match = rerouted("a", "some a")
    match.answer("some", (1,))
    assert told(match) == "some=(1,)"


@pytest.mark.parametrize(
    ("route", "record"),
    [
        ("next1 a2 b3", "next1=True a2=1 b3=1"),
        ("a2 next3 b3", "a2=1"),
        ("reveal1 a2 b3", ""),
        ("new1 a2 b3", ""),
        ("new3 b3", ""),
    ],
)
def test_only_a_next_that_the_table_has_left_behind_is_pressed_for_it(route, record):
    assert told(rerouted("a2 b3", route, rules=TimedWalk)) == record
