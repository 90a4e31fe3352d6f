import pytest

from engine.fox.cards import PRINTED
from engine.fox.deck import Pull
from engine.fox.game import FoxGame
from engine.fox.odds import Odds
from engine.fox.setup import FoxSetup
from engine.fox.simulation import Trial
from engine.fox.swaps import Swap
from engine.game import Event, for_the_table
from engine.hidden.turn import Outcome
from engine.hidden.views import VoteView
from engine.match import Entry
from engine.questions import GO_ON, Each, One, Question, Refused, Shuffle, Some, Tally, Text, frozen
from engine.squid.game import SquidGame

from ..fox.tables import dealt
from ..squid.tables import setup_of

VOTES = Tally((1, 2), 5)


@pytest.mark.parametrize(
    ("shape", "value", "fits"),
    [
        (VOTES, (), True),
        (VOTES, ((1, 5), (2, 0)), True),
        (VOTES, ((1, 3), (2, 3)), False),
        (VOTES, ((1, -1),), False),
        (VOTES, ((1, True),), False),
        (VOTES, ((1, 1), (1, 1)), False),
        (VOTES, ((3, 1),), False),
        (VOTES, (1, 2), False),
        (VOTES, 5, False),
        (Shuffle((1, 2)), (2, 1), True),
        (Shuffle((1, 2)), (2, True), False),
        (Text(3), "Ann", True),
        (Text(3), "Anna", False),
        (Text(3), (), False),
    ],
)
def test_what_fits_a_shape(shape, value, fits):
    assert shape.fits(value) is fits


def test_a_question_is_the_moderators_and_a_label_has_no_options():
    question = Question("rename", "rename", Text(3))
    assert (question.actor, question.options) == ("moderator", ())


@pytest.mark.parametrize("value", [1.5, {}, [1, [2.5]]])
def test_a_decoded_value_that_is_no_answer_is_refused(value):
    with pytest.raises(Refused) as refused:
        frozen(value)
    assert refused.value.reason == "not-an-option"


def test_a_refusal_shows_its_facts_in_a_log():
    assert "'limit': 100" in str(Refused("hidden-long-name", limit=100))


def test_the_table_hears_only_public_events():
    events = [Event.public("daybreak"), Event.private("shielded")]
    assert for_the_table(events) == events[:1]


def test_stored_games_know_their_rules_by_these_names():
    stored = [(game.name, game.rules_version) for game in (FoxGame, SquidGame)]
    assert stored == [("fox", 1), ("squid", 1)]


def test_what_the_engine_hands_out_cannot_be_changed():
    fox, squid = dealt("fox").match.game, SquidGame(setup := setup_of(3))
    view = fox.public_view()
    for value in (
        *(One(()), Some((), 0, 0), Shuffle(()), VOTES, Text(1), Each(()), Entry("answer", "", 1)),
        *(view, view.seats[0], fox.summary(), FoxSetup((), ()), PRINTED["fox"], Outcome("", "")),
        *(fox.view_for("table"), VoteView((), {})),
        *(Pull(0, (), 0), Odds(), Trial(()), Swap("", "", ())),
        *(squid.public_view(), setup, setup.box, setup.teams[0]),
    ):
        with pytest.raises(AttributeError):
            setattr(value, value.__match_args__[0], None)


def test_shapes_are_equal_only_if_they_take_the_same_answers():
    shapes = [GO_ON, One((1,)), Shuffle((1,)), Some((1,), 1, 1), Some((True,), 1, 1)]
    shapes += [Each((GO_ON,)), Each((One((1,)),)), One(((1, 0),)), One(((True, False),))]
    for at, shape in enumerate(shapes):
        assert [other == shape for other in shapes] == [n == at for n in range(len(shapes))]
    assert One((True,)) == GO_ON
    assert len({*shapes, One((True,))}) == len(shapes)
