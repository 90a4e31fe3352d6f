"""The fullest tables, and long records of them."""

from random import Random

from engine.fox.setup import FoxSetup
from engine.match import Entry
from gm_app.fox.decks import suggested
from gm_app.play.registry import game_kind
from gm_app.play.session import Session
from gm_app.storage.library import Library

from ..fox.tables import NAMES
from ..random_play import random_answer
from ..squid.tables import setup_of

SIZES = (1000, 10_000)
FULLEST = {
    "fox": FoxSetup(tuple(NAMES * 3)[:40], suggested(40, "expert")),
    "squid": setup_of(6),
}


def long_game(game, answers):
    """Played at random, but drawn out: voters change their minds, finalists only block."""
    session = Session.start(Library(None), game_kind(game), FULLEST[game])
    match, rng = session.match, Random(1)
    while len(match.entries) < answers:
        card, ballots = match.asking("card"), [q for q in match.questions if q.kind == "ballot"]
        if card and "block" in card.options:
            session.enter(Entry("answer", card.key, "block"))
        elif ballots and rng.random() > 5 / answers:
            session.enter(random_answer(match, rng, ballots))
        else:
            session.enter(random_answer(match, rng))
    return session.saved
