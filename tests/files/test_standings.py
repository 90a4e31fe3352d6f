"""The standings: narrowed, merged and exported, in the library and on the command line."""

import csv
import io
import shutil
from collections import Counter
from contextlib import closing
from datetime import date, datetime
from functools import cache
from random import Random

import msgspec
import pytest
from PySide6.QtCore import QDate, Qt

from engine.game import Summary
from gm_app.cli import main
from gm_app.play.exchange import exported, game_in, read_game, take_in
from gm_app.play.league import Narrowing, Results
from gm_app.play.recap import digest_of, name_the_best
from gm_app.play.registry import GAMES
from gm_app.play.replay import replay
from gm_app.play.session import Session
from gm_app.storage import backups
from gm_app.storage.library import Library
from gm_app.storage.spellings import Merge, Spellings, merge, part
from gm_app.storage.standings import Record

from ..random_play import random_answer
from .games import NAMES, narrow, pick_file, played
from .test_rescue import SAMPLES, run_sql

pytestmark = pytest.mark.usefixtures("qapp")


@cache
def _original(game):
    return exported(played(game).saved)


def stored(library, game="fox", names=None, on=None):
    """One and the same game, under these names and on this day. Seats not named have none."""
    saved = game_in(_original(game))
    saved.id, summary = f"{game}{library.count(over=True)}", saved.summary
    if names is not None:
        seats = dict(zip(summary.players, [*names, *[""] * 9], strict=False))
        winners = tuple(map(seats.get, summary.winners))
        saved.summary = Summary(tuple(seats.values()), 1, True, winners, summary.side)
    if on:
        saved.updated = datetime.fromisoformat(on).timestamp()
    library.save(saved)
    return saved


def games_of(library, game="fox", **narrowing):
    league = Results(library, game).league(Narrowing(**narrowing))
    return {player.name: player.games for player in league.players}


@pytest.fixture
def library(home, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    with closing(Library.for_the_app(home / "library.sqlite3")) as library:
        yield library


def printed(capsys, *flags):
    assert main(["standings", *flags]) == 0
    out, complaint = capsys.readouterr()
    assert complaint == ""
    return out


def rows_in(text):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:], newline="")))


def play_out(library, saved):
    session, rng = Session.resume(library, saved), Random(1)
    while not session.match.over:
        session.enter(random_answer(session.match, rng))
    return session.saved


LIBRARIES = sorted(str(path.relative_to(SAMPLES)) for path in SAMPLES.rglob("*.sqlite3"))


