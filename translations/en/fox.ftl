# The moderator's screen of Fox & Chicken.

fox-opening = The opening
fox-night = Night { $round }
fox-day = Day { $round }
fox-over = The end
fox-won =
    { $side ->
        [foxes] The foxes win
        [chickens] The chickens win
        [forecast] The Old Gypsy Woman wins
       *[nobody] Nobody wins
    }
fox-winners =
    { $count ->
        [1] Winner: { $players }
       *[other] Winners: { $players }
    }
fox-evening = { $games } games this evening
fox-evening-wins =
    { $wins ->
        [0] No win yet: { $players }
        [1] 1 win: { $players }
       *[other] { $wins } wins: { $players }
    }
fox-evening-trophies = Trophies count the wins in this evening's { $games } games.
fox-sides = Still in: { $foxes } on the foxes' side, { $chickens } on the chickens'
fox-side-foxes = the foxes
fox-side-chickens = the chickens
fox-side-nobody = nobody
fox-side-foxes-title = Foxes
fox-side-chickens-title = Chickens
fox-board = The ring of seats
fox-steps = The steps
fox-peek = Peek
fox-peek-tip = Show the cards until your next move ({ KEY("peek") })
fox-next = Next
fox-next-in = Next · { $seconds }
fox-announce = Announce
fox-private = Only you know this, until you announce it.
fox-keep-announced = Keep what was announced
fox-overrule = Overrule…
fox-decided = The game is decided

## Players

fox-player = { $number } { $name }
fox-unnamed = Seat { $number }
fox-seats =
    { $count ->
        [1] Seat { $numbers }
       *[other] Seats { $numbers }
    }
fox-players =
    { $count ->
        [1] 1 player
       *[other] { $count } players
    }
fox-no-name = A player with no name
fox-someone = a player who has gone
fox-nobody = nobody
fox-face-down = face down
fox-votes =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
fox-count = { $player } × { $count }
fox-fate = { $player }: { $fate }
fox-fate-none = nothing happens
fox-cause-chased = chased off
fox-cause-destroyed = destroyed
fox-cause-sold = sold
fox-cause-eaten = eaten
fox-cause-dragged = dragged off
fox-cause-unmasked = unmasked
fox-cause-ruled = ruled out
fox-cause-exiled = exiled
fox-cause-left = went home
fox-cause-back = comes back
fox-cause-silenced = silenced
fox-cause-vanished = vanished
fox-mark-winner = winner
fox-mark-suspect = suspect
fox-mark-silenced = silenced
fox-mark-vanished = vanished
fox-mark-spent = power spent
fox-mark-grown = grown up
fox-mark-mistakes = mistakes: { $count }
fox-harm-bite = Bite
fox-harm-chase = Chase
fox-harm-destroy = Destroy
fox-harm-unmask = Unmask
fox-harm-drag = Drag
fox-harm-silence = Silence
fox-harm-vanish = Vanish

## The opening

fox-phase-draw = The deal
fox-phase-deal = The deal
fox-phase-look = The deal
fox-phase-story = The story
fox-phase-shut = Eyes shut
fox-phase-begin = The roll call
fox-hint-draw = Shuffle these cards and let everyone draw one.
fox-hint-look = The cards are dealt. Pass the laptop round, so that each player sees their own.
fox-hint-story = Go on when every eye is shut.
fox-hint-shut = Go on when every eye is shut.
fox-hint-pack = Click everyone who woke: { $count } of { $wanted }.
    .touch = Tap everyone who woke: { $count } of { $wanted }.
fox-hint-holder = Click the player who woke. If nobody did, or too many, call again or redeal.
    .touch = Tap the player who woke. If nobody did, or too many, call again or redeal.
fox-hint-meet = Give them a moment to see each other.
fox-hint-look-at = You do not know this player's card yet. Look at it, and show nobody.
fox-hint-look-for = Some cards are not known yet. Look for this one, and click its seat.
    .touch = Some cards are not known yet. Look for this one, and tap its seat.
fox-enter-card = Enter the card…
fox-hint-begin = Every card is known. The first night comes next.
fox-too-many-woke = The pack in this deck numbers { $wanted }. Click a marked seat to unmark it, or redeal if more have woken.
    .touch = The pack in this deck numbers { $wanted }. Tap a marked seat to unmark it, or redeal if more have woken.
