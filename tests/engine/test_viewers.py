"""Who may know what: `view_for` and `questions_for`."""

from random import Random

import pytest

from engine.fox.game import FoxGame
from engine.fox.setup import FoxSetup
from engine.game import Event
from engine.hidden.automatic import automatic
from engine.hidden.views import Aim, Secret, VoteView
from engine.match import Match
from engine.questions import MODERATOR, TABLE, Refused
from engine.squid.game import SquidGame
from engine.squid.views import FACE_DOWN

from ..fox.tables import NAMES, dealt, night_until, random_setup
from ..random_play import random_answer, sample
from ..squid.tables import begun, played_until, setup_of


def at_the_vote(*cards, **night):
    play = dealt(*cards, reveal="none")
    night_until(play, "O", **night)
    while play.phase != "discussion":
        play.go_on("announce", "next")
    play.go_on("suspects", value=(6, 7))
    play.go_on("next")
    return play.match


def test_the_table_knows_no_card_a_player_their_own_and_the_moderator_all():
    match = night_until(dealt("fox", "mother_hen"), "J", mother_hen=3)
    assert (match.view_for(TABLE).secrets, match.view_for(TABLE).aims) == ({}, ())
    assert match.view_for(2).secrets == {2: Secret("mother_hen")}
    assert match.view_for(2).aims == ()
    assert match.view_for(MODERATOR).secrets[1].card == "fox"
    assert [aim.target for aim in match.view_for(MODERATOR).aims] == [3]
    asked = {viewer: match.questions_for(viewer) for viewer in (TABLE, 1, 2, MODERATOR)}
    assert [len(questions) for questions in asked.values()] == [0, 1, 0, 1]


def test_a_vote_looks_the_same_wherever_the_companion_egg_is_and_if_it_is_out():
    games = [
        at_the_vote("fox", "companion_egg", pack=(4,)),
        at_the_vote("fox", "chicken", "companion_egg", pack=(4,)),
        at_the_vote("fox", "chicken", "chicken", "companion_egg", pack=(4,)),
    ]
    for key, value in (("hand2", 6), ("hand3", 6), ("raised", ((6, 2), (7, 0))), ("rest", 7)):
        seen = []
        for match in games:
            match.answer(f"day1/vote/{key}", value)
            seen.append((match.view_for(TABLE), match.questions_for(TABLE)))
        assert seen[0] == seen[1] == seen[2]
    assert games[0].view_for(TABLE).vote.voters == (1, 2, 3, 5, 6, 7, 8)
    tallies = [match.answer("day1/vote/announce")[0]["counts"] for match in games]
    assert tallies == [((6, 2), (7, 4)), ((6, 2), (7, 4)), ((6, 2), (7, 5))]


def test_the_eggs_own_hand_is_not_counted_and_a_vote_that_is_short_is_refused():
    match = at_the_vote("fox", "companion_egg")
    for voter in range(2, 9):
        match.answer(f"day1/vote/hand{voter}", 6)
    with pytest.raises(Refused):
        match.answer("day1/vote/announce")
    match.answer("day1/vote/hand1", 7)
    assert match.answer("day1/vote/announce")[0]["counts"] == ((6, 6), (7, 1))


def test_a_team_sees_only_its_own_card_that_lies_face_down():
    match = begun(setup_of(3, deals=True))
    while not (question := match.asking("card")):
        match.enter(random_answer(match, Random(1)))
    team, other = question.actor, match.questions[1].actor
    assert [each.actor for each in match.questions_for(team)] == [team]
    assert not match.questions_for(TABLE)
    match.answer(question.key, card := question.options[0])
    laid = [match.view_for(viewer).face_down[team] for viewer in (team, MODERATOR, other, TABLE)]
    assert laid == [card, card, FACE_DOWN, FACE_DOWN]
    assert not match.may_know(TABLE, match.moves[-1])


@pytest.mark.parametrize("seed", range(30))
def test_no_amend_shows_the_table_an_earlier_time_unless_it_is_played_again(seed):
    rng = Random(seed)
    match = Match(FoxGame, random_setup(rng, most=10))
    while not match.over:
        if match.amendable() and match.game.table.round and rng.random() < 0.05:
            move, seen = rng.choice(match.amendable()), match.view_for(TABLE)
            match.enter(match.amendment({move.entry.key: sample(move.question.shape, rng)}))
            if match.behind:
                assert (match.view_for(TABLE), match.questions_for(TABLE)) == (seen, ())
            assert match.view_for(TABLE).round >= seen.round or not match.waiting
        else:
            match.enter(random_answer(match, rng))
    assert not match.behind
    assert match.view_for(TABLE).phase == "over"


