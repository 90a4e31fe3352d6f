# What happened in Squid Game, and why. $who is one or more members, such as "Red no. 3".

squidlog-gap = { " " }
squidlog-between-teams = { "; " }
squidlog-members = { $team } no. { $numbers }
squidlog-team-card = { $team } plays { $card }

squidlog-recruited = { $who } joins from the reserve.
squidlog-first = { $team } goes first.
squidlog-placed = { $who } takes { $place }.
squidlog-cards = { $cards }.
squidlog-ended =
    { $survivors ->
        [0] The game is over, with no survivors.
        [1] The game is over, with one survivor.
       *[other] The game is over, with { $survivors } survivors.
    }
squidlog-won = { $team } wins!
squidlog-no-winner = That is the end.
squidlog-timer =
    { $cause ->
        [drop] The timer drops to { $time }.
        [jump] Someone is across, so the timer jumps to { $time }.
       *[ruled] The timer is set to { $time }.
    }

squidlog-green = Green light.
squidlog-red = Red light for { $numbers }.
squidlog-ran = { $team } moves { $spaces }.
squidlog-sweet = { $team } turns: { $card }.
squidlog-stopped = { $team } stops.
squidlog-carved = One step on: { $who }.

squidlog-rope-alone = Rope { $rope }: nobody is opposite, so { $side } wins.
squidlog-rope-higher = Rope { $rope }, { $left } to { $right }: the higher sum wins for { $side }.
squidlog-rope-lower = Rope { $rope }, { $left } to { $right }: with an odd number of 0s the lower sum wins for { $side }.
squidlog-rope-members = Rope { $rope }, { $left } to { $right }: { $side } has more members, and wins.
squidlog-rope-level = Rope { $rope }, { $left } to { $right } with equal sides: both fall.
squidlog-side-left = the left
squidlog-side-right = the right

squidlog-duel = { $who } faces { $opponent }.
squidlog-contest =
    { $contest ->
        [guess] { $team } picks odd or even.
       *[roll] { $team } picks the roll.
    }
squidlog-guessed =
    { $right ->
        [yes] The hand held { $hidden }: { $team } guessed right.
       *[no] The hand held { $hidden }: { $team } guessed wrong.
    }
squidlog-rolled =
    { $distance ->
        [-1] { $team } rolls off the wall.
       *[other] { $team } stops { $distance } from the line.
    }
squidlog-level = Level: both roll again.

squidlog-queued =
    { $end ->
        [left] The sum is { $total }, which is odd: the leftmost heads the queue.
       *[right] The sum is { $total }, which is even: the rightmost heads the queue.
    }
squidlog-leader = { $team } leads this round.
squidlog-walked = { $who } moves forward by up to { $steps }.
squidlog-forced = { $by } forces { $who } one cell on.
squidlog-glass =
    { $held ->
        [yes] Tile { $tile }: { $pane } pane holds.
       *[no] Tile { $tile }: { $pane } pane breaks.
    }
squidlog-hands_back = Every hand is full again.

squidlog-speed = { $team } has the speed token.
squidlog-advanced = { $who } moves to { $place }.
squidlog-missed = { $team } has no blocker in reach to push.
squidlog-climbed = Up one space: { $who }.

squidlog-out-caught = { $who } is caught, nearest the doll: out.
squidlog-out-pushed = { $by } pushes { $who } out.
squidlog-out-crack = The crack puts out { $who }.
squidlog-out-first_crack = A crack on the first card: { $by } puts out { $who }.
squidlog-out-no_place = No place is left, so out: { $who }.
squidlog-out-rope = Out: { $who }.
squidlog-out-marbles = { $who } is out.
squidlog-out-kept = Its team-mate, { $who }, is out.
squidlog-out-glass = { $who } falls, and is out.
squidlog-out-stab = { $by } stabs { $who }.
squidlog-out-own_stab = { $by } has nobody to stab, so { $who } is out.
squidlog-out-toppled = { $by } pushes over the blocker { $who }.
squidlog-out-head = Everyone else is out.
squidlog-out-time = Out of time: { $who }.
squidlog-out-withdrew = Out with the team: { $who }.
squidlog-out-ruled = Out by the moderator's word: { $who }.
squidlog-safe-finish = Over the line and safe: { $who }.
squidlog-safe-carved = Shape complete and safe: { $who }.
squidlog-safe-rope = Safe: { $who }.
squidlog-safe-marbles = { $who } wins, and is safe.
squidlog-safe-kept = The team keeps { $who } safe.
squidlog-safe-odd_one = { $who } has no partner, and is safe.
squidlog-safe-bridge = { $who } is across, and safe.
squidlog-safe-head = { $who } reaches the head!
squidlog-safe-last_team = Only one team is left: { $who }.
squidlog-safe-ruled = Safe by the moderator's word: { $who }.

squidlog-out-counted = Out: { $who }.
squidlog-safe-counted = Safe: { $who }.
squidlog-headed =
    { $end ->
        [left] The leftmost heads the queue.
       *[right] The rightmost heads the queue.
    }
squidlog-matched =
    { $disputed ->
        [yes] A disputed round is laid out.
       *[no] The board is matched to the table.
    }
squidlog-tracking =
    { $keeps_score ->
        [yes] From here on, only who is out is entered.
       *[no] From here on, every round is entered.
    }
squidlog-called =
    { $call ->
        [green] Green light.
        [red] Red light.
        [crack] The candy cracks.
        [left] The left side wins.
        [right] The right side wins.
        [level] Level: both roll again.
        [held] The glass holds.
       *[broke] The glass breaks.
    }
squidlog-moved = The moderator moves { $who } to { $place }.
squidlog-restored = { $who } is back in play.
squidlog-withdrew = { $team } withdraws.
squidlog-to_bot = A bot now plays for { $team }.
squidlog-from_bot = The bot stops playing for { $team }.
squidlog-last-round = Last round: { $news }
