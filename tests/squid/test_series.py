"""What the scenario files cannot say: the series, unknown numbers, corrections and dealing."""

from collections import Counter

import pytest

from engine.match import Match
from engine.questions import Refused
from engine.squid.automatic import automatic
from engine.squid.game import SquidGame
from engine.squid.table import ANY, GAMES

from ..scenarios import mismatches
from .tables import begun, catch_up, give, played_until, setup_of


def counts(match, fate):
    view = match.game.public_view()
    return [len(view.those(fate, team)) for team in view.names]


def play_cards(match, *cards):
    for card in cards:
        give(match, "card", card)


def survive(match, *sizes):
    active = match.game.table.active.values()
    kept = (member for team, size in zip(active, sizes, strict=True) for member in team[:size])
    match.correct("survivors", tuple(kept))
    return give(match, "next")


def test_every_team_recruits_after_each_of_five_games_even_if_wiped_out():
    match = begun(setup_of(3))
    for number, game in enumerate(GAMES[1:], 1):
        survive(match, 2, 0, 1)
        assert match.game.board.name == game
        assert counts(match, "active") == [3, 1, 2]
        assert counts(match, "reserve") == [5 - number] * 3
        give(match, "begin")
    assert match.game.public_view().facts["speed"] == "pink"
    match.correct("end", "red")
    assert match.over and match.game.summary().side == "red"
    red = [score[2:] for score in match.game.scores if score.team == "red"]
    assert red == [(7, 1), (2, 1), (2, 1), (2, 1), (2, 1), (2, 2)]


def test_without_real_numbers_a_tie_is_asked_among_the_tied():
    match = give(survive(begun(setup_of(3)), 4, 1, 4), "begin")
    assert match.asking("first").options == ("white", "red")
    assert give(match, "first", "white").questions[0].actor == "white"


def test_real_numbers_settle_a_tie_until_the_app_has_picked_among_alike_members():
    assert begun(setup_of(3, ["dalgona"], real_numbers=True)).questions[0].actor == "red"
    match = begun(setup_of(3, real_numbers=True))
    play_cards(match, 0, 0, 4)
    assert give(match, "doll", ()).asking("pusher").options == ("white", "pink")


def test_a_pick_among_alike_members_hides_the_highest_only_once_a_team_has_changed():
    assert begun(setup_of(3, ["final"], real_numbers=True)).game.board.speed == "red"
    match = survive(begun(setup_of(3, real_numbers=True)), 7, 7, 2)
    assert give(match, "begin").asking("first").options == ("white", "pink")


def test_by_number_asks_for_the_member_and_never_for_the_tie():
    match = begun(setup_of(3, real_numbers=True, by_number=True))
    for pick in (max, min, min):
        give(match, "enter", pick(set(match.asking("enter").options) - {ANY}))
    play_cards(match, 0, 0, 4)
    assert give(match, "doll", ()).asking("push").actor == "white"


def test_a_card_is_never_forced_but_a_member_without_one_is():
    last = played_until(
        setup_of(4, ["bridge"], deals=True),
        lambda match: match.asking("card") and len(match.asking("card").options) == 1,
    )
    assert automatic(last.game) is None
    tug = played_until(setup_of(3, ["tug_of_war"], size=8), lambda match: match.asking("lay"))
    for _ in range(18):
        give(tug, "lay", 1)
    assert Counter(tug.game.board.cards.values()) == {1: 18, None: 6}


def test_a_tracked_table_may_turn_any_card_and_gets_a_private_hint():
    match = begun(setup_of(3))
    play_cards(match, 1, 1, 1)
    events = match.answer(match.asking("doll").key, (2, 1))
    assert [e.audience for e in events if e.kind == "unlisted"] == ["moderator"]
    assert counts(match, "out") == [1, 1, 1]


def test_the_app_deals_from_the_box():
    setup = setup_of(3, ["red_light"], deals=True, seed=5)
    match = played_until(setup, lambda match: match.game.board.round == 8)
    dolls = [event["red"] for event in match.game.events if event.kind == "doll"]
    assert sorted(dolls) == sorted(setup.box.doll_cards)
    match = played_until(setup_of(3, ["tug_of_war"], deals=True), lambda m: m.asking("lay"))
    team = match.game.table.team_of[match.questions[0].actor]
    give(match, "lay", 4)
    again = next(q for q in match.questions if match.game.table.team_of[q.actor] == team)
    with pytest.raises(Refused):
        match.answer(again.key, 4)


