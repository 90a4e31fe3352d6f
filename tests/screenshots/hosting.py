"""The laptop's screens for phones. The phones themselves have no browser here."""

from unittest.mock import patch

from gm_app.play.commands import Answer
from gm_app.ui.screens.phones import PATIENCE
from gm_app.web.addresses import Address

from ..phones.games import deal, names_for
from ..phones.handset import Handset, Nearby

CARDS = ("fox", "furlicia", "little_chick", "mother_hen", *["chicken"] * 5)


def scenes(desk):
    desk.shell._phone_settings.change(port=0)
    with patch("gm_app.web.phones.own_addresses", lambda: [Address("127.0.0.1", "lo", "other")]):
        yield from _scenes(desk)


def _scenes(desk):
    desk.shell.set_up("fox")
    desk.settle()
    desk.click("phones")
    yield "phones-waiting"
    desk.clock.advance(PATIENCE)
    desk.shell.phones.changed.emit()
    yield "phones-checklist"
    nearby = Nearby(desk)
    phones = nearby.seat(names_for(9))
    yield "phones-joined"
    desk.click("moderators-code")
    yield "phones-remote"
    desk.click("close")
    desk.click("next")
    desk.click("alone")
    yield "phones-no-moderator"

    deal(desk.shell, CARDS, moderated=False)
    nearby.settle()
    phones[1].tap("seen")
    yield "closed-looking"
    for phone in list(phones.values())[1:]:
        phone.tap("seen")
    desk.clock.run_until(lambda: desk.host.room.view.step == "G")
    yield "closed-night"
    desk.clock.run_until(lambda: desk.host.room.view.phase == "vote")
    nearby.settle()
    phones[2].tap("seat-1")
    yield "closed-vote"
    desk.click("open-board")
    yield "closed-asking"
    desk.click("sure")
    yield "closed-opened"
    Handset(nearby, "late").tap("claim-3")
    desk.shell.show_phones()
    desk.click("code-5")
    yield "phones-seats"
    desk.click("close")
    desk.shell.notices.remove(desk.shell.notices.texts[0])
    yield from _sealed_ballots(desk, nearby, phones)


def _sealed_ballots(desk, nearby, phones):
    """With a moderator, and a tenth player who has no phone."""
    deal(desk.shell, (*CARDS, "chicken"), abstain=True)
    while not (asked := desk.match.asking("suspects")):
        first = desk.match.questions[0]
        passing = () if first.actor == "pack" else None
        desk.host.send(Answer(first.key, passing if first.kind == "choice" else True))
    desk.host.send(Answer(asked.key, (1, 2, 5), "next"))
    nearby.settle()
    for seat in (1, 3, 4):
        phones[seat].tap("seat-2")
    yield "ballots-no-phone"
    desk.host.pick(1)
    yield "ballots-waiting"
    desk.host.pick(9)
    yield "ballots-for-a-phone"
    desk.host.pick(5)
    for seat in (2, 5, 6, 7, 8):
        phones[seat].tap("seat-1")
    yield "ballots-all-in"
    desk.click("next")
    yield "ballots-result"
