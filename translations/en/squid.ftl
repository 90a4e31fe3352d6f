# Squid Game's screens.

squid-title = Squid Game
squid-game-red_light = Red Light, Green Light
squid-game-dalgona = Dalgona
squid-game-tug_of_war = Tug of War
squid-game-marbles = Marbles
squid-game-bridge = Glass Bridge
squid-game-final = Squid Game
squid-short-red_light = Red Light
squid-short-dalgona = Dalgona
squid-short-tug_of_war = Tug of War
squid-short-marbles = Marbles
squid-short-bridge = Bridge
squid-short-final = Squid
squid-heading = { $number } · { $game }
squid-turn = { $team } to play
squid-round = Round { $round }

squid-team-white = White
squid-team-pink = Pink
squid-team-red = Red
squid-team-yellow = Yellow
squid-team-green = Green
squid-team-blue = Blue

## Cards and other answers

squid-word-triangle = Triangle
squid-word-circle = Circle
squid-word-star = Star
squid-word-umbrella = Umbrella
squid-word-crack = Crack
squid-word-stop = Stop
squid-word-turn = Turn a card
squid-word-guess = Odd or even
squid-word-roll = Roll
squid-word-odd = Odd
squid-word-even = Even
squid-word-left = Left
squid-word-right = Right
squid-word-block = Block
squid-word-stab = Stab
squid-word-push = Push
squid-word-move = Move
squid-word-any = Any member
squid-nobody = Nobody
squid-no-pushes = No pushes
squid-no-card = No card
squid-face-down = face down
squid-green = Green light
squid-red = Catches { $numbers }
squid-other-red = Another red…
squid-other-red-title = Which numbers are on the red card?
squid-held = It held
squid-broke = It broke
squid-pane-breaks = { $pane } breaks
squid-marbles =
    { $count ->
        [1] One marble
       *[other] Two marbles
    }
squid-off-wall = Off the wall
squid-distance = { $distance } from the line

## Places

squid-place-space =
    { $number ->
        [0] the start
       *[other] space { $number }
    }
squid-place-step =
    { $step ->
        [0] { $shape }
       *[other] { $shape }, step { $step }
    }
squid-place-rope =
    { $side ->
        [left] the left of rope { $rope }
       *[right] the right of rope { $rope }
    }
squid-place-pair = pair { $number }
squid-place-row = place { $number }
squid-place-queue = cell { $number } of the queue
squid-place-tile = tile { $number }
squid-place-oval = the oval
squid-place-square = the square
squid-place-head = the head
squid-member-at = { $who }, { $place }

## Lettering on the boards

squid-board-start = Start
squid-board-finish = Finish
squid-board-green = Green
squid-board-safe = Safe
squid-board-queue = Queue: follow the arrows to the bridge
squid-board-row = On an odd sum place 1 heads the queue; on an even sum, place { $last }
squid-board-alone = Alone
squid-board-oval = Safe oval
squid-board-square = Square
squid-board-head = Head
squid-board-speed = Speed
squid-board-crack-next = Next card cracks
squid-board-odds = { $cracks } in { $cards }
squid-board-to-come = Still to come
squid-board-hands = Hands are at the top, discards struck out
squid-board-first = First
squid-board-last = Last
squid-board-wall = The wall
squid-board-missed = A miss: it loses!
squid-board-red-line = Red line
squid-board-bot = Bot
squid-board-why-alone = Nobody opposite
squid-board-why-higher =
    { $zeros ->
        [0] No zeros: higher wins
       *[other] { $zeros } zeros, even: higher wins
    }
squid-board-why-lower =
    { $zeros ->
        [1] 1 zero, odd: lower wins
       *[other] { $zeros } zeros, odd: lower wins
    }
squid-board-why-members = Level: more members win
squid-board-why-level = Dead heat: both fall
squid-board-keys = The arrow keys go through what is lit, and Enter picks it.

## Around the board

squid-score-active = Active
squid-score-safe = Safe
squid-score-out = Out
squid-score-reserve = Reserve
squid-score-pot = Prize pot
# Each member that is out adds a hundred million won.
squid-score-won =
    { $members ->
        [0] Nothing yet
       *[other] ₩{ $members }00 million
    }
