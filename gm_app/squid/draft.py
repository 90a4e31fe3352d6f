"""A series that is being set up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Self

from engine.squid.box import COLOURS, TEAM_SIZE, Box
from engine.squid.table import FEWEST_TEAMS, GAMES, NAME_LIMIT, STARTERS, SquidSetup, Team

from ..play.draft import Draft
from ..play.fields import Choice, Count, Part, Press, Section, Switch, Text
from ..play.moderator_state import Host
from ..play.page import Guest
from ..play.people import new_person
from ..text.names import is_blank, name_key
from ..text.words import tr
from .box_draft import BoxDraft
from .box_file import assumed_box
from .evening import seated
from .kind import new_seed
from .preferences import squid_settings
from .team_names import name_in_use

SERIES = "series"


@dataclass(frozen=True, eq=False)
class SquidDraft(Draft):
    """All six colours are kept, in seat order, so that unticking a team loses nothing."""

    teams: Sequence[Team] = tuple(map(Team, COLOURS))
    playing: frozenset[str] = frozenset(COLOURS[:4])
    game: str = SERIES
    deals: bool = False
    by_number: bool = False
    box: Box | None = None
    keeps_score: bool = False
    # By colour: a team that had a name or a bot until a phone took it.
    displaced: Mapping[str, Team] = field(default_factory=dict)
    # While the box's values take the place of the set-up.
    open_box: BoxDraft | None = None

    @classmethod
    def after(cls, setup: SquidSetup | None) -> Self:
        if setup is None:
            return cls()
        playing = frozenset(team.colour for team in setup.teams)
        teams = [*setup.teams, *(Team(colour) for colour in COLOURS if colour not in playing)]
        game = setup.games[0] if len(setup.games) == 1 else SERIES
        return cls(teams, playing, game, setup.deals, setup.by_number, setup.box, setup.keeps_score)

    def setup(self) -> SquidSetup:
        series = self.game == SERIES
        teams = tuple(
            Team(
                team.colour,
                "" if is_blank(team.name) else " ".join(team.name.split()),
                STARTERS if series else team.size,
                team.bot and self.deals,
                person=team.person or new_person(),
            )
            for team in self.teams
            if team.colour in self.playing
        )
        games = GAMES if series else (self.game,)
        box = self.box or assumed_box()
        keeps_score = self.keeps_score and not self.deals
        return SquidSetup(box, teams, games, self.deals, self.by_number, new_seed(), keeps_score)

    def problem(self, host: Host) -> str:
        names = {team.colour: team.name for team in self.setup().teams}
        for team in filter(names.get, names):
            if shared := name_in_use(names, team):
                return tr("squid-setup-one-name", name=shared)
        return super().problem(host)

    def finish(self, host: Host) -> SquidSetup:
        return seated(host.library, self.setup())

    def start(self, host: Host, begin: Callable[[Any], object]) -> None:
        """The assumed values decide rulings, so they are shown before a real box is first used."""
        kept = squid_settings(host.library).now
        if self.deals or kept.box_confirmed or kept.box:
            super().start(host, begin)
        else:
            self.show_box(starts=True)

    def show_box(self, *, starts: bool = False) -> None:
        self.change(open_box=BoxDraft.of(self.box or assumed_box(), starts=starts))

    def type_in_box(self, name: str, text: str) -> None:
        if values := self.open_box:
            self.change(open_box=replace(values, texts={**values.texts, name: text}))

    def close_box(self) -> None:
        self.change(open_box=None)

    def use_box(self, host: Host, begin: Callable[[Any], object]) -> None:
        assert self.open_box
        box, starts, settings = (
            self.open_box.box(),
            self.open_box.starts,
            squid_settings(host.library),
        )
        confirmed = settings.now.box_confirmed or not self.deals
        settings.change(box=None if box == assumed_box() else box, box_confirmed=confirmed)
        self.change(box=box, open_box=None)
        # A phone may have changed the teams meanwhile.
        if starts and not self.problem(host):
            self.start(host, begin)

    def fields(self, host: Host) -> list[Part]:
        phones = self.on_phones(host.lobby.people)
        details = [each for team in self.teams for each in self._team_details(team)]
        order = [self._team_moves(team) for team in self.teams]
        return [
            *(self._team_row(team, team.colour in phones) for team in self.teams),
            Section("fold", details, tr("squid-setup-details"), "icons/edit"),
            Section("fold", order, tr("squid-setup-order"), "icons/swap"),
            *self._how_to_play(host),
        ]

    def change_team(self, colour: str, **changes: Any) -> None:
        self.change(teams=[replace(t, **changes) if t.colour == colour else t for t in self.teams])

    def on_phones(self, people: Collection[str]) -> dict[str, str]:
        """Who plays each team that has a phone. One that was unticked or made a bot has none."""
        teams = (t for t in self.teams if t.colour in self.playing and not (t.bot and self.deals))
        return {team.colour: team.person for team in teams if team.person in people}

    def take_colour(self, guest: Guest, colour: str) -> None:
        team = next(each for each in self.teams if each.colour == colour)
        named = team.name and name_key(team.name) != name_key(guest.name)
        had_players = colour in self.playing and (named or (team.bot and self.deals))
        self._let_play(colour, True)
        if team.person != guest.person:
            self.give_up(guest.person)
            others = {each: was for each, was in self.displaced.items() if each != colour}
            self.change(displaced=others | {colour: team} if had_players else others)
        self.change_team(colour, name=guest.name, bot=False, person=guest.person)

    def hand_over(self, person: str, to: str) -> None:
        self.change(teams=[replace(t, person=to) if t.person == person else t for t in self.teams])

    def give_up(self, person: str) -> None:
        """Their team goes back to whoever had it, or else out, if enough teams are left."""
        for team in [each for each in self.teams if each.person == person]:
            colour = team.colour
            if team.bot and self.deals:
                self.change_team(colour, name="", person="")
            elif was := self.displaced.get(colour):
                self.change_team(colour, name=was.name, bot=was.bot, person="")
            else:
                self.change_team(colour, name="", person="")
                if len(self.playing) > FEWEST_TEAMS:
                    self._let_play(colour, False)

    def _let_play(self, colour: str, plays: bool) -> None:
        self.change(playing=self.playing | {colour} if plays else self.playing - {colour})

    def _move(self, team: Team, by: int) -> None:
        teams = list(self.teams)
        seat = teams.index(team)
        other = (seat + by) % len(teams)
        teams[seat], teams[other] = teams[other], teams[seat]
        self.change(teams=teams)

    def _team_row(self, team: Team, has_phone: bool) -> Section:
        colour, title = team.colour, tr(f"squid-team-{team.colour}")
        plays = Switch(
            f"team-{colour}",
            title,
            colour in self.playing,
            partial(self._let_play, colour),
            caption=team.name,
            art="icons/phone" if has_phone else "",
            look=f"face-{colour}",
        )
        bot = Switch(
            f"bot-{colour}",
            tr("squid-setup-bot"),
            team.bot,
            lambda on: self.change_team(colour, bot=on),
            full_title=f"{title}: {tr('squid-setup-bot')}",
            look="narrow",
            shown=self.deals,
            enabled=plays.value,
        )
        return Section("row", [plays, bot])

    def _team_moves(self, team: Team) -> Section:
        colour, title = team.colour, tr(f"squid-team-{team.colour}")

        def move(way: str, by: int) -> Press:
            text = tr(f"squid-setup-{way}", team=title)
            swap = partial(self._move, team, by)
            return Press(f"{way}-{colour}", text, swap, art=f"icons/{way}", look="tool")

        return Section("row", [move("up", -1), move("down", 1)], title)

    def _team_details(self, team: Team) -> list[Part]:
        colour, title = team.colour, tr(f"squid-team-{team.colour}")
        name = Text(
            f"name-{colour}",
            tr("squid-setup-name"),
            team.name,
            lambda text: self.change_team(colour, name=text),
            limit=NAME_LIMIT,
            full_title=tr("squid-setup-name-of", team=title),
            enabled=colour in self.playing,
        )
        size = Count(
            f"size-{colour}",
            tr("squid-setup-size", team=title),
            team.size,
            lambda size: self.change_team(colour, size=size),
            least=1,
            most=TEAM_SIZE,
            fewer=tr("squid-setup-smaller", team=title),
            more=tr("squid-setup-larger", team=title),
            shown=self.game != SERIES,
            enabled=name.enabled,
        )
        return [name, size]

    def _how_to_play(self, host: Host) -> list[Part]:
        settings = squid_settings(host.library)

        def speak(on: bool) -> None:
            settings.change(spoken=on)
            self.change()

        games = {SERIES: tr("squid-setup-series")}
        games |= {game: f"{at} · {tr(f'squid-game-{game}')}" for at, game in enumerate(GAMES, 1)}
        deals = {False: tr("squid-setup-tracks"), True: tr("squid-setup-deals")}
        roles = {False: "squidtrack-referee", True: "squidtrack-scorekeeper"}
        return [
            Choice("game", tr("squid-setup-play"), self.game, self.setter("game"), games),
            Choice(
                "deals",
                tr("squid-setup-how"),
                self.deals,
                self.setter("deals"),
                deals,
                note=tr("squid-setup-deals-note") if self.deals else "",
            ),
            Choice(
                "keeps-score",
                "",
                self.keeps_score,
                self.setter("keeps_score"),
                {way: tr(key) for way, key in roles.items()},
                note=tr(f"{roles[self.keeps_score]}-note"),
                shown=not self.deals,
            ),
            Press(
                "box",
                tr("squid-setup-values" if self.deals else "squid-setup-box"),
                self.show_box,
                art="icons/edit",
            ),
            Switch("spoken", tr("squid-speech-on"), settings.now.spoken, speak),
            Switch(
                "by-number",
                tr("squid-setup-by-number"),
                self.by_number,
                self.setter("by_number"),
                shown=self.setup().real_numbers and not self.deals,
            ),
        ]
