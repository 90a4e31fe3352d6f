"""Judges Werewolf on a `Desk`, by clicks on the real screens."""

from engine.werewolf.setup import HouseRules, WerewolfSetup

# 預女獵白, by seat.
TWELVE = (
    *("villager", "werewolf", "seer", "villager", "werewolf", "witch"),
    *("hunter", "werewolf", "villager", "idiot", "werewolf", "villager"),
)


class Judge:
    """`cards` are what the players hold, by seat. The app learns them as they wake."""

    def __init__(self, desk, cards=TWELVE):
        self.desk, self.cards = desk, cards

    @property
    def view(self):
        return self.desk.game.public_view()

    @property
    def picture(self):
        return {seat.id: seat for seat in self.desk.page.board.picture.seats}

    def seat(self, *players):
        for player in players:
            board = self.desk.page.board
            self.desk.click_at(board.viewport(), board.spot_of(player))

    def next(self, times=1):
        for _ in range(times):
            self.desk.click("next")

    def start(self, names=(), **rules):
        names = tuple(names)[: len(self.cards)] or ("",) * len(self.cards)
        self.desk.shell.start(
            "werewolf", WerewolfSetup(names, self.cards, HouseRules(**rules), seed=1)
        )
        self.desk.settle()
        return self

    def enter_who_woke(self):
        while asked := self.desk.match.asking("holder"):
            self.seat(next(s for s in asked.options if self.cards[s - 1] == asked.actor))

    def night(self, until="dawn", **picks):
        """Play up to a step. A pick is a seat, several seats, or the name of a button."""
        desk = self.desk
        while (step := self.view.step) != until:
            self.enter_who_woke()
            if desk.match.questions[0].kind == "choice":
                pick = picks.get(step, "pass")
                if isinstance(pick, str):
                    desk.click(pick)
                else:
                    self.seat(*(pick if isinstance(pick, tuple) else (pick,)))
            elif desk.game.turn_for("moderator").dummy:
                desk.clock.run_until(lambda step=step: self.view.step != step)
                desk.settle()
            else:
                self.next()

    def ballots(self, votes):
        """By target: their voters, or "rest" for all who have not voted yet."""
        for at, (target, voters) in enumerate(votes.items()):
            if at and target in self.view.vote.voters:
                self.desk.click("next" if self.desk.find("the-others") else "cancel")
            self.seat(target)
            if voters == "rest":
                self.desk.click("the-others")
            else:
                self.seat(*voters)
        if self.desk.find("the-others"):
            self.next()
