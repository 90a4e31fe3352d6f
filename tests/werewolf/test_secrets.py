"""Nothing that the table can see depends on a secret, until the rules announce something."""

from dataclasses import replace
from itertools import zip_longest
from random import Random

import pytest

from engine.game import for_the_table
from engine.match import Entry, Match
from engine.questions import MODERATOR, TABLE
from engine.werewolf.game import WerewolfGame
from engine.werewolf.table import WolfTable

from ..random_play import sample
from .tables import Village, holder_named, random_answer, random_setup, with_own_cards

# Two games with the same public answers may first differ in these: who goes out, a card that is
# shown, and the growl.
NEWS = {"out", "peaceful", "growl", "exiled", "idiot", "duel", "shot", "last_knife", "victory"}


def public(match):
    game = match.game
    known = [move.entry for move in match.moves[-1:] if match.may_know(TABLE, move)]
    return {
        "view": match.view_for(TABLE),
        "turn": game.turn_for(TABLE),
        "questions": list(match.questions_for(TABLE)),
        "outline": game.outline(),
        "corrections": list(game.corrections()),
        "eyes open": game.eyes_open,
        "summary": game.summary(),
        "last move": known if game.eyes_open else [],
    }


class Twin:
    """One of two games that have different deals and secret choices, and the same public ones."""

    def __init__(self, setup, cards, rng):
        self.match, self.cards, self.rng = Match(WerewolfGame, setup), cards, rng

    def answer_secrets(self):
        """Up to the next question that the table sees the moderator answer."""
        match = self.match
        while (question := match.questions[0]).secret:
            value = self.cards if question.kind == "deal" else sample(question.shape, self.rng)
            before = public(match) if question.kind != "deal" else None
            match.enter(holder_named(match, self.cards) or Entry("answer", question.key, value))
            assert before is None or public(match) == before

    def takes(self, entry):
        question = self.match.question_for(entry)
        return question is not None and question.shape.fits(entry.value)


def play_twins(seed):
    """Return how many answers were given before the rules told the two games apart."""
    rng = Random(seed)
    setup = random_setup(rng, most=12)
    setup = replace(setup, rules=replace(setup.rules, reveal=setup.rules.reveal and seed % 2 == 0))
    setup = with_own_cards(setup, rng) if seed % 5 == 0 else setup
    cards = rng.sample(setup.deck, len(setup.deck))
    # Half of the seats keep their card, so that both games can have the same self-destruct or shot.
    half = len(cards) // 2
    others = [*cards[:half], *rng.sample(cards[half:], len(cards) - half)]
    twins = one, other = Twin(setup, tuple(cards), rng), Twin(setup, tuple(others), rng)
    while not (one.match.game.decided or other.match.game.decided):
        for twin in twins:
            twin.answer_secrets()
        assert public(one.match) == public(other.match)
        if one.match.game.turn_for(TABLE).doing == "dawn" and not one.match.game.eyes_open:
            rule_the_dawns(twins, rng)
        entry = a_public_answer(one, other, rng)
        question = one.match.question_for(entry)
        told = [for_the_table(twin.match.enter(entry)) for twin in twins]
        decided = [twin.match.game.decided for twin in twins]
        if told[0] != told[1] or decided[0] != decided[1]:
            assert question.reveals
            pairs = (pair for pair in zip_longest(*told) if pair[0] != pair[1])
            kinds = {event.kind for event in next(pairs, ()) if event}
            assert any(decided) or kinds & NEWS
            break
    return len(one.match.entries)


def rule_the_dawns(twins, rng):
    """Mostly the same players go out in both games, for different causes, so that they go on."""
    if rng.random() < 0.2:
        return
    going = [seat.id for seat in twins[0].match.view_for(TABLE).seats if rng.random() < 0.12]
    for twin in twins:
        before = public(twin.match)
        twin.match.correct(
            "rule_dawn", tuple((seat, rng.choice(WolfTable.causes)) for seat in going)
        )
        assert public(twin.match) == before