@pytest.mark.parametrize("sample", LIBRARIES)
def test_the_stored_samples_of_every_format_count(home, sample, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    home.mkdir(exist_ok=True)
    path = shutil.copyfile(SAMPLES / sample, home / "library.sqlite3")
    with Library.reading(path) as library:
        has_results = library.count(over=True)
    # The samples of formats 2 and 3 stop in mid-game.
    if not has_results:
        with closing(Library(path)) as library:
            for each in library.games(over=False):
                play_out(library, library.load(each.id))
    before = path.read_bytes()
    with Library.reading(path) as library:
        finished = [library.load(each.id) for each in library.games(over=True)]
    assert finished
    for game in GAMES:
        # What is expected comes from playing each game again, which the standings never do.
        expected = Counter()
        for saved in (each for each in finished if each.game == game):
            ended = replay(saved)[0].game
            summary = ended.summary()
            expected.update((name, "games") for name in summary.players)
            expected.update((name, "wins") for name in summary.winners)
            if game == "fox":
                for seat in ended.table.ring:
                    side = "Foxes" if ended.table.cards.counts_as_fox(seat.card) else "Chickens"
                    expected[seat.name, f"side: {side} games"] += 1
                    expected[seat.name, f"side: {side} wins"] += seat.id in ended.outcome.winners
        heading, *rows = rows_in(printed(capsys, "--game", game, "--csv"))
        assert heading[:3] == ["name", "games", "wins"]
        found = Counter()
        for name, *cells in rows:
            for column, cell in zip(heading[1:], cells, strict=True):
                found[name, column] += int(cell) if cell.isdigit() else 0
        expected = {key: count for key, count in expected.items() if key[0]}
        assert {name for name, *_ in rows} == {name for name, _ in expected}
        assert {key: found[key] for key in expected} == expected
        for kind in ("side", "card") if game == "fox" else ("side",):
            for name, total in (key for key in expected if key[1] in ("games", "wins")):
                columns = [c for c in heading if c.startswith(f"{kind}:") and c.endswith(total)]
                assert sum(found[name, column] for column in columns) == expected[name, total]
    assert path.read_bytes() == before


def test_exported_samples_count_with_their_own_cards():
    library, over = Library(None), []
    for path in sorted(SAMPLES.glob("format-*/*-*.json")):
        if take_in(library, saved := read_game(path)):
            over.append(play_out(library, saved))
    for game in ("fox", "squid"):
        league = Results(library, game).league(Narrowing())
        games = [digest_of(saved) for saved in over if saved.game == game]
        assert league.games == len(games) > 1
        if game == "fox":
            dealt = Counter(each.card for digest in games for each in digest.portraits)
            assert {card: record.games for card, record in league.cards.items()} == dealt
            assert any(art.startswith("data:") for art in league.art.values())


def test_werewolf_is_counted_by_side_and_card_and_seats_with_no_name_are_not(library):
    stored(library, "werewolf", names=())
    game = replay(stored(library, "werewolf", names=("", "小明")))[0].game
    seat = game.table.ring[1]
    won = seat.id in game.outcome.winners
    assert seat.card == "villager"
    league = Results(library, "werewolf").league(Narrowing())
    (player,) = league.players
    assert (player.name, player.games, player.wins) == ("小明", 1, won)
    assert (player.sides, player.cards) == (
        {"Good side": Record(1, won)},
        {"Villager": Record(1, won)},
    )
    assert league.cards["Seer"].games == league.games == 2
    assert league.sides == {"Good side" if won else "Wolves": Record(2, 2)}


def test_of_two_namesakes_the_win_goes_with_the_card_that_won(library):
    saved = stored(library, names=["Ann"] * 9)
    won = [(each.card, each.won) for each in digest_of(saved).portraits]
    players = Results(library, "fox").league(Narrowing()).players
    assert sorted((*each.cards, bool(each.wins)) for each in players) == sorted(won)


def test_a_group_has_its_own_games_and_members(library):
    stored(library, names=("Ann", "Bo", "Cy", "A guest"), on="2020-01-01")
    stored(library, names=("ann", "Bo"))
    stored(library, names=("Ann", "Xia", "Yan", "Zoe"))
    club = {"group": "Club", "members": ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")}
    assert games_of(library, **club) == {"ann": 2, "Bo": 2, "Cy": 1}
    assert games_of(library, group="Two", members=("Xia", "Yan")) == {"Xia": 1, "Yan": 1}
    assert games_of(library, group="Empty") == {}


def test_a_period_has_its_first_and_last_day_whole(library, capsys):
    days = ("2020-02-29 23:59", "2020-03-01 00:00", "2020-03-31 23:59", "2020-04-01 00:00")
    for day in (*days, None):
        stored(library, names=("Ann",), on=day)
    march = {"first": date(2020, 3, 1), "last": date(2020, 3, 31)}
    assert games_of(library, period="dates", **march) == {"Ann": 2}
    for period in ("tonight", "week", "month", "year"):
        assert games_of(library, period=period) == {"Ann": 1}
    for since, count in (("2020-03-01", "4"), ("2020/4/1", "2"), ("0001-01-01", "5")):
        assert rows_in(printed(capsys, "--csv", "--since", since))[1][:2] == ["Ann", count]
    assert "no finished game" in printed(capsys, "--since", "9999-12-31")


@pytest.mark.parametrize("given", ["yesterday", "2026-02-30", "1-2-3", ""])
def test_what_is_no_date_is_refused(library, capsys, given):
    with pytest.raises(SystemExit, match="2"):
        main(["standings", "--since", given])
    assert f'"{given}" is not a date' in capsys.readouterr().err


def test_the_command_prints_sides_cards_and_the_best_player(library, capsys):
    name_the_best(library, stored(library, names=("Ann\x1b", "小明")), 1)
    stored(library, "squid")
    lines = printed(capsys).splitlines()
    assert lines[0] == "Fox & Chicken · 1 game"
    at = next(at for at, line in enumerate(lines) if "小明" in line)
    assert lines[at].endswith("1 game · 0 wins · 0% · MVP × 1")
    assert [line.strip() for line in lines[at + 1 : at + 3]] == [
        "Wins by side: Chickens 0/1",
        "Wins by card: Mother Hen 0/1",
    ]
    assert "Ann\\u001b" in "".join(lines)
    assert "Wins by side: Blue " in printed(capsys, "--game", "squid")


def test_a_name_is_never_a_formula(library, capsys):
    formulas = ("=1+1", "+1", "-v", "@SUM(A1)", "＝1", " =2", "\u200b=3")
    stored(library, names=(*formulas, '小,"明"', "\t=4"))
    names = {row[0] for row in rows_in(printed(capsys, "--csv"))[1:]}
    assert names == {*(f"'{name}" for name in formulas), '小,"明"', "\\u0009=4"}


def test_a_game_with_a_damaged_record_still_counts(library, capsys):
    stored(library, names=("Ann",))
    stored(library, names=("Ann",))
    run_sql(library.path, "UPDATE steps SET step = '{' WHERE game_id = 'fox0'")
    assert main(["standings"]) == 1
    out, complaint = capsys.readouterr()
    assert "Ann  2 games" in out and "damaged" in complaint


def test_merges_chain_and_are_parted_one_at_a_time(library):
    for name in ("Ming", "小明", "王小明", "ming"):
        stored(library, names=(name,))
    merge(library, "Ming", "小明")
    merge(library, "小明", "王小明")
    assert games_of(library) == {"王小明": 4}
    assert games_of(library, group="Club", members=("MING",)) == {"王小明": 4}
    part(library, "小明")
    assert games_of(library) == {"小明": 3, "王小明": 1}
    circle = Spellings([Merge("A", "B"), Merge("B", "A"), Merge("C", "B")])
    assert set(map(circle.person, "ABC")) == {"a"}


def test_the_best_player_and_merges_outlast_export_import_and_a_restore(library):
    saved = stored(library)
    plain = exported(saved)
    stored(library, names=("Anne",))
    backups.back_up(library.path)
    name_the_best(library, saved, 2)
    merge(library, "Anne", "Ann")
    library.restore(backups.todays(library.path), replay)
    assert (library.load(saved.id).best, games_of(library)["Ann"]) == (2, 2)
    for files in ((exported(saved), plain), (plain, exported(saved))):
        other = Library(None)
        assert [take_in(other, game_in(file)) for file in files] == [True, False]
        assert [each.best for each in other.games(over=True)] == [2]
    for claimed in (9, -1):
        file = msgspec.json.decode(plain)
        file["saved"]["best"] = claimed
        assert game_in(msgspec.json.encode(file)).best is None


def test_undoing_the_end_takes_the_best_player_back(library):
    name_the_best(library, saved := stored(library), 2)
    session = Session.resume(library, saved)
    session.undo()
    session.redo()
    assert [each.best for each in library.games(over=True)] == [None]


def test_narrowing_merging_parting_and_exporting_by_clicks(desk, tmp_path):
    library = desk.shell.library
    stored(library, on="2020-03-05 20:00")
    stored(library, names=("Anne", *NAMES[1:]))
    stored(library, names=("Xia", "Yan"))
    library.keep("groups", "週五團", [*NAMES[1:], {"name": "Ann", "say_as": "An"}])
    desk.click("library")
    desk.click("tab-fox")
    assert "of 12" in desk.text()
    narrow(desk, "Group", "週五團")
    assert "週五團 · All time · 2 games" in desk.text()
    assert not {"Anne", "Xia"} & set(desk.text().splitlines())

    desk.click("player-Ann")
    assert {"Wins by side", "Chickens", "Little Chick", "0/1"} <= set(desk.text().splitlines())
    box = desk.find("other-spelling")
    assert [box.itemText(at) for at in range(box.count())] == ["Anne", "Yan", "Xia"]
    assert not desk.find("merge").isEnabled()
    box.setFocus()
    desk.press(Qt.Key.Key_Down)
    desk.click("merge")
    assert "2 games · 0 wins" in desk.text()
    desk.click("part-Anne")
    assert "1 game · 0 wins" in desk.text()
    desk.press(Qt.Key.Key_Escape)

    narrow(desk, "Period", "Between two dates…")
    desk.find("first-day").setDate(QDate(2020, 3, 31))
    desk.find("last-day").setDate(QDate(2020, 3, 1))
    desk.click("done")
    assert "週五團 · 2020-03-01 – 2020-03-31 · 1 game" in desk.text()
    desk.choose("Save as CSV, for Excel", "standings")
    pick_file(desk, tmp_path / "戰績")
    rows = rows_in((tmp_path / "戰績.csv").read_bytes().decode())
    assert {(name, games) for name, games, *_ in rows[1:]} == {(name, "1") for name in NAMES}
    desk.choose("Wins by side and by card", "standings")
    assert "Mother Hen" in desk.text()
