"""Any correction or position that the rules accept can be shown everywhere, and played on."""

from dataclasses import replace
from random import Random

import pytest

from engine.game import for_the_table
from engine.questions import TABLE
from engine.squid.table import GAMES
from gm_app.play.commands import Answer, CancelFix, Correct, Fix
from gm_app.squid.commands import Unlock
from gm_app.squid.kind import KIND
from gm_app.squid.qt.board_view import SCENES
from gm_app.squid.qt.scenes.board import Offer
from gm_app.squid.qt.table_view import SquidTableView

from ..phones.conftest import table
from ..phones.handset import Handset
from ..random_play import sample
from .positions import any_entry, dragged_about, made_up, play_out
from .tables import setup_of

__all__ = ["table"]

SEEDS = range(3)


def with_phones(table, game, *, size, deals, real_numbers=False):
    """A series of one game, with the remote, a team's phone in Chinese, and an onlooker."""
    table.host.voice.set_muted(True)
    (team,) = table.seat(["white"]).values()
    table.set_up("squid")
    team.tap("team-white")
    team.connect("zh-TW")
    seated = table.host.lobby.draft.finish(table.host).teams[:3]
    setup = setup_of(3, [game], deals=deals, real_numbers=real_numbers)
    table.start("squid", replace(setup, teams=tuple(replace(each, size=size) for each in seated)))
    table.remote()
    Handset(table, "onlooker")
    assert table.host.lobby.seats == {"white"}


def send(table, command):
    table.host.carry_on(command)
    table.settle()


def any_change(match, rng):
    """A correction, a matched or disputed position, or a change of who keeps track."""
    game, ways = match.game, match.game.ways_to_change()
    if ways and rng.random() < 0.35:
        way = rng.choice(ways)
        if way == "keep_score":
            return Correct(way, not game.table.keeps_score)
        layout = game.layout(partial=way == "dispute")
        return Correct(
            way, rng.choice((dragged_about, made_up))(layout, rng).written(layout.table.seats)
        )
    # The rarer ones would end the game before much had been seen of it.
    often = {"move": 8, "restore": 4, "save": 2, "remove": 2, "timer": 1}
    offered = game.corrections()
    (chosen,) = rng.choices(offered, [often.get(each.kind, 0.2) for each in offered])
    return Correct(chosen.key, sample(chosen.shape, rng))


def show_everywhere(table, scene, window, news):
    """The phones have been sent their pages already. What raises there fails the test too."""
    match, prompt, state = table.match, table.host.prompt, table.host.state
    offered = (prompt.main, prompt.options, prompt.rows, prompt.targets, prompt.places)
    assert match.over or any(offered)
    view = state.matching.view if state.matching else state.view
    scene.display(
        view, Offer([*prompt.targets], [*prompt.places], prompt.aims, prompt.picked), news
    )
    scene.motion.skip()
    window.show_public(match.view_for(TABLE), None)
    assert not window.grab().isNull()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_after_any_change_every_screen_is_built_and_the_game_ends(qtbot, table, game, seed):
    rng = Random(f"{game}/{seed}")
    size, real_numbers = rng.randint(1, 4), rng.random() < 0.5
    with_phones(table, game, size=size, deals=seed % 3 == 2, real_numbers=real_numbers)
    match, scene, window = table.match, SCENES[game](), SquidTableView()
    qtbot.addWidget(window)
    window.resize(480, 270)
    for _ in range(30):
        if match.over:
            break
        told = len(match.game.events)
        if rng.random() < 0.4:
            send(table, any_change(match, rng))
        else:
            entry = any_entry(match, rng)
            send(table, Answer(entry.key, entry.value))
        show_everywhere(table, scene, window, for_the_table(match.game.events[told:]))
        # The board while a further correction is being made.
        menu = [each.command for each in table.host.state.menu()]
        menu += [Unlock("match")] if "match" in match.game.ways_to_change() else []
        if not match.over and rng.random() < 0.3:
            send(table, rng.choice([each for each in menu if isinstance(each, Fix | Unlock)]))
            show_everywhere(table, scene, window, None)
            send(table, CancelFix())
    assert play_out(match, rng, lambda game: game.public_view()).over
    for chapter in KIND.retell(match.setup, match.game.events):
        if chapter.picture:
            window.show_picture(chapter.picture)
            assert not window.grab().isNull()


def test_a_member_moved_onto_an_unturned_tile_shows_on_the_phones(table):
    with_phones(table, "bridge", size=2, deals=False)
    rng = Random(1)
    while not table.match.game.board.round:
        entry = any_entry(table.match, rng)
        send(table, Answer(entry.key, entry.value))
    member = table.match.game.board.movable()[0]
    send(table, Correct("move", (member, ("tile", 2))))
    for phone in table.handsets.values():
        drawn = {item["id"]: item for item in phone.items() if "at" in item}
        looks = [drawn[f"{tile}/{pane}"]["look"] for tile in (1, 2) for pane in ("left", "right")]
        assert looks == ["pane", "pane", "pane proved", "pane proved"]
        (_, top, _, height), (_, y, _, size) = drawn["2/left"]["at"], drawn[str(member)]["at"]
        assert top < y + size / 2 < top + height


def test_a_member_moved_onto_an_unturned_tile_shows_on_the_laptop(desk, me):
    me.start(setup_of(3, ["bridge"], size=2))
    me.play_until(lambda: desk.game.board.round)
    member = desk.game.board.movable()[0]
    desk.host.send(Fix("move"))
    desk.settle()
    me.drag_member(member, me.free_point(("tile", 2)))
    assert me.scene.places["tile", 2].contains(me.scene.stands[member].centre)
    me.play_until(lambda: False)
    assert desk.match.over
