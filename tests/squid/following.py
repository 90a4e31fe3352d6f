"""A table that plays by itself, and a moderator who follows it on the real window."""

from collections import Counter

from engine.match import Entry, Match
from engine.questions import CHANCE
from engine.squid.automatic import automatic
from engine.squid.bots import sensible_bot
from engine.squid.box import STOP, without
from engine.squid.game import SquidGame
from engine.squid.table import ANY

from .tables import setup_of

# What a moderator at a real table never has to enter.
_UNSEEN = ("dare", "watch", "show", "hide", "guess", "roll")


class RealTable:
    """A whole series that four bots have played, with the app's shuffles for the table's own."""

    def __init__(self, seed):
        match = Match(SquidGame, setup_of(4, deals=True, seed=seed))
        self.game = match.game
        bots = dict.fromkeys(self.game.table.seats, sensible_bot)
        # How each game ended, and the field as each round of the first one began.
        self.results, self.rounds, self._chosen = {}, {}, []
        # The members as they stood when each question was asked.
        self.stood = {}
        while not match.over:
            view, question = self.game.public_view(), match.questions[0]
            self.stood[question.key] = view.members
            if view.stage == "result":
                self.results[view.game] = view
            if (view.game, question.kind) == ("red_light", "card"):
                self.rounds.setdefault(view.round, view)
            if question.actor == CHANCE or not automatic(self.game, {}):
                self._chosen.append(len(match.moves))
            match.enter(automatic(self.game, bots) or Entry("answer", question.key, True))
        self.moves = match.moves
        self.answers = {move.entry.key: move.entry.value for move in self.moves}
        self._at = {move.entry.key: at for at, move in enumerate(self.moves)}

    def move(self, key):
        return self.moves[self._at[key]]

    def after(self, key):
        """The moves that followed this one, but for pauses."""
        later = self.moves[self._at[key] + 1 :]
        return [move for move in later if move.question.kind != "watch"]

    def told(self, game, *kinds):
        moves = (move for move in self.moves if move.entry.key.startswith(game))
        return [event for move in moves for event in move.events if event.kind in kinds]

    def plain_entries(self):
        """By game, the actions that it takes with one for every step that has a choice."""
        chosen = (self.moves[at] for at in self._chosen)
        entered = (m for m in chosen if m.question.kind not in _UNSEEN or m.entry.value == STOP)
        return Counter(move.entry.key.partition("/")[0] for move in entered)


def standing(view):
    """Members of one team that have the same fate and place are alike."""
    return Counter(
        (member.team, member.fate, member.place if member.fate == "active" else None)
        for member in view.members.values()
    )


