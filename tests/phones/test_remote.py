"""Whatever the remote offers can be tapped, and a game of either kind gets to its end."""

import re
from random import Random

import pytest

from gm_app.folders import RESOURCES
from gm_app.text.words import LANGUAGES, interface_language

from ..fox.tables import facts, random_setup, with_any_night
from ..squid.tables import setup_of
from .games import deal, seated
from .hands import among, moderate_fox, play_squid
from .handset import Handset

ART = {
    path.relative_to(RESOURCES / "art").with_suffix("").as_posix()
    for path in RESOURCES.rglob("art/**/*.svg")
}
LEAVING = ("home", "to-seat", "again", "menu:end", "menu:redeal", "menu:withdraw")


def fiddle(table, remote, rng, move):
    """Mostly the game's own moves, and now and then anything at all."""
    for _ in range(6000):
        if table.match.over:
            return
        table.clock.advance(1)
        table.settle()
        items = remote.items()
        assert {item["art"] for item in items if "art" in item} <= ART
        assert not re.search(r"[{}]|None|[Cc]lick|Enter\)|Ctrl", remote.text())
        assert len(remote.offers()) == len(set(remote.offers()))
        if rng.random() < 0.12 or not move(remote, rng):
            name = rng.choice([each for each in remote.offers() if each not in LEAVING])
            remote.tap(name, "70")
    raise AssertionError(f"stuck at {remote.offers()}")


@pytest.mark.parametrize("seed", range(8))
def test_fox_and_chicken(table, seed):
    rng = Random(seed)
    remote = table.remote(LANGUAGES[seed % 2])
    table.start("fox", with_any_night(random_setup(rng, most=12), rng))
    fiddle(table, remote, rng, moderate_fox)
    assert interface_language() == "en"
    remote.tap("next")
    assert table.host.lobby.game == "fox"


@pytest.mark.parametrize(
    "how", [{}, {"deals": True}, {"keeps_score": True}, {"real_numbers": True, "by_number": True}]
)
def test_squid_game(table, how):
    remote = table.remote()
    table.start("squid", setup_of(3, size=3, **how))
    fiddle(table, remote, Random(1), play_squid)
    remote.tap("again")
    assert table.host.lobby.game == "squid"


def test_it_sets_a_game_up_and_says_what_is_missing(table):
    remote = table.remote()
    remote.tap("new-fox")
    table.seat(["Ann", "Bo"])
    remote.tap("add", "Cy")
    for name in ("seat-1", "seat-3"):
        remote.tap(name)
    assert "start" not in remote.offers()
    for name in (
        "more-seats",
        "level-beginner",
        "take-card-doctor",
        "reveal-all",
        "night-book",
        "take-alone",
    ):
        remote.tap(name)
    assert "Seats without one: 4" in remote.text()
    remote.tap("drop-alone")
    remote.tap("start")
    setup = table.match.setup
    assert (setup.names, setup.app_deals) == (("Bo", "Cy", "Ann", "", "", ""), True)
    assert ("doctor" in setup.deck, setup.rules.reveal, setup.rules.brisk) == (True, "all", False)
    assert table.board.seating.held == {"Bo": 1, "Ann": 3}
    remote.tap("home")
    remote.tap(among(remote.offers(), "resume-")[0])
    assert table.match.setup == setup


def test_each_phone_reads_its_own_language_and_the_laptop_its_own(table):
    phones, remote = seated(table, "fox"), table.remote("zh-TW")
    phones[2].connect("zh-TW")
    assert ("On the foxes' side" in phones[1].text(), "雞群陣營" in phones[2].text()) == (
        True,
        True,
    )
    assert ("請大家閉眼" in remote.text(), table.host.prompt.title) == (True, "Eyes shut")
    assert Handset(table, "new", "zh-TW").tap("join", "") == "請先輸入名字。"


def test_it_controls_the_voice(table):
    seated(table, "fox")
    remote, voice = table.remote(), table.voice
    for name in ("pause", "mute"):
        remote.tap(name)
    assert (voice.paused, voice.muted) == (True, True)
    for name in ("speak-on", "unmute", "skip", "skip", "skip"):
        remote.tap(name)
    assert (voice.paused, voice.muted, voice.busy) == (False, False, False)
    remote.tap("repeat")
    assert voice.busy


def test_a_form_is_asked_on_the_remote_and_not_on_the_laptop(table):
    seated(table, "fox")
    remote, asked = table.remote(), []
    table.host.asked.connect(asked.append)
    for name in ("menu:rename", "seat-2"):
        remote.tap(name)
    remote.tap("text", " Bob ")
    remote.tap("menu:reseat")
    for at in reversed(range(8)):
        assert "done" not in remote.offers()
        remote.tap(f"choose-{at}")
    remote.tap("done")
    assert [player.name for player in table.match.game.table.ring][-2:] == ["Bob", "Ann"]
    assert asked == []


def test_shown_to_a_player_it_has_their_card_and_nothing_else(table):
    remote = table.remote()
    table.seat(["Ann", "Bo"])
    deal(table, ("fox", "chicken", "doctor", "chicken", "chicken", "chicken"))
    table.wait(1)
    remote.tap("next")
    assert ("3 Cy" in remote.text(), "Doctor" in remote.text()) == (True, False)
    table.wait(1)
    remote.tap("handed")
    table.handsets["Ann"].tap("seen")
    assert (remote.offers(), "Doctor" in remote.text(), "Fox" in remote.text()) == (
        ["seen"],
        True,
        False,
    )


def test_squid_teams_with_phones_need_no_hand_over_and_the_remote_answers_for_the_rest(table):
    remote, phones = table.remote(), table.seat(["white", "pink"])
    remote.tap("new-squid")
    for phone in phones.values():
        phone.tap(f"team-{phone.name}")
    assert "team-white" not in phones[2].offers()
    for name in ("drop-team-yellow", "deals-True", "start"):
        remote.tap(name)
    phones[2].tap("go")
    assert table.host.prompt.team == "red"
    remote.tap("go")
    remote.tap(next(name for name in remote.offers() if "=" in name))
    prompt = table.host.prompt
    assert (prompt.title, prompt.private, prompt.rows) == ("Choosing on their phones", None, [])
    assert [option.text for option in prompt.options] == ["white", "pink"]
    phones[1].tap("go")
    for phone in (phones[2], phones[1]):
        phone.tap(next(name for name in phone.offers() if "=" in name))
    assert len(facts(table.match, "cards")) == 1
