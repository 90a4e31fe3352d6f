"""Writes the samples of today's format, once: `python -m tests.files.write_samples [GAME.json…]`.

Any exported games that are named join them, such as one that was played with phones.
"""

import json
import sys
from base64 import b64encode
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.own_cards import catalogue_with
from gm_app.play.exchange import exported, read_game
from gm_app.play.registry import game_kind
from gm_app.play.session import Session
from gm_app.storage.database import FORMAT
from gm_app.storage.library import Library

from ..own import cards
from ..random_play import random_answer
from .games import NAMES, played, setup_of

SAMPLES = Path(__file__).parents[1] / "samples"


def pictured_card(number=0, size=0):
    """Its picture is a small PNG, or else `size` bytes of noise."""
    picture = cards.url_of(cards.filled("teal"))
    if size:
        picture = "data:image/png;base64," + b64encode(Random(number).randbytes(size)).decode()
    return cards.named(f"Owl {number}", id=f"owl{number}", picture=picture)


def played_with(own, library, moves=0):
    """A session of Fox & Chicken with these own cards in its deck."""
    deck = filled(tuple(card.id for card in own), 2, len(NAMES), catalogue_with(own, PRINTED))
    setup = replace(setup_of("fox"), deck=deck, own_cards=own)
    session, rng = Session.start(library, game_kind("fox"), setup), Random(0)
    for _ in range(moves):
        session.enter(random_answer(session.match, rng))
    return session


def stop_of(saved):
    """Where a stored game resumes."""
    match = Session.resume(Library(None), saved).match
    asked = [question.key for question in match.questions]
    stop = {"steps": len(saved.steps), "undone": len(match.undone), "asked": asked}
    if saved.game == "fox":
        seats = match.game.public_view().seats
        stop["out"] = {str(seat.id): seat.out for seat in seats if seat.out}
    return stop


def write(folder, more=()):
    """A library, each of its games exported, and in `stops.json` where each resumes."""
    folder.mkdir()
    card = pictured_card()
    sessions = {"fox-own-cards": played_with((card,), Library(None), moves=12)}
    for game in ("fox", "squid"):
        sessions[f"{game}-finished"] = played(game)
        sessions[f"{game}-unfinished"] = unfinished = played(game, moves=20)
        unfinished.undo()
    games = {name: session.saved for name, session in sessions.items()}
    games |= {path.stem: read_game(path) for path in more}
    with closing(Library(folder / "library.sqlite3")) as library:
        library.keep("groups", "週五團", NAMES)
        library.keep("cards", card.id, card)
        for name, saved in games.items():
            saved.id = name
            library.save(saved)
            (folder / f"{name}.json").write_bytes(exported(saved))
    stops = {name: stop_of(saved) for name, saved in games.items()}
    (folder / "stops.json").write_text(json.dumps(stops, indent=1) + "\n")


if __name__ == "__main__":
    write(SAMPLES / f"format-{FORMAT}", map(Path, sys.argv[1:]))
