# Werewolf's printed script and cards. Each message is printed in both languages.

## The head of the script, and of each card

wolfprint-table =
    { $players } players: { $wolves } { $wolves ->
        [one] wolf
       *[other] wolves
    }, { $gods } { $gods ->
        [one] god
       *[other] gods
    }, { $villagers } { $villagers ->
        [one] villager
       *[other] villagers
    }
wolfprint-side-wolves = Wolves' side
wolfprint-side-gods = Good side · god
wolfprint-side-villagers = Good side · villager
wolfprint-dawn = Who goes out at dawn
wolfprint-election = The election (day 1)
wolfprint-day = The day
wolfprint-going-out = Whenever someone goes out
wolfprint-end = Winning

## Blanks in a spoken line

wolfprint-seat = Seat ___
wolfprint-seat-asked = Seat ___,
wolfprint-seats = ______.

## Remarks for the judge. Each may ask for any house rule by its name

wolfprint-legend = Read the large lines aloud. The small grey ones are for you.
wolfprint-learn-holders = Note who holds each card as it wakes. Whoever never wakes is a plain villager.
wolfprint-dummies =
    { $reveal ->
        [yes] Skip a card that has been shown, but not one whose power is spent.
       *[no] Call a card that is out or spent all the same, and take as long over it.
    }
wolfprint-no-numbers = Never say a number at night. Any choice may be passed.
wolfprint-sealed = In the night after the Blood Moon Disciple self-destructs, cross your arms at every god: no choice, and no other sign.
wolfprint-cupid = He may pick himself. Once his eyes are shut, walk the whole ring and tap the two.
wolfprint-nightmare = Nobody twice running, and from night 2 none of the pack. When that player wakes, cross your arms: no choice, and no other sign. If it is one of the pack, there is no knife.
wolfprint-magician = He may pick himself, but nobody whom he has picked before. For the rest of the night, what is aimed at one lands on the other.
wolfprint-knife-sign = Thumb up if the whole pack was out at nightfall. He then wakes in the pack's step.
wolfprint-learns = He learns once a game. From a wolf he gains one extra knife, for another victim on a later night when the knife is his.
wolfprint-learns-hunter = From the Hunter: a gun, from this dawn.
wolfprint-learns-seer = From the Seer: that check, from the next night.
wolfprint-learns-psychic = From the Psychic: that check, from the next night.
wolfprint-learns-witch = From the Witch: one poison, from the next night.
wolfprint-learns-guard = From the Guard: a guard that stops poison too, from the next night.
wolfprint-guard = He may pick himself. Nobody can be picked twice running.
wolfprint-not-the-beauty = They cannot pick the Wolf Beauty.
wolfprint-not-the-rider = They cannot pick the Ghost Rider.
wolfprint-last-knife = If the Blood Moon Disciple has just been exiled as the last wolf, he wakes for this knife.
wolfprint-beauty = Nobody twice running.
wolfprint-witch = Point at the pack's pick only while she has the antidote. One potion a night at most.
wolfprint-saves-self =
    { $witch_saves_self ->
        [first_night] She may save herself on the first night only.
        [always] She may save herself.
       *[never] She may not save herself.
    }
wolfprint-antidote-swapped = The antidote goes wherever the knife landed.
wolfprint-seer = Thumb up for good, down for a wolf.
wolfprint-looks-good = The Hidden Wolf counts as good here.
wolfprint-gravekeeper = Thumb up for good, down for a wolf. No sign if nobody went out by exile yesterday.
wolfprint-gun-sign = Thumb up, unless tonight's choices put him out by something other than the knife.
wolfprint-show-card = Point to the name of that player's card.
wolfprint-passes-for = For a Machine Wolf who has learnt a card, point to that card.
wolfprint-result = Show something only if he learnt or checked a card tonight.
wolfprint-once = Once a game.
wolfprint-before-daybreak = First work out who goes out at dawn.
wolfprint-first-cause = If several of these hit one player, the first is the cause.
wolfprint-poisoned = Whoever is poisoned goes out.
wolfprint-poison-proof = Poison does not hurt the Demon Hunter.
wolfprint-poison-guarded = Poison does not hurt whoever the Machine Wolf guards.
wolfprint-dreamt = A sleeper of two nights running goes out. Nothing else in this list hurts tonight's sleeper.
wolfprint-reflected = The first good player ever to check or poison the Ghost Rider goes out. Nothing in this list hurts the Ghost Rider.
wolfprint-hunted = A hunted wolf goes out. If the player is good, the Demon Hunter does.
wolfprint-knifed = The knife's victim goes out.
wolfprint-guarded = A guard saves them.
wolfprint-saved = The antidote saves them.
wolfprint-guarded-and-saved =
    { $guard_and_antidote ->
        [lives] So do both together.
       *[dies] With both, they go out all the same.
    }
