"""A player's phone at night, with no moderator.

Every phone has the same tiles and takes a pick, whether or not it counts. Only one dim line, and
the pack's small marks, depend on who is awake.
"""

from engine.fox import unmoderated
from engine.fox.cards import PACK
from engine.fox.game import FoxGame
from engine.fox.night import Night
from engine.fox.views import View
from engine.questions import Value

from ...play.commands import Command, OwnAnswer
from ...play.page import Item, Page, group, looks
from ...text.words import tr
from ..wording import Wording, finding_about
from .tiles import seats_of


def night_page(page: Page, game: FoxGame, view: View, seat: int) -> None:
    night, awake, wording = game.part, unmoderated.awake(game), Wording.at(view)
    role = view.cards.called_in.get(view.step, "")
    if not (isinstance(night, Night) and role):
        meeting = tr("phone-with-you", who=wording.all_of(awake)) if seat in awake else ""
        page.body.append(Item("text", meeting or tr("phone-eyes-shut"), look="line"))
        return
    picks, picking = night.picks, not night.signalling
    asked = page.shared("picks", lambda: {each.actor: each.key for each in game.masks()}).get(seat)

    def pick(option: Value) -> Command | None:
        return OwnAnswer(asked, option) if asked else None

    standing = unmoderated.standing(night) if seat in awake else {}
    line = tr("phone-not-awake" if picking else "phone-no-signal")
    if seat in awake:
        refused = seat in picks and seat not in standing and picks[seat] is not None
        line = tr("phone-cannot-pick") if refused else _question(night, wording, awake)
        line = line if picking else _signal(night, wording)
    page.title.note = tr(f"card-{role}")
    page.body.append(Item("text", line, look="line"))

    numbers, tiles = {each.id: each for each in view.seats}, []
    for option in page.shared("on offer", night.on_offer):
        tile = Item("tile", look=looks(on=picks.get(seat, "") == option))
        tile.tap = page.offer(f"pick-{option}", pick(option))
        if isinstance(option, int):
            tile.text, tile.value = numbers[option].name, str(numbers[option].number)
        else:
            tile.text = tr(
                f"fox-side-{option}-title" if night.deed == "forecast" else f"fox-harm-{option}"
            )
        if role == PACK:
            backers = (numbers[by].number for by, prey in standing.items() if prey == option)
            tile.note = " ".join(map(str, backers))
        tiles.append(tile)
    page.body.append(seats_of(tiles, plain=True))
    passed = looks(on=picks.get(seat, "") is None)
    page.foot.append(group("last", page.button("pass", tr("fox-pass"), pick(None), passed)))


def _question(night: Night, wording: Wording, awake: tuple[int, ...]) -> str:
    deed, options = night.deed, unmoderated.allowed(night)
    if night.role == PACK:
        return tr("phone-ask-pack", who=wording.numbers(awake), bites=night.bites)
    if deed == "cancel":
        among = tr("app-comma").join(tr(f"fox-harm-{harm}") for harm in options if harm)
    else:
        among = wording.numbers([each for each in options if isinstance(each, int)])
    if deed == "inspect":
        return tr("phone-ask-inspect", about=finding_about(night.role, night.table.cards))
    return tr(f"phone-ask-{deed}", among=among)


def _signal(night: Night, wording: Wording) -> str:
    yes = night.signal()
    if yes is None:
        return tr("phone-no-signal")
    player = wording.who(night.choices[night.role])
    about = finding_about(night.role, night.table.cards)
    return tr(f"fox-signal-{about}", player=player, yes=yes)
