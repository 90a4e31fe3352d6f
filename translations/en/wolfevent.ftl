## What happened in Werewolf, for the moderator's account and the recap. Never spoken

wolfevent-chose =
    { $deed ->
        [knife] { $role } ({ $by }) knifed { $players }.
        [check] { $role } ({ $by }) checked { $players }.
        [read] { $role } ({ $by }) checked { $players }.
        [guard] { $role } ({ $by }) guarded { $players }.
        [antidote] { $role } ({ $by }) gave the antidote to { $players }.
        [poison] { $role } ({ $by }) poisoned { $players }.
        [charm] { $role } ({ $by }) charmed { $players }.
        [fear] { $role } ({ $by }) frightened { $players }.
        [learn] { $role } ({ $by }) learnt from { $players }.
        [swap] { $role } ({ $by }) swapped { $players }.
        [dream] { $role } ({ $by }) put { $players } to sleep.
        [hunt] { $role } ({ $by }) hunted { $players }.
        [love] { $role } ({ $by }) made lovers of { $players }.
        [model] { $role } ({ $by }) took { $players } as a model.
       *[by_hand] { $role } ({ $by }) pointed at { $players }.
    }
# The same, for the recap's picture.
wolfevent-in-brief =
    { $deed ->
        [knife] { $role } knifed { $players }
        [check] { $role } checked { $players }
        [read] { $role } checked { $players }
        [guard] { $role } guarded { $players }
        [antidote] { $role } saved { $players }
        [poison] { $role } poisoned { $players }
        [charm] { $role } charmed { $players }
        [fear] { $role } frightened { $players }
        [learn] { $role } learnt from { $players }
        [swap] { $role } swapped { $players }
        [dream] { $role } put { $players } to sleep
        [hunt] { $role } hunted { $players }
        [love] { $role } paired { $players }
        [model] { $role } followed { $players }
       *[by_hand] { $role } pointed at { $players }
    }
wolfevent-signal = Told to { $role }: { $signal }.

## Why the dawn is as it is

wolfevent-swapped = The Magician swapped { $players }: what was aimed at one landed on the other.
wolfevent-guarded = { $player } was guarded, so the knife did nothing.
wolfevent-cured = The antidote saved { $player }.
wolfevent-guard_and_antidote =
    { $dies ->
        [yes] { $player } had both a guard and the antidote, which cancel out.
       *[no] { $player } had both a guard and the antidote, and by the house rule lives.
    }
wolfevent-antidote_wasted = The swap brought the antidote to the Witch, { $player }, who may not save herself.
wolfevent-immune_to_poison = Poison does not hurt the Demon Hunter, { $player }.
wolfevent-poison_stopped = The Machine Wolf's guard kept the poison off { $player }.
wolfevent-turned_back = The Ghost Rider, { $by }, struck back at { $player }. That works only once.
wolfevent-rider_unhurt = { $player }, the Ghost Rider, cannot be { $cause } by night.
wolfevent-slept_through = { $player } was asleep, and so was not { $cause }.
wolfevent-hunt_failed = { $prey } is good, so the hunt fell on the Demon Hunter, { $player }.
wolfevent-linked =
    { $how ->
        [dreamt] The Dreamweaver, { $after }, took the sleeper, { $player }.
        [charmed] The Wolf Beauty, { $after }, took the charmed player, { $player }.
       *[heartbreak] { $player } followed their lover, { $after }.
    }
wolfevent-dreamt_twice = { $player } was put to sleep two nights running.
wolfevent-gun_ready = { $player } was knifed, and so may shoot.
wolfevent-gun_silent =
    { $why ->
        [frightened] { $player } had no power tonight, and so may not shoot.
       *[other] { $player } was { $cause }, and so may not shoot.
    }
wolfevent-cause = The true cause for { $player }: { $cause }.
wolfevent-out =
    { $how ->
        [night] { $player } went out in the night.
        [exploded] { $player } self-destructed.
        [taken] { $player } was taken along.
        [followed] { $player } went out too.
       *[other] { $player } is out: { $cause }.
    }
wolfevent-peaceful = A peaceful night.
wolfevent-growl =
    { $yes ->
        [yes] The Bear growled.
       *[no] The Bear did not growl.
    }

## The election

wolfevent-candidates = Standing for sheriff: { $players }.
wolfevent-withdrew = Withdrew: { $players }.
wolfevent-election_put_off = The election was put off until the next morning.
wolfevent-election_resumed = The election went on with { $players }.
wolfevent-elected = { $player } became sheriff.
wolfevent-badge_lost =
    { $reason ->
        [no_candidates] With no candidate, the badge was lost.
        [no_voters] With no voter, the badge was lost.
        [second_tie] A second tie: the badge was lost.
        [abstained] Everyone abstained, so the badge was lost.
        [blast] The self-destruct lost the badge.
       *[other] The badge was lost.
    }
wolfevent-badge_passed = { $by } passed the badge to { $player }.
wolfevent-badge_torn = { $player } tore up the badge.

## The day

wolfevent-tally =
    { $election ->
        [yes] Ballots for sheriff: { $lines }.
       *[no] Ballots for exile: { $lines }.
    }
wolfevent-shot =
    { $hurt ->
        [yes] { $by } shot { $player }.
       *[no] { $by } shot { $player }, who was not hurt.
    }
wolfevent-duel =
    { $wolf ->
        [yes] The Knight, { $by }, named { $player }, a wolf.
       *[no] The Knight, { $by }, named { $player }, who is good.
    }
wolfevent-idiot = { $player } showed the Idiot's card, and stayed in with no vote.
wolfevent-last_knife = { $player } was the last wolf, and had one more knife.
