# Phones: their pages, and what the laptop says about them.

## On the laptop

phone-title = Phones
phone-moderators-code = Show the moderator's code
phone-players-code = Back to the players' code
phone-remote = The moderator's remote
phone-remote-note = Whoever scans this sees every secret. Let no player do so.
phone-new-link = New code: shut out every remote

## Seats

phone-has = has a phone
phone-seat-is =
    { $how ->
        [here] { $seat } · connected
        [away] { $seat } · phone asleep or away
       *[none] { $seat } · no phone
    }
phone-has-no-seat = { $name }, with no seat
phone-away =
    { $count ->
        [one] 1 phone is asleep or away.
       *[other] { $count } phones are asleep or away.
    }
phone-free = Free
phone-get-code = Code
phone-code-is = { $seat }: type { $digits } on the new phone
phone-code = Or type a code from the moderator
phone-claim = I am playing: take my seat
phone-claimed =
    { $to ->
        [players] You asked for { $seat }. Show this number to two other players.
        [laptop] You asked for { $seat }. Too few players are connected to agree, so allow it on the laptop, under Phones.
       *[moderator] You asked for { $seat }. Show this number to the moderator.
    }
phone-asks =
    { $taken ->
        [yes] The phone that shows { $number } asks to take over { $seat } from another phone.
       *[no] The phone that shows { $number } asks to be { $seat }.
    }
phone-asks-laptop = A phone asks for a seat. Answer under More, Phones, or on the remote.
phone-allow = Allow
phone-refuse = Refuse
phone-closed-seats = With no moderator, two other players let a phone take a seat.

## Joining

phone-welcome = Take a seat
phone-your-name = Your name
phone-join = Join
phone-tap-your-name = Or tap your name
phone-is-it-you = { $name } has joined from another phone or browser, which is not connected now. Is that you?
phone-it-is-me = Yes, I am { $name }
phone-joined = You are in. The game will show here.
phone-here = { $count } here: { $names }
phone-leave = Give up my seat, or change my name
phone-sit-after = Not in the right place? Tap whoever sits just before you.
phone-pick-colour =
    { $has ->
        [yes] That is your team. The game starts soon.
       *[no] Tap a colour for your team.
    }
phone-team-dropped = The moderator has taken { $team } out, so you have no team now.
phone-team-is-a-bot = A bot will play for { $team }, so you have no team now.
phone-bot-plays = A bot is playing for { $team }. To play yourself, ask the moderator to hand it back.
phone-join-next = Join the next game
phone-next-game = You are in the next game, as { $name }.
phone-game-has-begun =
    { $closed ->
        [yes] The game has begun, and you have no seat. You can watch, and join the next one.
       *[no] The game has begun, and you have no seat. You can watch, or join below and ask the moderator to fit you in.
    }
phone-notice-refused = Your request for a seat was refused.
phone-notice-freed = The moderator has freed your name. You can join again.
phone-notice-moved = Your seat has moved to another phone.
phone-notice-replaced = You no longer have a seat in this game.
phone-notice-unlisted = You are not on the list for this game. Join, or tap your name if it is there.
phone-too-late = The game moved on just then, so that tap did nothing.
phone-too-soon = That came too soon after the last step, so it did nothing.
phone-refused-no-name = Type a name first.
phone-refused-too-long = That is more than { $limit } characters.
phone-refused-name-taken = Another phone has joined as { $name }. Take another name, or have the moderator free that one.
phone-refused-name-listed = { $name } is on the list. If that is you, tap the name. If not, add a letter or a number.
phone-refused-name-playing = { $name } is playing now. If that is you, ask for your seat. If not, add a letter or a number.
phone-refused-name-in-use = { $name } is on the list already. For somebody else, add a letter or a number.
phone-refused-full = All { $most } seats are taken.
phone-refused-crowded = Too many phones are asking. Try again in a moment.
phone-refused-wrong-code = That code is wrong or out of date.
phone-refused-lacking = With no moderator everyone needs a phone. Seats without one: { $count }.

## The remote

phone-repeat = Say it again
phone-pause = Pause the voice
phone-speak-on = Let the voice go on
phone-skip = Skip this line
phone-mute = Mute the voice
phone-unmute = Turn the voice on
phone-cover = Cover
phone-covered = The remote is covered
phone-lift = Show it
phone-hand-back = Hand this phone to the moderator.
phone-hold-to-lift = Moderator: press and hold
phone-to-seat = Switch to my own seat
phone-to-remote = Switch to the remote
phone-to-remote-note = The remote shows other players' secrets. Switch only if you are not playing, or the table agrees.
phone-history = History, and changing an answer
phone-notes = Read my notes
phone-no-notes = There are no notes.
phone-lapsed = The game has moved on, so that form was closed.
phone-survive = Survivors: { $count } of { $of }
phone-nobody-yet = Nobody has a seat yet. Players join from their phones, or you add them here.
phone-add-name = A player with no phone
phone-add = Add
phone-move-seat = Tap the seat that they move to.
phone-remove-seat = Take this seat away
phone-cards = Choose the cards
phone-at-the-laptop = Something is being entered at the laptop.

## Fox & Chicken

phone-hint-look = The cards are dealt, and are on the players' phones. Show the laptop to anyone without one.
phone-waiting-for = Waiting for: { $who }
phone-hold-card = Hold to see my card
phone-look = Look at your card, and let nobody else see.
phone-seen = Seen it
phone-wins-with =
    { $foxes ->
        [yes] On the foxes' side
       *[no] On the chickens' side
    }