squid-score-won-billions =
    { $units ->
        [0] ₩{ $tens } billion
       *[other] ₩{ $tens }.{ $units } billion
    }
squid-score-no-timer = No timer
squid-score-withdrawn = Withdrawn
squid-score-team = { $team }: { $active } active, { $safe } safe, { $out } out, { $reserve } in reserve.
squid-score-bot-team = { $team } (bot)
squid-drop-red_light =
    { $count ->
        [1] Drops after this doll card
       *[other] Drops after { $count } more doll cards
    }
squid-drop-dalgona =
    { $count ->
        [1] Drops after this turn
       *[other] Drops after { $count } more turns
    }
squid-drop-bridge =
    { $count ->
        [1] Drops after this round
       *[other] Drops after { $count } more rounds
    }
squid-unlisted = The card just entered is one more than the box should hold. It still counts.

## What is asked

squid-ask-first = These teams have the most members. Which has the highest number?
squid-ask-speed = These teams have the fewest members. Which has the highest number?
squid-ask-pusher = Which of these has the highest number on the board? It pushes first.
squid-ask-leader = Their front members share a cell. Whose has the higher number?
squid-ask-recruit = Which reserve joins?
squid-ask-enter = Which member steps up?
squid-ask-place = Click a lit place, or drag a member there.
squid-ask-card = Each team's card: a click or a digit.
    .touch = Tap each team's card.
squid-ask-lay = Each member's card, rope by rope.
squid-ask-own-card = Choose a card. It stays face down.
squid-ask-secret = The others look away.
squid-ask-show = Every card is down.
squid-ask-show-bots = The bots have laid their next cards. The board still shows the last round.
squid-ask-watch = That turn is over.
squid-ask-doll = Which doll card was turned?
squid-ask-push = Played 0. Push a rival out?
squid-ask-sweet = Which card was turned?
squid-ask-dare = Turn a card?
squid-ask-carve = Which of its members goes a step?
squid-ask-help = It has nobody on that shape. Which rival goes a step?
squid-ask-crack = Cracked. Which of its members is out?
squid-ask-crack_rival = A crack on the first card. Which rival is out?
squid-ask-pair = Which of its members plays now?
squid-ask-keep = Both are its own. Which is safe?
squid-ask-contest = Which contest?
squid-ask-hide = How many marbles are in the hand?
squid-ask-guess = Odd or even?
squid-ask-roll = Pull the marble back and let go. Or aim with the arrow keys and press Enter.
squid-ask-winner = Click the winner.
    .touch = Tap the winner.
squid-ask-or-winner = Or just click the winner.
    .touch = Or just tap the winner.
squid-ask-on-board = Click a lit member on the board.
squid-ask-walk = Played { $card }. Which member moves?
squid-ask-shove = Played 0. Force a rival forward?
squid-ask-displace = That cell is full. Who is forced forward?
squid-ask-pane = A new tile. Which pane?
squid-ask-breaks = Turn the tile. Did that pane hold?
squid-ask-stab = Stab. Which rival is out?
squid-ask-stab_own = Stab, with nobody to hit. Which of its own is out?
squid-ask-topple = Push. Which blocker is out?
squid-ask-advance = Move. Which member?
squid-ask-move = Drag a member to where it belongs, or click it and then the place.
squid-ask-remove = Click the member that is out.
    .touch = Tap the member that is out.
squid-ask-restore = Click the member that is back in play.
    .touch = Tap the member that is back in play.
squid-ask-save = Click the member that is safe.
    .touch = Tap the member that is safe.

squid-pointed = Enter picks { $what }.
squid-key = Or press the { $digit } key
squid-side =
    { $side ->
        [left] Rope { $rope } left
       *[right] Rope { $rope } right
    }
squid-puller =
    No. { $number }
    Rope { $rope }, { $side ->
        [left] left
       *[right] right
    }
squid-begin = Start the game
squid-show = Turn the cards
squid-watch = Go on
squid-next = Next game
squid-see-result = See the result
squid-ready = Set up the board
squid-ready-dealt = How it is played
squid-result = Survivors
squid-pulling = Rope by rope…
squid-survived = { $team }: { $count }
squid-result-next = Next, each team recruits one reserve.
squid-flick = Flick
squid-pass-to = Pass the laptop to { $team }
squid-pass-start = Take the laptop
squid-pass-lift = Only we are looking
squid-chart = Members left after each game
squid-chart-start = Start
squid-chart-team = { $team }: { $counts }.
squid-no-winner = The end
squid-evening = Wins tonight
squid-evening-team = Wins tonight for { $team }: { $wins }.

