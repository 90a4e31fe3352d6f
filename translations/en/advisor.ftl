# The deck advisor, and `nightcall balance`.

advisor-title = How even is it?
advisor-foxes = Foxes
advisor-chickens = Chickens
advisor-nobody = Nobody
advisor-share = { $share }%
advisor-interval = { $low }–{ $high }%
advisor-chance = { $side }: { $share }% (95% interval: { $low }–{ $high }%)
advisor-nights =
    { $median ->
        [one] About one night
       *[other] About { $median } nights
    }
advisor-nights-range = { $about } (usually { $low }–{ $high })
advisor-estimate = An estimate from { $games } simulated games.
advisor-unjudged = The bots cannot judge a card that is ruled by hand, so these odds leave its power out.
advisor-caveat = Bots played this deck, and your table will play it differently. The whisker on each bar is its 95% interval.
advisor-playing = Playing it through…
advisor-searching = Looking for a fairer swap…
advisor-even = Close to even.
advisor-no-swap = No single swap is clearly fairer.
advisor-swap = { $out } → { $new }
advisor-swap-odds = { $foxes } : { $chickens }
advisor-swap-about = Swap { $out } for { $new }: foxes { $foxes }%, chickens { $chickens }%
advisor-failed = The advisor could not run. The deck can still be played.

# The command line.
advisor-command = estimate each side's chance with a Fox & Chicken deck, by simulated play
advisor-help-cards = the whole deck, such as fox=3,chicken=11,doctor=1
advisor-help-play = how the bots play (default: sensible)
advisor-help-rounds = end after so many nights and days, won by the side with the larger share left (default: 0, no limit)
advisor-help-games = how many games to play (default: { $games })
advisor-help-seed = the same seed gives the same answer (default: 0)
advisor-help-json = print JSON, with shares from 0 to 1
advisor-deck = { $players } players: { $foxes } on the foxes' side, { $chickens } on the chickens'. Play: { $play }.
advisor-limit = Limit on rounds: { $rounds }.
advisor-no-cards = no cards are named. Write them like fox=3,chicken=11,doctor=1
advisor-bad-count = "{ $given }" needs a whole number from 0 to { $most } after the = sign
advisor-bad-games = "{ $given }" is not a whole number from 1 to { $most }
advisor-bad-rounds = "{ $given }" is not a whole number from 0 to { $most }
advisor-bad-seed = "{ $given }" is not a whole number
advisor-worker-failed = The games could not be played: a worker process failed ({ $detail }).
