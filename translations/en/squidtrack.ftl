# Tracking a real table of Squid Game. $who is one or more members.

## The two ways

squidtrack-referee = Referee
squidtrack-scorekeeper = Scorekeeper
squidtrack-referee-note = You enter every card, and Nightcall settles each round.
squidtrack-scorekeeper-note = The table plays. Nightcall runs the timer, and you enter who is out.
squidtrack-to-referee = Referee: follow every round
squidtrack-to-scorekeeper = Keep score: enter only who is out

## Keeping score

squidtrack-how = How this game is played
squidtrack-ask-count = When the game is over: how many of each team are out?
squidtrack-row-ask = How many of { $members } are out?
squidtrack-row-counted = { $out } out, { $left } left
squidtrack-keep-red_light = Drop the timer after every seventh doll card. Call each light, and it drops by itself.
squidtrack-keep-dalgona = Drop the timer each time that every team has had a turn.
squidtrack-keep-tug_of_war = There is no timer. Enter who is out once the ropes are pulled.
squidtrack-keep-marbles = There is no timer. Enter who is out once every pair has played.
squidtrack-keep-bridge = Drop the timer after every sixth round. The first one across sends it to 05:00.
squidtrack-keep-final = Which team has won?
squidtrack-drop = Drop to { $time }
squidtrack-jump = One is across
squidtrack-named = By number…
squidtrack-call-green = Green light
squidtrack-call-red = Red light
squidtrack-call-crack = A crack
squidtrack-call-left = Left wins
squidtrack-call-right = Right wins
squidtrack-call-level = Roll again
squidtrack-call-held = It holds
squidtrack-call-broke = It breaks
squidtrack-ruled = The round is ruled on
squidtrack-ruled-hint = Move the pieces on the table to match the board.
squidtrack-ruled-done = Back to keeping score

## Matching the table

squidtrack-match = Match the table
squidtrack-match-hint = Drag a member to where it is on the table, or onto one of these three. Or click it and then the place.
squidtrack-match-done = That is the table
squidtrack-dispute = Rule on a round
squidtrack-dispute-hint = Lay out the position before the disputed round. Members that have no part in it can stay off. You enter its cards next.
squidtrack-dispute-done = Enter the round
squidtrack-out = Out
squidtrack-safe = Safe
squidtrack-waiting = Waiting
squidtrack-member-first = Click a member first.
squidtrack-last-change = the last change
squidtrack-new-round = New
squidtrack-row-timer = Timer
squidtrack-row-turn = To play
squidtrack-row-played = Has played
squidtrack-row-speed = Speed token
squidtrack-row-doll = The doll's cards that have been turned
squidtrack-row-run = Move a whole team
squidtrack-row-head = Queue up
squidtrack-row-broken = The pane that breaks on each tile
squidtrack-row-discards = The cards that have been played
squidtrack-end-left = Left end first
squidtrack-end-right = Right end first
squidtrack-unqueue = Back to choosing places

## What is wrong with a position

squidtrack-fault-nowhere = { $who } cannot stand there.
squidtrack-fault-crowded =
    { $game ->
        [tug_of_war] A side holds four, but { $place } has { $who }.
        [marbles] A pair is two, but { $place } has { $who }.
       *[bridge] There is no room in { $place } for { $who }: a place in the row holds one, and a cell two.
    }
squidtrack-fault-empty = Put this round's members on the board first.
squidtrack-fault-doll = The doll has seven cards, and they are shuffled once all are turned.
squidtrack-fault-abreast = { $who } share { $place }. Team-mates never do by the rules, but play can go on.
squidtrack-fault-shapeless = Carving has begun, but there is no shape for { $who }.
squidtrack-fault-lopsided = There are two or more extra on { $place }. The rules forbid that, but play can go on.
squidtrack-fault-unqueued = The queue has formed, but neither it nor the bridge has { $who }.
squidtrack-fault-unturned = { $who } cannot be that far along: { $place } has not been turned.
squidtrack-fault-jump = With { $who } across, the timer should have jumped to 05:00. Play can still go on.
squidtrack-fault-hands = Every team plays one card a round, but { $teams } would have played fewer than the rest.
squidtrack-fault-hands-empty = Once all six cards are played, they are taken back.
squidtrack-fault-turn = That team has nothing to do in this round.
squidtrack-fault-winners = { $who } cannot all have won: the first to reach the head ends the game.
squidtrack-fault-unwon = { $who } cannot be safe before anyone has reached the head.
squidtrack-fault-nobody = They cannot all be out: the last team left would have won.
squidtrack-fault-speed = Which team has the speed token?

## Shorter entries, and play out of turn

squidtrack-early = It was not { $team }'s turn. It stands.
squidtrack-end-lap = End this lap
squidtrack-ask-spread = How many on each shape? Keys 1 to 4 put down one.
    .touch = How many go on each shape?
squidtrack-spread-row = How many go on it?
squidtrack-ask-sweet = Which card was turned? A click, or 1 to 6.
    .touch = Which card was turned?
squidtrack-ask-helped = Or click the rival that the card moved, or drag whoever the crack put out to its bench.
squidtrack-ask-won = Click the winner of any pair. To enter the contest, pick who plays below.
    .touch = Tap the winner of any pair. To enter the contest, pick who plays below.
squidtrack-last-cards = All play their last card
squidtrack-ask-bump = Into a full cell: drag it onto whoever is forced on.
squidtrack-ask-tread = A new tile. Which pane, and did it hold?
squidtrack-tread =
    { $pane ->
        [left] Left
       *[right] Right
    } { $held ->
        [yes] held
       *[no] broke
    }
squidtrack-spread = { $count } on { $shape }

## A move in the history

squidtrack-did-spread = placing
squidtrack-did-cracked = crack
squidtrack-did-helped = rival's step
squidtrack-did-end_lap = lap ended
squidtrack-did-won = winner
squidtrack-did-head = head of the queue
squidtrack-did-last_cards = last cards played
squidtrack-did-bump = moved, and forced on
squidtrack-did-tread = tile turned
squidtrack-did-count = out
squidtrack-did-champion = winner
squidtrack-did-call = called
squidtrack-did-drop = timer dropped
squidtrack-did-jump = timer jumped
squidtrack-did-keep_score = way of tracking
squidtrack-did-match = table matched
squidtrack-did-dispute = disputed round laid out
squidtrack-did-ruled = back to keeping score
