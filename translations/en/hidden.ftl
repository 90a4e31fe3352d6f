# The moderator's screen of any hidden-role game.

hidden-opening = The opening
hidden-card-not-known = Not known yet
hidden-learnt-later = Which card this is will be learnt as the roles wake.
hidden-night = Night { $round }
hidden-night-of = Night { $round } of { $rounds }
hidden-day-of = Day { $round } of { $rounds }
hidden-day = Day { $round }
hidden-over = The end
hidden-winners =
    { $count ->
        [1] Winner: { $players }
       *[other] Winners: { $players }
    }
hidden-evening = { $games } games this evening
hidden-evening-wins =
    { $wins ->
        [0] No win yet: { $players }
        [1] 1 win: { $players }
       *[other] { $wins } wins: { $players }
    }
hidden-evening-trophies = Trophies count the wins in this evening's { $games } games.
hidden-board = The ring of seats
hidden-steps = The steps
hidden-peek = Peek
hidden-peek-tip = Show the cards until your next move ({ KEY("peek") })
hidden-next = Next
hidden-next-in = Next · { $seconds }
hidden-announce = Announce
hidden-private = Only you know this, until you announce it.
hidden-keep-announced = Keep what was announced
hidden-overrule = Overrule…
hidden-decided = The game is decided

## Players

hidden-player = { $number } { $name }
hidden-unnamed = Seat { $number }
hidden-seats =
    { $count ->
        [1] Seat { $numbers }
       *[other] Seats { $numbers }
    }
hidden-players =
    { $count ->
        [1] 1 player
       *[other] { $count } players
    }
hidden-no-name = A player with no name
hidden-someone = a player who has gone
hidden-nobody = nobody
hidden-face-down = face down
hidden-votes =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
hidden-count = { $player } × { $count }
hidden-fate = { $player }: { $fate }
hidden-fate-none = nothing happens
hidden-cause-ruled = ruled out
hidden-cause-exiled = exiled
hidden-cause-left = went home
hidden-cause-back = comes back
hidden-mark-winner = winner
hidden-mark-suspect = suspect
hidden-mark-voted = Has voted
hidden-mark-spent = power spent

## The opening

hidden-phase-draw = The deal
hidden-phase-deal = The deal
hidden-phase-look = The deal
hidden-phase-shut = Eyes shut
hidden-phase-begin = The roll call
hidden-hint-look = The cards are dealt. Pass the laptop round, so that each player sees their own.
hidden-hint-shut = Go on when every eye is shut.
hidden-hint-holder = Click the player who woke. If nobody did, or too many, call again or redeal.
    .touch = Tap the player who woke. If nobody did, or too many, call again or redeal.
hidden-hint-look-at = You do not know this player's card yet. Look at it, and show nobody.
hidden-hint-look-for = Some cards are not known yet. Look for this one, and click its seat.
    .touch = Some cards are not known yet. Look for this one, and tap its seat.
hidden-enter-card = Enter the card…
hidden-hint-begin = Every card is known. The first night comes next.
hidden-too-many-woke = The pack in this deck numbers { $wanted }. Click a marked seat to unmark it, or redeal if more have woken.
    .touch = The pack in this deck numbers { $wanted }. Tap a marked seat to unmark it, or redeal if more have woken.
hidden-call-again = Call again
hidden-pass-round = Show the cards in turn
hidden-look-pass-to = Pass the laptop to
    .touch = Pass this phone to
hidden-look-handed = That's me (Enter)
    .touch = That's me
hidden-look-alone = Let nobody else see.
hidden-look-seen = Seen it, pass on (Enter)
    .touch = Seen it, pass on
hidden-look-done = Seen it (Enter)
    .touch = Seen it

## The night

hidden-step-skipped = { $role }: not called tonight
hidden-step-done = { $role }: click to change it
hidden-hint-nightfall = Go on when every eye is shut.
hidden-hint-choose = Click the seat that they point at.
    .touch = Tap the seat that they point at.
hidden-hint-answer = Record their answer.
hidden-hint-victims =
    { $count ->
        [1] Click the seat that they point at.
       *[other] Two bites tonight: click one seat or two.
    }
    .touch =
        { $count ->
            [1] Tap the seat that they point at.
           *[other] Two bites tonight: tap one seat or two.
        }
hidden-hint-chosen = Recorded: { $choice }
hidden-seat-refused = That seat cannot be picked now.
hidden-pass = Pass
hidden-gesture-nod = Nod
hidden-gesture-shake = Shake head
hidden-walk = Walk round
hidden-walk-note = Tap nobody.
hidden-tap-note =
    { $count ->
        [1] Walk round, and tap this shoulder.
       *[other] Walk round, and tap these shoulders.
    }