wolfprint-elect-first = Elect before you name the night's victims, who take a full part. If the night has decided the game, there is no election.
wolfprint-candidates-speak = If there are several, they speak in turn. Then ask:
wolfprint-one-candidate = A sole candidate wins, and with none the badge is lost. Otherwise:
wolfprint-tie = After a tie:
wolfprint-election-fails = After a second tie, if all abstain, or with no candidate:
wolfprint-election-blast = While two candidates remain and no vote is under way, a wolf may self-destruct. Name the night's victims, see to all who go out, and go on to the night.
wolfprint-badge-after-blast =
    { $sheriff ->
        [double] Next morning, before the night's news, go on from the withdrawals. A second self-destruct loses the badge.
       *[single] The badge is lost.
    }
wolfprint-news = In seat order, and with no cause.
wolfprint-nobody-out = If nobody is out:
wolfprint-growl = The Bear growls if he is in the game and his nearest neighbour still in, on either side, is a wolf. Say so before any shot.
wolfprint-no-growl-in-fear = He is silent after a night in which he was frightened or the gods were sealed.
wolfprint-sheriff-leads = The sheriff speaks last. With no sheriff:
wolfprint-first-speaker = Start beside the lowest seat that went out at dawn, or draw a seat.
wolfprint-half-vote = The sheriff's vote counts one and a half.
wolfprint-tied-vote =
    { $tied_players_vote ->
        [yes] The tied players vote too.
       *[no] The tied players do not vote.
    }
wolfprint-vote-fails = After a second tie, or if all abstain:
wolfprint-idiot =
    { $idiot ->
        [leaves] Voted out, the Idiot shows his card and is exiled all the same.
        [counts_as_out] Voted out, the Idiot shows his card and stays, neither voting nor voted for. For victory he counts as out. Nobody is exiled in his place.
       *[must_be_killed] Voted out, the Idiot shows his card and stays, neither voting nor voted for. The wolves must still put him out. Nobody is exiled in his place.
    }
wolfprint-idiot-badge = If he is the sheriff, he passes the badge on or tears it up.
wolfprint-blood-moon = Voted out as the last wolf, the Blood Moon Disciple shows his card and is exiled, but has the knife that night. The good side must wait for that dawn, and loses if the wolves reach their goal too.
wolfprint-blast = A wolf may self-destruct during any speeches. There is then no exile: see to who goes out, and go on to the night.
wolfprint-lone-no-blast = The lone wolf cannot.
wolfprint-beauty-no-blast = The Wolf Beauty cannot.
wolfprint-rider-no-blast = The Ghost Rider cannot.
wolfprint-takes = The White Wolf King may take a player with him, unless he is the last wolf or among the night's victims still to be named.
wolfprint-duel = Once, in a day's first round of speeches, the Knight may show his card and challenge a player. A wolf goes out, and night falls. Otherwise the Knight goes out, and the day goes on.
wolfprint-link-dreamer = A Dreamweaver who goes out at dawn takes that night's sleeper.
wolfprint-link-beauty = The Wolf Beauty takes the player she charmed in the latest night.
wolfprint-link-duelled = She takes nobody if she loses a duel.
wolfprint-link-lovers = A lover takes the other.
wolfprint-link-rider = At dawn, only a lover can take the Ghost Rider along.
wolfprint-check-victory = First check for a winner. If there is one, the game ends here.
wolfprint-reveal =
    { $reveal ->
        [yes] Whoever goes out shows their card.
       *[no] Whoever goes out keeps their card hidden.
    }
wolfprint-gun = Ask everyone who goes out, in seat order. A gun works for someone knifed, exiled or shot.
wolfprint-king-on-blast = It also works for a Wolf King who self-destructs.
wolfprint-taken-shoots = It also works for someone whom the White Wolf King takes.
wolfprint-gun-in-fear = It fails for someone knifed in a night when you crossed your arms at them.
wolfprint-gun-on-rider = A knifed player's shot does not hurt the Ghost Rider.
wolfprint-last-words =
    { $last_words ->
        [all] Everyone who goes out has last words.
       *[usual] Last words are for the first night's victims, the exiled, and a wolf who self-destructs.
    }
wolfprint-last-words-knight = A Knight who loses his duel has them too.
wolfprint-last-words-shot = So has anyone whom they shoot.
wolfprint-badge = Ask this if it is the sheriff. The badge can go only to someone with a vote.
wolfprint-good-win = The good side wins when every wolf is out.
wolfprint-wolves-win =
    { $victory ->
        [all] The wolves win when every good player is out.
        [parity] The wolves win when they are as many as the good.
        [outnumber] The wolves win when they outnumber the good.
       *[side] The wolves win when all the gods are out, or all the villagers, of a kind that was dealt.
    }
wolfprint-both-win =
    { $knife_first ->
        [no] If both sides reach their goal at once, the good side wins.
       *[yes] If both sides reach their goal at once, the wolves win.
    }
wolfprint-lovers-win = If just one lover is a wolf, the two and Cupid are a third side, and count for no other. While any of them is in, play on until nobody else is. If both are wolves, Cupid wins with the wolves and counts on neither side.
wolfprint-half-blood-wins = The Half-blood counts as a villager, and wins when his model does.
wolfprint-stalemate = A side may concede. After three full rounds running with nobody out, nobody wins.
