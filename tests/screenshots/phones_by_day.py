"""What a player reads by day, in Werewolf with a judge. These are scenes of `phones`."""

from engine.werewolf.setup import HouseRules, WerewolfSetup
from gm_app.play.commands import Answer, OwnAnswer

from ..phones.games import people_called
from ..phones.village import TWELVE, deal, night

NAMES = ("Ann", "王小明", "Bartholomew Featherstone", "怡君", "Ed", "Flo", "Gus", "阿志", "Ivy")


def names_for(players):
    return tuple(f"{NAMES[at % 9][:22]}{at // 9 or ''}" for at in range(players))


def ballots(desk, **by_target):
    """Of the others, as if from their phones."""
    for target, voters in by_target.items():
        for voter in voters:
            backed = None if target == "nobody" else int(target.removeprefix("for"))
            desk.host.take(OwnAnswer(desk.game.mask_for("envelope", voter).key, backed))


def werewolf_by_day(browser, **how):
    desk, names = browser.desk, names_for(12)
    remote, flo = browser.remote(**how), browser.player(names[5], **how)
    deal(desk.shell, names, TWELVE, sheriff="double")
    yield "day-look", flo
    yield "day-remote-look", remote
    while not desk.game.table.round:
        desk.host.carry_on(Answer(desk.match.questions[0].key))
    yield "day-night", flo
    night(desk.host, pack=(7,), seer=1)
    for name in ("seat-1", "seat-3", "seat-5", "seat-9"):
        remote.tap(name)
    yield "day-standing", flo
    yield "day-remote-standing", remote
    remote.tap("next")
    yield "day-campaign", flo
    yield "day-remote-campaign", remote
    flo.tap("pens")
    for name in ("mark-1", "mark-3", "pen-side-good", "mark-5", "mark-10"):
        flo.tap(name)
    for name in ("pen-card-seer", "mark-1", "mark-5", "pen-card-villager", "mark-9"):
        flo.tap(name)
    yield "day-marks", flo
    for name in ("skip-speeches", "seat-9"):
        remote.tap(name)
    yield "day-remote-withdrawals", remote
    remote.tap("next")
    remote.tap("on-phones")
    yield "day-election", flo
    yield "day-remote-election", remote
    desk.clock.advance(1)
    flo.tap("seat-5")
    ballots(desk, for1=(2, 4, 8), for5=(7, 10), for3=(11,))
    remote.tap("abstain")
    yield "day-remote-all-in", remote
    remote.tap("next")
    yield "day-tie", flo
    yield "day-remote-tie", remote
    remote.tap("skip-speeches")
    flo.tap("seat-5")
    ballots(desk, for1=(2, 4, 8), for5=(7, 10, 11), nobody=(12,))
    remote.tap("next")
    yield "day-elected", flo
    yield "day-remote-news", remote
    remote.tap("next")
    yield "day-power", flo
    yield "day-remote-power", remote
    remote.tap("seat-2")
    yield "day-shot", flo
    remote.tap("pass")
    yield "day-last-words", flo
    yield "day-remote-last-words", remote
    while desk.host.room.view.phase != "discussion":
        remote.tap("next")
    yield "day-remote-direction", remote
    remote.tap("clockwise")
    yield "day-my-turn", flo
    remote.tap("next")
    yield "day-speaker", flo
    yield "day-remote-speaker", remote
    remote.tap("skip-speeches")
    flo.tap("seat-1")
    yield "day-vote", flo
    ballots(desk, for1=(5, 9, 10), for6=(1, 3, 4, 8), for3=(11,), nobody=(12,))
    remote.tap("next")
    yield "day-exiled", flo
    flo.run("document.querySelector('.unfolded').scrollIntoView()")
    yield "day-ballots", flo
    for fold in (2, 3, 4):
        summary = f"#body > details:nth-of-type({fold}) > summary"
        flo.touch(summary)
        flo.run("(each) => document.querySelector(each).scrollIntoView()", summary)
        yield f"day-fold-{fold}", flo
    remote.tap("menu:concede-wolves")
    yield "day-remote-decided", remote
    remote.tap("next")
    yield "day-over", flo
    flo.run("document.querySelector('.unfolded').scrollIntoView()")
    yield "day-recap", flo


def six_with_real_cards(browser, **how):
    desk, names = browser.desk, names_for(6)
    remote, ed = browser.remote(**how), browser.player(names[4], **how)
    cards = ("werewolf", "white_wolf_king", "psychic", "witch", "knight", "villager")
    rules, people = HouseRules(victory="all", reveal=True), people_called(desk.host, names)
    desk.shell.start("werewolf", WerewolfSetup(names, cards, rules, people=people))
    for step, taps in {
        "pack": ("next", "next"),
        "knife": ("seat-2", "seat-1"),
        "witch": ("seat-5", "next", "seat-4"),
        "knight": ("pass",),
        "psychic": ("seat-5", "next", "seat-3", "seat-1"),
        "dawn": ("next",),
    }.items():
        for name in taps:
            desk.clock.advance(1)
            remote.tap(name)
        yield f"six-remote-{step}", remote
    while desk.host.room.view.phase != "discussion":
        remote.tap("next")
    yield "six-out", ed
    remote.tap("blast")
    yield "six-remote-blast", remote
    remote.tap("seat-2")
    remote.tap("seat-3")
    yield "six-taken", ed


def forty_by_day(browser, **how):
    desk, names = browser.desk, names_for(40)
    specials = ("wolf_king", "white_wolf_king", "blood_moon", "seer", "witch", "guard", "idiot")
    specials += ("knight", "demon_hunter", "gravekeeper", "half_blood")
    cards = (*specials, *["werewolf"] * 9, *["villager"] * 20)
    remote, ed = browser.remote(**how), browser.player(names[4], **how)
    deal(desk.shell, names, cards)
    night(desk.host, pack=())
    while desk.host.room.view.phase != "discussion":
        remote.tap("next")
    for name in ("pens", "mark-1", "mark-3", "pen-side-good", "mark-6", "mark-7"):
        ed.tap(name)
    for name in ("pen-card-gravekeeper", "mark-3", "mark-8", "pen-card-seer", "mark-6"):
        ed.tap(name)
    yield "forty-marks", ed
    ed.tap("pens-away")
    remote.tap("skip-speeches")
    remote.tap("on-phones")
    ballots(desk, for12=range(1, 19), for21=range(19, 33), for3=(33,), nobody=range(34, 41))
    remote.tap("next")
    yield "forty-exiled", ed
    ed.run("document.querySelector('.unfolded').scrollIntoView()")
    yield "forty-ballots", ed


BY_DAY = (werewolf_by_day, six_with_real_cards, forty_by_day)