hidden-dummy =
    { $seconds ->
        [0] Dummy
       *[other] Dummy · { $seconds }
    }
hidden-dummy-out = Out, with the card unseen.
hidden-dummy-takes-its-time = This goes on by itself in a moment. Any sooner would give it away.
hidden-dummy-spent = The power is spent.
hidden-cannot-move-step = A step that is still to come can move within C to I, within K and L, or within M and N.
hidden-hint-by-hand = If it changes anything, overrule the dawn before you announce it.
hidden-quiet-night = Nobody was harmed tonight.
hidden-dawn-result =
    { $ruled ->
        [yes] Your ruling
       *[no] To announce
    }
hidden-all-safe = Everyone is safe.

## The day

hidden-phase-morning = The morning
hidden-phase-last_words = Last words
hidden-phase-defence = The defence
hidden-phase-discussion = Discussion
hidden-phase-vote = The vote
hidden-phase-speeches = Before the runoff
hidden-phase-runoff = The runoff
hidden-phase-dusk = The evening
hidden-hint-morning = Go on when the table has taken it in.
hidden-hint-last_words = If they accuse someone, click that seat.
    .touch = If they accuse someone, tap that seat.
hidden-hint-defence = Click anyone whom they accuse in turn.
    .touch = Tap anyone whom they accuse in turn.
hidden-hint-discussion = Click the suspects. A second click takes it back.
    .touch = Tap the suspects. A second tap takes it back.
hidden-hint-vote = Click a suspect once for each vote, or type the counts.
    .touch = Count each suspect's votes.
hidden-hint-speeches = Each of the tied speaks in turn.
hidden-hint-dusk = The day is over.
hidden-hint-no-vote = Too few can be voted for, so there is no vote today.
hidden-suspect-all = Everyone
hidden-to-vote = Vote
hidden-count-down = Say 3, 2, 1
hidden-to-night = Night falls
hidden-timer-start = Start the timer
hidden-timer-pause = Pause the timer
hidden-timer-more = { $seconds } s more
hidden-speaking-order = Speaking order
hidden-hint-first-speaker = Click who speaks first, or draw a seat.
    .touch = Tap who speaks first, or draw a seat.
hidden-clockwise = Clockwise
hidden-anticlockwise = Anticlockwise
hidden-draw-speaker = Draw a seat
hidden-speaks-next =
    { $count ->
        [1] Last: { $player }
       *[other] Next: { $player } ({ $count } to go)
    }
hidden-next-speaker = Next speaker
hidden-speeches-over = All have spoken
hidden-skip-speeches = Skip all
hidden-undo-speaker = the change of speaker
hidden-as-counts = As counts
hidden-by-voter = Voter by voter
hidden-on-phones = On phones
hidden-earlier-voter = ‹ Previous voter
hidden-later-voter = Next voter ›
hidden-abstain = abstains
hidden-abstains = Abstains ›
hidden-ballots = Earlier ballots
hidden-ballots-of =
    { $runoff ->
        [yes] Day { $round }: the runoff
       *[no] Day { $round }: the vote
    }
hidden-votes-missing =
    { $count ->
        [0] All { $voters } votes are in
       *[other] Missing: { $count } of { $voters } votes
    }
hidden-votes-entered = Votes so far: { $count }
hidden-votes-of = { $count } of { $voters } have voted
hidden-votes-wrong = The votes do not add up. Count again, or peek to see how many there should be.
hidden-yet-to-vote = Yet to vote: { $players }
hidden-whose-vote = Click whom they vote for.
    .touch = Tap whom they vote for.
hidden-rest = The rest
hidden-rest-to = All missing votes go to { $player }
hidden-one-more = One more vote for { $player }
hidden-one-fewer = One vote fewer for { $player }
hidden-result-exile = Exile: { $players }
hidden-result-tie = A tie: { $players }
hidden-result-nobody = Nobody is exiled

## Corrections

hidden-hint-seat = Click the seat.
    .touch = Tap the seat.
hidden-menu-leave = A player goes home…
hidden-menu-join = A latecomer…
hidden-menu-rename = Rename a player…
hidden-menu-replace = Replace a player…
hidden-menu-reseat = Change the seating…
hidden-menu-redeal = Redeal
hidden-menu-order = Reorder the steps…
hidden-menu-put_out = Put a player out…
hidden-menu-put_back = Put a player back…
hidden-menu-end = End the game…
hidden-menu-swap = Two cards were mixed up…
hidden-menu-card = Show a player their card…
hidden-menu-note = A note on a player…
hidden-menu-hands-free =
    { $on ->
        [yes] Turn the hands-free night off
       *[no] Turn the hands-free night on
    }