def keys(questions):
    return [question.key.rpartition("/")[2] for question in questions]


def counted(match):
    """As the table sees it, and as it will be announced."""
    return match.view_for(TABLE).counts, tuple(match.game.stage.vote.counts.items())


def test_only_the_moderator_is_told_how_many_votes_are_missing_while_the_egg_is_in_doubt():
    match, everyone = at_the_vote("fox", "companion_egg"), tuple(range(1, 9))
    match.answer("day1/vote/hand2", 6)
    match.answer("day1/vote/hand3", 7)
    assert match.view_for(TABLE).vote == VoteView(everyone, {2: 6, 3: 7}, in_doubt=True)
    assert match.view_for(MODERATOR).vote == VoteView(everyone, {2: 6, 3: 7}, 7, 6, in_doubt=True)
    match.answer("day1/vote/rest", 6)
    assert match.view_for(TABLE).vote == VoteView(everyone, {}, in_doubt=True)
    assert match.view_for(MODERATOR).vote == VoteView(
        everyone, {}, 7, 0, (6,), "exile", in_doubt=True
    )
    match.correct("rule_vote", ())
    assert match.view_for(TABLE).vote == VoteView(
        everyone, {}, verdict="nobody", ruled=True, in_doubt=True
    )


def test_without_the_egg_the_table_sees_what_an_announcement_would_do():
    match, verdicts = at_the_vote("fox"), []
    assert match.view_for(TABLE).vote == VoteView(tuple(range(1, 9)), {}, 8, 8)
    assert match.questions_for(TABLE) == match.questions
    for vote, counts in (("vote", (5, 3)), ("vote", (4, 4)), ("runoff", (3, 3))):
        if vote == "runoff":
            match.answer("day1/vote/announce")
        match.answer(f"day1/{vote}/counts", tuple(zip((6, 7), counts, strict=True)))
        verdicts.append((match.view_for(TABLE).vote.leaders, match.view_for(TABLE).vote.verdict))
    assert verdicts == [((6,), "exile"), ((6, 7), "tie"), ((6, 7), "nobody")]


@pytest.mark.parametrize(
    ("cards", "raised", "offered"),
    [
        (("companion_egg",), 5, []),
        (("companion_egg",), 6, [TABLE, MODERATOR]),
        (("chicken", "chicken", "companion_egg"), 6, [TABLE]),
        (("chicken", "chicken", "companion_egg"), 7, [TABLE, MODERATOR]),
    ],
)
def test_the_table_is_offered_the_announcement_once_every_vote_could_be_in(cards, raised, offered):
    match = at_the_vote("fox", *cards, pack=(4,))
    match.answer("day1/vote/raised", ((6, raised),))
    viewers = (TABLE, MODERATOR)
    assert [each for each in viewers if "verdict" in keys(match.questions_for(each))] == offered
    match.correct("rule_vote", (6,))
    assert all("verdict" in keys(match.questions_for(each)) for each in viewers)


@pytest.mark.parametrize(
    ("then", "raised", "counts"),
    [
        ([], (2, 6), (2, 5)),
        ([("raised", ((6, 1), (7, 6)))], (1, 6), (1, 6)),
        ([("raised", ((6, 1), (7, 6))), ("raised", ((6, 2), (7, 6)))], (2, 6), (2, 5)),
        ([("raised", ((6, 3), (7, 5)))], (3, 5), (3, 5)),
        ([("hand1", 7), ("raised", ((6, 7), (7, 1)))], (7, 1), (7, 1)),
        ([("raised", ((6, 7),)), ("rest", 7)], (7, 1), (7, 0)),
        ([("raised", ((6, 8),)), ("rest", 7)], (8, 0), (8, 0)),
    ],
)
def test_the_egg_is_taken_out_of_the_rest_until_that_count_is_changed(then, raised, counts):
    match = at_the_vote("fox", "companion_egg")
    for key, value in (("raised", ((6, 2),)), ("rest", 7), *then):
        match.answer(f"day1/vote/{key}", value)
    assert counted(match) == tuple(((6, six), (7, seven)) for six, seven in (raised, counts))


def test_a_vote_asks_a_player_only_for_their_own_hand():
    match = at_the_vote("fox", "companion_egg")
    assert keys(match.questions_for(2)) == ["hand2"]
    assert keys(match.questions_for(TABLE)) == [
        "raised",
        *(f"hand{n}" for n in range(1, 9)),
        "rest",
    ]
    match.correct("end", "nobody")
    assert keys(match.questions_for(TABLE)) == ["announce"]
    assert not match.game.masks()


