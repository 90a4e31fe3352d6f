"""How long a game is said to take, a plan for the time that there is, and the limit on rounds."""

from statistics import mean

import pytest
from PySide6.QtCore import Qt

from engine.fox.cards import PRINTED
from engine.fox.deck import is_legal
from engine.fox.odds import Odds
from engine.fox.simulation import Trial, simulate
from engine.questions import Refused
from gm_app.fox.advisor import plan, planning
from gm_app.fox.advisor.plan import Wish, best_plan, fitted
from gm_app.fox.lessons import lessons
from gm_app.fox.usual_rules import in_words, usual_rules
from gm_app.hidden.length.estimate import Pace, Timers, estimate
from gm_app.hidden.length.own_pace import estimate_for, pace_in
from gm_app.hidden.wording import Wording, time_of
from gm_app.play.commands import Correct, Redo, Undo
from gm_app.speech.preferences import VoiceSettings
from gm_app.workers import WorkerFailed

from .. import whole_games
from ..phones.handset import Nearby
from ..whole_games import ALONE, AT_ONCE, Table, fox

TIMERS, VOICE = Timers(180, 45, 12), VoiceSettings()


def estimated(table, timers=TIMERS, voice=VOICE):
    return estimate(*table, timers, voice, Pace())


def wish(players, minutes, level="standard"):
    return Wish(minutes, fox(players, level)[1], TIMERS, VOICE, Pace())


@pytest.mark.parametrize(
    "name", ["fox 8", "fox 12, no moderator", "fox 12, all at once", "werewolf 9"]
)
def test_whole_games_end_near_their_estimate(name):
    likely, took = whole_games.measure(name, 4)
    assert mean(took) == pytest.approx(likely, rel=whole_games.BAR)


@pytest.mark.parametrize(("players", "level"), [(12, "expert"), (30, "standard")])
def test_it_expects_as_many_nights_as_the_bots_play(players, level):
    table = fox(players, level)
    odds = simulate(Trial(table[1].deck), range(40))
    played = sum(nights * games for nights, games in enumerate(odds.nights)) / odds.games
    assert estimated(table).likely_nights == pytest.approx(played, rel=0.2)


def test_it_follows_the_timers_the_voice_the_night_and_the_limit():
    usual = estimated(fox(16))
    shorter = estimated(fox(16), TIMERS._replace(discussion=60))
    assert usual.day(2) - shorter.day(2) == pytest.approx(120)
    assert estimated(fox(16), TIMERS._replace(speech=20)).likely < usual.likely - 300
    assert estimated(fox(16), voice=VoiceSettings(languages=("en",))).likely < usual.likely - 300
    assert estimated(fox(16, **AT_ONCE)).likely < estimated(fox(16, **ALONE)).likely - 300
    assert estimated(fox(16, rounds=2)).longest == pytest.approx(usual.lasting(2))


def test_after_three_games_it_goes_by_the_hosts_own():
    table, (game, setup) = Table(use=0.2), fox(9)
    before, took = estimate_for(table.host, game, setup).likely, []
    for _ in range(3):
        assert estimate_for(table.host, game, setup).likely == before
        took.append(table.play(game, setup))
        # A game that ends twice counts once.
        table.send(Undo())
        table.send(Redo())
    after = estimate_for(table.host, game, setup)
    assert (after.pace.games, after.likely) == (3, pytest.approx(mean(took), rel=0.1))
    assert after.likely < 0.7 * before
    assert pace_in(table.host.library, "werewolf") == Pace()


def test_a_break_and_a_game_that_was_called_off_are_not_timed():
    table = Table().start(*fox(8, app_deals=True))
    table.wait = lambda seconds: None
    while not table.table.round:
        table.moderate()
    aside = table.host.state.session.saved.aside
    before = aside.played
    table.resume()
    table.send(Correct("end", "foxes"), seconds=10 * 3600)
    table.enter("victory")
    assert table.host.state.session.saved.aside.played <= before + 15 * 60
    assert table.match.over and "pace-fox" not in table.host.library.names("settings")


def test_stored_times_that_make_no_sense_are_ignored():
    library = Table().host.library
    timed = {"game": "a", "took": 600, "foreseen": 0, "for_its_nights": 0}
    library.keep("settings", "pace-fox", [timed] * 3)
    assert pace_in(library, "fox") == Pace()


@pytest.mark.parametrize("players", [6, 16, 40])
def test_what_is_fitted_fits_even_if_it_is_played_to_the_limit(players):
    for minutes in plan.MINUTES:
        wanted = wish(players, minutes)
        setup, timers = fitted(wanted, wanted.setup.deck)
        assert wanted.estimate(setup, timers).longest <= minutes * 60
        # With time enough, nothing is cut.
        if wanted.estimate(wanted.setup, TIMERS).longest <= minutes * 55:
            assert (setup, timers) == (wanted.setup, TIMERS)


def test_thirty_players_in_forty_minutes(monkeypatch):
    monkeypatch.setattr(plan, "GAMES", 200)
    monkeypatch.setattr(plan, "_GLANCE", 60)
    wanted = wish(30, 40, "beginner")
    found = best_plan(wanted, lambda trials, games: [simulate(trials[0], range(games))])
    assert (found.even, 4 <= found.setup.rules.rounds <= 8) == (True, True)
    assert 30 * 60 < wanted.estimate(found.setup, found.timers).longest <= 40 * 60
    fresh = simulate(Trial(found.setup.deck, found.setup.rules, seed=1), range(200))
    assert 0.4 <= fresh.share("foxes") <= 0.6


