"""Undo, redo and amending, on a game so small that its whole record can be read."""

import pytest

from engine.game import Event, Game, Summary
from engine.match import Entry, Match
from engine.questions import MODERATOR, TABLE, One, Question, Some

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
    match = walked("a c b")
    match.enter(Entry("amend", "", ((("a", 0),), (("c", "a", 1), ("b", "a", 2)))))
    assert told(match) == "a=0 note=1 c=1 note=2 b=1"
    assert {move.entry.kind for move in match.moves} == {"answer", "correction"}


def test_answers_to_what_is_no_longer_asked_are_passed_over():
    assert told(rerouted("a b c d", "b d")) == "b=1 d=1"


def test_with_two_questions_open_only_an_answer_to_neither_is_passed_over():
    assert told(rerouted("a b", "b+c")) == "b=1"
    assert told(rerouted("a b", "a!+b")) == ""


def test_an_announcement_that_no_ruling_can_keep_is_ruled_on_once():
    class Stubborn(Walk):
        def answer(self, question, value):
            super().answer(question, value)
            self.events.append(self.events[0])

        @staticmethod
        def ruling_for(announced):
            return "a", announced[-1]["value"]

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


class ToldInTurn(Walk):
    """Says hello, and keeps to itself what is answered at a stop named "hush…"."""

    def __init__(self, setup):
        super().__init__(setup)
        self.events += [Event.public("hello"), Event.private("dealt")]

    def answer(self, question, value):
        super().answer(question, value)
        if question.key.startswith("hush"):
            self.events[-1].audience = "moderator"


def said(match):
    return [" ".join(event.kind for event in batch) for batch in match.told()]


def test_what_was_told_comes_an_action_at_a_time_from_the_latest_back():
    match = Match(ToldInTurn, ["a b c hush d"])
    match.answer("route", 0, follows=True)
    for key in ("a", "b", "c", "hush", "d"):
        match.answer(key, 1, follows=key in "bc")
    assert said(match) == ["d", "a b c", "hello route"]


def test_only_the_last_answer_to_a_choice_that_somebody_made_can_be_amended():
    match = Match(Walk, ["a a next b"])
    for key, value in (("route", 0), ("a", 1), ("a", 2), ("next", True)):
        match.answer(key, value)
    match.answer("b", 1, follows=True)
    match.correct("a", 0)
    assert [move.entry for move in match.amendable()] == [match.entries[0], match.entries[2]]


def test_the_room_stands_still_until_the_game_is_back_where_it_was():
    match = walked("a1 b2 c3", "new1 a1 more2 b2 last3 c3", rules=TimedWalk)
    match.undo()
    match.correct("a", 0)
    seen, heard = match.game, said(match)
    match.enter(match.amendment({"route": 1}))
    for key in ("new1", "more2"):
        assert (match.behind, match.seen, said(match)) == (True, seen, heard)
        assert match.questions_for(MODERATOR) == match.questions
        match.answer(key, 1)
    assert (match.behind, match.seen) == (False, match.game)


def test_the_room_follows_a_game_that_is_no_earlier_even_if_answers_still_wait():
    match = Match(TimedWalk, ["a1 b1", "new1 a1 b1"])
    match.answer("route", 0)
    match.answer("a1", 1)
    match.enter(match.amendment({"route": 1}))
    assert match.waiting
    assert not match.behind


def test_a_game_that_says_nothing_of_viewers_asks_only_the_moderator():
    class Plain(Walk):
        def public_view(self):
            return self.ahead

    match = Match(Plain, ["a"])
    assert match.view_for(TABLE) == match.game.as_heard(None, ["route"], ()) == ["route"]
    assert (match.questions_for(TABLE), match.questions_for(MODERATOR)) == ((), match.questions)
    assert match.game.eyes_open


@pytest.mark.parametrize(("kind", "record"), [("amend", "only1=True a2=1"), ("revise", "")])
def test_only_a_stored_amend_takes_a_choice_of_nobody_but_player_1_for_a_next(kind, record):
    class Narrow(TimedWalk):
        def question(self, stop):
            return Question(stop, "stop", One((1,))) if stop == "only1" else super().question(stop)

    match = walked("a2", "only1 a2", rules=Narrow)
    match.enter(Entry(kind, "", ((("route", 1),), ())))
    assert told(match) == record


def test_a_correction_left_without_effect_keeps_its_place_for_the_next_amend():
    class Strict(Walk):
        def corrections(self):
            return super().corrections() if self.events[0]["value"] == 0 else []

    match = Match(Strict, ["b c", "b c"])
    match.answer("route", 0)
    for note, key in enumerate("bc"):
        match.correct("a", note)
        match.answer(key, 1)
    records = []
    for route in (1, 0):
        match.enter(match.amendment({"route": route}))
        records.append(told(match))
    assert records == ["b=1 c=1", "note=0 b=1 note=1 c=1"]