def test_the_moderator_sees_who_aims_at_whom_tonight_and_by_day_last_night():
    play = dealt("fox", "fox", "mother_hen")
    match = night_until(play, "J", mother_hen=4)
    match.answer("night1/J/choice", (5,))
    shield, bite = Aim((3,), 4, "shield", False, "mother_hen"), Aim((1, 2), 5, "bite", True, "pack")
    assert match.view_for(MODERATOR).aims == (shield, bite)
    assert [keys(match.questions_for(seat)) for seat in (2, 3)] == [["choice"], []]
    assert (match.view_for(MODERATOR).sides, match.view_for(1).sides) == (
        {"foxes": 2, "chickens": 6},
        {},
    )
    play.go_on("next")
    play.go_on("announce")
    assert match.view_for(MODERATOR).aims == (shield, bite._replace(current=False))


def test_the_moderator_knows_the_pack_as_soon_as_it_is_entered():
    match = Match(FoxGame, FoxSetup(tuple(NAMES[:6]), ("fox", *["chicken"] * 5)))
    while not match.asking("pack"):
        match.answer(match.questions[0].key)
    match.answer("opening/pack", (2,))
    view = match.view_for(MODERATOR)
    assert [secret.card for secret in view.secrets.values()] == ["", "fox", "", "", "", ""]
    assert (view.secrets[2], view.aims) == (Secret("fox", sure=False), ())
    assert not match.questions_for(TABLE)


def test_an_accusation_shows_all_day_but_at_dusk_only_the_exiles():
    play = dealt("fox", "fox")
    match = night_until(play, "O", pack=(4,))
    for kind, value in (("announce", True), ("next", True), ("accuse", 6), ("next", True)):
        play.go_on(kind, value=value)
    assert match.view_for(TABLE).accusations == (Aim((4,), 6, "accuse", current=True),)
    while not match.asking("counts"):
        play.go_on("next")
    for kind, value in (("counts", ((6, 7),)), ("announce", True), ("accuse", 1)):
        play.go_on(kind, value=value)
    assert match.view_for(TABLE).accusations == (Aim((6,), 1, "accuse"),)


@pytest.mark.parametrize(("reveal", "cards"), [("all", ()), ("none", ("cultist",))])
def test_the_table_is_reminded_of_a_card_until_it_has_seen_that_card_go_out(reveal, cards):
    play = dealt("fox", "cultist", "fox_suit", reveal=reveal)
    match = night_until(play, "O", pack=(2,))
    assert match.view_for(TABLE).reminders == ()
    play.go_on("announce")
    assert set(match.view_for(TABLE).reminders) == {"fox_suit", *cards}


def test_once_the_game_is_over_everybody_sees_the_same():
    match = at_the_vote("fox", "mother_hen", mother_hen=3)
    match.correct("end", "foxes")
    match.answer("victory/announce")
    assert match.view_for(MODERATOR) == match.view_for(1) == match.view_for(TABLE)


@pytest.mark.parametrize("fate", ["out", "back", "silenced", "vanished", "exiled"])
def test_a_seat_shows_its_fate_only_once_that_has_been_said(fate):
    play = dealt("fox", "jammer")
    shown = night_until(play, "O", pack=(4, 5)).view_for(TABLE)
    play.go_on("announce")
    play.go_on("next")
    view = play.match.view_for(TABLE)

    def heard(kind, player=4):
        unheard = [Event.public("discussion"), Event.public(kind, player=player)]
        return play.match.game.as_heard(shown, view, unheard)

    assert (heard("daybreak"), heard("victory"), heard("last_words")) == (shown, shown, view)
    for untold, told, speaker in ((4, 5, None), (5, 4, 4)):
        assert [seat.id for seat in heard(fate, untold).seats if seat.out] == [told]
        assert heard(fate, untold).speaker == speaker


def test_eyes_are_shut_from_the_roll_call_until_dawn_and_later_from_the_first_call():
    for app_deals, opening in ((False, "draw story"), (True, "deal look story")):
        setup = FoxSetup(tuple(NAMES[:8]), ("fox", *["chicken"] * 7), app_deals=app_deals)
        match, rng, in_sight = Match(FoxGame, setup), Random(1), {}
        while not match.game.table.round:
            if match.game.eyes_open:
                in_sight[match.questions[0].key.split("/")[1]] = keys(match.questions_for(TABLE))
            match.enter(random_answer(match, rng))
        assert (" ".join(in_sight), in_sight.get("deal", [])) == (opening, [])
    play = dealt("fox")
    assert not play.match.game.eyes_open
    play.round({"vote": {"Hal": 8}}, last=False)
    play.go_on("next")
    assert keys(play.match.questions_for(TABLE)) == ["next"]
    play.go_on("next")
    assert not play.match.game.eyes_open
    play.match.correct("end", "nobody")
    play.go_on("victory")
    assert play.match.game.eyes_open