class Referee:
    def __init__(self, me, table):
        self.me, self.desk, self.table = me, me.desk, table

    def follow(self, game):
        # The laptop picks for itself among members that are alike, so its numbers differ.
        played = (self.table.results[game], self.me.view)
        theirs, ours = (
            sorted((m.team, m.id) for m in v.members.values() if m.in_this_game) for v in played
        )
        self.ours = {one: other for (_, one), (_, other) in zip(theirs, ours, strict=True)}
        self.desk.click("go")
        while self.me.view.stage == "play":
            question, before = self.desk.match.questions[0], len(self.desk.match.entries)
            self.me.scene.motion.skip()
            getattr(self, question.kind, self.member)(question)
            assert len(self.desk.match.entries) > before, f"nothing was entered for {question}"
        assert standing(self.me.view) == standing(self.table.results[game])
        self.desk.click("go")

    def said(self, question):
        return self.table.answers[question.key]

    def member(self, question):
        if self.said(question) is None:
            self.desk.click("option-None")
        else:
            self.me.click_member(self.picked(self.table.move(question.key)))

    def picked(self, move):
        value = move.entry.value
        return self.ours.get(min(move.question.options[:-1]) if value == ANY else value)

    def first(self, question):
        told = self.table.told(self.me.view.game, question.kind)
        at = self.me.view.round - 1 if question.kind == "leader" else 0
        self.desk.click(f"option-{told[at]['team']}")

    speed = leader = first

    def pusher(self, question):
        step = question.key.rpartition("/")[0]
        keys = {f"{step}/{team}/push": team for team in question.options}
        pushers = (keys[key] for key in self.table.answers if key in keys)
        self.desk.click(f"option-{next(pushers, question.options[0])}")

    def card(self, question):
        if self.desk.find("head-left"):
            self.desk.click(f"head-{self.table.told('bridge', 'queued')[0]['end']}")
        elif self.desk.prompt.main:
            self.desk.click("go")
        else:
            self.desk.click(f"{question.key}={self.said(question)}")

    def lay(self, question):
        theirs = next(one for one, other in self.ours.items() if other == question.actor)
        card = self.table.answers[f"tug_of_war/pull/{theirs}/card"]
        self.desk.click(f"{question.key}={card}")

    def doll(self, question):
        self.desk.click(f"option-{self.said(question)}")

    def place(self, question):
        game = self.me.view.game
        if game == "dalgona":
            own = self.table.results[game].members.values()
            shapes = Counter(m.place[0] for m in own if m.place and m.team == question.actor)
            shapes -= Counter(
                m.place[0] for m in self.me.view.those("active", question.actor) if m.place
            )
            shape, count = shapes.most_common(1)[0]
            self.desk.click(f"spread-{shape}={min(count, 7)}")
        elif game == "marbles":
            self.pair_up()
        else:
            self.me.click_place(self.said(question)[1])

    def pair_up(self):
        """The laptop puts one member down alone, and its partner is dragged beside it."""
        duels = self.table.told("marbles", "duel")
        pairs = [{self.ours[duel["member"]], self.ours[duel["opponent"]]} for duel in duels]
        active = self.me.view.those("active")
        waiting = {member.id for member in active if member.place is None}
        for member in active:
            partners = next((pair for pair in pairs if member.id in pair), set()) & waiting
            if member.place and partners:
                return self.me.drag_member(*partners, self.me.free_point(member.place))
        return self.me.click_place(self.me.view.facts["new_pair"])

    def sweet(self, question):
        if question.key in self.table.answers:
            card, later = self.said(question), self.table.after(question.key)
            if later[0].question.kind == "help":
                self.me.click_member(self.alike(later[0]))
            elif later[0].question.kind in ("crack", "crack_rival"):
                member = self.alike(later[0])
                bench = self.me.scene.benches()[self.me.view.members[member].team]
                self.me.drag_member(member, bench.center())
            else:
                self.desk.click(f"option-{card}")
            return
        _, first, *_ = self.table.after(f"{question.key}/dare")
        other = f"sweet-{first.entry.key.rpartition('/')[2]}={first.entry.value}"
        self.desk.click(other if self.desk.find(other) else f"option-{STOP}")

    def crack(self, question):
        self.me.click_member(self.alike(self.table.move(question.key)))

    help = crack_rival = crack

    def alike(self, move):
        """On the laptop, one who stands as the member that the table picked does."""
        options, members = move.question.options, self.me.view.members
        picked = options[0] if move.entry.value == ANY else move.entry.value
        team, place = members[picked].team, self.table.stood[move.entry.key][picked].place
        return next(m.id for m in self.me.view.those("active", team) if m.place == place)

    def pair(self, question):
        safe = (self.ours[member.id] for member in self.table.results["marbles"].those("safe"))
        self.me.click_member(next(each for each in safe if each in self.desk.prompt.targets))

    contest = keep = pair

    def walk(self, question):
        member, onto = self.picked(self.table.move(question.key)), self.desk.prompt.onto
        forced = self.table.after(question.key)[0]
        other = self.picked(forced) if forced.question.kind == "displace" else None
        if (member, other) in onto:
            self.me.drag_member(member, self.me.scene.stands[other].centre)
        else:
            self.member(question)

    shove = walk

    def pane(self, question):
        pane, breaks = self.said(question), self.table.after(question.key)[0].entry.value
        self.desk.click(f"tread-{pane}-{'broke' if pane == breaks else 'held'}")


def keep_score(me, table, game):
    """Start the game, move the timer whenever the table's does, and count who is out."""
    desk, result = me.desk, table.results[game]
    desk.click("go")
    for event in table.told(game, "timer"):
        desk.click("jump" if event["cause"] == "jump" else "go")
    assert me.view.timer == result.timer
    if game == "final":
        desk.click(f"option-{result.winner}")
    else:
        for row in desk.prompt.rows:
            out = sum(member.in_this_game for member in result.those("out", row.team))
            desk.click(f"out-{row.team}={out}")
        assert standing(me.view) == standing(result)
    desk.click("go")


def catch_up(me, table):
    """Miss every round of Red Light, and match the table from its pieces and the doll's card."""
    desk, counts = me.desk, []
    me.start(setup_of(4))
    for view in [*list(table.rounds.values())[1:], table.results["red_light"]]:
        before = desk.actions
        desk.click("unlock")
        _match_field(me, view)
        desk.click("go")
        counts.append(desk.actions - before)
        assert (standing(me.view), me.view.timer) == (standing(view), view.timer)
        assert view.stage == "result" or me.view.until_drop == view.until_drop
    return counts


def _match_field(me, view):
    desk, matching = me.desk, me.desk.host.state.matching
    # After the seventh card the table shows a fresh deck.
    turned = without(view.facts["turned"], me.view.facts["turned"]) or me.view.to_come
    cards = (card for row in desk.prompt.rows for card in row.options)
    desk.click(next(card.name for card in cards if card.icon == turned[0] and not card.on))
    if matching.position.timer != view.timer:
        desk.click(f"timer-{view.timer}")
    for team in view.names:
        runners = [member for member in me.view.those("active", team) if member.place is not None]
        moved = (view.members[each.id].place - each.place for each in runners)
        if spaces := max(moved, default=0):
            desk.click(f"run-{team}={spaces}")
    for member in view.those("out") if matching.position.timer else ():
        if matching.view.members[member.id].fate != "out":
            me.drag_to_tray(member.id, "out")
