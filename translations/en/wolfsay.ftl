# What the judge says in Werewolf, besides the calls in say.ftl that any game has. Each message is
# one voice clip. Those that start in lower case in English follow a player's seat and name.

## The night's questions by the book, by step

wolfsay-ask-cupid = Point at two players to be lovers. You may be one of them.
wolfsay-ask-lovers = Find each other. Do not give your cards away.
wolfsay-ask-half_blood = Point at your role model. If they win, you win.
wolfsay-ask-nightmare = Who will you frighten tonight? It cannot be last night's pick.
wolfsay-ask-magician = Point at two players to swap, or shake your head.
wolfsay-ask-machine_wolf = Point at a player to learn from or to use your power on, or shake your head.
wolfsay-ask-dreamer = Point at a player to put to sleep, or shake your head.
wolfsay-ask-guard = Who will you guard tonight? It cannot be last night's pick.
wolfsay-ask-pack = Who will you kill tonight? Agree, and point.
wolfsay-ask-wolf_beauty = Who will you charm tonight? It cannot be last night's pick.
wolfsay-ask-witch = This player was attacked tonight. Will you use your antidote? Will you use your poison, and on whom?
wolfsay-ask-seer = Who will you check tonight? Thumb up means good, and thumb down means a wolf.
wolfsay-ask-demon_hunter = Point at a player to hunt, or shake your head.
wolfsay-ask-gravekeeper = This is about yesterday's exile. Thumb up means good, and thumb down means a wolf.
wolfsay-ask-gun = Thumb up means that you could shoot. Thumb down means that you could not.
wolfsay-ask-card = Who will you check tonight? I will show you their card.
wolfsay-ask-knife = If my thumb is up, you hold the knife tonight, and wake when the wolves are called.
wolfsay-ask-result = If you learned or checked a card tonight, here is the answer.
wolfsay-ask-shows = Raise a hand, so that I know who you are.

## The brisk night's questions

wolfsay-brief-cupid = Who are the lovers?
wolfsay-brief-lovers = Find each other.
wolfsay-brief-half_blood = Who is your role model?
wolfsay-brief-nightmare = Who will you frighten?
wolfsay-brief-magician = Who will you swap?
wolfsay-brief-machine_wolf = Will you learn, or use a power?
wolfsay-brief-dreamer = Who will you put to sleep?
wolfsay-brief-guard = Who will you guard?
wolfsay-brief-pack = Who will you kill?
wolfsay-brief-wolf_beauty = Who will you charm?
wolfsay-brief-witch = This player was attacked. Will you save them? Will you use your poison?
wolfsay-brief-seer = Who will you check?
wolfsay-brief-demon_hunter = Who will you hunt?
wolfsay-brief-gravekeeper = Watch my thumb for yesterday's exile.
wolfsay-brief-gun = Watch my thumb for your gun.
wolfsay-brief-card = Whose card will you check?
wolfsay-brief-knife = Watch my thumb for the knife.
wolfsay-brief-result = Here is your answer.
wolfsay-brief-shows = Raise a hand.

## The first night

wolfsay-tap-lovers = The two who feel a tap on the shoulder are the lovers.
wolfsay-meet = See who is in your pack.
wolfsay-thumbs-up = The other wolves, keep your eyes shut and raise a thumb.
wolfsay-thumbs-down = Wolves, lower your hands.

## The election

wolfsay-election = We will now elect a sheriff. Raise a hand if you want to run.
wolfsay-candidates = Running for sheriff:
wolfsay-election-resumed = The election goes on. Still running:
wolfsay-call-withdrawals = If you want to withdraw, raise a hand now.
wolfsay-withdrew = No longer running:
wolfsay-vote-for-sheriff = Those who never ran, get ready to vote for a sheriff.
wolfsay-elected = is the sheriff.
wolfsay-badge-lost = The badge is lost. This game has no sheriff.
wolfsay-election-put-off = The election is put off until tomorrow morning.

## Who goes out

wolfsay-peaceful = It was a peaceful night.
wolfsay-out-night = went out last night.
wolfsay-out-shot = is shot, and is out.
wolfsay-out-taken = is taken along, and is out.
wolfsay-out-duelled = loses the duel, and is out.
wolfsay-out-exploded = self-destructs, and is out.
wolfsay-out-followed = goes out as well.
wolfsay-growl = The { $role } growls.
wolfsay-no-growl = The { $role } does not growl.
wolfsay-any-power = do you have a power to use?
wolfsay-shoots = uses a power, and picks
wolfsay-unhurt = is not hurt.
wolfsay-last-words = say your last words.
wolfsay-badge-asked = pass the badge on, or tear it up.
wolfsay-badge-passed = passes the badge to
wolfsay-badge-torn = tears up the badge. There is no sheriff from now on.

## The day

wolfsay-discussion = Everyone will now speak in turn.
wolfsay-which-side = Sheriff, do the speeches start on your left or on your right?
wolfsay-clockwise = The speeches go clockwise.
wolfsay-anticlockwise = The speeches go counterclockwise.
wolfsay-duels = is the { $role }, and challenges
wolfsay-is-a-wolf = is a wolf.
wolfsay-is-good = is not a wolf.
wolfsay-vote = Time to vote for an exile. You may abstain.
wolfsay-tie = are tied.
wolfsay-runoff = The tied players speak again, and then we vote between them.
wolfsay-votes-for = Votes for seat { $number }:
wolfsay-half-vote = and the sheriff counts one and a half.
wolfsay-abstained = Not voting:
wolfsay-exiled = is exiled.
wolfsay-shows-card = turns over the card, and is the { $role }.
wolfsay-idiot-stays = They stay and may speak, but can no longer vote.
wolfsay-last-knife = has one last kill tonight.

## Corrections

wolfsay-has-sheriff = has the badge.
wolfsay-lacks-sheriff = does not have the badge.
wolfsay-has-no_vote = can no longer vote.
wolfsay-lacks-no_vote = can still vote.

## The end

wolfsay-end-no_wolves = The last wolf is gone.
wolfsay-end-no_gods = The last of the gods is gone.
wolfsay-end-no_villagers = The last villager is gone.
wolfsay-end-no_good = Every good player is out.
wolfsay-end-parity = There are now at least as many wolves as good players.
wolfsay-end-outnumber = The wolves now outnumber the good players.
wolfsay-end-lovers = Only the side of the lovers is left.
wolfsay-end-stalemate = Three rounds have passed, and nobody has gone out.
wolfsay-end-conceded = One side has given up.
wolfsay-end-ruled = The moderator has decided this game.
wolfsay-win-good = The good side wins!
wolfsay-win-wolves = The wolves win!
wolfsay-win-lovers = The lovers win!

## With no judge

wolfsay-see-phone = Look at your phone.
wolfsay-find-lovers = Everyone, look down at your own phone, and see whether you are a lover.
wolfsay-brief-witch-on-phone = Look at your phone. Will you use your antidote, or your poison?
wolfsay-election-on-phone = We will now elect a sheriff. Choose on your phone whether you want to run.
wolfsay-call-withdrawals-on-phone = If you want to withdraw, do it on your phone now.
wolfsay-vote-for-sheriff-on-phone = Those who never ran, vote for a sheriff on your phones.
wolfsay-any-power-on-phone = if you have a power to use, choose on your phone.
wolfsay-badge-asked-on-phone = pass the badge on, or tear it up, on your phone.
wolfsay-which-side-on-phone = Sheriff, choose on your phone which way the speeches go.
wolfsay-vote-on-phone = Time to vote for an exile, on your phones. You may abstain.