def test_a_history_shows_the_table_nothing_that_was_done_in_the_dark():
    play = dealt("fox", "fox")
    match = night_until(play, "O")
    match.correct("rule_dawn", ((4, "ruled"),))
    play.go_on("announce")
    play.go_on("next")
    hidden = [move.entry.key for move in match.moves if not match.may_know(TABLE, move)]
    assert hidden == ["opening/deal", "night1/J/choice", "night1/J/next", "rule_dawn"]
    assert all(match.may_know(MODERATOR, move) for move in match.moves)


def test_a_history_shows_a_teams_card_once_it_has_been_turned_up():
    match = begun(setup_of(3))
    while not match.asking("card"):
        match.enter(random_answer(match, Random(1)))
    match.enter(random_answer(match, Random(1)))
    laid = match.moves[-1]
    while not match.moves[-1].question.reveals:
        assert not match.may_know(TABLE, laid)
        match.enter(random_answer(match, Random(1)))
    while not match.moves[-1].question.secret:
        match.enter(random_answer(match, Random(1)))
    assert match.may_know(TABLE, laid)
    assert not match.may_know(TABLE, match.moves[-1])


def test_every_step_that_the_table_sees_takes_the_game_to_a_later_position():
    play = dealt("fox", "jammer", "furlicia", "mother_hen", players=12)
    night_until(play, "O", pack=(5, 6), furlicia=7)
    play.go_on("announce")
    while play.phase != "discussion":
        play.go_on("next")
    again = Match(FoxGame, play.match.setup)
    for entry in play.match.entries:
        before = again.game.position()
        again.enter(entry)
        unseen = again.moves[-1].question.kind in ("choice", "look")
        assert again.game.position() >= before if unseen else again.game.position() > before


def test_the_app_deals_the_same_after_undo_and_anew_after_a_redeal():
    deck = ("fox", "fox", "rooster", "doctor", *["chicken"] * 6)
    match = Match(FoxGame, FoxSetup(tuple(NAMES[:10]), deck, app_deals=True))
    match.enter(first := automatic(match.game))
    assert automatic(match.game) is None
    match.undo()
    assert automatic(match.game) == first
    match.enter(first)
    match.correct("redeal")
    assert automatic(match.game).value != first.value


def test_an_egg_that_was_seen_and_is_put_back_is_remembered_and_not_called_to_vote():
    play = dealt("fox", "companion_egg")
    match = night_until(play, "O", pack=(2,))
    play.go_on("announce")
    match.correct("put_back", 2)
    while play.phase != "discussion":
        play.go_on("next")
    play.go_on("suspects", value=(6,))
    play.go_on("next")
    view = match.view_for(TABLE)
    assert (view.reminders, view.vote.voters) == (("companion_egg",), (1, 3, 4, 5, 6, 7, 8))


def test_the_moderator_sees_what_is_spent_who_has_grown_and_the_mistakes_made():
    match = dealt("fox").match
    players = match.game.table.players
    players[1].used = ("bite",)
    match.game.table.grown.add(2)
    match.game.table.mistakes[3] = 2
    assert [match.view_for(MODERATOR).secrets[player] for player in (1, 2, 3)] == [
        Secret("fox", (("spent", 1),)),
        Secret("chicken", (("grown", 1),)),
        Secret("chicken", (("mistakes", 2),)),
    ]


def test_the_moderator_sees_the_amended_game_while_the_table_waits():
    play = dealt("fox", "mother_hen")
    play.round({"night": {"pack": ["Di"]}, "vote": {"Hal": 7}}, last=True)
    play.match.enter(play.match.amendment({"night1/G/choice": 4}))
    assert [play.match.view_for(each).seats[3].out for each in (TABLE, MODERATOR)] == ["eaten", ""]


def test_a_members_card_and_question_belong_to_its_team():
    match = played_until(setup_of(3, ["tug_of_war"], deals=True), lambda it: it.asking("lay"))
    question = match.asking("lay")
    team = match.game.table.team_of[question.actor]
    assert question in match.questions_for(team)
    assert match.questions_for(MODERATOR) == match.questions
    match.answer(question.key, card := question.options[0])
    assert match.view_for(team).face_down == {question.actor: card}
    assert match.view_for(TABLE).face_down == {question.actor: FACE_DOWN}


def test_the_table_is_asked_what_is_no_secret_in_squid_game():
    match = Match(SquidGame, setup_of(3))
    assert match.questions_for(TABLE) == list(match.questions) != []
