## Why a board or a game is refused

werewolf-refused-two-lone-wolves = A board can have only one of the Gargoyle, the Hidden Wolf and the Machine Wolf.
werewolf-refused-no-pack = A board needs at least one wolf who wakes with the pack.
werewolf-refused-too-many-wolves = A board needs more good cards than wolves.

## Sides, causes and marks

werewolf-won =
    { $side ->
        [good] The good side wins
        [wolves] The wolves win
        [lovers] The lovers win
       *[nobody] Nobody wins
    }
werewolf-sides = Still in: wolves { $wolves }, gods { $god }, villagers { $villager }
werewolf-class =
    { $side ->
        [wolves] The wolves
        [god] The good side: a god
       *[good] The good side: a villager
    }
werewolf-so-many =
    { $count ->
        [1] { $card }
       *[other] { $card } × { $count }
    }
werewolf-semicolon = {"; "}
werewolf-cause-knifed = knifed
werewolf-cause-poisoned = poisoned
werewolf-cause-dreamt = lost in a dream
werewolf-cause-reflected = struck back
werewolf-cause-hunted = lost to the hunt
werewolf-cause-charmed = charmed
werewolf-cause-heartbreak = heartbroken
werewolf-cause-shot = shot
werewolf-cause-exploded = self-destructed
werewolf-cause-taken = taken along
werewolf-cause-duelled = lost a duel
werewolf-cause-night = out in the night
werewolf-cause-followed = followed out
werewolf-pen-bad = Wolf
werewolf-pen-good = Good
werewolf-mark-sheriff = sheriff
werewolf-mark-candidate = standing
werewolf-mark-withdrawn = no longer standing
werewolf-mark-no_vote = has no vote
werewolf-mark-lover = lover
werewolf-mark-model = the Half-blood's model
werewolf-mark-has_antidote = has the antidote
werewolf-mark-has_poison = has the poison
werewolf-mark-has_learnt = has learnt a card
werewolf-mark-spent = power spent
werewolf-option-good = the good side
werewolf-option-wolves = the wolves
werewolf-option-lovers = the lovers
werewolf-option-nobody = nobody
werewolf-option-antidote = Antidote
werewolf-option-poison = Poison
werewolf-option-learn = Learn
werewolf-option-check = Check
werewolf-option-read = Check
werewolf-option-guard = Guard

## The deal and the night

werewolf-hint-draw = Shuffle these cards and let everyone draw one. You learn who has which as they wake.
werewolf-step-nightfall = Nightfall
werewolf-step-dawn = The dawn
werewolf-who-is =
    { $wanted ->
        [1] Who is the { $card }?
       *[other] Who has a { $card } card?
    }
werewolf-woke-so-far = { $count } of { $wanted } entered
werewolf-hint-holder = Click their seat. If the wrong number woke, call again or redeal.
    .touch = Tap their seat. If the wrong number woke, call again or redeal.
werewolf-hint-victims =
    { $count ->
        [1] Pick the seat that they point at.
       *[other] He has a second knife: pick one seat or two.
    }
werewolf-hint-pair =
    { $count ->
        [0] Pick the two seats that they point at.
       *[other] Now the second seat.
    }
werewolf-hint-learn = If he learns, pick the seat that he points at.
werewolf-hint-check = Pick the seat that he checks. He gets the answer last.
werewolf-hint-read = Pick the seat that he checks. He gets the answer last.
werewolf-hint-guard = Pick the seat that he guards.
werewolf-hint-poison = For the poison, pick the seat pointed at.
werewolf-hint-not-herself = She may not save herself tonight.
werewolf-hint-thumbs = Let him see whose thumbs are up.
werewolf-antidote-left =
    { $has ->
        [yes] antidote
       *[no] no antidote
    }
werewolf-poison-left =
    { $has ->
        [yes] poison
       *[no] no poison
    }
werewolf-use-antidote = Antidote for { $player }
werewolf-no-potion = No potion
werewolf-gesture-thumb_up = Thumb up
werewolf-gesture-thumb_down = Thumb down
werewolf-gesture-crossed_arms = Cross arms
werewolf-gesture-point = Point: { $player }
werewolf-signal-good =
    { $yes ->
        [yes] { $player } is good
       *[no] { $player } is a wolf
    }
werewolf-signal-gun =
    { $yes ->
        [yes] May shoot
       *[no] May not shoot
    }
werewolf-signal-knife =
    { $yes ->
        [yes] Holds the knife tonight
       *[no] Does not hold the knife
    }
