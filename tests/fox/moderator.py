"""Moderates Fox & Chicken on a `Desk`, by clicks on the real screens."""

from PySide6.QtCore import Qt

from engine.fox.cards import PRINTED
from engine.fox.setup import FoxSetup, HouseRules

from ..desk import CTRL
from .tables import NAMES


class Moderator:
    """Players are given by id, which is the seat number until somebody joins or moves."""

    def __init__(self, desk):
        self.desk, self._holders = desk, {}

    @property
    def view(self):
        return self.desk.game.public_view()

    @property
    def picture(self):
        return {seat.id: seat for seat in self.desk.page.board.picture.seats}

    def seat(self, *players, button=Qt.MouseButton.LeftButton):
        for player in players:
            board = self.desk.page.board
            self.desk.click_at(board.viewport(), board.spot_of(player), button)

    def next(self, times=1):
        for _ in range(times):
            self.desk.click("next")

    def set_up(self, names, cards=None):
        """From the home screen to the deal, with the suggested deck unless `cards` are given."""
        desk = self.desk
        desk.click("new-fox")
        desk.paste("\n".join(names))
        self.next()
        if cards:
            for card in PRINTED.specials:
                if desk.find(f"card-{card}").isChecked() != (card in cards):
                    desk.click(f"card-{card}")
            draft = desk.page.content._draft
            while extra := draft.deck.count("fox") - list(cards).count("fox"):
                desk.click("minus" if extra > 0 else "plus")
        self.next()

    def start(self, *cards, players=8, names=NAMES, own=(), **rules):
        """Skip the set-up screens: these cards from seat 1 on, then plain chickens."""
        cards += ("chicken",) * (players - len(cards))
        setup = FoxSetup(tuple(names[:players]), cards, HouseRules(**rules), own_cards=own)
        self.desk.shell.start("fox", setup)
        self.desk.settle()
        self.roll_call(dict(enumerate(cards, 1)))
        return self

    def roll_call(self, cards):
        """`cards` says what each player drew. It ends at the first nightfall."""
        known = self.view.cards
        self.next(2)
        self.seat(*(player for player, card in cards.items() if known[card].in_pack))
        self.next()
        self._holders = {card: player for player, card in cards.items() if known[card].special}
        while question := self.desk.match.asking("holder"):
            self.seat(self._holders[question.actor])
        if self.view.phase == "opening":
            self.next()

    def night(self, until="O", **choices):
        """Play up to the start of a step; a role that is left out passes."""
        while self.view.step != until:
            if self.view.step == "N'":
                self._choose("darth_vixen", choices.get("darth_vixen"))
                continue
            if question := self.desk.match.asking("holder"):
                self.seat(self._holders[question.actor])
            if question := self.desk.match.asking("choice"):
                self._choose(question.actor, choices.get(question.actor))
            self.next()

    def to_discussion(self):
        while self.view.phase != "discussion":
            self.next()

    def vote(self, counts):
        """From anywhere before the vote to its announcement."""
        if self.view.phase != "vote":
            self.to_discussion()
            self.seat(*(set(counts) ^ set(self.view.suspects)))
            self.next()
        while self.view.runoff and self.desk.host.state.floor.waiting:
            self.next()
        for suspect, votes in counts.items():
            self.seat(*[suspect] * votes)
        self.next()

    def step(self, rng):
        """One click that takes the game on, at random among what is lit."""
        prompt = self.desk.prompt
        legal, ready = list(prompt.targets), prompt.main and prompt.main.command
        if self.desk.shell.overlaid:
            self._choose("darth_vixen", None)
        elif self.view.phase == "vote" and not ready and prompt.options and rng.random() < 0.05:
            self.desk.click("by-voter")
        elif legal and not (ready and (not self.view.round or rng.random() < 0.7)):
            self.seat(rng.choice([p for p in legal if p not in prompt.picked] or legal))
        else:
            self.desk.click("next" if ready else "pass")

    def _choose(self, role, choice):
        if role == "darth_vixen":
            self.desk.click(f"cancel-{choice}" if choice else "keep-power")
            self.desk.press(Qt.Key.Key_Return, CTRL)
        elif choice is None:
            self.desk.click("pass")
        elif isinstance(choice, str):
            self.desk.click(choice)
        else:
            self.seat(*(choice if isinstance(choice, tuple) else (choice,)))


def marks_on(seat):
    return {mark.name for mark in seat.marks}
