"""Plays Squid Game on the real window, choosing at random among what is lit."""

from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from gm_app.play.commands import Open
from gm_app.squid.commands import Aim, TakeLaptop
from gm_app.squid.qt.scenes.marbles import THROW


class Moderator:
    def __init__(self, desk, seed=0):
        self.desk = desk
        self.rng = Random(seed)

    @property
    def scene(self):
        return self.desk.page.board.board

    @property
    def view(self):
        return self.desk.game.public_view()

    @property
    def asked(self):
        return self.desk.match.questions[0].kind

    @property
    def hint(self):
        shown = self.desk.find("hint")
        return shown.text() if shown else ""

    def start(self, setup, *, begin=True):
        self.desk.shell.start("squid", setup)
        self.desk.settle()
        if begin:
            self.desk.click("go")

    def type(self, digits):
        for digit in digits:
            self.desk.press(Qt.Key(ord(digit)))

    def click_point(self, point):
        board = self.desk.page.board
        self.desk.click_at(board.viewport(), board.mapFromScene(point))

    def click_member(self, member):
        self.click_point(self.scene.stands[member].centre)

    def click_place(self, place):
        self.click_point(self.free_point(place))

    def free_point(self, place):
        """A corner of a place, clear of the members on it."""
        return self.scene.places[place].topLeft() + QPointF(5, 5)

    def drag(self, start, end):
        board = self.desk.page.board
        port, left = board.viewport(), Qt.MouseButton.LeftButton
        QTest.mousePress(port, left, pos=board.mapFromScene(start))
        for point in ((start + end) / 2, end):
            QTest.mouseMove(port, board.mapFromScene(point))
        QTest.mouseRelease(port, left, pos=board.mapFromScene(end))
        self.desk.actions += 1
        self.desk.settle()

    def drag_member(self, member, point):
        self.drag(self.scene.stands[member].centre, point)

    def drag_to_tray(self, member, tray):
        board, tray = self.desk.page.board, self.desk.find(f"tray-{tray}")
        spot = board.viewport().mapFromGlobal(tray.mapToGlobal(tray.rect().center()))
        self.drag_member(member, board.mapToScene(spot))

    def step(self):
        """One entry, made on the board wherever the board can take it."""
        desk, rng, prompt = self.desk, self.rng, self.desk.prompt
        offer, before = self.scene.offer, len(desk.match.entries)
        if desk.shell.overlaid or (prompt.main and isinstance(prompt.main.command, TakeLaptop)):
            if not desk.shell.overlaid:
                desk.click("go")
            desk.click("handed")
            return
        if prompt.rows:
            row = next(row for row in prompt.rows if row.next_up)
            desk.click(rng.choice([card.name for card in row.options if card.command]))
        elif offer.places and offer.members and rng.random() < 0.3:
            self.drag_member(rng.choice(offer.members), self.free_point(rng.choice(offer.places)))
        elif offer.places:
            self.click_place(rng.choice(offer.places))
        elif offer.members and (not prompt.options or rng.random() < 0.6):
            self.click_member(rng.choice(offer.members))
        elif prompt.main and prompt.main.command == Aim():
            self.drag(THROW, THROW - QPointF(rng.uniform(60, 110), 0))
        elif prompt.main and not (prompt.options and rng.random() < 0.3):
            desk.click("go")
        else:
            answers = (each for each in prompt.options if each.command)
            desk.click(
                rng.choice([each.name for each in answers if not isinstance(each.command, Open)])
            )
        assert len(desk.match.entries) > before, f"nothing was entered for {prompt}"

    def play_until(self, until):
        while not (self.desk.match.over or until()):
            self.step()
