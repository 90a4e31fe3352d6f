"""Taking cards into the library, from the editor or from a set, and saving a set."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from engine.hidden.setup import OwnCard
from engine.questions import Refused

from ....play.host import GameHost
from ....play.images import is_damaged
from ....play.labelled import FileRefused
from ....storage.library import LibraryError
from ....text.words import interface_language, listed, refusal, tr
from ....ui.widgets import kit
from ....ui.window.files import ask_to_open, save_as
from ....ui.window.stage import Stage
from ...draft import HiddenDraft
from ...looks import name_of
from ...own import shelf
from ...own.sets import as_set, bad_picture, read_set
from ...own.workshop import Workshop, workshop_for

_MOST_NAMED = 8


def sets_button(stage: Stage, host: GameHost, draft: HiddenDraft) -> QWidget:
    def save(cards: Sequence[OwnCard]) -> None:
        save_as(stage, tr("own-set-title"), "nightcall-cards.json", partial(as_set, cards))

    def fill() -> None:
        menu.clear()
        take = partial(open_set, stage, host)
        ask = partial(ask_to_open, stage, tr("own-set-title"), "*.json", take)
        menu.addAction(tr("own-open-set"), ask)
        for key, cards in (("own-save-set", draft.own), ("own-save-dealt", draft.dealt)):
            menu.addAction(tr(key), partial(save, cards)).setEnabled(bool(cards))
        if example := draft.workshop.example:
            menu.addSeparator()
            menu.addAction(tr("own-add-example"), partial(take, example))

    made = kit.button(tr("own-sets"), None, "quiet", icon="export", name="sets")
    menu = QMenu(made)
    menu.aboutToShow.connect(fill)
    made.setMenu(menu)
    return made


def open_set(stage: Stage, host: GameHost, path: Path) -> None:
    """All of its cards join the library, or none."""
    try:
        cards = read_set(path)
        for card in cards:
            if is_damaged(card.picture):
                raise bad_picture(card)
    except FileRefused as error:
        stage.notify(str(error))
        return
    workshop = workshop_for(cards[0])
    corrected = shelf.corrected(cards, shelf.kept_cards(host.library, workshop), workshop)
    if not corrected:
        _take_in(stage, host, cards, {})
        return

    def answer(replacing: Mapping[OwnCard, OwnCard]) -> None:
        sheet.dismiss()
        _take_in(stage, host, cards, replacing)

    both = kit.button(tr("own-keep-both"), partial(answer, {}), "large", name="keep-both")
    swap = kit.button(
        tr("own-replace"), partial(answer, corrected), "primary", name="replace-cards"
    )
    note = kit.label(tr("own-set-differs", cards=_names(list(corrected))))
    sheet = stage.open_sheet(
        tr("own-set-title"), kit.column(note, kit.row(both, kit.STRETCH, swap), gap=16)
    )


def _take_in(
    stage: Stage, host: GameHost, cards: Sequence[OwnCard], replacing: Mapping[OwnCard, OwnCard]
) -> None:
    workshop = workshop_for(cards[0])
    # A card keeps its id, by which saved decks know it.
    new = {old: replace(card, id=old.id) for old, card in replacing.items()}
    kept = [new.get(card, card) for card in shelf.kept_cards(host.library, workshop)]
    try:
        taken = shelf.intake(cards, kept, workshop)
    except Refused as error:
        stage.notify(tr("file-set-card", why=refusal(error)))
        return
    if new:
        stage.mention(tr("own-set-replaced", cards=_names(list(new.values()))), "check")
    if taken.added:
        game = tr(f"home-{workshop.game}")
        stage.mention(tr("own-set-added", game=game, cards=_names(taken.added)), "check")
    elif not new:
        stage.mention(tr("own-set-known"), "check")
    if taken.renamed:
        stage.notify(tr("own-set-renamed", cards=_names(taken.renamed)))
    keep(stage, host, workshop, *new.values(), *taken.added)
    here = host.lobby.game == workshop.game
    if draft := host.lobby.draft if here else host.lobby.unstarted.get(workshop.game):
        draft.offer(new.get(card, card) for card in draft.own)
        draft.look_in(host.library)
    if here:
        stage.rebuild()


def keep(stage: Stage, host: GameHost, workshop: Workshop, *cards: OwnCard) -> None:
    try:
        host.library.keep_all(workshop.shelf, {card.id: card for card in cards})
    except LibraryError as error:
        stage.notify(tr("own-not-kept", cause=error.message))


def _names(cards: Sequence[OwnCard]) -> str:
    names = [name_of(card, interface_language()) for card in cards]
    return (
        listed(names)
        if len(names) <= _MOST_NAMED
        else tr("app-comma").join(names[:_MOST_NAMED]) + "…"
    )
