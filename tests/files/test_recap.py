"""The recap's ballots, its picture, and the best player."""

from itertools import chain

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from engine.match import Entry
from gm_app.play.ballot_table import BallotTable
from gm_app.play.recap import digest_of, retold
from gm_app.play.registry import GAMES, game_kind
from gm_app.ui.screens import recap_picture

from ..werewolf.tables import Village
from .games import AWKWARD, pick_file, played

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("game", ["fox", "werewolf"])
@pytest.mark.parametrize("seed", range(4))
def test_every_vote_is_a_table_without_the_suspects_who_got_none(game, seed):
    session = played(game, seed=seed)
    parts = chain.from_iterable(chapter.told for chapter in retold(session.saved))
    tables = [part for part in parts if isinstance(part, BallotTable)]
    tallies = session.match.game.table.tallies
    assert len(tables) == len(tallies) > 0
    for table, tally in zip(tables, tallies, strict=True):
        assert table.title.startswith(f"Day {tally.round}:")
        assert ("runoff" in table.title, "election" in table.title) == (
            tally.runoff,
            tally.election,
        )
        assert {row.number for row in table.rows} == {seat for seat, count in tally.counts if count}
        votes = [row.votes for row in table.rows]
        assert votes == sorted(votes, reverse=True)
        cast = {(voter, row.number) for row in table.rows for voter in row.voters}
        weights = dict(tally.weights)
        assert cast == {((voter, weights.get(voter, 1)), seat) for voter, seat in tally.ballots}
        assert tuple(voter.number for voter in table.abstained) == tally.abstained


def test_a_night_has_its_own_victims_though_they_were_told_after_the_election():
    night = {"pack": ["V1"], "poison": "W1", "seer": "W2"}
    village = Village("W1 W2 Seer Witch V1 V2 V3", sheriff="single")
    match = village.until("day1/discussion", night=night, election={"stand": ["Seer"]}).match
    match.enter(Entry("correction", "end", "nobody"))
    match.enter(Entry("answer", "victory/announce", True))
    digest = game_kind("werewolf").digest(match.setup, match.game.events)
    first, second = digest.passages
    assert [beat.text for beat in first.results] == ["1 W1: poisoned", "5 V1: knifed"]
    assert first.asides == ["Seer checked 2 W2"]
    assert (second.title, second.asides) == ("Day 1", ["3 Seer became sheriff"])
    assert [each.fate for each in digest.portraits[:2]] == ["Out: Night 1", ""]


@pytest.mark.parametrize("game", GAMES)
def test_the_picture_has_the_winners_every_card_and_all_who_went_out(game, monkeypatch):
    saved, written = played(game, names=AWKWARD).saved, []
    write = recap_picture.write
    monkeypatch.setattr(
        recap_picture, "write", lambda *it, **bold: (written.append(it), write(*it, **bold))
    )
    image, digest = recap_picture.recap_picture(saved), digest_of(saved)
    assert tuple(each.name for each in digest.portraits) == saved.summary.players
    assert tuple(each.name for each in digest.portraits if each.won) == saved.summary.winners
    expected = {digest.won, *(each.name for each in digest.portraits)}
    expected |= {beat.text for passage in digest.passages for beat in passage.results}
    assert expected <= {text for _, _, text, *_ in written}
    assert all(each.card in " ".join(it[2] for it in written) for each in digest.portraits)
    assert max(area.bottom() for _, area, *_ in written) * 1.5 < image.height()


def test_the_best_player_is_named_and_the_picture_saved_and_copied(desk, tmp_path):
    saved = played(library=desk.shell.library).saved
    desk.click("library")
    desk.click("recap")
    desk.choose("Copy the picture", "share")
    without = QApplication.clipboard().image()
    assert without.height() > 2 * without.width() == 2160
    desk.press(Qt.Key.Key_End)
    desk.click("next")
    desk.click("best-1")
    assert "MVP: 2 小明" in desk.text()
    assert desk.shell.library.load(saved.id).best == 1
    desk.choose("Save as a picture", "share")
    pick_file(desk, tmp_path / "recap")
    assert QImage(str(tmp_path / "recap.png")).height() > without.height()
    desk.click("back")
    desk.click("tab-fox")
    assert desk.text(desk.find("player-小明")).count("MVP × 1") == desk.text().count("MVP") == 1
    desk.click("tab-finished")
    desk.click("recap")
    desk.choose("Name the best player…", "share")
    desk.click("no-best")
    assert desk.shell.library.load(saved.id).best is None


def test_the_sample_games_best_player_stays_out_of_the_library(desk):
    session = played()
    desk.host.play(session)
    desk.shell.show_recap(session.saved)
    desk.choose("Name the best player…", "share")
    desk.click("best-0")
    assert (session.saved.best, desk.shell.library.count(over=True)) == (0, 0)
