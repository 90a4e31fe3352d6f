"""What a team's phone shows of Squid Game: the boards, and each round until it has been read."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine.game import for_the_table
from engine.squid.box import COLOURS
from engine.squid.table import GAMES
from gm_app.play.commands import Undo
from gm_app.squid.phone.telling import OwnWording
from gm_app.squid.wording import is_told
from gm_app.text.words import LANGUAGES, reading

from ..squid.tables import setup_of
from .games import with_teams_of
from .hands import among, play_squid


def teams_on_phones(table, count, *, people=None, **how):
    """By colour. The teams after the first few `people` are bots."""
    colours = COLOURS[: people or count]
    phones = dict(zip(colours, table.seat(colours).values(), strict=True))
    table.set_up("squid")
    for colour, phone in phones.items():
        phone.tap(f"team-{colour}")
    setup = setup_of(count, deals=True, bots=COLOURS[len(colours) :], **how)
    table.start("squid", with_teams_of(table.host, setup))
    return phones


def those(phone, kind, part="body"):
    return [item for item in phone.items(part) if item["kind"] == kind]


def sentences(phone, whose=""):
    paragraphs = (each for each in those(phone, "paragraph") if whose in each["look"])
    return [each["text"].strip() for paragraph in paragraphs for each in paragraph["items"]]


def is_reading(phone):
    return any(news.get("look") != "latest" for news in those(phone, "news"))


def play_a_card(phone, card):
    phone.tap(next(name for name in phone.offers() if name.endswith(f"={card}")))


class Reader:
    """All that one phone was shown on the pages that wait for it, and of the placing."""

    def __init__(self, phone):
        self.phone, self.own, self.said, self.cards, self.lamps = phone, [], [], [], []
        self.stood = set()

    def note_page(self):
        phone = self.phone
        scene = those(phone, "scene")[0]
        self.stood |= {(scene["id"], chip["id"]) for chip in those(phone, "chip")}
        if not is_reading(phone):
            return
        self.own += sentences(phone, "own")
        self.said += sentences(phone)
        cards = {
            side.get("id", "doll"): card
            for side in those(phone, "side")
            for card in side.get("items", ())
            if card["kind"] == "playing"
        }
        if lamp := cards.pop("doll", None):
            self.lamps.append(lamp.get("text", ""))
        if cards:
            self.cards.append({team: card["id"] for team, card in cards.items()})


def check_every_event_was_shown(reader, team, match, language):
    view, events = match.game.public_view(), for_the_table(match.game.events)
    assert reader.cards == [
        {team: str(card) for team, card in each["cards"]} for each in events if each.kind == "cards"
    ]
    assert reader.lamps == [" ".join(map(str, e["red"])) for e in events if e.kind == "doll"]
    wanted, fates = Counter(), Counter()
    with reading(language):
        words = OwnWording(view, team)
        for event in events:
            if event.kind == "ready":
                words.game = event["game"]
            elif event.kind == "placed":
                assert (words.game, str(event["member"])) in reader.stood
            elif "members" in event.facts and is_told(event):
                for own in (True, False):
                    if part := tuple(m for m in event["members"] if words.owns(m) == own):
                        told = type(event)(event.kind, "table", {**event.facts, "members": part})
                        wanted.update(words.sentences([told]))
                        fates.update(words.sentences([told]) if own else ())
            elif event.kind not in ("cards", "first", "won"):
                wanted.update(words.sentences([event]))
    assert len(wanted) > 100
    assert wanted - Counter(reader.said) == Counter()
    assert fates - Counter(reader.own) == Counter()


@pytest.mark.parametrize("seed", range(2))
def test_over_a_series_of_six_teams_each_phone_is_shown_every_event_of_each_round(table, seed):
    """The phones fall rounds behind before they read on."""
    rng, phones = Random(seed), teams_on_phones(table, 6, seed=seed, size=3)
    languages = dict(zip(phones, LANGUAGES * 3, strict=True))
    readers = {team: Reader(phone) for team, phone in phones.items()}
    playing, fell_behind = list(phones), 0
    for team in phones:
        table.board.disconnect_phone(team)
    while playing:
        # A phone is looked at only when the game waits for it.
        asked = map(table.match.game.acting_team, table.match.questions)
        team = rng.choice([each for each in asked if each] or playing)
        # One at a time, since the others' pages would only slow the test down.
        phone = phones[team]
        phone.connect(languages[team])
        while not those(phone, "winner"):
            readers[team].note_page()
            fell_behind += "skip" in phone.offers()
            assert not re.search(r"[{}]|None|[Cc]lick", phone.text())
            if languages[team] == "en":
                asked = " ".join(item.get("text", "") for item in phone.items("foot"))
                assert not re.search(r"\b([Ii]ts|It has)\b", asked)
                assert not re.search(
                    rf"\b({team.title()}|Its)\b", " ".join(sentences(phone, "own"))
                )
            if not play_squid(phone, rng):
                break
        else:
            playing.remove(team)
        table.board.disconnect_phone(team)
    assert fell_behind
    for team, reader in readers.items():
        check_every_event_was_shown(reader, team, table.match, languages[team])


def test_each_dismisses_the_introduction_alone_and_it_mentions_the_timer(table):
    phones = teams_on_phones(table, 3)
    before = phones["pink"].page
    assert "At 00:00, all who are not safe are out" in phones["pink"].text()
    phones["white"].tap("go")
    play_a_card(phones["white"], 1)
    assert phones["pink"].page == before
    phones["pink"].tap("go")
    assert among(phones["pink"].offers(), "red_light/round1/pink")


def a_round_of_red_light(table):
    """With this seed the doll catches 2, 3 and 4."""
    phones = teams_on_phones(table, 3, seed=3)
    for phone, card in zip(phones.values(), (4, 1, 2), strict=True):
        phone.tap("go")
        play_a_card(phone, card)
    return phones


def test_a_round_starts_with_the_own_teams_fate_and_stays_whatever_the_others_tap(table):
    white, pink, red = a_round_of_red_light(table).values()
    assert [item["kind"] for item in white.page["body"]] == ["news", "sides", "scene", "paragraph"]
    assert sentences(white, "own") == [
        "You played 4.",
        "Red light for 2, 3, 4.",
        "Your no.\xa01 is caught, nearest the doll: out.",
    ]
    assert sentences(pink, "own")[-1] == "You move 1."
    assert "White no. 1 is caught, nearest the doll: out." in sentences(pink, "others")
    report = white.page
    for phone in (pink, red):
        phone.tap("go")
        play_a_card(phone, 1)
    white.connect()
    assert white.page == report
    white.tap("go")
    play_a_card(white, 1)
    white.tap("earlier")
    assert white.page["body"] == report["body"]
    white.tap("before")
    assert "How it is played" in white.text()
    white.tap("now")
    assert "Round 2" in white.text() and is_reading(white)


def test_a_round_that_is_undone_and_played_otherwise_is_told_anew(table):
    white, _, red = a_round_of_red_light(table).values()
    white.tap("go")
    table.send(Undo())
    assert not is_reading(red)
    play_a_card(red, 1)
    assert "Red moves 1." in sentences(white)
    assert is_reading(white)


def test_after_a_restart_a_phone_has_the_last_round_and_the_earlier_ones(table):
    white = a_round_of_red_light(table)["white"]
    report = white.page
    table.restart()
    assert white.page == report


def test_the_ropes_come_one_at_a_time_with_the_losers_cards(table):
    rng, (phone,) = Random(1), teams_on_phones(table, 4, people=1, games=["tug_of_war"]).values()
    while "Rope 1" not in phone.page["head"][0].get("note", ""):
        play_squid(phone, rng)
    view = table.match.game.public_view()
    for rope in (1, 2, 3):
        pulled = [each for each in view.members.values() if each.place and each.place[0] <= rope]
        cards = [card for card in those(phone, "playing") if card.get("look") != "back"]
        assert {card["id"] for card in cards} == {
            f"{each.id}/{view.cards[each.id]}" for each in pulled if view.cards[each.id] is not None
        }
        fallen = {chip["id"] for chip in those(phone, "chip") if "out" in chip["look"].split()}
        assert fallen == {str(each.id) for each in pulled if each.fate == "out"} != set()
        phone.tap("go")
    assert table.match.over


def test_dalgona_has_the_turned_cards_the_deck_and_the_odds_beside_the_choice(table):
    rng, (phone,) = Random(1), teams_on_phones(table, 3, people=1, games=["dalgona"]).values()
    while "option-stop" not in phone.offers():
        play_squid(phone, rng)
    turned = table.match.game.board.turned
    shown, deck = (each["items"] for each in those(phone, "tray", "foot")[0]["items"][:2])
    assert [card["id"] for card in shown] == turned
    assert {card["id"]: card["note"] for card in deck} == {
        card: f"×{count - turned.count(card)}"
        for card, count in table.match.setup.box.dalgona_cards.items()
    }
    assert those(phone, "odds", "foot")[0]["text"] == f"1 in {11 - len(turned)}"


@pytest.mark.parametrize("game", GAMES)
def test_every_member_is_on_the_board_and_a_tap_in_a_crowd_answers_nothing(table, game):
    """Six full teams are the most that a board ever holds."""
    (phone,) = teams_on_phones(table, 6, people=1, games=[game], size=12, seed=2).values()
    rng = Random(2)
    for _ in range(24):
        if those(phone, "winner"):
            break
        chips = those(phone, "chip")
        for x, y, width, height in (each["at"] for each in (*chips, *those(phone, "button"))):
            assert min(x, y) >= 0 and max(x + width, y + height) <= 100.2
        if not is_reading(phone):
            active = table.host.room.view.those("active")
            assert {str(each.id) for each in active} <= {chip["id"] for chip in chips}
        lit = [chip for chip in chips if "tap" in chip]
        for one, other in combinations(lit, 2):
            if max(abs(one["at"][axis] - other["at"][axis]) for axis in (0, 1)) < 9:
                moves = len(table.match.moves)
                phone.tap(one["tap"])
                assert len(table.match.moves) == moves
                assert {f"option-{each['tap']}" for each in (one, other)} <= set(phone.offers())
                break
        assert all(chip["value"] for chip in chips)
        assert play_squid(phone, rng)


def test_the_end_has_the_winner_by_its_own_shape_the_chart_and_the_evenings_score(table):
    rng, phones = Random(1), teams_on_phones(table, 3, games=["final"], size=2, wins=(2, 0, 0))
    while any(play_squid(phone, rng) for phone in phones.values()):
        pass
    view = table.match.game.public_view()
    for team, phone in phones.items():
        (banner,), title = those(phone, "winner"), phone.page["head"][0]
        assert banner["look"] == f"team-{view.winner}"
        assert banner["text"] == (
            "You win!" if team == view.winner else f"{view.winner.title()} wins!"
        )
        assert "look" not in title
        props = those(phone, "prop")
        wins = [int(each["text"]) for each in props if each["id"] == "wins"]
        assert wins == [2 * (each == "white") + (each == view.winner) for each in phones]
        figures = [int(each["text"]) for each in props if each["id"] == "figure"]
        assert figures == [n for score in view.scores for n in (score.started, score.survived)]
