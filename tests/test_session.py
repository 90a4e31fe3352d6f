from contextlib import suppress
from random import Random

import pytest

from engine.fox.setup import FoxSetup
from engine.game import Event
from engine.match import Entry
from engine.questions import Refused
from gm_app.fox.kind import KIND
from gm_app.play.session import Session
from gm_app.storage.library import Library

from .fox.tables import NAMES, random_setup
from .random_play import random_answer, state

SETUP = FoxSetup(tuple(NAMES[:6]), ("fox", *["chicken"] * 5))


@pytest.fixture
def library(qapp, home):
    library = Library(home / "library.sqlite3")
    yield library
    library.close()


def resumed(library, session):
    return Session.resume(library, library.load(session.saved.id))


@pytest.mark.parametrize("seed", range(8))
def test_a_game_resumes_at_any_point_with_undo_and_redo(library, seed):
    rng = Random(seed)
    session = Session.start(library, KIND, random_setup(rng, most=12))
    while not session.match.over:
        if rng.random() < 0.15 and session.to_undo():
            with suppress(Refused):
                rng.choice([session.undo, session.undo, session.redo])()
        else:
            session.enter(random_answer(session.match, rng))
        if rng.random() < 0.1 or session.match.over:
            again = resumed(library, session)
            assert not again.diverged
            assert state(again.match) == state(session.match)
            assert again.match.undone == session.match.undone
            assert again.saved.events() == session.match.game.events
            session = again


@pytest.mark.parametrize("difference", ["events", "refusal"])
def test_a_resume_that_diverges_stops_there_and_deletes_nothing(library, difference):
    session = Session.start(library, KIND, SETUP)
    for key, value in (("draw/next", True), ("story/next", True), ("pack", (1,))):
        session.enter(Entry("answer", f"opening/{key}", value))
    saved = library.load(session.saved.id)
    if difference == "events":
        saved.steps[1].events.append(Event.public("older-rule"))
    else:
        saved.steps[1].key = "opening/older-step/next"
    library.save(saved)

    again = resumed(library, session)
    assert (again.diverged, len(again.match.entries), again.match.undone) == (True, 1, [])
    again.enter(Entry("answer", "opening/story/next", True))
    assert library.load(saved.id) == saved
    assert not resumed(library, again).diverged


def test_undo_never_redeals_but_a_redeal_does(library):
    deck = ("fox", "doctor", "rooster", "egg", "cultist", "chicken")
    session = Session.start(library, KIND, FoxSetup(SETUP.names, deck, app_deals=True, seed=7))

    def cards():
        return [player.card for player in session.match.game.table.ring]

    first = cards()
    assert not session.to_undo()
    session.enter(Entry("correction", "redeal", True))
    second = cards()
    session.undo()
    assert cards() == first != second
    session.enter(Entry("correction", "redeal", True))
    assert cards() == second