## A move in the history

squid-did = { $when }, { $what }: { $answer }
squid-did-plain = { $when }, { $what }
squid-did-when = { $game }, round { $round }
squid-did-by = { $actor }, { $what }
squid-did-begin = start
squid-did-next = next
squid-did-show = cards turned
squid-did-watch = go on
squid-did-first = highest number
squid-did-speed = highest number
squid-did-pusher = highest number
squid-did-leader = higher number
squid-did-recruit = recruit
squid-did-enter = steps up
squid-did-place = placing
squid-did-card = card
squid-did-lay = card
squid-did-doll = doll card
squid-did-push = push
squid-did-no_pushes = no more pushes
squid-did-sweet = card turned
squid-did-dare = choice
squid-did-carve = step
squid-did-help = rival's step
squid-did-crack = crack
squid-did-crack_rival = crack
squid-did-pair = pair
squid-did-keep = kept
squid-did-contest = contest
squid-did-hide = hand
squid-did-guess = guess
squid-did-roll = roll
squid-did-winner = winner
squid-did-walk = move
squid-did-shove = push
squid-did-displace = forced on
squid-did-pane = pane
squid-did-breaks = tile turned
squid-did-stab = stab
squid-did-stab_own = stab
squid-did-topple = push
squid-did-advance = move
squid-did-survivors = survivors entered
squid-did-move = member moved
squid-did-remove = member removed
squid-did-restore = member restored
squid-did-save = member made safe
squid-did-timer = timer set
squid-did-to_bot = handed to a bot
squid-did-from_bot = taken back from its bot
squid-did-withdraw = team withdrawn
squid-did-rename = team renamed
squid-did-end = ended, with the winner

## Corrections

squid-fix = Correction
squid-fix-survivors = Just enter the survivors…
squid-fix-winner = Just enter the winner…
squid-fix-move = Move a member
squid-fix-remove = Remove a member
squid-fix-restore = Restore a member
squid-fix-save = Make a member safe
squid-fix-timer = Set the timer…
squid-fix-to_bot = Hand a team to a bot…
squid-fix-from_bot = Take a team back from its bot…
squid-fix-withdraw = A team withdraws…
squid-fix-rename = Rename a team…
squid-fix-end = End the whole game…
squid-fix-end-note = Which team wins?
squid-fix-no-winner = No winner
squid-fix-survivors-note = Click how many of each team survive. The game then ends.
    .touch = Tap how many of each team survive. The game then ends.
squid-fix-survivors-numbers = Click each member that survives. The game then ends.
    .touch = Tap each member that survives. The game then ends.
squid-speech-off = Stop speaking the results
squid-speech-on = Speak the results

## Set-up

squid-setup-teams = Teams, clockwise
squid-setup-teams-note = Three to six, in the order in which they sit. Names are optional.
squid-setup-name = Name
squid-setup-name-of = Name of { $team }
squid-setup-up = Move { $team } up
squid-setup-down = Move { $team } down
squid-setup-size = Members of { $team }
squid-setup-smaller = One fewer in { $team }
squid-setup-larger = One more in { $team }
squid-setup-order = Seat order
squid-setup-details = Names and sizes
squid-setup-members = members
squid-setup-bot = Bot
squid-setup-play = What to play
squid-setup-series = All six games
squid-setup-how = How
squid-setup-tracks = With the box
squid-setup-deals = Without the box
squid-setup-deals-note = Nightcall shuffles and turns the cards. Pass the laptop round; any team can be a bot.
squid-setup-by-number = Ask for every member by number
squid-setup-box = Match my box…
squid-setup-values = Change the values…
squid-setup-box-assumed = The card values are assumed.
squid-setup-box-confirmed = You have confirmed the values.
squid-setup-box-own = Your own box is in use.
squid-setup-start = Start
squid-setup-one-name = Two teams are called { $name }. Give one of them another name.

## Why something is refused

