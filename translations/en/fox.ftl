# What the moderator's screen says in Fox & Chicken alone.

fox-won =
    { $side ->
        [foxes] The foxes win
        [chickens] The chickens win
        [forecast] The Old Gypsy Woman wins
       *[nobody] Nobody wins
    }
fox-sides = Still in: { $foxes } on the foxes' side, { $chickens } on the chickens'
fox-pen-bad = Fox
fox-pen-good = Good
fox-side-foxes = the foxes
fox-side-chickens = the chickens
fox-side-nobody = nobody
fox-side-foxes-title = Foxes
fox-side-chickens-title = Chickens

## Players

fox-cause-chased = chased off
fox-cause-destroyed = destroyed
fox-cause-sold = sold
fox-cause-eaten = eaten
fox-cause-dragged = dragged off
fox-cause-unmasked = unmasked
fox-cause-silenced = silenced
fox-cause-vanished = vanished
fox-mark-silenced = silenced
fox-mark-vanished = vanished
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

fox-phase-story = The story
fox-hint-draw = Shuffle these cards and let everyone draw one.
fox-hint-story = Go on when every eye is shut.
fox-hint-pack = Click everyone who woke: { $count } of { $wanted }.
    .touch = Tap everyone who woke: { $count } of { $wanted }.
fox-hint-meet = Give them a moment to see each other.

## The night

fox-step-A = Nightfall
fox-step-O = The dawn
fox-hint-revive =
    { $count ->
        [1] Record a nod, or a shake of the head.
       *[other] After a nod, see whom they point at.
    }
fox-forecast-foxes = Nod: the foxes
fox-forecast-chickens = Shake: the chickens
fox-revive = Nod: { $player }
fox-gesture-teeth = Bare teeth
fox-gesture-wings = Flap wings
fox-card-not-known = In the pack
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
fox-meet = { $player } was picked by { $roles }.
fox-meet-shielded = { $role } stops the bite.
fox-meet-stood_in = The Doctor takes it instead.
fox-meet-guarded = Bites will fail, and the Doctor takes any other harm.
fox-meet-shell = No bite hurts the Egg.
fox-meet-trick = Obi Hen lives through one bite.
fox-meet-grew = The Fox Cub will grow up.
fox-meet-so-far = As it stands, { $fates }.
fox-meet-unharmed = As it stands, no harm is done.
fox-dummy-vanished = Vanished, so does not wake.
fox-dummy-no_bite = No fox is awake to bite.
fox-dummy-nobody_to_revive = There is nobody to revive.
fox-dummy-nothing_to_cancel = There is nothing to cancel.
fox-cancel-show = Show her the card
fox-cancel-options = Aimed at you tonight. Point at a harm to cancel it.
fox-cancel-nothing = There is nothing for you to cancel tonight.
fox-cancel-hint = Moderator: wait a moment, then click what she points at. { KEY("lift") } leaves without an answer.
fox-cancel-keep = Cancel nothing
fox-cancel-one-of = (one of { $count })

## The day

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

## Corrections

fox-menu-unsilence = Lift a silence…
fox-menu-cultist = The Cultist shows the card
fox-ask-unsilence = Who may speak again?
fox-cultist-cannot = The Cultist can show the card only by day, and only while still in the game.

## Help

fox-lesson-goal = Two sides
fox-lesson-night = At night
fox-lesson-day = By day
fox-lesson-limit =
    { $rounds ->
        [one] One day at most
       *[other] { $rounds } days at most
    }
fox-lesson-fox = A fox card
fox-lesson-chicken = A chicken card

## Why a set-up is refused

fox-refused-pivot-alone = Pivot is only dealt together with Jammer.
fox-refused-half-a-pair = Hen Solo and Chewbocka are only dealt together.
fox-refused-no-foxes = With no fox against them, the chickens would have won already.
fox-refused-too-many-foxes = With more foxes than chickens, the foxes would have won already.
fox-finding-pack = The pack: { $players }.
