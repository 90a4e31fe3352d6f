## What a player's phone says in Werewolf. At night

wolfphone-ask-pack = Pick whom to knife. Most picks decide. Awake: { $who }.
wolfphone-ask-second_knife = You have a second knife, once. To use it tonight, pick its target; the first knife comes next.
wolfphone-ask-check = Pick a player, and learn whether they are good or a wolf.
wolfphone-ask-read = Pick a player, and learn their card.
wolfphone-ask-guard = Pick whom you guard tonight, but not last night's.
wolfphone-ask-charm = Pick whom you charm tonight, but not last night's.
wolfphone-ask-fear = Pick whom you frighten tonight, but not last night's.
wolfphone-ask-dream = Pick whom you put to sleep tonight.
wolfphone-ask-hunt = Pick whom you hunt, or pass. If they are good, you go out.
wolfphone-ask-learn = Pick a player to learn from, or pass. It works once.
wolfphone-ask-poison = Pick a player to poison, or pass.
wolfphone-ask-model = Pick your model. You win if they do.
wolfphone-ask-potion =
    { $can ->
        [both] Tap Antidote to save them, or a player to poison.
        [antidote] Tap Antidote to save them, or pass.
       *[poison] Pick a player to poison, or pass.
    }
wolfphone-ask-love =
    { $part ->
        [both] Pick two lovers. You may be one.
        [first] Pick the first of two lovers. You may be one.
       *[second] Pick the second lover.
    }
wolfphone-ask-swap =
    { $part ->
        [both] Pick two players to swap, neither of them twice.
        [first] Pick the first of two to swap. Nobody is swapped twice.
       *[second] Pick the second to swap.
    }
wolfphone-told = { $signal }.
wolfphone-lover = Your lover is { $players }.
wolfphone-did-knife = The pack knifed { $players }.
wolfphone-did-guard = You guarded { $players }.
wolfphone-did-charm = You charmed { $players }.
wolfphone-did-fear = You frightened { $players }.
wolfphone-did-dream = You put { $players } to sleep.
wolfphone-did-hunt = You hunted { $players }.
wolfphone-did-poison = You poisoned { $players }.
wolfphone-did-antidote = You gave { $players } the antidote.
wolfphone-did-model = Your model is { $players }.
wolfphone-did-love = You made lovers of { $players }.
wolfphone-did-swap = You swapped { $players }.
wolfphone-did-by_hand = You pointed at { $players }.

## By day, with no judge

wolfphone-stand = Do you stand for sheriff? Nobody sees it until all have answered.
wolfphone-stand-in =
    { $stands ->
        [yes] You stand. You can still change that.
       *[no] You do not stand. You can still change that.
    }
wolfphone-stands = Stand
wolfphone-sit = Do not
wolfphone-withdraw =
    { $done ->
        [yes] Stand again
       *[no] Withdraw
    }
wolfphone-power = If you have a power, tap its target. It is used when the time is up. Without one, a tap does nothing.
wolfphone-badge = Tap who gets the badge. When the time is up, it is torn.
wolfphone-badge-sure = Pass the badge to { $player }?
wolfphone-tear-sure = Once it is torn, this game has no sheriff.
wolfphone-direction = You are sheriff: tap the neighbour who speaks first.
wolfphone-cut-in = Self-destruct, duel or concede…
wolfphone-cut-in-note = Every phone has these, but each works only for those who have the power.
wolfphone-blast-whom = If you are the White Wolf King, whom do you take?
wolfphone-blast-sure =
    { $any ->
        [yes] If you are a wolf who may, you go out at once and night falls. The White Wolf King takes { $player } along.
       *[no] If you are a wolf who may, you go out at once and night falls.
    }
wolfphone-blast-hold = Press and hold to self-destruct
wolfphone-duel-whom = If you are the Knight, whom do you name?
wolfphone-duel-sure = If you are the Knight, you show your card and name { $player }. A wolf goes out; otherwise you do.
wolfphone-duel-hold = Press and hold to duel
wolfphone-concede =
    { $done ->
        [yes] Conceded. Tap to take it back
       *[no] Press and hold to concede
    }
wolfphone-concede-note = Once every wolf who is in has done so today, the good side wins. Nobody sees whether you have.
