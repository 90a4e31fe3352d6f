"""Werewolf with a judge: others' secrets change neither a phone's bytes nor when they come."""

from random import Random

from gm_app.play.commands import Answer, OwnAnswer

from .games import names_for
from .handset import Handset, Table
from .village import deal

# They sit from seat 5 on, in any order, behind four villagers.
HIDDEN = (
    *("werewolf", "werewolf", "wolf_king", "wolf_beauty", "gargoyle"),
    *("seer", "witch", "hunter", "guard", "knight", "gravekeeper"),
)


def choice(asked, game, rng, *, by_poison):
    """Seat 2 goes out in the first night, by the knife or the poison, and then nobody does."""
    first = game.table.round == 1
    if asked.actor == "pack":
        return (2,) if first and not by_poison else ()
    if asked.actor == "witch":
        return ("poison", 2) if first and by_poison else None
    return rng.choice(asked.options) if asked.actor in ("seer", "gargoyle") else None


def cast(table, phone, rng):
    """Ballots change while they are sealed. In the end all are for seat 5, and the next day 6."""
    game = table.match.game
    view = game.public_view()
    target = 4 + view.round
    for voter in view.vote.voters:
        for each in (rng.choice(view.suspects), target) if voter != 1 else ():
            table.host.take(OwnAnswer(game.mask_for("envelope", voter).key, each))
            table.settle()
    phone.tap(f"seat-{target}")
    table.host.carry_on(table.host.prompt.main.command)


def two_days(seed, *, by_poison):
    """What a player who is in, one who is out and an onlooker are sent, and the game's events."""
    table, rng, names = Table(), Random(seed), names_for(4 + len(HIDDEN))
    phones = table.seat(names)
    deal(table, names, ("villager",) * 4 + tuple(rng.sample(HIDDEN, len(HIDDEN))), sheriff="single")
    phones[2].connect("zh-TW")
    watchers = phones[1], phones[2], Handset(table, "onlooker")
    for phone in list(phones.values())[2:]:
        table.board.disconnect_phone(phone.name)
    match, host = table.match, table.host
    while match.game.table.round < 3:
        table.wait(3)
        if asked := match.asking("choice"):
            host.carry_on(Answer(asked.key, choice(asked, match.game, rng, by_poison=by_poison)))
        elif asked := match.asking("stand"):
            host.carry_on(Answer(asked.key, (3, 5)))
        table.settle()
        if host.state.counting.taking_ballots:
            table.listen()
            table.settle()
            cast(table, phones[1], rng)
        elif asked := match.asking("shot", "heir"):
            host.carry_on(Answer(asked.key, None if asked.kind == "shot" else 3))
        else:
            host.carry_on(Answer(match.asking("look", "next", "announce").key))
        table.settle()
    table.board.close()
    return [each.received for each in watchers], match.game.events


def test_a_player_who_is_in_one_who_is_out_and_an_onlooker(qapp):
    (one, events), (other, others_events) = (
        two_days(1, by_poison=False),
        two_days(2, by_poison=True),
    )
    for kind, fact in (("dummy", "role"), ("cause", "cause")):
        secrets = ([e[fact] for e in each if e.kind == kind] for each in (events, others_events))
        assert next(secrets) != next(secrets)
    assert {"elected", "badge_passed", "exiled"} <= {event.kind for event in events}
    assert min(map(len, one)) > 50
    assert one == other
