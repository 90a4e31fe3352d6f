"""Taps that are made before the page has caught up with the one before."""

from ..squid.tables import setup_of
from .games import play_until, seated, to_the_vote
from .hands import among


def quickly(phone, *endings):
    """All are made on the page that shows now. Returns which were late."""
    key, offers = phone.page["key"], phone.offers()
    names = [next(name for name in offers if name.endswith(ending)) for ending in endings]
    replies = [phone.send(name, key=key) for name in names]
    assert all(reply.said for reply in replies if reply.late)
    return [ending for ending, reply in zip(endings, replies, strict=True) if reply.late]


def remote_in(table, *given, **how):
    remote = table.remote()
    table.start("squid", setup_of(*given, **how))
    remote.tap("go")
    return remote


def test_a_scorekeepers_counts_all_land_and_each_row_says_what_it_counts(table):
    remote = remote_in(table, 4, keeps_score=True)
    assert remote.text().count("How many of 7 are out?") == 4
    assert quickly(remote, "white=1", "pink=2", "red=4", "red=3", "pink=2") == ["pink=2"]
    assert table.match.game.public_view().counted == {"white": 1, "pink": 2, "red": 3}
    assert "Pink\n2 out, 5 left" in remote.text()


def test_a_referees_cards_all_land_but_nothing_else_does(table):
    remote = remote_in(table, 3)
    assert quickly(remote, "pink/card=1", "red/card=4", "undo", "white/card=2") == ["undo"]
    assert table.match.game.public_view().cards == {"white": 2, "pink": 1, "red": 4}


def test_a_tap_is_late_once_the_laptop_has_come_between(table):
    remote = remote_in(table, 3, keeps_score=True)
    key, (first, second) = remote.page["key"], [n for n in remote.offers() if n.endswith("=1")][:2]
    remote.tap(first)
    table.send(table.host.prompt.main.command)
    assert remote.send(second, key=key).late


def test_a_count_for_one_team_in_dalgona_never_goes_to_the_next(table):
    remote = remote_in(table, 3, ["dalgona"], size=5)
    remote.tap("option-white")
    assert quickly(remote, "star=2", "star=2", "circle=3", "umbrella=2") == ["star=2", "umbrella=2"]
    placed = [each.team for each in table.match.game.public_view().members.values() if each.place]
    assert placed == ["white"] * 5


def test_suspects_all_land_and_a_doubled_one_does_not_undo_itself(table):
    seated(table, "fox")
    remote = table.remote()
    play_until(table, lambda: table.match.game.public_view().phase == "discussion")
    assert quickly(remote, "seat-2", "seat-5", "seat-2", "seat-7") == ["seat-2"]
    assert table.match.game.public_view().suspects == (2, 5, 7)


def test_a_vote_is_counted_as_fast_as_it_is_tapped(table):
    seated(table, "fox")
    remote = table.remote()
    to_the_vote(table)
    remote.tap("as-counts")
    assert quickly(remote, "1:plus", among(remote.offers(), "2:")[-1]) == []
    counts = [item["text"] for item in remote.items("body") if item.get("text", "").isdigit()]
    assert counts == ["1", "7"]
