"""Squid Game on a team's phone: `python -m tests.screenshots.squid_phones FOLDER`.

It plays a series, and saves each kind of page at both sizes and in both languages.
"""

import argparse
import os
import tempfile
from itertools import count
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from engine.squid.box import COLOURS
from gm_app.text.words import LANGUAGES

from ..desk import Desk
from ..phones.browser import Browser
from ..phones.games import with_teams_of
from ..phones.hands import play_squid
from ..phones.handset import Handset, Nearby
from ..squid.tables import setup_of

SIZES = ((360, 640), (320, 568))
BELOW_THE_FOLD = "(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)(window.body)"


class Hand(Handset):
    """It plays for a phone in the browser, which is quicker than tapping there."""

    def __init__(self, nearby, phone):
        self.table, self.name, self.received, self._ids = nearby, phone.hash, [], count()
        nearby.handsets[self.name] = self


def series(browser, teams=4, seed=3, **how):
    """Red plays against bots. It yields a name for each page that is worth a look."""
    desk, rng = browser.desk, Random(seed)
    phone, board = browser.player("Tigers", **how), desk.shell.phones.board
    to_server, nearby = board.outlet, Nearby(desk)
    to_handsets, hand = board.outlet, Hand(nearby, phone)
    board.outlet = lambda events: (to_server(events), to_handsets(events))
    desk.shell.set_up("squid")
    phone.tap("team-red")
    bots = [colour for colour in COLOURS if colour != "red"]
    setup = setup_of(teams, deals=True, bots=bots, seed=seed, wins=(1, 0, 1))
    desk.shell.start("squid", with_teams_of(desk.host, setup))
    nearby.settle()
    seen = []
    while hand.page["head"][0].get("art") != "icons/trophy":
        name = _name_of(hand, desk)
        seen.append(name)
        if seen.count(name) in (1, 3):
            yield f"{name}-{seen.count(name)}", phone
        assert play_squid(hand, rng)
    yield "end", phone
    for name in ("rules", "now", "earlier"):
        phone.tap(name)
        yield name, phone


def _name_of(hand, desk):
    looks = {item["kind"]: item.get("look", "") for item in hand.items("body")}
    if looks["news"] == "latest":
        kinds = [question.kind for question in desk.match.questions_for("red")]
        return "-".join((looks["scene"], *kinds[:1]))
    return "-".join((looks["scene"], *(looks["news"] or "introduction").split()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--teams", type=int, default=4)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--languages", nargs="+", default=LANGUAGES)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _app, browser = QApplication([]), Browser()
    for language in options.languages:
        with tempfile.TemporaryDirectory() as home:
            browser.attend(desk := Desk(None, Path(home)))
            how = {"locale": language, "size": SIZES[0]}
            for name, phone in series(browser, options.teams, options.seed, **how):
                for width, height in SIZES:
                    browser.do(phone.page.set_viewport_size, {"width": width, "height": height})
                    phone.photograph(options.folder / f"{language}-{width}" / f"{name}.png")
                    if hidden := phone.run(BELOW_THE_FOLD):
                        print(f"{language}-{width}/{name} scrolls by {hidden} px")
            assert browser.clear() == []
            desk.close()
    browser.close()


if __name__ == "__main__":
    main()
