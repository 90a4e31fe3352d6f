"""The phones' pages in Chromium, 320 pixels wide: `python -m tests.screenshots.phones FOLDER`.

Each scene yields a name and a phone.
"""

import argparse
import os
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from engine.fox.cards import PRINTED
from engine.fox.deck import filled
from engine.fox.setup import FoxSetup, HouseRules
from engine.questions import TABLE
from gm_app.text.words import LANGUAGES

from ..desk import Desk
from ..phones.browser import Browser
from ..phones.games import people_called
from ..phones.hands import moderate_fox, play_fox, play_squid, vote
from ..squid.tables import setup_of
from .no_judge import with_no_judge
from .phones_by_day import BY_DAY

NAMES = ("Ann", "王小明", "Bartholomew Featherstone", "怡君", "Ed", "Flo", "Gus")
DECK = ("fox", "furlicia", "little_chick", "mother_hen", "cultist", "chicken", "chicken")


def with_a_moderator(browser, **how):
    desk, rng = browser.desk, Random(1)
    remote, ann = browser.remote(**how), browser.player(**how)
    yield "join", ann
    ann.type("join", NAMES[0])
    yield "joined", ann
    yield "remote-home", remote
    remote.tap("new-fox")
    for name in NAMES[1:]:
        remote.type("add", name)
    yield "lobby", ann
    late = browser.player(**how)
    yield "tap-your-name", late
    yield "remote-set-up", remote
    remote.tap("take-app-deals")
    remote.tap("take-card-cultist")
    yield "remote-cards", remote
    desk.shell.start(
        "fox",
        FoxSetup(
            NAMES,
            DECK,
            HouseRules(roll_call="brisk"),
            True,
            4,
            people=people_called(desk.host, NAMES),
        ),
    )
    yield "look", ann
    ann.hold()
    yield "card", ann
    ann.let_go()
    yield "remote-look", remote
    seen = set()
    yield "late", late
    late.tap("claim-5")
    yield "claim", late
    yield "remote-claim", remote
    late.tap("withdraw")
    while not desk.match.over:
        view, asked = desk.host.room.view, desk.match.questions
        stage = f"{view.phase}{view.step}-{asked[0].kind}{len(asked) > 1:d}"
        if stage not in seen and view.round == 1:
            seen.add(stage)
            yield f"remote-{stage}", remote
        if view.phase == "discussion" and "history" not in seen:
            seen.add("history")
            yield "morning", ann
            for name in ("history", "secrets", "amend-night1/J/choice", "choose-0"):
                remote.tap(name)
                yield f"remote-{name.partition('-')[0]}", remote
            remote.tap("cancel")
        if view.vote and "ballot" not in seen:
            seen.add("ballot")
            remote.tap("on-phones")
            yield "remote-ballots", remote
            yield "ballot", ann
            remote.tap("as-counts")
        moderate_fox(remote, rng)
    yield "victory", ann
    yield "remote-victory", remote
    remote.tap("recap")
    yield "remote-recap", remote
    remote.tap("cancel")
    remote.touch(".cover")
    yield "remote-covered", remote


def with_forty(browser, **how):
    remote = browser.remote(**how)
    names = tuple(f"{NAMES[at % 7][:9]}{at}" for at in range(40))
    deck = filled(("little_chick", "jammer"), 9, 40, PRINTED)
    browser.desk.shell.start("fox", FoxSetup(names, deck, HouseRules(roll_call="brisk")))
    for name in ("next", "next", "seat-3", "seat-6"):
        remote.tap(name)
    yield "remote-forty", remote
    remote.tap("menu:rename")
    remote.tap("seat-3")
    yield "remote-form", remote
    browser.desk.host.cover()
    yield "remote-hand-back", remote


def with_no_moderator(browser, **how):
    desk, rng = browser.desk, Random(1)
    phones = {seat: browser.player(name, **how) for seat, name in enumerate(NAMES, 1)}
    rules = HouseRules(abstain=True, roll_call="brisk")
    desk.shell.start(
        "fox", FoxSetup(NAMES, DECK, rules, True, 4, False, people=people_called(desk.host, NAMES))
    )
    holder = {player.card: phones[player.id] for player in desk.game.table.ring}
    for phone in phones.values():
        phone.tap("seen")

    def until(done):
        assert desk.clock.run_until(lambda: desk.settle() or done())

    until(lambda: desk.host.room.view.step == "D")
    for card in ("little_chick", "cultist"):
        holder[card].tap("pick-2")
        yield f"alone-pick-{card}", holder[card]
    until(lambda: desk.host.state.match.game.turn_for(TABLE).signalling)
    yield "alone-signal", holder["little_chick"]
    until(lambda: desk.host.room.view.step == "J")
    for card in ("furlicia", "fox"):
        holder[card].tap(f"pick-{desk.game.table.holders['mother_hen'].id}")
    yield "alone-pack", holder["fox"]
    until(lambda: desk.host.room.view.phase == "last_words")
    yield "alone-last-words", holder["mother_hen"]
    play_fox(holder["mother_hen"], rng)
    vote(holder["fox"], rng)
    holder["fox"].tap("ready")
    yield "alone-discussion", holder["fox"]
    until(lambda: desk.host.room.view.phase == "vote")
    vote(holder["fox"], rng)
    yield "alone-vote", holder["fox"]
    for phone in phones.values():
        if phone not in (holder["fox"], holder["mother_hen"]):
            vote(phone, Random(1))
    yield "alone-verdict", holder["fox"]
    leaver = desk.game.table.holders["little_chick"].id
    holder["fox"].tap("going-home")
    yield "alone-going-home", holder["fox"]
    holder["fox"].tap(f"gone-{leaver}")
    yield "alone-sure", holder["fox"]
    holder["fox"].tap("sure")
    yield "alone-said-gone", phones[leaver]


def squid_game(browser, **how):
    desk, rng = browser.desk, Random(2)
    remote, phone = browser.remote(**how), browser.player("Tigers", **how)
    remote.tap("new-squid")
    phone.tap("team-red")
    remote.tap("deals-True")
    yield "squid-lobby", phone
    yield "squid-remote-set-up", remote
    for name in ("box", "doll-5"):
        remote.tap(name)
    yield "squid-remote-box", remote
    remote.tap("cancel")
    for game, keeps_score in (("red_light", False), ("tug_of_war", False), ("dalgona", True)):
        desk.shell.start("squid", setup_of(4, (game,), keeps_score=keeps_score))
        for _ in range(3):
            play_squid(remote, rng)
        yield f"squid-remote-{game}", remote


def setting_up_werewolf(browser, **how):
    remote = browser.remote(**how)
    remote.tap("new-werewolf")
    yield "werewolf-remote-set-up", remote
    remote.tap("board-white_king_knight")
    yield "werewolf-remote-boards", remote
    remote.tap("victory-all")
    yield "werewolf-remote-house-rules", remote


SCENES = (
    setting_up_werewolf,
    with_a_moderator,
    with_forty,
    with_no_moderator,
    with_no_judge,
    squid_game,
)


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder, _app, browser = parser.parse_args().folder, QApplication([]), Browser()
    for language in LANGUAGES:
        for scene in (*SCENES, *BY_DAY):
            with tempfile.TemporaryDirectory() as home:
                browser.attend(desk := Desk(None, Path(home)))
                for name, phone in scene(browser, locale=language, density=2):
                    phone.photograph(folder / language / f"{name}.png")
                assert browser.clear() == []
                desk.close()
    browser.close()


if __name__ == "__main__":
    main()