fox-call-again = Call again
fox-pass-round = Show the cards in turn
fox-look-pass-to = Pass the laptop to
    .touch = Pass this phone to
fox-look-handed = That's me (Enter)
    .touch = That's me
fox-look-alone = Let nobody else see.
fox-look-seen = Seen it, pass on (Enter)
    .touch = Seen it, pass on
fox-look-done = Seen it (Enter)
    .touch = Seen it

## The night

fox-step-A = Nightfall
fox-step-O = The dawn
fox-step-skipped = { $role }: not called tonight
fox-step-done = { $role }: click to change it
fox-hint-nightfall = Go on when every eye is shut.
fox-hint-choose = Click the seat that they point at.
    .touch = Tap the seat that they point at.
fox-hint-answer = Record their answer.
fox-hint-revive =
    { $count ->
        [1] Record a nod, or a shake of the head.
       *[other] After a nod, see whom they point at.
    }
fox-hint-bites =
    { $count ->
        [1] Click the seat that they point at.
       *[other] Two bites tonight: click one seat or two.
    }
    .touch =
        { $count ->
            [1] Tap the seat that they point at.
           *[other] Two bites tonight: tap one seat or two.
        }
fox-hint-chosen = Recorded: { $choice }
fox-seat-refused = That seat cannot be picked now.
fox-pass = Pass
fox-forecast-foxes = Nod: the foxes
fox-forecast-chickens = Shake: the chickens
fox-revive = Nod: { $player }
fox-gesture-nod = Nod
fox-gesture-shake = Shake head
fox-gesture-teeth = Bare teeth
fox-gesture-wings = Flap wings
fox-signal-special =
    { $yes ->
        [yes] { $player }: special
       *[no] { $player }: plain
    }
fox-signal-fox =
    { $yes ->
        [yes] { $player }: a fox
       *[no] { $player }: no fox
    }
fox-walk = Walk round
fox-walk-note = Tap nobody.
fox-tap-note = Walk round, and tap this shoulder.
fox-meet = { $player } was picked by { $roles }.
fox-meet-shielded = { $role } stops the bite.
fox-meet-stood_in = The Doctor takes it instead.
fox-meet-guarded = Bites will fail, and the Doctor takes any other harm.
fox-meet-shell = No bite hurts the Egg.
fox-meet-trick = Obi Hen lives through one bite.
fox-meet-grew = The Fox Cub will grow up.
fox-meet-so-far = As it stands, { $fates }.
fox-meet-unharmed = As it stands, no harm is done.
fox-dummy =
    { $seconds ->
        [0] Dummy
       *[other] Dummy · { $seconds }
    }
fox-dummy-out = Out, with the card unseen.
fox-dummy-vanished = Vanished, so does not wake.
fox-dummy-takes-its-time = This goes on by itself in a moment. Any sooner would give it away.
fox-dummy-spent = The power is spent.
fox-dummy-no_bite = No fox is awake to bite.
fox-dummy-nobody_to_revive = There is nobody to revive.
fox-dummy-nothing_to_cancel = There is nothing to cancel.
fox-cannot-move-step = A step that is still to come can move within C to I, within K and L, or within M and N.
fox-show-vixen = Show her the card
fox-vixen-aimed = Aimed at you tonight. Point at a harm to cancel it.
fox-vixen-safe = There is nothing for you to cancel tonight.
fox-vixen-hint = Moderator: wait a moment, then click what she points at. { KEY("lift") } leaves without an answer.
fox-vixen-keep = Cancel nothing
fox-vixen-one-of = (one of { $count })
fox-hint-by-hand = If it changes anything, overrule the dawn before you announce it.
fox-quiet-night = Nobody was harmed tonight.
fox-dawn-result =
    { $ruled ->
        [yes] Your ruling
       *[no] To announce
    }
fox-all-safe = Everyone is safe.

## The day

fox-phase-morning = The morning
fox-phase-last_words = Last words
fox-phase-defence = The defence
fox-phase-discussion = Discussion
fox-phase-vote = The vote
fox-phase-speeches = Before the runoff
fox-phase-runoff = The runoff
fox-phase-dusk = The evening
fox-hint-morning = Go on when the table has taken it in.
fox-hint-last_words = If they accuse someone, click that seat.
    .touch = If they accuse someone, tap that seat.