@pytest.mark.parametrize("odds", [(9, 1, 0), (1, 9, 0), (1, 1, 8)])
@pytest.mark.parametrize(("players", "level"), [(6, "expert"), (13, "standard")])
def test_the_search_tries_only_legal_decks_and_ends_if_none_is_even(players, level, odds):
    def run(trials, games):
        assert is_legal(trials[0].deck, PRINTED) and len(trials[0].deck) == players
        return [Odds(*(games * share // 10 for share in odds))]

    found = best_plan(wish(players, 30, level), run)
    assert (found.even, found.odds.games) == (False, plan.GAMES)


def test_there_is_no_plan_if_one_round_is_too_long():
    assert best_plan(wish(30, 3), None) is None


@pytest.mark.parametrize("rounds", [-1, 21, "2"])
def test_a_limit_out_of_range_is_refused(rounds):
    with pytest.raises(Refused):
        fox(8, rounds=rounds)[1].check()


@pytest.mark.parametrize("how", [{}, ALONE, AT_ONCE])
def test_the_table_hears_the_limit_its_last_days_and_why_the_game_ended(how):
    table = Table()
    table.play(*fox(16, "beginner", rounds=2, **how))
    keys = [getattr(line.parts[-1], "key", "") for _, line in table.voice.heard]
    assert [key for key in keys if key.startswith(("say-limit", "say-last-day", "say-end"))] == [
        *("say-limit-2", "say-limit-decides", "say-last-day-tomorrow"),
        *("say-last-day", "say-end-rounds"),
    ]


def test_the_screens_and_the_lesson_have_the_limit_only_if_there_is_one():
    for rounds in (0, 1):
        table = Table().start(*fox(8, rounds=rounds, app_deals=True))
        while table.match.game.public_view().phase != "discussion":
            table.moderate()
        view = table.match.game.public_view()
        taught = [line.text("en") for slide in lessons(view.setup) for line in slide.lines]
        shown = (
            time_of(view) == "Day 1 of 1",
            any("last day" in note for note in Wording.at(view).reminders(view)),
            "This game lasts one day at most." in taught,
            any("larger share" in rule for rule in in_words(view.setup.rules)),
        )
        assert shown == (bool(rounds),) * 4


class TestSettingUp:
    @pytest.fixture(autouse=True)
    def thirty(self, desk, monkeypatch):
        """The bots are stood in for: a deck is even once it has the Little Metal Hen."""

        def run(_, trials, games):
            foxes = games // 2 if "metal_hen" in trials[0].deck else games
            return [Odds(foxes, games - foxes)]

        monkeypatch.setattr(planning.Planning, "_run", run)
        monkeypatch.setattr("gm_app.fox.qt.advisor_panel.AdvisorPanel.advise", lambda *_: None)
        desk.click("new-fox")
        self.draft = desk.host.lobby.draft
        self.draft.resize(30)
        desk.click("next")

    def wait(self, desk):
        self.draft.planning.thread.join()
        desk.host.clock.advance(1)
        desk.settle()

    def test_forty_minutes_on_the_laptop(self, desk):
        assert 90 <= int(desk.find("time").text().split()[1]) <= 120
        desk.click("time")
        desk.click("minutes-40")
        self.wait(desk)
        assert "In: Little Metal Hen." in desk.find("plan").text()
        assert self.draft.rules.rounds == 0
        desk.click("use-plan")
        assert "It is set." in desk.find("plan").text()
        assert desk.find("discussion_seconds-120").isChecked()
        desk.press(Qt.Key.Key_Escape)
        assert "35 min · 5 days" in desk.find("time").text()
        desk.click("tab-rules")
        desk.click("abstain-True")
        desk.click("next")
        setup = desk.match.setup
        assert (setup.rules.rounds, "metal_hen" in setup.deck) == (5, True)
        assert usual_rules(desk.host.library).rounds == 0

    def test_forty_minutes_on_the_remote(self, desk):
        assert not desk.shell.take_up_phones("127.0.0.1", 0)
        nearby = Nearby(desk)
        remote = nearby.remote()
        assert "min for the whole game" in remote.text()
        remote.tap("minutes-40")
        self.wait(desk)
        nearby.settle()
        remote.tap("use-plan")
        assert "About 35 min for the whole game" in remote.text()
        remote.tap("fewer-rounds")
        assert (self.draft.rules.rounds, "It is set." in remote.text()) == (4, False)

    def test_a_plan_goes_once_the_table_has_changed(self, desk):
        desk.click("time")
        desk.click("minutes-40")
        self.wait(desk)
        self.draft.resize(29)
        assert desk.find("plan").text().startswith("Pick one")
        assert "Use this" not in desk.text()

    def test_workers_that_fail_are_reported(self, desk, monkeypatch):
        def fail(*_):
            raise WorkerFailed("gone")

        monkeypatch.setattr(planning.Planning, "_run", fail)
        desk.click("time")
        desk.click("minutes-40")
        self.wait(desk)
        assert "could not run" in desk.find("plan").text()