phone-you-win = You win!
phone-eyes-shut = Eyes shut until you are called.
phone-backs = voted for { $number }
phone-ballot = Tap whom you vote for. Nobody else sees it yet.
phone-ballot-in = Your ballot is in. You can still change it.
phone-abstain = Abstain
phone-hint-ballots = Ballots come in by phone. To enter or change one, pick that voter's seat.
phone-hint-all-in = Every ballot is in. To change one, pick that voter's seat.
phone-another-voter = Another voter
phone-unseal = Close the vote
phone-ballots-open = The ballots are open
phone-news = Earlier news
phone-ballots = Ballots
phone-abstained = Abstained
phone-weight = ×{ $weight }
phone-house-rules = House rules
phone-so-many =
    { $count ->
        [1] { $card }
       *[other] { $card } × { $count }
    }
phone-you-speak = Your turn to speak
phone-you-speak-next = You are next
phone-speaks-next = Next: { $player }
phone-speaks-last = The last to speak
phone-you-are-out = You are out, and can follow the game here.
phone-pens = Marks
phone-pens-hint = Only you see these marks. Tap a seat again to rub out.
phone-claims = { $card }?
phone-vote-first = Vote first. Then you can mark seats.
phone-pen-taken = The game is asking you something, so marking has ended. That tap did nothing.
phone-egg-not-counted = A hand that the Companion Egg raises is not counted.
phone-your-ballot-not-counted = Hand in a ballot like everyone else, so that nobody can tell. It does not count.

## With no moderator

phone-unmoderated = No moderator
phone-hold = Pause
phone-go-on = Go on
phone-paused = The game is paused.
phone-muted = Turn the voice on
phone-open-board = Open the board
phone-open-board-note = This shows every secret, so that a mistake can be mended. It is announced aloud and on every phone, and the game waits until the board is closed.
phone-close-board = Close the board
phone-board-is-open = The board is open on the laptop.
phone-board-was-open =
    { $count ->
        [one] The board has been opened once in this game.
       *[other] The board has been opened { $count } times in this game.
    }
phone-amend-first = Answer what the change asks again before you close the board.
phone-with-you = Awake with you: { $who }
phone-not-awake = You have nothing to answer in this step. A tap here does nothing.
phone-no-signal = There is no signal for you.
phone-cannot-pick = You cannot pick that. Pick again, or it counts as a pass.
phone-ask-pack =
    { $bites ->
        [1] Pick your prey. The most picked is bitten. Awake: { $who }.
       *[other] Pick your prey. The top two are bitten. Awake: { $who }.
    }
phone-ask-forecast = Which side will win? If you are right, you win alone.
phone-ask-inspect =
    { $about ->
        [special] Pick a player, and learn whether their card is special.
       *[fox] Pick a player, and learn whether they are a fox.
    }
phone-ask-chase = Pick a player to chase off the farm, or pass.
phone-ask-shield = Pick the player whom you shield tonight.
phone-ask-companion = Pick the player whose harm you take tonight.
phone-ask-unmask = Pick a player to unmask, or pass.
phone-ask-revive = Pick a chicken to revive, or pass: { $among }.
phone-ask-drag = Pick one of the pack to drag along: { $among }.
phone-ask-bite = Pick a player for one more bite, or pass.
phone-ask-destroy = Pick a player to destroy, or pass.
phone-ask-silence = Pick a player to silence, or pass.
phone-ask-vanish = Pick a player to make vanish, or pass.
phone-ask-cancel = Pick a harm to cancel, or pass. Aimed at you: { $among }.
phone-accuse = To accuse someone, tap their seat.
phone-spoken = I have finished
phone-accused = Accused: { $who }
phone-ready = I am ready to vote
phone-not-ready = Ready. Tap to talk on
phone-ready-count = Ready to vote: { $count } of the { $needed } needed
phone-cultist = Show my card to the table
phone-cultist-note = This works only for the Cultist. It ends the game, and nobody wins.
phone-show-card = Show it now
phone-nothing-happens = Nothing happens.
phone-going-home = Someone is going home
phone-who-is-going = Who is going home?
phone-i-am-going = I am going home
phone-has-gone = Yes, they have gone
phone-gone-note =
    { $own ->
        [yes] You will be out of this game, and your card stays unseen.
       *[no] Once two players say so, { $player } is out of this game, with their card unseen.
    }
phone-said-gone = { $by } says that { $player } has gone home.
phone-still-here = I am still here
phone-take-back = Take that back

## Squid Game

phone-choosing = Choosing on their phones
phone-answer-for = To answer for a team, pick it.
phone-show-hand = Show their hand here
phone-others-choosing = Waiting for the other teams.
phone-fact = { $about }: { $what }
phone-place =
    { $member_first ->
        [yes] Tap a member, and then a lit place.
       *[no] Tap a lit place.
    }
phone-rules = The rules of this game
phone-wait = Watch your own phone, and keep quiet.
phone-wave = Pick { $at } of { $count }
phone-reading = Your night
phone-suspect = This one is not for you. Pick whom you suspect most all the same; it changes nothing.
phone-quiet-night = No news for you tonight.
phone-arrow = { $by }→{ $prey }
phone-yes = Yes
