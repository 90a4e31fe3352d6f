"""Games of Werewolf with a judge, who has a remote. The test decides the deal."""

from unittest.mock import patch

from engine.match import Entry
from engine.werewolf.setup import HouseRules, WerewolfSetup
from gm_app.play.commands import Answer

from .games import names_for, people_called

# 預女獵守, with the wolves in seats 1 to 4.
TWELVE = (*["werewolf"] * 4, "seer", "witch", "hunter", "guard", *["villager"] * 4)


def deal(starter, names, cards, **rules):
    people = people_called(starter.host, names)
    setup = WerewolfSetup(
        names, tuple(sorted(cards)), HouseRules(**rules), app_deals=True, seed=1, people=people
    )
    dealt = iter([Entry("answer", "opening/deal", tuple(cards))])
    with patch("gm_app.hidden.kind.automatic", side_effect=lambda _: next(dealt, None)):
        starter.start("werewolf", setup)


def night(host, **choices):
    """Until eyes open. The judge enters these choices by role, and passes for everybody else."""
    match = host.state.match
    while not match.game.public_view().by_day:
        asked, entries = match.questions[0], len(match.moves)
        host.carry_on(
            Answer(asked.key, choices.get(asked.actor) if asked.kind == "choice" else True)
        )
        assert len(match.moves) > entries, asked


class Village:
    """The first morning. Only the seats `with_phones` have one."""

    def __init__(self, table, with_phones=range(1, 13), knifed=(), **rules):
        names = names_for(len(TWELVE))
        joined = table.seat([names[seat - 1] for seat in with_phones])
        self.table, self.remote = table, table.remote()
        self.phones = dict(zip(with_phones, joined.values(), strict=True))
        deal(table, names, TWELVE, **rules)
        night(table.host, pack=knifed)
        self.listen()

    def judge(self, *taps):
        for name in taps:
            self.table.wait(1)
            assert self.remote.tap(name) == ""
            self.listen()

    def listen(self):
        self.table.listen()
        self.table.settle()

    def vote(self, ballots):
        """By target. Those who vote for None abstain."""
        for target, voters in ballots.items():
            for voter in voters:
                assert self.phones[voter].tap(f"seat-{target}" if target else "abstain") == ""