def a_public_answer(one, other, rng):
    while True:
        entry = random_answer(one.match, rng)
        if not one.match.question_for(entry).secret and other.takes(entry):
            return entry


@pytest.mark.parametrize("seed", range(50))
def test_two_games_with_different_secrets_look_the_same(seed):
    assert play_twins(seed) > 4


@pytest.mark.parametrize("seed", range(12))
def test_a_player_sees_the_tables_game_and_only_their_own_secrets(seed):
    rng = Random(seed)
    match = Match(WerewolfGame, random_setup(rng, most=9))
    while not match.over:
        game = match.game
        view, turn, knowing = game.view_for(TABLE), game.turn_for(TABLE), game.turn_for(MODERATOR)
        assert (view.secrets, view.aims, view.sides, view.findings) == ({}, (), {}, ())
        assert (turn.awake, turn.signal, turn.dawn, turn.dummy) == ((), None, None, "")
        for player in rng.sample(game.table.ring, 3):
            seat, own = player.id, game.view_for(player.id)
            assert replace(own, secrets={}, findings=()) == view
            assert list(own.secrets) == [seat] and own.secrets[seat].card in (player.card, "")
            assert player.card == "witch" or not own.secrets[seat].marks
            if seat not in knowing.awake:
                assert game.turn_for(seat) == turn
                assert all(question.actor == seat for question in game.questions_for(seat))
        asleep = rng.choice([seat.id for seat in view.seats if seat.id not in knowing.awake])
        found = game.view_for(asleep).findings
        match.enter(random_answer(match, rng))
        assert match.over or game.view_for(asleep).findings == found


BOARD = "W1 W2 White Hunter Witch Seer Cupid V1 V2 V3"
NIGHTS = (
    {},
    {"pack": ["Seer"]},
    {"pack": ["V3"], "poison": "W1"},
    {"pack": ["Hunter"], "poison": "White", "cupid": ["Hunter", "V2"]},
)
ELECTION = {
    "stand": ["W1", "Seer", "V1"],
    "withdraw": ["V1"],
    "ballots": {"V2": "W1", "V3": "Seer"},
    "runoff": {"V3": "Seer"},
}


@pytest.mark.parametrize("blast", [None, {"wolf": "White", "during": "election_pk"}])
def test_all_through_an_election_nothing_tells_who_is_about_to_go_out(blast):
    seen = []
    for night in NIGHTS:
        village = Village(BOARD, sheriff="double", reveal=True)
        village.until("day1", night=night, election=ELECTION, blast=blast)
        steps = [public(village.match)]
        while village.view.phase != "news":
            village.step()
            steps.append(public(village.match))
        # These two slept through every night, though one of them may have been knifed.
        players = [village.match.view_for(village.player(name)) for name in ("V1", "V3")]
        seen.append((steps, players, for_the_table(village.match.game.events)))
    assert len(seen[0][0]) > 4
    assert all(each == seen[0] for each in seen)


def test_the_question_of_a_shot_looks_alike_whoever_is_asked():
    seen, can_shoot = [], []
    for first, night in (
        ("Hunter V1", {"pack": ["Hunter"]}),
        ("Hunter V1", {"poison": "Hunter"}),
        ("V1 Hunter", {"pack": ["V1"]}),
    ):
        match = Village(f"{first} W1 W2 Witch V2 V3").until("day1/power", night=night).match
        view = match.view_for(TABLE)
        marks = [(seat.out, seat.card, seat.marks) for seat in view.seats]
        seen.append((marks, replace(view, seats=()), match.questions_for(TABLE)))
        assert match.questions_for(2) == []
        can_shoot.append(len(match.questions_for(MODERATOR)[0].options) > 1)
    assert seen[0] == seen[1] == seen[2]
    assert can_shoot == [True, False, False]