def test_undo_never_redraws():
    def draws(seed, card):
        match = begun(setup_of(3, deals=True, seed=seed))
        play_cards(match, card, card, card)
        first = give(match, "show").game.board.doll
        while match.game.board.doll is not None:
            match.undo()
        match.undo()
        match.undo()
        play_cards(match, 3)
        assert give(match, "show").game.board.doll == first
        return first

    assert len({draws(seed, 1) for seed in range(12)}) > 2


def test_a_team_that_withdraws_recruits_no_more_and_a_lone_team_wins():
    match = begun(setup_of(3))
    match.correct("withdraw", "pink")
    assert [question.actor for question in match.questions] == ["white", "red"]
    assert counts(survive(match, 1, 0, 1), "active") == [2, 0, 2]
    match.correct("withdraw", "white")
    assert (match.over, match.game.winner) == (True, "red")


@pytest.mark.parametrize("card", ["crack", "circle"])
def test_a_team_that_withdraws_in_its_dalgona_turn_picks_no_rival(card):
    match = begun(setup_of(3, ["dalgona"], size=1, real_numbers=True))
    for shape in ("star", "circle", "circle"):
        give(match, "place", (ANY, (shape, 0)))
    give(match, "sweet", card)
    assert match.asking("crack_rival", "help").actor == "red"
    match.correct("withdraw", "red")
    assert [(each.kind, each.actor) for each in match.questions] == [("sweet", "white")]


def test_restoring_a_member_reopens_a_game_that_ran_out_of_time():
    match = begun(setup_of(3))
    runner = next(iter(match.game.board.at))
    match.correct("move", (runner, 5))
    match.correct("timer", 0)
    assert match.game.stage == "result"
    match.correct("restore", runner)
    play_cards(match, 2)
    assert match.game.board.timer == 5
    assert counts(give(match, "doll", ()), "safe") == [1, 0, 0]


def test_a_member_moved_into_a_full_pair_changes_places():
    match = played_until(setup_of(4, ["marbles"], size=2), lambda match: match.asking("pair"))
    (_, (one, two)), (pair, (three, four)), *_ = match.game.board.pairs().items()
    match.correct("move", (one, pair))
    assert [set(each) for each in match.game.board.pairs().values()][:2] == [
        {two, four},
        {one, three},
    ]


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (setup_of(2), "teams"),
        (setup_of(3, ["bridge", "marbles"]), "games"),
        (setup_of(3, size=13), "team-size"),
        (setup_of(3, bots=["red"]), "bot-needs-deal"),
    ],
)
def test_a_set_up_that_cannot_be_played(setup, reason):
    with pytest.raises(Refused, match=reason):
        catch_up(Match(SquidGame, setup))


ROUND = 'game = "red_light"\n[[round]]\ncards = { red = 1, blue = 1, green = 1 }\ndoll = []\n'
TURN = 'game = "dalgona"\nshapes = { star = [1, 2, 3] }\n[[turn]]\nteam = "green"\n'


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (ROUND + "expect = { at = { 1 = 1, 2 = 1 } }", "at: expected"),
        (ROUND + "expect = { queue = [] }", "unknown key queue"),
        (ROUND + "push = { red = 2 }\nrefused = true", "never asked for"),
        (ROUND + "refused = true", "nothing was refused"),
        (ROUND.replace("red = 1", "red = 5"), "refused: not-an-option"),
        (ROUND.replace("red = 1", "red = 1, pink = 1"), "never asked for"),
        (TURN + 'cards = ["crack", "star"]\npicks = [1]', "never asked for"),
        (TURN + 'cards = ["star"]\npicks = [3]', "never asked for"),
        (TURN + 'cards = ["crack"]', "refused"),
        ('game = "chess"', "unknown game"),
        ('game = "final"\nbox = { hands = 1 }', "unknown key hands"),
    ],
)
def test_the_runner_fails_a_wrong_scenario(tmp_path, text, complaint):
    path = tmp_path / "wrong.toml"
    path.write_text("teams = { red = [1], blue = [2], green = [3] }\n" + text)
    assert complaint in " ".join(mismatches(path))
