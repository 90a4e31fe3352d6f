"""A player's own marks on the seats."""

from gm_app.play.commands import Correct
from gm_app.play.exchange import exported

from .games import envelopes, seated, until_phase
from .handset import Handset
from .village import TWELVE, Village, deal, names_for, night


def marks(phone):
    """By seat number: the side, and the card that it claims."""
    found = {}
    for tile in (item for item in phone.items() if item["kind"] == "tile"):
        said = [each["text"] for each in tile.get("items", ()) if each["kind"] == "tag"]
        if "claimed" in tile.get("look", ""):
            said.append(tile["art"])
        if said:
            found[int(tile["value"])] = " ".join(said)
    return found


def mark(phone, *taps):
    for name in ("pens", *taps, "pens-away"):
        assert phone.tap(name) == ""


def test_a_seat_takes_a_side_and_a_claim_and_a_second_tap_rubs_one_out(table):
    phone = Village(table, [9]).phones[9]
    mark(phone, "mark-1", "mark-2", "mark-3", "pen-card-seer", "mark-1", "mark-5")
    mark(phone, "mark-2", "pen-side-good", "mark-3", "pen-card-witch", "mark-5")
    assert marks(phone) == {1: "Wolf werewolf/seer", 3: "Good", 5: "werewolf/witch"}
    phone.tap("pens")
    claims = [name.removeprefix("pen-card-") for name in phone.offers() if "pen-card" in name]
    assert claims == ["seer", "witch", "hunter", "guard", "villager"]
    assert "pens" not in Handset(table, "onlooker").offers()


def test_they_reach_no_other_phone_and_no_export_and_survive_a_restart(table):
    village = Village(table, [1, 9])
    phone, others = village.phones[9], (village.phones[1], village.remote)
    saved = table.host.state.session.saved

    def elsewhere():
        return [list(each.received) for each in others], exported(table.host.library.load(saved.id))

    before = elsewhere()
    mark(phone, "mark-1", "pen-card-seer", "mark-5")
    assert elsewhere() == before
    table.restart()
    assert (marks(phone), marks(village.phones[1])) == ({1: "Wolf", 5: "werewolf/seer"}, {})


def test_a_substitute_starts_afresh_and_so_does_the_next_game(table):
    phone, late = Village(table, [9]).phones[9], Handset(table, "late")
    mark(phone, "mark-1")
    late.tap("join", "Zoe")
    (person,) = table.host.lobby.waiting
    table.send(Correct("substitute", (9, "Zoe", person)))
    assert "pens" in late.offers() and marks(late) == marks(phone) == {}
    mark(late, "mark-2")
    table.send(Correct("concede", "good"))
    table.go_on()
    deal(table, ("Zoe", *names_for(12)[1:]), TWELVE)
    night(table.host, pack=())
    table.listen()
    table.settle()
    mark(late, "mark-3")
    assert marks(late) == {3: "Wolf"}
    assert table.host.library.names("private-marks") == [table.host.state.session.saved.id]


def test_marks_that_cannot_be_read_are_as_none(table):
    phone = Village(table, [9]).phones[9]
    table.host.library.keep("private-marks", table.host.state.session.saved.id, [1, "x"])
    mark(phone, "mark-1")
    assert marks(phone) == {1: "Wolf"}


def test_a_vote_takes_the_pen_away_and_a_tap_that_was_meant_for_it_is_no_ballot(table):
    village = Village(table)
    phone = village.phones[9]
    village.judge("next")
    phone.tap("pens")
    village.judge("next")
    phone.tap("mark-1")
    marking = phone.page["key"]
    table.wait(1)
    village.remote.tap("skip-speeches")
    assert phone.send("mark-2", key=marking).late
    assert "marking has ended" in phone.tap("seat-2")
    assert envelopes(table) == {} and "pens" not in phone.offers()
    table.wait(1)
    phone.tap("seat-2")
    mark(phone, "mark-3")
    assert envelopes(table) == {9: 2} and marks(phone) == {1: "Wolf", 3: "Wolf"}


def test_with_no_moderator_a_mark_is_no_accusation_and_the_night_shows_none(table):
    phones = seated(table, "fox", moderated=False)
    until_phase(table, "discussion")
    mark(phones[2], "mark-1", "pen-card-chicken", "mark-3")
    assert table.host.room.view.fingers == {}
    phones[2].tap("seat-4")
    assert table.host.room.view.fingers == {2: 4}
    assert marks(phones[2]) == {1: "Fox", 3: "cards/chicken"}
    phones[2].tap("pens")
    table.wait_until(lambda: table.host.room.view.phase == "vote")
    table.wait(1)
    for phone in phones.values():
        phone.tap("seat-4")
    phones[2].tap("pens")
    until_phase(table, "night")
    assert (
        phones[2].page["body"] == phones[3].page["body"] and "pens-away" not in phones[2].offers()
    )


def test_in_a_browser_no_mark_moves_a_seat_and_a_reload_keeps_them(browser, desk):
    phone = browser.player("Ann")
    deal(desk.shell, names_for(12), TWELVE)
    night(desk.host, pack=())
    rows = """[...document.querySelectorAll(".tile")].map((each) => each.offsetHeight)"""
    phone.tap("pens")
    before = phone.run(rows)
    for name in ("mark-2", "pen-card-seer", "mark-5"):
        phone.tap(name)
    assert phone.run(rows) == before
    phone.do(phone.page.reload)
    phone.sees("Seer?")
    assert phone.run("document.querySelector('.tile:has(.tag.bad)').dataset.value") == "2"