fox-hint-defence = Click anyone whom they accuse in turn.
    .touch = Tap anyone whom they accuse in turn.
fox-hint-discussion = Click the suspects.
    .touch = Tap the suspects.
fox-hint-vote = Click a suspect once for each vote, or type the counts.
    .touch = Count each suspect's votes.
fox-hint-speeches = Each of the tied speaks in turn.
fox-hint-dusk = The day is over.
fox-hint-no-vote = Too few can be voted for, so there is no vote today.
fox-suspect-all = Everyone
fox-to-vote = Vote
fox-count-down = Say 3, 2, 1
fox-to-night = Night falls
fox-timer-start = Start the timer
fox-timer-pause = Pause the timer
fox-timer-more = { $seconds } s more
fox-speaking-order = Speaking order
fox-hint-first-speaker = Click who speaks first, or draw a seat.
    .touch = Tap who speaks first, or draw a seat.
fox-clockwise = Clockwise
fox-anticlockwise = Anticlockwise
fox-draw-speaker = Draw a seat
fox-speaks-next =
    { $count ->
        [1] Last: { $player }
       *[other] Next: { $player } ({ $count } to go)
    }
fox-next-speaker = Next speaker
fox-speeches-over = All have spoken
fox-skip-speeches = Skip all
fox-undo-speaker = the change of speaker
fox-remind-silenced = May vote but not speak: { $players }.
fox-remind-vanished =
    { $gone ->
        [yes] Eyes shut, and no part in the vote: { $players }.
       *[no] Eyes shut, but still voting: { $players }.
    }
fox-remind-companion_egg = The Companion Egg does not vote.
fox-remind-fox_suit = The Chicken in a Fox Suit may not name the pack.
fox-remind-cultist = The Cultist may show the card at any time today (see More).
    .touch = The Cultist may show the card at any time today.
fox-as-counts = As counts
fox-by-voter = Voter by voter
fox-on-phones = On phones
fox-earlier-voter = ‹ Previous voter
fox-later-voter = Next voter ›
fox-abstain = abstains
fox-abstains = Abstains ›
fox-ballots = Earlier ballots
fox-ballots-of =
    { $runoff ->
        [yes] Day { $round }: the runoff
       *[no] Day { $round }: the vote
    }
fox-votes-missing =
    { $count ->
        [0] All { $voters } votes are in
       *[other] Missing: { $count } of { $voters } votes
    }
fox-votes-entered = Votes so far: { $count }
fox-votes-of = { $count } of { $voters } have voted
fox-votes-wrong = The votes do not add up. Count again, or peek to see how many there should be.
fox-yet-to-vote = Yet to vote: { $players }
fox-whose-vote = Click whom they vote for.
    .touch = Tap whom they vote for.
fox-rest = The rest
fox-rest-to = All missing votes go to { $player }
fox-one-more = One more vote for { $player }
fox-one-fewer = One vote fewer for { $player }
fox-result-exile = Exile: { $players }
fox-result-tie = A tie: { $players }
fox-result-nobody = Nobody is exiled

## Corrections

fox-hint-seat = Click the seat.
    .touch = Tap the seat.
fox-menu-leave = A player goes home…
fox-menu-join = A latecomer…
fox-menu-rename = Rename a player…
fox-menu-replace = Replace a player…
fox-menu-reseat = Change the seating…
fox-menu-redeal = Redeal
fox-menu-order = Reorder the steps…
fox-menu-put_out = Put a player out…
fox-menu-put_back = Put a player back…
fox-menu-unsilence = Lift a silence…
fox-menu-end = End the game…
fox-menu-swap = Two cards were mixed up…
fox-menu-card = Show a player their card…
fox-menu-note = A note on a player…
fox-menu-cultist = The Cultist shows the card
fox-menu-hands-free =
    { $on ->
        [yes] Turn the hands-free night off
       *[no] Turn the hands-free night on
    }
