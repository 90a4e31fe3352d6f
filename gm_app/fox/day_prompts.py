"""The prompts while eyes are open. Nothing here may show a card that the table has not seen."""

from functools import partial

from engine.fox.cards import CARDS
from engine.fox.day import Day
from engine.fox.table import Table, ids
from engine.fox.victory import Outcome
from engine.fox.vote import Vote

from ..text.words import tr
from .board_state import Arrow, who_won
from .moderator_state import Sitting
from .prompt import Cue, Option, Prompt, players, toggled
from .qt import corrections
from .qt.step_list import DAY_ICONS
from .wording import Wording

_EXTRA_SECONDS = 30


def day_prompt(sitting: Sitting, day: Day) -> Prompt:
    session = sitting.session
    wording = Wording.of(session.game)
    prompt = Prompt(f"icons/{DAY_ICONS[day.phase]}", tr(f"fox-phase-{day.phase}"))
    prompt.hint = tr(f"fox-hint-{day.phase}")
    if day.vote:
        _count(prompt, sitting, day, day.vote, wording)
        return prompt

    if day.phase == "dusk":
        prompt.go_on_text = tr("fox-to-night")
    shown = {
        by: on for by, on in day.accusations.items() if day.phase != "dusk" or by == day.speaker
    }
    prompt.arrows = tuple(Arrow((by,), on, "accuse") for by, on in shown.items())
    if (accuse := session.match.asking("accuse")) and day.speaker is not None:
        accused = day.accusations.get(day.speaker)
        prompt.holder, prompt.hint = wording.who(day.speaker), tr("fox-hint-last_words")
        prompt.legal, prompt.picked = players(accuse.options), players((accused,))
        prompt.pick = lambda seat: session.answer(accuse.key, None if seat == accused else seat)
    if listing := session.match.asking("suspects"):
        prompt.legal, prompt.picked = players(listing.options), day.suspects
        prompt.pick = lambda seat: session.answer(listing.key, toggled(day.suspects, seat))
        if day.phase == "discussion":
            everyone = partial(session.answer, listing.key, prompt.legal)
            prompt.passing = Option("everyone", tr("fox-suspect-all"), everyone)
            prompt.go_on_text = tr("fox-to-vote")
    if day.phase == "discussion":
        timer = sitting.shell.timer
        prompt.notes = _reminders(day.table, wording, session.game.public_view().prize_days)
        prompt.options = [
            Option(
                "timer",
                tr("fox-timer-pause" if timer.running else "fox-timer-start"),
                timer.toggle,
                icon="pause" if timer.running else "play",
            ),
            Option(
                "more-time",
                tr("fox-timer-more", seconds=_EXTRA_SECONDS),
                partial(timer.add, _EXTRA_SECONDS),
                icon="timer",
            ),
        ]
        if not day.has_vote:
            prompt.hint = tr("fox-hint-no-vote")
    return prompt


def _reminders(table: Table, wording: Wording, prize_days: int | None) -> list[str]:
    """From the deck and the announcement alone: whether such a card is still in is a secret."""
    notes = []
    for mark in ("silenced", "vanished"):
        if marked := ids(player for player in table.in_game() if getattr(player, mark)):
            gone = table.rules.vanished_is_gone
            notes.append(tr(f"fox-remind-{mark}", players=wording.all_of(marked), gone=gone))
    if prize_days is not None:
        notes.append(tr("event-prize_days", days=prize_days))
    seen_out = {player.card for player in table.ring if player.out and player.shown}
    cards = (card for card in table.deck if CARDS[card].by_day and card not in seen_out)
    return notes + [tr(f"fox-remind-{card}") for card in cards]


def _count(prompt: Prompt, sitting: Sitting, day: Day, vote: Vote, wording: Wording) -> None:
    session = sitting.session
    prompt.title = tr("fox-phase-runoff" if vote.runoff else "fox-phase-vote")
    prompt.holder = tr("fox-votes-missing", count=vote.missing, voters=len(vote.voters))
    prompt.legal = vote.suspects
    prompt.options = [
        Option(
            name, tr(f"fox-{name}"), partial(sitting.count_by_voter, way), way == sitting.by_voter
        )
        for name, way in (("as-counts", False), ("by-voter", True))
    ]
    overrule = partial(corrections.overrule_vote, sitting)
    prompt.passing = Option("overrule", tr("fox-overrule"), overrule)
    prompt.go_on_text = tr("fox-announce")
    if sitting.by_voter:
        _by_voter(prompt, sitting, vote, wording)
    else:

        def add(change: int, suspect: int) -> None:
            if change <= vote.missing and vote.counts[suspect] + change >= 0:
                counts = vote.counts | {suspect: vote.counts[suspect] + change}
                session.answer(f"{vote.key}/counts", tuple(counts.items()))

        prompt.counted = len(vote.suspects)
        prompt.pick, prompt.unpick = partial(add, 1), partial(add, -1)

    if (leaders := day.leaders()) is not None and sitting.voter is None:
        result = {0: "nobody", 1: "exile"}.get(len(leaders), "nobody" if vote.runoff else "tie")
        prompt.cue = Cue("", tr(f"fox-result-{result}", players=wording.in_brief(leaders)))
        prompt.hint, prompt.picked, prompt.scripted = tr("fox-private"), leaders, False


def _by_voter(prompt: Prompt, sitting: Sitting, vote: Vote, wording: Wording) -> None:
    waiting = [voter for voter in vote.voters if voter not in vote.ballots]
    voter = sitting.voter or next(iter(waiting), None)
    prompt.ballots = vote.ballots
    prompt.arrows = tuple(Arrow((by,), on, "vote") for by, on in list(vote.ballots.items())[-1:])
    prompt.scripted = False
    prompt.notes = [tr("fox-yet-to-vote", players=wording.in_brief(waiting))] if waiting else []
    at = vote.voters.index(voter) if voter else 0
    for name, turn in (("earlier-voter", -1), ("later-voter", 1)):
        turn_to = partial(sitting.count_by_voter, True, vote.voters[(at + turn) % len(vote.voters)])
        prompt.options.append(Option(name, tr(f"fox-{name}"), turn_to))
    if voter is None:
        prompt.notes = [wording.counts([count]) for count in vote.counts.items() if count[1]]
        prompt.legal = ()
        return
    prompt.awake, prompt.picked = (voter,), players((vote.ballots.get(voter),))
    prompt.cue, prompt.hint = Cue("icons/vote", wording.who(voter), tr("fox-whose-vote")), ""
    prompt.pick = partial(sitting.session.answer, f"{vote.key}/{voter}")


def outcome_prompt(sitting: Sitting, outcome: Outcome) -> Prompt:
    game = sitting.session.game
    wording, won = Wording.of(game), who_won(outcome.side, outcome.forecast)
    if not game.over:
        # Players may glance at the screen, so the winners' names wait for the announcement too.
        prompt = Prompt("icons/gavel", tr("fox-decided"), tr("fox-private"))
        prompt.cue = Cue("", won, tr(f"say-end-{outcome.reason}"))
        return prompt
    art = {"foxes": "cards/fox", "chickens": "cards/chicken"}.get(outcome.side, "cards/back")
    if outcome.forecast == "right":
        art = "cards/gypsy_woman"
    winners = tr("fox-winners", players=wording.all_of(outcome.winners), count=len(outcome.winners))
    return Prompt(art, won, notes=[winners])
