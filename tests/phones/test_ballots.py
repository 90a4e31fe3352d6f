"""Sealed ballots on phones, through undo, leavers, pauses and restarts."""

import pytest

from gm_app.hidden.commands import GoOn, Hold
from gm_app.hidden.conductor import TO_VOTE
from gm_app.play.commands import Answer, Correct, Fix, Redo, Undo

from ..fox.tables import facts
from .games import envelopes, seated, to_the_vote, until_phase
from .hands import among


def cast(phones, **ballots):
    for name, suspect in ballots.items():
        next(each for each in phones.values() if each.name == name).tap(f"seat-{suspect}")


def everyone(phones, *suspects):
    for phone, suspect in zip(phones.values(), suspects, strict=False):
        phone.tap(f"seat-{suspect}")


def test_ballots_stay_sealed_until_they_are_announced_and_then_are_told_in_words(table):
    phones, remote = seated(table, "fox", "fox", players=9), table.remote()
    to_the_vote(table, (1, 3), pack=(9,))
    assert "9 Ivy is out: eaten. Card shown: Chicken." in phones[4].text()
    everyone(phones, 3, 3, 1, 1, 1, 1, 1, 3)
    phones[8].tap("seat-1")
    assert "8 of 8 have voted" in remote.text()
    assert "voted for" not in remote.text() + phones[1].text()
    table.voice.set_paused(True)
    table.wait(1)
    remote.tap("next")
    assert "was exiled" not in phones[4].text()
    table.voice.set_paused(False)
    table.listen()
    table.settle()
    assert "1 Ann was exiled.\nVotes: 1 Ann × 6, 3 Cy × 2." in phones[4].text()
    to_the_vote(table, (2, 3))
    for told in ("Day 1", "9 Ivy is out", "Cy\n\n2 votes\n\n1 2", "Nobody was eaten."):
        assert told in phones[4].text()


def test_with_the_egg_the_phones_get_the_verdict_and_why_and_the_egg_is_told(table):
    phones, remote = seated(table, "fox", "companion_egg", "fox"), table.remote()
    to_the_vote(table, (1, 4))
    everyone(phones, 4, 4, 4, 4, 1, 1, 1, 1)
    table.wait(1)
    remote.tap("next")
    table.wait(20)
    assert "say-only-the-verdict" in [line.parts[-1].key for _, line in table.voice.heard]
    for phone in (phones[5], remote):
        assert not any(
            each in phone.text() for each in ("voted for", "Ann ×", "4 votes", "Ballots")
        )
    assert "so the ballots stay sealed. 1 Ann was exiled." in phones[5].text()
    assert ["It does not count" in phones[seat].text() for seat in (2, 5)] == [True, False]
    assert "ballots" not in [each.name for each in table.host.state.menu()]
    table.send(Correct("end", "nobody"))
    table.go_on()
    remote.tap("recap")
    rows = [item for item in remote.items() if item.get("look") == "ballot"]
    assert [[cell["text"] for cell in row["items"][:2]] for row in rows] == [
        ["Ann", "4 votes"],
        ["Di", "4 votes"],
    ]
    voters = " ".join(row["items"][2]["text"] for row in rows)
    assert sorted(voters.split()) == list("12345678")
    table.wait(30)
    remote.tap("best-1")
    assert "MVP: 2 Bo" in remote.text()
    assert "MVP: 2 Bo" in phones[1].text()
    assert table.host.library.games(over=True)[0].best == 1
    remote.tap("best-1")
    assert "MVP: 2 Bo" not in remote.text()


@pytest.mark.parametrize("way_back", ["redo", "next"])
def test_undoing_the_vote_and_going_on_again_keeps_the_box(table, way_back):
    phones = seated(table, "fox")
    to_the_vote(table)
    cast(phones, Cy=1, Di=2)
    table.send(Undo())
    assert table.host.room.view.phase == "discussion"
    again = Answer("day1/discussion/suspects", (1, 2), "next")
    table.send(Redo() if way_back == "redo" else again)
    assert envelopes(table) == {3: 1, 4: 2}


def test_undo_takes_back_the_ballot_entered_for_a_player_and_no_players_own(table):
    phones, remote = seated(table, "fox"), table.remote()
    remote.tap("free-8")
    to_the_vote(table)
    cast(phones, Ann=2)
    remote.tap("seat-1")
    cast(phones, Bo=1)
    assert table.host.caption("undo") == "Undo: Day 1, the ballot of 8 Hal"
    remote.tap("undo")
    assert envelopes(table) == {1: 2, 2: 1}
    remote = table.restart()["remote"]
    remote.tap("lift")
    assert (envelopes(table), table.host.state.session.diverged) == ({1: 2, 2: 1}, False)
    remote.tap("redo")
    assert envelopes(table) == {1: 2, 2: 1, 8: 1}
    for name in ("seat-8", "seat-2"):
        remote.tap(name)
    assert envelopes(table)[8] == 2


def test_when_a_suspect_goes_home_only_their_voters_vote_again(table):
    phones = seated(table, "fox")
    to_the_vote(table, (1, 2, 3))
    cast(phones, Ann=2, Cy=1, Di=3)
    table.send(Correct("leave", 3))
    table.wait(10)
    assert ["Your ballot is in" in phones[seat].text() for seat in (1, 4)] == [True, False]
    heard = [line.parts[-1].key for _, line in table.voice.heard]
    assert heard[-2:] == ["say-left", "say-ballots-stand"]


def test_the_moderator_can_vote_for_a_phone_that_has_died_or_go_by_hands(table):
    phones, remote = seated(table, "fox"), table.remote()
    to_the_vote(table)
    for name in ("seat-5", "seat-1", "as-counts"):
        remote.tap(name)
    assert not among(phones[1].offers(), "seat-")
    for name in ("2:plus", "on-phones"):
        remote.tap(name)
    assert (envelopes(table), "1 of 8" in phones[1].text()) == ({5: 1}, True)


def test_a_players_ballot_disturbs_nothing_that_the_moderator_is_in_the_middle_of(table):
    phones, remote = seated(table, "fox"), table.remote()
    to_the_vote(table)
    table.send(Fix("leave"))
    prompt, key = table.host.prompt, remote.page["key"]
    cast(phones, Ann=2)
    assert (table.host.prompt, remote.page["key"]) == (prompt, key)


def test_a_tap_on_a_speaker_before_the_runoff_is_no_vote(table):
    phones, remote = seated(table, "fox"), table.remote()
    to_the_vote(table)
    everyone(phones, 1, 1, 1, 1, 2, 2, 2, 2)
    table.go_on()
    entries = len(table.match.entries)
    table.host.pick(1)
    assert (table.host.state.floor.waiting, len(table.match.entries)) == ((1, 2), entries)
    assert not among(remote.offers(), "seat-")


def test_with_no_moderator_a_vote_keeps_its_time_through_a_pause_and_a_restart(table):
    phones = seated(table, "fox", moderated=False)
    until_phase(table, "vote")
    table.wait_until(lambda: table.host.pause.seconds == TO_VOTE - 12)
    cast(phones, Bo=3)
    for interrupt in (lambda: table.send(Hold(), 0), table.restart):
        interrupt()
        table.wait(100)
        table.send(GoOn())
        table.clock.run_until(lambda: table.host.pause.running)
        assert table.host.pause.seconds == TO_VOTE - 12
    until_phase(table, "dusk")
    assert facts(table.match, "exiled")[0]["player"] == 3
