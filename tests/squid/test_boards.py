"""What the boards tell, and how they are laid out."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QRectF

from engine.game import for_the_table
from engine.questions import TABLE
from engine.squid.game import SquidGame
from engine.squid.table import ANY, GAMES, Team
from engine.squid.views import FACE_DOWN
from gm_app.play.room import Room
from gm_app.play.session import Session
from gm_app.speech.preferences import VoiceSettings
from gm_app.speech.studio import pieces, recording
from gm_app.squid.kind import KIND
from gm_app.squid.qt.board_view import SCENES
from gm_app.squid.qt.scenes.board import Offer
from gm_app.squid.qt.scenes.marbles import WALL
from gm_app.squid.wording import Wording
from gm_app.storage.library import Library
from gm_app.text import words
from gm_app.text.lines import line
from gm_app.text.words import tr

from ..clock import HeldClock, Voice
from ..random_play import random_answer
from .tables import begun, give, played_until, setup_of


def drawn(match):
    view = match.game.public_view()
    scene = SCENES[view.game]()
    scene.display(view, Offer())
    return scene


def spread(shape):
    match = played_until(setup_of(3, ["dalgona"], size=2), lambda match: match.asking("place"))
    while match.asking("place"):
        give(match, "place", (ANY, (shape, 0)))
    return match


def test_the_dolls_cards_to_come_are_those_not_turned(qtbot):
    match = begun(setup_of(3))
    for red in ((4,), ()):
        for _ in range(3):
            give(match, "card", 1)
        give(match, "doll", red)
    cards = [each.details[0] for key, each in drawn(match).scenery().items() if key[0] == "to come"]
    assert cards == [(), (4,), (1, 3), (3, 4), (2, 3, 4)]


def test_the_odds_of_a_crack_rise_with_each_card_and_start_over_with_each_turn(qtbot):
    match, odds = spread("star"), []
    for card in ("star", "star", "stop"):
        odds.append(drawn(give(match, "sweet", card)).scenery()["odds"].details)
    assert odds == [(1, 10), (1, 9), (1, 11)]


def test_a_candy_is_cut_as_far_as_its_foremost_member(qtbot):
    match = spread("star")
    cuts = [drawn(give(match, "sweet", "star")).cut("star") for _ in range(3)]
    assert (cuts, drawn(match).cut("circle")) == ([1, 2, 3], 0)
    assert drawn(give(match, "sweet", "star")).scenery()["done", "star"].details == ("star", 2)


def test_a_hand_on_the_bridge_loses_a_card_only_once_it_is_shown():
    def laying(match):
        return match.game.board.round and match.asking("card")

    match = played_until(setup_of(3, ["bridge"], deals=True), laying)
    whole = match.setup.box.hand
    for card in (4, 2, 1):
        assert set(give(match, "card", card).view_for(TABLE).hands.values()) == {whole}
    hands = give(match, "show").view_for(TABLE).hands
    assert list(hands.values()) == [(0, 1, 2, 2, 3), (0, 1, 2, 3, 4), (0, 2, 2, 3, 4)]


def test_the_table_learns_no_hand_from_the_cards_on_the_ropes():
    setup = setup_of(3, ["tug_of_war"], deals=True)
    view = played_until(setup, lambda match: match.asking("show")).view_for(TABLE)
    assert not view.hands and set(view.face_down.values()) == {FACE_DOWN}


@pytest.mark.parametrize("game", ["red_light", "dalgona", "bridge"])
def test_a_scorekeepers_board_claims_no_knowledge_of_the_cards(game):
    for keeps_score in (False, True):
        view = begun(setup_of(3, [game], keeps_score=keeps_score)).view_for(TABLE)
        assert bool(view.to_come or view.hands) != keeps_score


def test_the_queue_points_to_its_head(qtbot):
    match = played_until(setup_of(4, ["bridge"], size=4), lambda match: match.game.board.round)
    scenery = drawn(match).scenery()
    ways = [scenery["queue", cell].details[1:] for cell in (2, 12, 13, 14, 16)]
    assert ways == [(-1, False), (-1, False), (0, False), (1, False), (1, True)]


@pytest.mark.parametrize("teams", [3, 6])
def test_those_out_sit_apart_from_those_waiting(qtbot, teams):
    match = begun(setup_of(teams, ["red_light"], size=12))
    for member in match.game.table.members["white"][1:-1]:
        match.correct("remove", member)
        scene = drawn(match)
        spots = {
            fate: [
                scene.stands[each.id]
                for each in scene.view.those(fate, "white")
                if each.place is None
            ]
            for fate in ("active", "out")
        }
        waiting = max(stand.centre.x() + stand.radius for stand in spots["active"])
        assert waiting < min(stand.centre.x() - stand.radius for stand in spots["out"])
        assert all(scene.benches()["white"].contains(stand.centre) for stand in spots["out"])


def test_the_finals_members_are_large_wherever_they_stand(qtbot):
    match = begun(setup_of(4, ["final"], size=3))
    for space, member in zip((1, 4, 8), match.game.table.members["white"], strict=False):
        match.correct("move", (member, space))
    assert min(stand.radius for stand in drawn(match).stands.values()) >= 27


def test_a_miss_lies_off_the_wall_and_says_so(qtbot):
    setup = setup_of(3, ["marbles"], size=2, deals=True)
    match = give(played_until(setup, lambda match: match.asking("contest")), "contest", "roll")
    scenery = drawn(give(give(match, "roll", 0), "roll", -1)).scenery()
    inside = [WALL.contains(scenery["roll", at].area.center()) for at in (0, 1)]
    assert inside == [True, False]
    assert [scenery["tag", at].details[1] for at in (0, 1)] == [0, -1]
    assert all(QRectF(0, 0, 1000, 600).contains(each.area) for each in scenery.values())


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_is_marked_on_every_board(desk, me, game):
    me.start(setup_of(3, [game], deals=True, bots=["red"]), begin=False)
    benches = {team: me.scene._props["bench", team].drawing.details[2] for team in me.view.names}
    assert benches == {"white": False, "pink": False, "red": True}
    assert desk.find("scoreboard").accessibleName().count("(bot)") == 1


def test_the_table_sees_each_rope_as_it_is_called(qapp):
    clock, rng = HeldClock(), Random(1)
    room, library = Room(Voice(clock)), Library(None)
    session = Session.start(library, KIND, setup_of(4, ["tug_of_war"], size=5))
    room.watch(session)
    while not session.match.asking("next"):
        news = session.enter(random_answer(session.match, rng, session.match.questions[:1]))
        room.tell(news)
        room.show(news)
    seen = []
    for _ in range(3):
        hidden = {each.place[0] for each in room.view.those("active")}
        assert all(room.view.cards[each.id] == FACE_DOWN for each in room.view.those("active"))
        seen.append((len(room.view.facts["results"]), hidden))
        clock.advance(2)
    assert seen == [(1, {2, 3}), (2, {3}), (3, set())]
    library.close()


def test_in_silence_the_ropes_are_still_shown_one_by_one(desk, me):
    me.start(setup_of(4, ["tug_of_war"], size=5))
    desk.shell.projector.toggle()
    table = desk.shell.projector.window.view
    me.play_until(lambda: me.view.stage == "result")
    for rope in (1, 2, 3):
        for board in (desk.page.board, table.board):
            assert len(board.board.view.facts["results"]) == rope
        told = desk.text()
        assert f"Rope {rope}" in told and f"Rope {rope + 1}" not in told
        assert ("Survivors" in told) == (rope == 3)
        desk.page.suspense.skip()
        table.suspense.skip()


def test_nobody_has_to_wait_for_the_ropes(desk, me):
    me.start(setup_of(4, GAMES[2:4], size=5))
    me.play_until(lambda: me.view.stage == "result")
    desk.click("go")
    assert me.scene.view.game == "marbles"


@pytest.mark.parametrize("language", words.LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_with_no_box_nothing_is_to_be_laid_out(desk, me, game, language):
    desk.host.preferences.change(language=language)
    physical = ("Lay out", "huffle", "takes its", "Set the", "Set up", "take out", "擺", "洗", "拿")
    for deals in (False, True):
        me.start(setup_of(3, [game], deals=deals), begin=False)
        told = f"{desk.prompt.title} {desk.prompt.hint}"
        assert any(word in told for word in physical) != deals


@pytest.mark.parametrize(
    ("out", "english", "chinese"),
    [
        (8, "₩800 million", "8 億韓元"),
        (47, "₩4.7 billion", "47 億韓元"),
        (20, "₩2 billion", "20 億韓元"),
    ],
)
def test_the_prize_is_a_sum_of_money(out, english, chinese):
    said = [Wording({}, {}, "final", language).prize(out) for language in ("en", "zh-TW")]
    assert said == [english, chinese]


def test_a_digit_is_a_key_and_no_part_of_a_buttons_words(desk, me):
    me.start(setup_of(3))
    me.type("111")
    card = desk.find("option-(3, 4)")
    assert (card.text().strip(), card.toolTip()) == (
        "Catches 3, 4",
        f"<qt>{tr('squid-key', digit=card.digit)}</qt>",
    )


def test_a_team_is_called_by_its_name_and_by_its_colour_only_if_no_voice_can():
    setup = setup_of(3)
    game = SquidGame(replace(setup, teams=(Team("white", "Tigers"), *setup.teams[1:])))
    game.correct(next(each for each in game.corrections() if each.kind == "withdraw"), "white")
    said = KIND.narrate(for_the_table(game.events), game.public_view())[-1]
    assert said.text("en") == "Tigers has withdrawn."
    name, colour = (pieces(said, "en", names=names)[0] for names in (True, False))
    assert (name.text, colour) == (
        "Tigers",
        pieces(line("squidsay-team-white"), "en", names=True)[0],
    )
    assert recording(name, VoiceSettings()) == recording(colour, VoiceSettings()) != []


def test_a_stab_is_told_once():
    match = played_until(setup_of(3, ["final"], size=2), lambda match: match.asking("card"))
    for card in ("stab", "block", "push"):
        known = len(match.game.events)
        give(match, "card", card)
    view = match.game.public_view()
    stab = [each for each in match.game.events[known:] if each.facts.get("cause") == "stab"]
    assert (
        Wording(view.names, view.members, "final", "en").paragraph(stab) == "White stabs Red no. 1."
    )
    assert len(KIND.narrate(stab, view)) == 1


def test_a_placing_is_drawn_once_so_that_the_member_glides(desk, me):
    me.start(setup_of(3, ["tug_of_war"], size=2))
    me.play_until(lambda: me.asked == "place")
    drawn = []
    desk.host.changed.connect(drawn.append)
    me.click_place((1, "left"))
    assert [[event.kind for event in news or ()] for news in drawn] == [["placed"]]
    assert me.scene.motion.running
