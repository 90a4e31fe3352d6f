from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PySide6.QtWidgets import QWidget

from engine.game import for_the_table
from engine.squid.box import LONGEST_OUTLINE, SHAPES
from engine.squid.table import GAMES
from gm_app.squid.kind import KIND
from gm_app.squid.qt.scenes.board import Offer
from gm_app.squid.qt.scenes.dalgona import DalgonaScene
from gm_app.squid.qt.table_view import SquidTableView
from gm_app.ui.widgets.paint import inset

from ..random_play import random_answer
from .tables import begun, played_until, setup_of


@pytest.mark.parametrize("game", [game for game in GAMES if game != "dalgona"])
def test_the_table_view_is_the_same_whatever_the_secrets(qtbot, game):
    def shown(match):
        table = SquidTableView()
        qtbot.addWidget(table)
        table.resize(960, 420)
        table.show()
        view = match.game.public_view()
        table.show_public(view, None)
        names = [part.accessibleName() for part in (table, *table.findChildren(QWidget))]
        return table.grab().toImage(), names, KIND.narrate(for_the_table(match.game.events), view)

    start = played_until(setup_of(4, [game], size=3), lambda match: match.questions[0].secret)
    matches = {}
    for seed in range(12):
        match, rng = start.fork(), Random(seed)
        while match.questions[0].secret:
            match.enter(random_answer(match, rng, match.questions[:1]))
        matches[tuple(match.entries)] = match
    one, other, *_ = matches.values()
    assert shown(one) == shown(other)
    for match in (one, other):
        match.answer(match.questions[0].key, match.questions[0].options[0])
    assert shown(one)[0] != shown(other)[0]


@pytest.mark.parametrize("steps", range(1, LONGEST_OUTLINE + 1))
def test_the_steps_of_a_sweet_stay_apart(qtbot, steps):
    setup = setup_of(3, ["dalgona"])
    setup = replace(setup, box=replace(setup.box, dalgona_steps=dict.fromkeys(SHAPES, steps)))
    scene = DalgonaScene()
    scene.display(begun(setup).game.public_view(), Offer())
    assert len(scene.places) == len(SHAPES) * steps
    for one, other in combinations(scene.places.values(), 2):
        assert not inset(one, 8).intersects(inset(other, 8))
