"""A whole game of Werewolf with no judge, with an election, a shot and a self-destruct."""

from ..phones.games import names_for
from ..phones.werewolf import deal

CARDS = ("werewolf", "white_wolf_king", "seer", "witch", "hunter", "knight", "villager")


class Starter:
    """What `deal` needs, for a desk."""

    def __init__(self, desk):
        self.host, self.start = desk.host, desk.shell.start


def with_no_judge(browser, midway=lambda phones: None, **how):
    """`midway` is called while the sheriff is being voted for."""
    desk = browser.desk
    phones = {s: browser.player(name, **how) for s, name in enumerate(names_for(len(CARDS)), 1)}
    deal(Starter(desk), CARDS, at_once=True, sheriff="single", victory="all")
    for phone in phones.values():
        phone.tap("seen")

    def until(where):
        def there():
            desk.settle()
            view = desk.host.room.view
            return where in (view.step, view.phase)

        assert desk.clock.run_until(there), where

    def speeches():
        while speaker := desk.host.state.floor.speaker:
            phones[speaker].tap("spoken")

    until("wave1")
    for seat, pick in ((1, 5), (2, 5), (3, 1), (7, 2)):
        phones[seat].tap(f"pick-{pick}")
    yield "wave-pack", phones[2]
    yield "wave-idle", phones[7]
    until("wave2")
    yield "wave-witch", phones[4]
    until("reading")
    yield "wave-reading", phones[3]
    until("standing")
    for seat in (1, 3, 5):
        phones[seat].tap("stand")
    yield "no-judge-standing", phones[3]
    until("campaign")
    yield "no-judge-campaign", phones[desk.host.state.floor.speaker]
    phones[1].tap("withdraw")
    speeches()
    until("vote")
    phones[4].tap("seat-5")
    midway(phones)
    until("power")
    phones[5].tap("seat-1")
    yield "no-judge-power", phones[5]
    until("badge")
    phones[5].tap("seat-3")
    yield "no-judge-badge", phones[5]
    phones[5].tap("sure")
    until("discussion")
    yield "no-judge-direction", phones[3]
    phones[3].tap("seat-4")
    phones[3].hold()
    yield "no-judge-card", phones[3]
    phones[3].let_go()
    phones[2].tap("cut-in")
    yield "no-judge-cut-in", phones[2]
    phones[2].tap("blast")
    yield "no-judge-takes", phones[2]
    phones[2].tap("seat-3")
    yield "no-judge-hold", phones[2]
    phones[2].tap("sure")
    until("over")
    yield "no-judge-victory", phones[7]
