"""The hidden-role engine carries a game that is not Fox & Chicken, with only that game's rules."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

import pytest

from engine.fox.cards import HARMS, PRINTED, SIDES
from engine.game import Event
from engine.hidden.day import Discussion, Dusk, LastWords, Morning
from engine.hidden.game import HiddenGame
from engine.hidden.night import Night, possible
from engine.hidden.opening import Deal, FillIn, Look, Telling
from engine.hidden.poll import Poll
from engine.hidden.roles import PACK, Ability, Catalogue, Role
from engine.hidden.setup import Setup
from engine.hidden.steps import Daybreak, News, Nightfall, PrivateDawn
from engine.hidden.table import Table
from engine.hidden.turn import Dawn, Outcome
from engine.match import Match
from engine.questions import MODERATOR, TABLE

from ..random_play import check_random_play

ROOT = Path(__file__).parents[2]


class Roles(Catalogue):
    night_order = ("dusk", "raid", "brew", "dawn")
    pack_ability = Ability("raided", "raid")


ROLES = Roles(
    (
        Role("bandit", "bandits", in_pack=True, in_box=9),
        Role("farmer", "farmers", in_box=9),
        Role(
            "herbalist",
            "farmers",
            (Ability("cure", "brew", uses=1), Ability("poisoned", "brew", uses=1)),
        ),
        Role("trapper", "farmers", (Ability("trapped", when="going_out", uses=1),)),
        Role("mayor", "farmers", (Ability("curfew", when="day", uses=1),)),
    )
)
DECK = ("bandit", "bandit", "herbalist", "trapper", "mayor", "farmer", "farmer", "farmer")


@dataclass(frozen=True)
class Rules:
    abstain: bool = True
    tied_players_vote: bool = False
    brisk: bool = False


class VillageSetup(Setup):
    catalogue = ROLES


class VillageTable(Table):
    causes = ("poisoned", "raided")

    def sides(self):
        return Counter(ROLES[each.card].side for each in self.in_game() if each.card)

    def card_for_latecomer(self):
        return "farmer"

    def one_smaller(self, deck):
        return None

    def weight(self, voter):
        return 1.5 if voter.card == "mayor" else 1

    def public_cause(self, cause):
        return "night" if cause in self.causes else cause


class VillageNight(Night):
    def options(self, holder, ability):
        victim = self.choices.get(PACK, ())
        return victim if ability.deed == "cure" else super().options(holder, ability)

    def settle(self):
        deed, target = self.choices.get("herbalist") or ("", None)
        fates = [
            (each, "raided")
            for each in self.choices.get(PACK, ())
            if (deed, target) != ("cure", each)
        ]
        return Dawn(possible(self.table, [*fates, (target, deed)] if deed else fates))

    def announce(self, settled):
        if brewed := self.choices.get("herbalist"):
            self.table.holders["herbalist"].used += brewed[:1]
        for seat, cause in settled.fates:
            if cause in self.table.causes:
                self.table.put_out(self.table.players[seat], cause)
                self.table.tell("out", player=seat, cause=self.table.public_cause(cause))


class Village(HiddenGame):
    name = "village"
    table_type, sides = VillageTable, ("bandits", "farmers")

    def opening(self):
        return [
            Deal(self.table),
            Look(self.table),
            FillIn(self.table),
            Telling(self.table, "story", Event.public("story")),
        ]

    def nightfall(self):
        return VillageNight(self.table)

    def round(self, night, day):
        dawn = PrivateDawn(night)
        # Eyes are open, and people talk, before the news.
        morning = [Daybreak(night), Morning(day), News(dawn), LastWords(day)]
        return [Nightfall(night), dawn, *morning, Discussion(day), Poll(day), Dusk(day)]

    def judge(self, *, day_over):
        left = list(self.table.sides())
        over = len(left) < 2 or self.table.round > 8
        return self.victory_for(left[0] if len(left) == 1 else "nobody", "last") if over else None

    def victory_for(self, side, reason):
        return Outcome(side, reason)

    def declare(self, deed, player):
        player.used += (deed,)
        self.end_the_day()


def until(match, kind):
    while not match.asking(kind):
        match.answer(match.questions[0].key)
    return match.asking(kind)


@pytest.fixture
def match():
    """The herbalist is called, and the pack has raided the trapper in seat 4."""
    match = Match(Village, VillageSetup(("",) * 8, DECK, Rules(), app_deals=True))
    match.answer("opening/deal", DECK)
    match.answer(until(match, "choice").key, (4,))
    match.answer("night1/raid/next")
    return match


def test_a_role_has_two_abilities_in_one_step_and_is_shown_the_victim(match):
    options = match.game.turn_for(3).options
    assert [each for each in options if each and each[0] == "cure"] == [("cure", 4)]
    assert ("poisoned", 1) in options
    assert match.game.turn_for(5).options == match.game.turn_for(TABLE).options == ()
    match.answer("night1/brew/choice", ("cure", 4))
    until(match, "suspects")
    match.correct("curfew")
    match.answer(until(match, "choice").key, (6,))
    match.answer("night2/raid/next")
    assert {each[0] for each in match.game.turn_for(MODERATOR).options if each} == {"poisoned"}


def test_eyes_open_before_the_news_whose_cause_is_secret_and_going_out_sets_a_power_off(match):
    match.answer("night1/brew/choice", None)
    match.answer(until(match, "announce").key)
    assert (match.game.eyes_open, match.view_for(TABLE).seats[3].out) == (True, "")
    match.answer(until(match, "trigger").key, 1)
    assert [seat.out for seat in match.view_for(TABLE).seats[:4]] == ["trapped", "", "", "night"]
    assert match.view_for(TABLE).speaker == 4


def test_a_vote_goes_by_weight(match):
    match.answer("night1/brew/choice", ("cure", 4))
    match.answer(until(match, "suspects").key, (1, 2))
    until(match, "counts")
    assert match.view_for(TABLE).vote.voters == tuple(range(1, 9))
    for voter in range(1, 9):
        match.answer(f"day1/vote/{voter}", 2 if voter >= 5 else 1)
    match.answer(match.asking("announce").key)
    assert match.view_for(TABLE).seats[1].out == "exiled"


@pytest.mark.parametrize("seed", range(10))
def test_it_has_undo_amends_and_corrections_for_nothing(seed):
    check_random_play(Village, VillageSetup(("",) * 8, DECK, Rules(), True), Random(seed))


@pytest.mark.parametrize("package", ["engine/hidden", "gm_app/hidden"])
def test_the_shared_code_names_no_card_step_or_side_of_fox_and_chicken(package):
    words = "|".join(map(re.escape, {*PRINTED, *SIDES, *HARMS, *PRINTED.steps}))
    files = list((ROOT / package).rglob("*.py"))
    assert len(files) > 10
    for path in files:
        source = path.read_text(encoding="utf-8")
        assert not re.findall(rf'"(?:{words})"|(?i:\bfox|chicken)', source), path


@pytest.mark.parametrize("package", ["hidden", "fox", "squid"])
def test_no_screen_reads_the_table_or_a_stage_or_takes_a_key_apart(package):
    insides = r"game\.(table|stages?|night|day|board|scorekeeper)\b|getattr\(self,"
    parsing = r"\bkey\.(r?partition|r?split|\w+with|replace)\("
    for path in ROOT.glob(f"gm_app/{package}/**/*.py"):
        # The keys of sentences are not those of questions.
        lines = (each for each in path.read_text("utf-8").splitlines() if "keys_of" not in each)
        assert not [each for each in lines if re.search(f"{insides}|{parsing}", each)], path