fox-ask-leave = Who goes home?
fox-ask-join = After whom do they sit?
fox-ask-latecomer = The latecomer's name
fox-ask-waiting = { $question } ({ $name } is waiting with a phone)
fox-ask-rename = Whose name changes?
fox-ask-replace = Whose place is taken?
fox-ask-name = The new name
fox-ask-reseat = Drag the players into seat order
    .touch = Tap the players in seat order
fox-ask-order = The order of the steps
fox-ask-put_out = Who is out?
fox-ask-put_back = Who comes back?
fox-ask-unsilence = Who may speak again?
fox-ask-end = How does the game end?
fox-ask-exile = Who is exiled?
fox-ask-rule_dawn = Whose fate changes?
fox-ask-swap = Whose card is wrong?
fox-ask-card = Who has forgotten their card?
fox-ask-note = A note on whom?
fox-note-on = Your own note on { $player }
fox-ask-amend = Change this step
fox-amend-holder = Someone else woke…
fox-nothing-to-amend = Nothing was recorded in that step.
fox-ask-swap-with = Who really has the card of { $player }?
fox-swap = Swap the cards of { $one } and { $other }
fox-cultist-cannot = The Cultist can show the card only by day, and only while still in the game.

## Help

fox-reference = The cards in this game
fox-teach = Teach this deck
fox-lesson-goal = Two sides
fox-lesson-night = At night
fox-lesson-day = By day
fox-lesson-fox = A fox card
fox-lesson-chicken = A chicken card
fox-recital-teach = Teaching · { $at } of { $count }
fox-recital-ballots = Ballots · { $at } of { $count }
fox-recital-back = ‹ Back
fox-recital-stop = Stop
fox-undo-recital = reading aloud
fox-keys = Keys
fox-key-next = Space, Enter or PageDown: Next
fox-key-seat = Arrows or a seat's number, then Enter: pick a seat
fox-key-pass = Backspace: Pass, or skip the speeches
fox-key-note = Right-click a seat: your own note, or one vote fewer
fox-key-undo = { KEY("undo") } or PageUp: undo. { KEY("redo") }: redo
fox-key-cover = Esc: cover the board. { KEY("lift") }: lift the cover
fox-key-peek = { KEY("peek") }: peek by day. { KEY("more") }: More
fox-key-voice = { KEY("repeat") }: repeat. { KEY("pause") }: pause. { KEY("skip") }: skip. { KEY("mute") }: mute
fox-key-windows = { KEY("history") }: history. { KEY("table") }: table window. { KEY("language") }: language

## Why a set-up is refused

fox-refused-unknown-card = There is no card called "{ $card }".
fox-refused-table-size = The game is for { $fewest } to { $most } players, not { $players }.
fox-refused-special-twice = The box has only one { $card }.
fox-refused-pivot-alone = Pivot is only dealt together with Jammer.
fox-refused-half-a-pair = Hen Solo and Chewbocka are only dealt together.
fox-refused-no-foxes = With no fox against them, the chickens would have won already.
fox-refused-too-many-foxes = With more foxes than chickens, the foxes would have won already.
fox-refused-deck-size = The deck has { $cards } cards for { $players } players.
fox-refused-long-name = A name can have at most { $limit } characters.
fox-refused-house-rule = The house rule "{ $rule }" cannot have that value.
fox-refused-unmoderated = With no moderator the app must deal, and voters may abstain.
fox-refused-by-hand = { $role } needs a moderator, who rules by hand on what it does. Take it out, or play with one.
fox-refused-own-id = The id “{ $card }” must start with a letter, and be at most { $limit } lower-case letters, digits and underscores.
fox-refused-own-taken = The id “{ $card }” is taken: by another card, or by Nightcall.
fox-refused-own-side = The side of “{ $card }” must be “foxes” or “chickens”.
fox-refused-own-deed = The deed of “{ $card }” must be empty, or one of: { $known }.
fox-refused-own-step =
    { $steps ->
        [none] “{ $card }” has no deed, so it cannot have a step.
       *[other] With its deed, the step of “{ $card }” must be one of: { $steps }.
    }
fox-refused-own-too-long =
    The { $part ->
        [name] name
        [text] text
       *[picture] picture
    } of “{ $card }” is longer than { $limit } characters.
fox-refused-own-too-many = A game can have at most { $most } cards of your own.
fox-refused-own-library-full = The library holds at most { $most } cards of your own. Save some as a set, and delete them.