werewolf-signal-victim = { $player } was knifed
werewolf-signal-card = { $player } is the { $card }
werewolf-signal-learn = Learnt the { $card } from { $player }
werewolf-signal-fear = No power tonight
werewolf-cue-no-victim = Shake head
werewolf-cue-no-victim-note = Nobody was knifed
werewolf-cue-no-antidote = Point at nobody
werewolf-cue-no-antidote-note = With no antidote she is not shown the victim
werewolf-cue-seen = Entered
werewolf-cue-seen-note = They wake only to be seen. Give no sign.
werewolf-cue-lovers = Let them see each other
werewolf-cue-lovers-note = Give no sign.
werewolf-cue-no-sign = No sign tonight
werewolf-cue-no-sign-note = There is nothing to tell them.
werewolf-dummy-out = Out, with the card unseen.
werewolf-dummy-spent = The power is spent.
werewolf-dummy-frightened = No power tonight.
werewolf-dummy-no_pack = No wolf can use the knife tonight.
werewolf-dummy-no_lovers = There are no lovers.
werewolf-open-eyes = Open eyes
werewolf-hint-election-first = The election comes first. This is announced after it.

## The election

werewolf-phase-election = The election
werewolf-phase-standing = Who stands?
werewolf-phase-campaign = The candidates speak
werewolf-phase-withdrawals = Withdrawals
werewolf-phase-sheriff = The vote for sheriff
werewolf-phase-sheriff_runoff = The runoff for sheriff
werewolf-phase-news = Last night's news
werewolf-hint-standing = Click everyone whose hand is up. A second click takes it back.
    .touch = Tap everyone whose hand is up. A second tap takes it back.
werewolf-hint-campaign = If a candidate withdraws, click that seat.
    .touch = If a candidate withdraws, tap that seat.
werewolf-hint-news = The election is over. Now announce who went out in the night.
werewolf-standing = { $count } standing
werewolf-running = { $count } left
werewolf-nobody-stands = Nobody stands
werewolf-result-exile =
    { $election ->
        [yes] Sheriff: { $players }
       *[no] Most votes: { $players }
    }
werewolf-result-nobody =
    { $election ->
        [yes] The badge is lost
       *[no] Nobody is exiled
    }
werewolf-ballots-of =
    { $election ->
        [yes] Day { $round }: the election
       *[no] Day { $round }: the vote
    }{ $runoff ->
        [yes] {" "}(runoff)
       *[no] {""}
    }

## The day

werewolf-phase-aftermath = The day
werewolf-phase-power = Any power?
werewolf-phase-badge = The badge
werewolf-phase-discussion = Speeches
werewolf-phase-vote = The vote for exile
werewolf-hint-power = If they shoot, click the target.
    .touch = If they shoot, tap the target.
werewolf-hint-badge = Click the seat that gets the badge.
    .touch = Tap the seat that gets the badge.
werewolf-hint-last_words = Go on when they have finished.
werewolf-hint-discussion = {""}
werewolf-hint-direction = Click the neighbour who speaks first.
    .touch = Tap the neighbour who speaks first.
werewolf-any-power = Does { $player } use a power?
werewolf-no-power = No power
werewolf-gun-works =
    { $works ->
        [yes] They may shoot.
       *[no] They may not shoot.
    }
werewolf-who-gets-the-badge = Who gets the badge?
werewolf-tear-badge = Tear it up
werewolf-which-side = Which side speaks first?
werewolf-speaks-first = { $player } first
werewolf-sheriff-sums-up = The sheriff has the last word
werewolf-remind-idiot = { $player }, the Idiot, speaks, but has no vote and gets none.
werewolf-blast = Self-destruct…
werewolf-duel = Duel…
werewolf-ask-blast = Who self-destructs?
werewolf-ask-takes = Whom does { $player } take?
werewolf-ask-duel = Whom does the Knight name?
werewolf-hint-takes = Only the White Wolf King can take a player. Pick the seat that he names.
werewolf-takes-nobody = Nobody
werewolf-takes =
    { $any ->
        [yes] { $wolf }, taking { $player }
       *[no] { $wolf }
    }
werewolf-not-so = it did not happen
werewolf-cannot-shot = This player may not shoot. To allow it all the same, put the target out under More.
werewolf-cannot-blast = This player may not self-destruct.
werewolf-cannot-take = This player may not take anyone now.
werewolf-cannot-duel = The Knight must be in the game, and name another player.

## Corrections

werewolf-menu-concede =
    { $side ->
        [wolves] The wolves concede
       *[good] The good side concedes
    }
werewolf-menu-badge = Give the badge to…
werewolf-ask-badge = Who is sheriff?
werewolf-no-sheriff = No sheriff
werewolf-ask-exile = Who has the most votes?
werewolf-dawn-result =
    { $ruled ->
        [yes] Your ruling
       *[no] Tonight
    }
werewolf-hint-no-causes = The table hears who is out, but not why.
werewolf-finding-pack = The pack: { $players }.
werewolf-mark-gives_up = has tapped to concede
werewolf-yes-or-no =
    { $yes ->
        [yes] yes
       *[no] no
    }