squid-refused-teams = It takes three to six teams, each with a colour of its own.
squid-refused-games = The games must be some of the six, in their order.
squid-refused-team-size = A team has twelve members at most.
squid-refused-bot-needs-deal = A bot can play only without the box.
squid-refused-position = The table cannot be in that position.
squid-refused-now = Nobody moves on the board just now.
squid-refused-pull = Pull the marble back first.
squid-refused-member-first = Click the member first, then its place.
    .touch = Tap the member first, then its place.
squid-refused-own = It must be one of this team's lit members.
squid-refused-lit = Only a lit member can be chosen for this.
squid-refused-aim = That member can only go to the lit place.
squid-refused-click = Click that member to choose it. It does not move anywhere.
squid-refused-push = A push reaches a rival on the same space, or one ahead.
squid-refused-help = It must be a rival on the shape that was turned.
squid-refused-shove = It must be a rival that shares a cell with this team.
squid-refused-displace = It must be one of the two who were in that cell.
squid-refused-stab = A stab reaches a rival in the same zone that did not block, and never the oval.
squid-refused-topple = A push reaches a rival in the same zone that blocked, and never the oval.
squid-refused-place-red_light = A member stands on the start, or on a space before the finish.
squid-refused-place-dalgona = A member goes on a lit space of one of the four shapes.
squid-refused-place-tug_of_war = A side holds four, and is never placed two ahead of its opposite.
squid-refused-place-marbles = A member goes alone, or beside one that is still alone.
squid-refused-place-bridge = That is not a free place.
squid-refused-place-final = A member stands in the oval, the square or the triangle.

squid-refused-box-range = { $name }: { $value } is not a whole number from { $least } to { $most }.
squid-refused-box-twice = { $name }: { $value } is there twice.
squid-refused-box-unknown = { $name }: "{ $value }" is not one of { $known }.
squid-refused-box-missing = { $name } is missing.
squid-refused-box-count = { $name }: there are { $count }, and the box has { $wanted }.
squid-refused-box-key = "{ $value }" is not a box value. They are { $known }.
squid-refused-box-type = { $name }: the value is of the wrong kind.
squid-refused-box-number = { $name }: "{ $value }" is not a number.
squid-refused-box-unreadable = The file cannot be read ({ $detail }).
squid-refused-box-large = The file is too large to be a box file.
squid-refused-box-word = "{ $value }…" is far too long to be a box value.
squid-refused-box-deep = The file is nested more than { $most } deep, so it is not a box file.
squid-refused-box-binary = The file is not text.
squid-refused-box-syntax = The file is not valid TOML: { $detail }
squid-refused-box-format = The file has no "format = 1" line at the top, so it is not a box file.
squid-refused-box-newer = The box file has format { $version }, from a newer Nightcall.

## Learning it

squid-demo = Show how to play
squid-demo-title = How to play
squid-demo-count = Part { $at } of { $of }
squid-demo-again = Start over
squid-demo-hold = Hold
squid-demo-resume = Play on
squid-demo-next = Next
squid-demo-back = Back to the game
squid-sample-red = Tigers
squid-sample-yellow = Bees
squid-sample-blue = Dolphins
squid-coach-welcome = You play the Tigers against two bots. Press Show how to play, or just start. This series is not saved.
squid-coach-ready = Each team has gained a reserve, so even one that was wiped out plays on. Every game has its demonstration.
squid-coach-place = Click a lit place on the board, or drag a member there. Backspace takes back any slip.
squid-coach-red_light = Click a number, or press its key. The doll's cards still to come are along the bottom: see which numbers are safer.
squid-coach-dalgona = Each card makes a crack likelier: the odds are at the top right. Go on, or stop?
squid-coach-tug_of_war = Pick a number for each member, using each card once. On a rope that looks lost, try the 0.
squid-coach-marbles = Click one of your members, then pick the contest. The bots remember your habits at odd or even.
squid-coach-bridge = Whoever is in front has to try the glass. The top of the board shows what each team has left.
squid-coach-final = Block beats Stab, and Push beats Block. Play the same way every time, and the bots will notice.
squid-coach-watching = You have nobody left in play. Watch the bots finish this game.
squid-coach-result = The survivors go on, and those out swell the prize. The line under the board says what has just happened.
squid-coach-last = That was all six games. To follow a real table, start a new game and choose With the box.
