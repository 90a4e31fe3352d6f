"""The properties that every game must have, checked by playing it at random."""

from contextlib import suppress

from engine.game import for_the_table
from engine.match import Entry, Match
from engine.questions import Each, One, Refused, Shuffle, Some, Tally, Text

MOST_ENTRIES = 6000
NONSENSE = ("no such option", -1, (("x", 1), ("x", 1)), ((),), 10**9)


def sample(shape, rng):
    """Any value that fits; it raises if the shape has none."""
    match shape:
        case One(options):
            return rng.choice(options)
        case Some(options, least, most):
            return tuple(rng.sample(options, rng.randint(least, min(most, len(options)))))
        case Shuffle(options):
            return tuple(rng.sample(options, len(options)))
        case Tally(options, total):
            votes = rng.choices(options, k=rng.choice([total, total, rng.randint(0, total)]))
            return tuple((option, votes.count(option)) for option in options)
        case Text():
            return rng.choice(["Zed", "", "小美", "<b>A</b>"])
        case Each(parts):
            return tuple(sample(part, rng) for part in parts)


def random_answer(match, rng, questions=None):
    """An answer to the first open question half of the time, so that games get on."""
    questions = questions or match.questions
    question = questions[0] if rng.random() < 0.5 else rng.choice(questions)
    return Entry("answer", question.key, sample(question.shape, rng))


def play_on(match, rng, until=lambda match: False):
    while not match.over and not until(match):
        match.enter(random_answer(match, rng))
    return match


def state(match):
    game = match.game
    return list(game.events), game.public_view(), list(match.questions), list(game.corrections())


def check_random_play(
    rules, setup, rng, *, corrections=0.02, invariant=lambda game: None, answer=random_answer
):
    """Play one game, with corrections, undo and amends, and return its match."""
    match = Match(rules, setup)
    while not match.over:
        assert len(match.entries) < MOST_ENTRIES, "the game does not end"
        offered = match.game.corrections()
        assert offered, "a correction can arrive at any question"
        for asked in (match.questions, offered):
            assert len({question.key for question in asked}) == len(asked)
        for question in match.questions:
            assert question.shape.fits(sample(question.shape, rng))

        if rng.random() < 0.1:
            _check_refusal(match, rng)
        before = state(match) if rng.random() < 0.03 else None
        if rng.random() < corrections:
            _correct_or_amend(match, rng)
        else:
            match.enter(answer(match, rng))
        invariant(match.game)
        if before:
            after = state(match)
            match.undo()
            assert state(match) == before
            match.redo()
            assert state(match) == after
    assert match.game.summary().over
    assert state(match.fork()) == state(match)
    return match


def _correct_or_amend(match, rng):
    answers = {move.entry.key: move for move in match.moves if move.entry.kind == "answer"}
    if answers and rng.random() < 0.2:
        move = rng.choice(list(answers.values()))
        change = {move.entry.key: sample(move.question.shape, rng)}
        match.enter(match.amendment(change, keep_announced=rng.random() < 0.5))
    else:
        correction = rng.choice(match.game.corrections())
        match.correct(correction.key, sample(correction.shape, rng))


def _check_refusal(match, rng):
    before = state(match), list(match.entries)
    question = rng.choice(match.questions)
    wrong = rng.choice([value for value in NONSENSE if not question.shape.fits(value)])
    for entry in (Entry("answer", question.key, wrong), Entry("answer", "never/asked", True)):
        with suppress(Refused):
            match.enter(entry)
            raise AssertionError(f"{entry} was taken")
    assert (state(match), match.entries) == before


def check_secrets(rules, setup, rng, *, calls_differ=lambda one, other: False):
    """Play two games that differ only in their secret answers; return how often they differed.

    The table must not be able to tell them apart until a reveal, or until `calls_differ` says
    that the rules themselves call different steps.
    """
    one, other = Match(rules, setup), Match(rules, setup)
    differed = 0
    while not one.over:
        for match in (one, other):
            _answer_secrets(match, rng)
        assert _public(one) == _public(other)
        if one.over:
            break
        entry = random_answer(one, rng, [q for q in one.questions if not q.secret])
        reveals = any(q.reveals for q in one.questions if q.key == entry.key)
        apart = one.entries != other.entries
        differed += apart
        one.enter(entry)
        if not (reveals and apart):
            other.enter(entry)
        if apart and (reveals or calls_differ(one.game, other.game)):
            other = one.fork()
        assert _public(one) == _public(other)
    return differed


def _answer_secrets(match, rng):
    while secrets := [question for question in match.questions if question.secret]:
        match.enter(random_answer(match, rng, secrets))
        if not all(question.secret for question in match.questions):
            return


def _public(match):
    return match.game.public_view(), for_the_table(match.game.events)
