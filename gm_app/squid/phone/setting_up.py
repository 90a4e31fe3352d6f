"""Before a series: each phone takes a colour, and the remote chooses how to play."""

from collections.abc import Collection
from dataclasses import replace

from engine.squid.table import GAMES

from ...play.page import Guest, Item, Page, doing, group, looks
from ...text.words import tr
from ..draft import SERIES, Draft


def take_colour(draft: Draft, guest: Guest, colour: str) -> None:
    give_up_colour(draft, guest.person)
    draft.playing.add(colour)
    draft.change_team(colour, name=guest.name, bot=False, person=guest.person)


def give_up_colour(draft: Draft, person: str) -> None:
    draft.teams = [replace(t, name="", person="") if t.person == person else t for t in draft.teams]


def _on_phones(draft: Draft, people: Collection[str]) -> dict[str, str]:
    """Who plays each team that has a phone. One that was unticked or made a bot has none."""
    teams = (t for t in draft.teams if t.colour in draft.playing and not (t.bot and draft.deals))
    return {team.colour: team.person for team in teams if team.person in people}


def lobby_page(page: Page, draft: Draft, people: Collection[str]) -> None:
    taken, tiles = _on_phones(draft, people), []
    for team in draft.teams:
        colour, mine = team.colour, taken.get(team.colour) == page.guest.person
        take = None if colour in taken else doing(take_colour, draft, page.guest, colour)
        name = team.name if colour in draft.playing else ""
        tile = Item("tile", tr(f"squid-team-{colour}"), name, look=looks(f"team-{colour}", on=mine))
        tile.tap = page.offer(f"team-{colour}", take)
        tiles.append(tile)
    page.title = Item("title", tr("squid-title"), page.guest.name, "icons/people")
    page.body.append(group("teams asking", *tiles))
    has_team = page.guest.person in taken.values()
    page.foot.append(Item("text", tr("phone-pick-colour", has=has_team), look="hint"))


def remote_page(page: Page, draft: Draft, people: Collection[str]) -> None:
    def choices(field: str, title: str, named: dict[object, str]) -> Item:
        buttons = (
            page.button(
                f"{field}-{each}",
                text,
                doing(setattr, draft, field, each),
                looks(on=each == getattr(draft, field)),
            )
            for each, text in named.items()
        )
        return group("choices", *buttons, text=title)

    page.title = Item("title", tr("squid-title"), art="icons/people")
    phones = _on_phones(draft, people)
    for team in draft.teams:
        colour, plays = team.colour, team.colour in draft.playing
        change = draft.playing.discard if plays else draft.playing.add
        name, text = (
            f"{'drop' if plays else 'take'}-{colour}",
            team.name or tr(f"squid-team-{colour}"),
        )
        art = "icons/phone" if colour in phones else ""
        row = [
            page.button(name, text, doing(change, colour), looks(f"face-{colour}", on=plays), art)
        ]
        if draft.deals and plays:
            bot = doing(lambda team: draft.change_team(team.colour, bot=not team.bot), team)
            name = f"{'human' if team.bot else 'bot'}-{colour}"
            row.append(page.button(name, tr("squid-setup-bot"), bot, looks("narrow", on=team.bot)))
        page.body.append(group("last", *row))
    games: dict[object, str] = {game: tr(f"squid-short-{game}") for game in GAMES}
    page.body += [
        choices("game", tr("squid-setup-play"), {SERIES: tr("squid-setup-series"), **games}),
        choices(
            "deals",
            tr("squid-setup-how"),
            {False: tr("squid-setup-tracks"), True: tr("squid-setup-deals")},
        ),
    ]
    ways: dict[object, str] = {False: tr("squidtrack-referee"), True: tr("squidtrack-scorekeeper")}
    page.body += [] if draft.deals else [choices("keeps_score", "", ways)]
