# What happened in Fox & Chicken, for the moderator's account and the recap. Never spoken.

event-held = { $card }: { $players }
event-card = Card shown: { $card }.
event-redeal = The cards were dealt again.
event-joined = A latecomer took a seat.
event-renamed = { $was } is now called { $name }.
event-replaced = { $name } took over from { $was }.
event-left = { $player } went home.
event-put_out = The moderator put { $player } out.
event-put_back = The moderator put { $player } back.
event-unsilenced = { $player } may speak again.

## The night

event-chose =
    { $deed ->
        [inspect] { $role } ({ $by }) asked about { $players }.
        [shield] { $role } ({ $by }) shielded { $players }.
        [companion] { $role } ({ $by }) stayed with { $players }.
        [revive] { $role } ({ $by }) revived { $players }.
        [bite] { $role } ({ $by }) bit { $players }.
        [chase] { $role } ({ $by }) chased { $players }.
        [unmask] { $role } ({ $by }) unmasked { $players }.
        [drag] { $role } ({ $by }) dragged { $players }.
        [destroy] { $role } ({ $by }) struck at { $players }.
        [silence] { $role } ({ $by }) silenced { $players }.
        [by_hand] { $role } ({ $by }) pointed at { $players }.
       *[vanish] { $role } ({ $by }) made { $players } vanish.
    }
# The same, for the recap's picture.
event-in-brief =
    { $deed ->
        [inspect] { $role } asked about { $players }
        [shield] { $role } shielded { $players }
        [companion] { $role } stayed with { $players }
        [revive] { $role } revived { $players }
        [bite] { $role } bit { $players }
        [chase] { $role } chased { $players }
        [unmask] { $role } unmasked { $players }
        [drag] { $role } dragged { $players }
        [destroy] { $role } struck at { $players }
        [silence] { $role } silenced { $players }
        [vanish] { $role } made { $players } vanish
       *[by_hand] { $role } pointed at { $players }
    }
event-forecast = { $role } foretold a win for { $choice }.
event-cancel = { $role } chose a harm to cancel: { $choice }.
event-passed = { $role } passed.
event-dummy = { $role } was called only for show.
event-signal = Signal to { $role } about { $player }: { $gesture }.
event-voided = { $player } was gone, so the choice of { $role } came to nothing.

## The dawn

event-aimed =
    { $deed ->
        [bite] { $role } bit { $player }.
        [chase] { $role } chased { $player }.
        [unmask] { $role } unmasked { $player }.
        [drag] { $role } dragged { $player }.
        [destroy] { $role } struck at { $player }.
        [silence] { $role } silenced { $player }.
       *[vanish] { $role } made { $player } vanish.
    }
event-cancelled = Darth Vixen, { $player }, cancelled a harm.
event-shielded = { $role }, { $by }, kept the bite off { $player }.
event-by_hand = Yours to rule: { $role } pointed at { $player }. { $power }
event-shell = The bite did nothing to the Egg, { $player }.
event-stood_in = The Doctor, { $by }, stood in for { $player }.
event-trick = Obi Hen, { $player }, lived through the bite. That works only once.
event-grew = The Fox Cub, { $player }, was bitten and grew up.
event-mistake = The chase fell on a chicken: mistake { $count } for the Rooster, { $player }.
event-revived = The Mad Scientist brings { $player } back.
event-dawn_overruled = The moderator ruled on this dawn.
event-out = { $player } is out: { $cause }.
event-nobody_eaten = Nobody was eaten.
event-back = { $player } came back.
event-silenced = { $player } was silenced.
event-vanished = { $player } vanished.
event-new_fox = A new fox joined the pack.
event-prize_days = Days left for the chickens, today included: { $days }.

## The day

event-accused = { $by } accused { $player }.
event-vote =
    { $runoff ->
        [yes] Runoff between { $players }.
       *[no] Suspects: { $players }.
    }
event-tally = Votes: { $counts }.
event-only_the_verdict = The Companion Egg may be in the game, so the ballots stay sealed.
event-ballots_stand = The sealed ballots stood. Suspects: { $players }.
event-uncounted = The ballot of { $player }, the Companion Egg, was not counted.
event-vote_overruled = The moderator ruled on this vote.
event-tie = { $players } were tied.
event-exiled = { $player } was exiled.
event-nobody_exiled =
    { $reason ->
        [no_vote] There was no vote: too few could be voted for.
        [no_voters] Nobody was left to vote, so nobody was exiled.
        [second_tie] A second tie: nobody was exiled.
        [lone_suspect] The runoff was down to one suspect, so nobody was exiled.
        [abstained] Everyone abstained, so nobody was exiled.
       *[ruled] Nobody was exiled.
    }
event-cultist = { $player } showed the Cultist's card.
event-victory = { $reason } { $side }. Winners: { $winners }.
