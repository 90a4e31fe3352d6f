"""What a player reads by day: the speaker, the ballots, the news, and at the end everything."""

from gm_app.play.commands import Answer, Correct, Undo
from gm_app.play.page import Item, texts
from gm_app.web.guest_pages import GuestPages

from .games import seated, to_the_vote, until_phase
from .handset import Handset
from .village import Village


def with_look(phone, look):
    return [item for item in phone.items() if look in item.get("look", "").split()]


def speaker(phone):
    bars = (item for item in phone.items("head") if item["kind"] == "speaker")
    return next(((bar["text"], bar.get("note", "")) for bar in bars), None)


def ballots(phone):
    """Each table's title and rows, as they read."""

    def read(item):
        own = (item.get(key, "") for key in ("value", "text", "note"))
        return " ".join(filter(None, (*own, *map(read, item.get("items", ())))))

    return [(each["text"], *map(read, each["items"])) for each in with_look(phone, "ballots")]


def headline(phone):
    return "".join(item["text"] for item in with_look(phone, "headline"))


def test_who_speaks_who_is_next_and_for_how_long(table):
    village = Village(table, sheriff="single")
    phones = village.phones
    assert speaker(phones[1]) is None
    village.judge("seat-1", "seat-5", "next")
    first, second = table.host.state.floor.order
    names = {1: "1 Ann", 5: "5 Ed"}
    assert speaker(phones[9]) == (names[first], f"Next: {names[second]}")
    assert speaker(phones[first]) == ("Your turn to speak", f"Next: {names[second]}")
    assert speaker(phones[second]) == (names[first], "You are next")
    table.wait(5)
    assert phones[9].clock == "0:40"
    village.judge("next")
    assert speaker(Handset(table, "onlooker")) == (names[second], "The last to speak")
    village.judge("next")
    assert speaker(phones[9]) is None


def test_a_day_with_an_election_a_shot_and_two_runoffs_where_some_have_no_phone(table):
    village = Village(table, range(1, 11), knifed=(7,), sheriff="single")
    phones, judge, vote = village.phones, village.judge, village.vote
    judge("seat-1", "seat-5", "next", "skip-speeches", "next")
    assert "seat-5" not in phones[1].offers()
    vote({1: (2, 3, 4, 8), 5: (6, 7, 9), None: (10,)})
    judge("seat-5", "abstain")
    assert ballots(phones[9]) == [] and "voted for" not in phones[9].text()
    judge("next", "skip-speeches")
    vote({1: (2, 3, 4), 5: (6, 7, 8, 9, 10)})
    judge("seat-5", "seat-1", "next")
    (badge,) = (item for item in phones[9].items() if item.get("art") == "werewolf/sheriff")
    assert badge in with_look(phones[5], "me")[0]["items"]
    assert "Gus" not in headline(phones[9])
    judge("next", "seat-2", "pass")
    assert headline(phones[9]) == (
        "5 Ed became sheriff. 7 Gus went out in the night. 7 Gus shot 2 Bo. 2 Bo is out: shot."
    )
    judge("next", "next", "clockwise", "skip-speeches")
    vote({1: (6, 8, 9), 6: (1, 3, 4), None: (5, 10)})
    judge("abstain", "abstain", "next", "skip-speeches")
    vote({1: (5, 8), 6: (3, 4), None: (9, 10)})
    judge("abstain", "abstain", "next")
    assert headline(phones[9]) == "1 Ann was exiled.\nVotes: 1 Ann × 2.5, 6 Flo × 2."
    assert ballots(phones[7]) == [
        (
            "Day 1: the vote (runoff)",
            *("1 Ann 2.5 votes 8 5 ×1.5", "6 Flo 2 votes 3 4", "Abstained 9 10 11 12"),
        ),
        ("Day 1: the vote", "1 Ann 3 votes 6 8 9", "6 Flo 3 votes 1 3 4", "Abstained 5 10 11 12"),
        ("Day 1: the election (runoff)", "5 Ed 6 votes 6 7 8 9 10 11", "1 Ann 4 votes 2 3 4 12"),
        (
            "Day 1: the election",
            "1 Ann 4 votes 2 3 4 8",
            "5 Ed 4 votes 6 7 9 11",
            "Abstained 10 12",
        ),
    ]
    assert ballots(village.remote) == ballots(phones[7])
    assert ["You are out" in phones[seat].text() for seat in (7, 9)] == [True, False]
    judge("undo")
    assert len(ballots(phones[7])) == 3


def test_counted_hands_have_a_table_with_no_voters_and_it_waits_for_the_voice(table):
    phones = seated(table, "fox", "fox")
    to_the_vote(table, (1, 3))
    table.send(Answer(table.match.asking("counts").key, ((1, 3), (3, 5))))
    table.voice.set_paused(True)
    table.send(Answer(table.match.asking("announce").key))
    assert ballots(phones[4]) == [] and speaker(phones[4]) is None
    table.voice.set_paused(False)
    until_phase(table, "dusk")
    assert ballots(phones[4]) == [("Day 1: the vote", "3 Cy 5 votes", "1 Ann 3 votes")]
    assert speaker(phones[4]) == ("3 Cy", "")


def test_the_boards_name_cards_and_house_rules(table):
    shown = Village(table, [9], witch_saves_self="always").phones[9].text()
    for told in (
        "Classic with Guard",
        "Werewolf × 4",
        "Seer\n",
        "The Witch saves herself: On any night",
    ):
        assert told in shown


def test_cards_and_the_recap_come_once_the_end_has_been_said(table):
    village = Village(table, [7, 9], knifed=(7,))
    phone, secret = village.phones[7], "Werewolves (1 Ann, 2 Bo, 3 Cy, 4 Di) knifed 7 Gus."

    def cards():
        return [item["art"] for item in phone.items() if item["kind"] == "tile"][3:6]

    table.send(Correct("concede", "good"))
    table.voice.set_paused(True)
    table.wait(1)
    village.remote.tap("next")
    assert secret not in phone.text() and cards() == ["werewolf/back"] * 3
    table.voice.set_paused(False)
    table.wait(20)
    assert secret in phone.text()
    assert cards() == ["werewolf/werewolf", "werewolf/seer", "werewolf/witch"]
    table.send(Undo())
    assert secret not in phone.text()


def test_in_a_browser_an_unfolded_table_stays_shut_once_it_is_shut(browser, desk, monkeypatch):
    rows = ["first"]

    def fill(_pages, page, *_):
        page.body.append(Item("fold", "Ballots", look="unfolded", items=texts("", *rows)))

    monkeypatch.setattr(GuestPages, "fill", fill)
    phone = browser.player()
    assert "first" in phone.text()
    phone.touch("summary")
    rows.append("second")
    desk.shell.phones.board.flush()
    assert "second" not in phone.text()
    phone.touch("summary")
    phone.sees("second")