hidden-ask-leave = Who goes home?
hidden-ask-join = After whom do they sit?
hidden-ask-latecomer = The latecomer's name
hidden-ask-waiting = { $question } ({ $name } is waiting with a phone)
hidden-ask-rename = Whose name changes?
hidden-ask-replace = Whose place is taken?
hidden-ask-name = The new name
hidden-ask-reseat = Drag the players into seat order
    .touch = Tap the players in seat order
hidden-ask-order = The order of the steps
hidden-ask-put_out = Who is out?
hidden-ask-put_back = Who comes back?
hidden-ask-end = How does the game end?
hidden-ask-exile = Who is exiled?
hidden-ask-rule_dawn = Whose fate changes?
hidden-ask-swap = Whose card is wrong?
hidden-ask-card = Who has forgotten their card?
hidden-ask-note = A note on whom?
hidden-note-on = Your own note on { $player }
hidden-ask-amend = Change this step
hidden-amend-holder = Someone else woke…
hidden-nothing-to-amend = Nothing was recorded in that step.
hidden-ask-swap-with = Who really has the card of { $player }?
hidden-swap = Swap the cards of { $one } and { $other }

## Help

hidden-reference = The cards in this game
hidden-teach = Teach this deck
hidden-recital-teach = Teaching · { $at } of { $count }
hidden-recital-ballots = Ballots · { $at } of { $count }
hidden-recital-back = ‹ Back
hidden-recital-stop = Stop
hidden-undo-recital = reading aloud
hidden-keys = Keys
hidden-key-next = Space, Enter or PageDown: Next
hidden-key-seat = Arrows or a seat's number, then Enter: pick a seat
hidden-key-pass = Backspace: Pass, or skip the speeches
hidden-key-note = Right-click a seat: your own note, or one vote fewer
hidden-key-undo = { KEY("undo") } or PageUp: undo. { KEY("redo") }: redo
hidden-key-cover = Esc: cover the board. { KEY("lift") }: lift the cover
hidden-key-peek = { KEY("peek") }: peek by day. { KEY("more") }: More
hidden-key-voice = { KEY("repeat") }: repeat. { KEY("pause") }: pause. { KEY("skip") }: skip. { KEY("mute") }: mute
hidden-key-windows = { KEY("history") }: history. { KEY("table") }: table window. { KEY("language") }: language

## Why a set-up is refused

hidden-refused-table-size = The game is for { $fewest } to { $most } players, not { $players }.
hidden-refused-deck-size = The deck has { $cards } cards for { $players } players.
hidden-refused-long-name = A name can have at most { $limit } characters.
hidden-refused-unmoderated = With no moderator the app must deal, and voters may abstain.
hidden-refused-by-hand = { $role } needs a moderator, who rules by hand on what it does. Take it out, or play with one.
hidden-refused-unknown-card = There is no card called "{ $card }".
hidden-refused-special-twice = The box has only one { $card }.
hidden-refused-house-rule = The house rule "{ $rule }" cannot have that value.
hidden-refused-own-id = The id “{ $card }” must start with a letter, and be at most { $limit } lower-case letters, digits and underscores.
hidden-refused-own-taken = The id “{ $card }” is taken: by another card, or by Nightcall.
hidden-refused-own-side = The side of “{ $card }” must be one of: { $known }.
hidden-refused-own-deed = The deed of “{ $card }” must be empty, or one of: { $known }.
hidden-refused-own-step =
    { $steps ->
        [none] “{ $card }” has no deed, so it cannot have a step.
       *[other] With its deed, the step of “{ $card }” must be one of: { $steps }.
    }
hidden-refused-own-too-long =
    The { $part ->
        [name] name
        [text] text
       *[picture] picture
    } of “{ $card }” is longer than { $limit } characters.
hidden-refused-own-library-full = The library holds at most { $most } cards of your own. Save some as a set, and delete them.
hidden-refused-own-too-many = A game can have at most { $most } cards of your own.
hidden-by-target = By target
hidden-hint-target = Click someone who got votes, and then their voters.
    .touch = Tap someone who got votes, and then their voters.
hidden-hint-next-target =
    { $abstain ->
        [yes] Pick anyone else who got votes. The rest abstain.
       *[no] Pick the next who got votes.
    }
hidden-hint-backers = Click each voter. A second click takes it back.
    .touch = Tap each voter. A second tap takes it back.
hidden-who-votes-for = For { $player }:
hidden-votes-for = { $player } ({ $count }): { $voters }
hidden-abstained = Abstained: { $voters }
hidden-the-others = All the rest
hidden-that-is-all = That is all
hidden-another-target = Another target
hidden-show-card = Show it in full
hidden-show-card-note = Moderator: go on once they have seen it.
hidden-refused-at-once = A night all at once is only for a game with no moderator.
hidden-all-at-once = All at once
hidden-finding-partners = You play together: { $players }.
