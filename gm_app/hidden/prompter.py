"""Presents the question in hand to any viewer: the moderator, the table or one player."""

from collections.abc import Sequence

from engine.hidden.game import HiddenGame
from engine.hidden.views import View
from engine.match import Match
from engine.questions import MODERATOR, Question, Viewer

from ..play.commands import Correct
from ..play.moderator_state import Host
from ..play.prompt import Option, Prompt
from ..text.words import tr
from . import day_prompts, finish, night_prompts, player_prompts
from .commands import Announce
from .counting import Counting
from .floor import Floor
from .kind import kind_of
from .pacing import Pacer
from .wording import Wording

_GOING_ON = ("next", "walk", "announce", "victory")


class Prompter:
    def __init__(
        self, host: Host, match: Match[HiddenGame], pacer: Pacer, floor: Floor, counting: Counting
    ) -> None:
        self._host, self._match = host, match
        self._pacer, self._floor, self._counting = pacer, floor, counting
        self.score = finish.Score()

    def prompt_for(self, viewer: Viewer, *, closed: bool = False) -> Prompt:
        """Players take their own turns only in a game that is `closed`, which has no moderator."""
        game = self._match.game
        view, asked = game.view_for(viewer), game.questions_for(viewer)
        if isinstance(viewer, int):
            return self._for_player(viewer, view, asked, closed=closed)
        prompt = self._for_moderator(view, asked)
        # While an amend asks again, nothing is said to the room.
        prompt.scripted &= not self._match.behind
        prompt.main = prompt.main or Option("next", tr("hidden-next"), None)
        going_on = next((each for each in asked if each.kind in _GOING_ON), None)
        if going_on and not (prompt.main.command or self._counting.taking_ballots):
            self._offer_next(prompt, prompt.main.text, going_on)
        if view.round and game.turn_for(MODERATOR).doing in ("dawn", "day"):
            kind_of(view).dress_day(prompt, view, asked)
        return prompt

    def _for_player(
        self, seat: int, view: View, asked: Sequence[Question], *, closed: bool
    ) -> Prompt:
        game, floor = self._match.game, self._floor
        if self._match.behind or game.decided:
            return Prompt()
        if view.by_day and self._counting.taking_ballots and not floor.waiting:
            return player_prompts.ballot_prompt(game, view, seat)
        if view.by_day and closed:
            speaks = floor.speaker == seat
            prompt = player_prompts.floor_prompt(game, view, asked, seat, speaks=speaks)
            kind_of(view).dress_phone(prompt, game, seat)
            return prompt
        if closed and not game.eyes_open:
            return player_prompts.dark_prompt(game, view, seat)
        return player_prompts.look_prompt(asked)

    def _for_moderator(self, view: View, asked: Sequence[Question]) -> Prompt:
        """By day it goes by the viewer's view alone, since players may see the screen."""
        match, turn = self._match, self._match.game.turn_for(MODERATOR)
        floor, timing = None if match.behind else self._floor, self._host.timer.running
        if turn.outcome:
            return finish.outcome_prompt(view, turn.outcome, self.score)
        if turn.doing == "card":
            return night_prompts.unknown_card_prompt(match)
        if not view.round:
            return night_prompts.opening_prompt(match, turn, on_phones=bool(self._host.lobby.seats))
        if not view.by_day:
            return night_prompts.night_prompt(match, turn, self._pacer)
        if turn.dawn and view.secrets:
            prompt = day_prompts.day_prompt(view, asked, None, timing=timing)
            night_prompts.tell_the_dawn(prompt, turn.dawn, Wording.of(match.game))
            return prompt
        if not view.vote:
            return day_prompts.day_prompt(view, asked, floor, timing=timing)
        if floor and floor.waiting:
            return day_prompts.speeches_prompt(view, floor, timing=timing)
        return self._counting.prompt(view, asked)

    def _offer_next(self, prompt: Prompt, text: str, asked: Question) -> None:
        pacer = self._pacer
        go_on = Announce() if asked.kind == "announce" else pacer.next_command(asked.key)
        if heard := self._match.announced_before():
            prompt.hint = tr("history-was-announced")
            prompt.options = [Option("keep", tr("hidden-keep-announced"), Correct(*heard))]
        if asked.reveals:
            text = tr("hidden-announce")
        elif pacer.goes_on_by_itself and self._host.pause.running:
            text = tr("hidden-next-in", seconds=pacer.seconds)
        prompt.main = Option("next", text, go_on)
