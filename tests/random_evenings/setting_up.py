"""Between games: people come and go, and a game of any kind is set up in any mode."""

from engine.fox.cards import PRINTED
from engine.fox.deck import is_legal
from engine.hidden.setup import FEWEST
from engine.squid.table import GAMES
from gm_app.squid.team_names import name_in_use

from ..phones.hands import among
from ..werewolf.tables import random_setup

_NAMES = ("Ann", "ann", "Bo", "王小明", "Name", "Cy", "Di", "Ed", "Flo", "Gus", "<b>Hal</b>")
_MOST_PLAYERS, _MOST_PHONES = 8, 9


def start_a_game(evening):
    table, rng = evening.table, evening.rng
    state = table.host.playing
    evening.witness.between_games()
    if state and rng.random() < 0.6:
        evening.note("rematches")
        table.set_up(table.host.room.game, state.session.kind.again(state.match))
    else:
        table.set_up(rng.choice(("fox", "fox", "werewolf", "werewolf", "squid")))
    # Those who never got a seat go home.
    for phone in evening.phones:
        if phone is not evening.remote and "join" in phone.offers():
            table.board.disconnect_phone(phone.name)
    if rng.random() < 0.3:
        evening.tap(evening.remote, "to-seat")
    mode = {"fox": _fox, "werewolf": _werewolf, "squid": _squid}[table.host.lobby.game](evening)
    evening.note(f"games of {table.host.lobby.game}, {mode}")
    # Whoever is away looks at their phone once more, and sees which seat is theirs.
    here = evening.phones
    for phone in table.handsets.values():
        if phone not in here:
            phone.connect()
    if "to-seat" in evening.remote.offers():
        evening.tap(evening.remote, "to-seat")
    table.board.flush()
    evening.witness.sees_everyone_sit_down()
    for phone in table.handsets.values():
        if phone not in here:
            table.board.disconnect_phone(phone.name)
    evening.tap(evening.remote, "to-remote")
    evening.witness.starts()
    evening.tap(evening.remote, "start")
    if "use" in evening.remote.offers():
        evening.tap(evening.remote, "use")


def _mill_about(evening):
    """Players join, take listed names, move and leave."""
    rng = evening.rng
    for _ in range(rng.randint(2, 9)):
        room = len(evening.phones) < _MOST_PHONES
        phone = evening.new_phone() if room and rng.random() < 0.7 else rng.choice(evening.phones)
        offers = among(phone.offers(), "join", "be-", "after-", "team-", "leave")
        if offers:
            evening.tap(phone, rng.choice(offers), rng.choice(_NAMES))
        if then := among(phone.offers(), "sure", "team-"):
            evening.tap(phone, rng.choice(then))


def _take_seats(evening):
    table, rng = evening.table, evening.rng
    draft = table.host.lobby.draft
    draft.seat([*draft.names, *rng.choices(_NAMES, k=rng.randint(0, 3))])
    table.board.flush()
    _mill_about(evening)
    while len(draft.names) > _MOST_PLAYERS or (draft.names and rng.random() < 0.2):
        draft.remove(rng.randrange(len(draft.names)))
    draft.resize(max(FEWEST, len(draft.names)))
    return draft


def _fox(evening):
    table, rng, draft = evening.table, evening.rng, _take_seats(evening)
    draft.change(deal=rng.choice(("box", "app", "alone")), at_once=rng.random() < 0.5)
    draft.change(roll_call=rng.choice(("brisk", "brisk", "book")))
    table.board.flush()
    if draft.deal == "alone":
        _give_everyone_a_phone(evening, draft)
    draft.change(level="beginner")
    for card in [*rng.sample(draft.catalogue.specials, 3), "companion_egg"][: rng.randint(0, 4)]:
        draft.toggle(card)
    if len(draft.deck) != len(draft.names) or not is_legal(draft.deck, PRINTED):
        draft.change(level="standard")
    rules = {
        name: rng.random() < 0.4 for name in ("abstain", "vanished_is_gone", "tied_players_vote")
    }
    draft.change(rules=type(draft.rules)(reveal=rng.choice(("night", "all", "none")), **rules))
    return draft.deal


def _werewolf(evening):
    """A ready-made board, or any of the cards under any house rules."""
    rng, draft = evening.rng, _take_seats(evening)
    draft.resize(len(draft.names) + rng.choice((0, 2, 4)))
    draft.change(deal=rng.choice(("box", "app", "alone")), at_once=rng.random() < 0.5)
    evening.table.board.flush()
    if draft.deal == "alone":
        _give_everyone_a_phone(evening, draft)
    draft.pick(rng.choice(draft.boards).name)
    if rng.random() < 0.8:
        setup = random_setup(rng, players=len(draft.names))
        draft.use_deck(setup.deck)
        draft.use_rules(setup.rules)
    evening.table.board.flush()
    return draft.deal


def _give_everyone_a_phone(evening, draft):
    people = evening.table.host.lobby.people
    for at in reversed(range(len(draft.names))):
        if draft.people[at] not in people:
            draft.remove(at)
    while len(draft.names) < FEWEST:
        phone = evening.new_phone()
        evening.tap(phone, "join", phone.name)


def _squid(evening):
    rng, draft = evening.rng, evening.table.host.lobby.draft
    _mill_about(evening)
    draft.change(game=rng.choice(GAMES) if rng.random() < 0.97 else "series")
    mode = rng.choice(("dealt", "dealt", "refereed", "scored"))
    draft.change(deals=mode == "dealt", keeps_score=mode == "scored")
    draft.change(
        playing=frozenset(team.colour for team in rng.sample(draft.teams, rng.choice((3, 3, 4))))
    )
    for team in draft.teams:
        draft.change_team(team.colour, size=rng.randint(1, 3), bot=rng.random() < 0.15)
    # A team may have kept the name of somebody who has since joined again.
    for team in sorted(
        draft.teams, key=lambda each: each.person in evening.table.host.lobby.people
    ):
        if name_in_use(
            {each.colour: each.name for each in draft.setup().teams} | {team.colour: team.name},
            team.colour,
        ):
            draft.change_team(team.colour, name="")
    return mode
