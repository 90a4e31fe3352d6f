"""A judge runs Werewolf from the remote."""

from engine.werewolf.setup import HouseRules, WerewolfSetup

CARDS = ("werewolf", "werewolf", "psychic", "witch", "hunter", "villager", "villager", "villager")


def tap(table, remote, *names):
    for name in names:
        table.wait(1)
        assert remote.tap(name) == ""


def test_a_night_an_election_a_shot_and_a_self_destruct(table):
    remote = table.remote()
    table.host.voice.set_muted(True)
    table.start("werewolf", WerewolfSetup(("",) * 8, CARDS, HouseRules(sheriff="single"), seed=1))
    tap(table, remote, "next", "next", "seat-1", "seat-2", "seat-5", "next", "seat-4")
    assert "Point: Seat 5" in remote.text() and "antidote" in remote.offers()
    tap(table, remote, "pass", "seat-5")
    assert "Thumb up" in remote.text()
    tap(table, remote, "next", "seat-3", "seat-1", "hand-over")
    assert "Werewolf" in remote.text() and "Witch" not in remote.text()
    tap(table, remote, "seen", "lift", "next", "seat-1", "seat-3", "next", "skip-speeches", "next")
    tap(table, remote, "seat-3", "the-others", "next")
    assert "out in the night" not in [item.get("text") for item in remote.items()]
    tap(table, remote, "next", "seat-2", "pass", "next", "next", "blast", "seat-1", "next")
    assert "The good side wins" in remote.text() and table.match.over
