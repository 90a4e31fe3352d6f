# What the narrator says in Fox & Chicken. Each message is one voice clip, so it takes no argument
# but $role. Those that start in lower case in English follow a player's seat and name.

## The opening

say-draw = Everyone, draw a card, look at it, and lay it face down.
say-stand-ins = If your card is
say-stand-in-card = { $role },
say-stand-ins-fox = you are a plain fox in this game.
say-stand-ins-chicken = you are a plain chicken in this game.
say-redeal = Open your eyes. We are dealing the cards again.
say-story-1 = Everyone, close your eyes and listen.
say-story-2 = On a little farm at the foot of a hill, the chickens used to sleep soundly.
say-story-3 = But lately, every morning, one more nest is empty.
say-eyes-shut = Everyone, close your eyes.
say-wake = { $role }, open your eyes.
say-sleep = { $role }, close your eyes.
say-meet = Look around, and remember one another.
say-hand = { $role }, raise a hand.
say-begin = The farm grows quiet, and our story begins.

## The night

say-nightfall = Night falls. Everyone, close your eyes.
say-out-too = Players who are out, close your eyes too.
say-ask-gypsy_woman = Who will win? Nod for the foxes, or shake your head for the chickens.
say-ask-wesley_clucker = Point at a player. If I am nodding, their card is special.
say-ask-little_chick = Point at a player. If I am nodding, they are a fox.
say-ask-metal_hen = Point at a player. Teeth mean a fox, and wings mean a chicken.
say-ask-rooster = Point at a player to chase off, or shake your head.
say-ask-mother_hen = Point at the player you will shield tonight.
say-ask-doctor = Point at the player whose harm you will take tonight.
say-ask-pollo_loco = Point at a player to unmask, or shake your head.
say-ask-mad_scientist = Will you revive a chicken eaten last night? Nod, or shake your head.
say-ask-pack = Agree on your prey, and point.
say-two-bites = As long as you have a second bite, you may pick two.
say-ask-zombie_chicken = Point at one of the pack to drag along with you.
say-ask-den_mother = Point at a player for one more bite, or shake your head.
say-ask-vulpatine = Point at a player to destroy, or shake your head.
say-ask-furlicia = Point at a player to silence, or shake your head.
say-ask-illusionist = Point at a player to make them vanish, or shake your head.
say-ask-darth_vixen = Look at the screen. Point at a harm to cancel, or shake your head.
say-daybreak = Day breaks. Everyone, open your eyes.
say-tap-silence = A tap on the shoulder means that you may not speak tomorrow.
say-tap-vanish = A tap on the shoulder means that you vanish. You will be told first, before eyes open.

## The brisk night's questions

say-brief-gypsy_woman = Will the foxes win? Nod, or shake your head.
say-brief-wesley_clucker = Check a player. Is their card special?
say-brief-little_chick = Check a player. Are they a fox?
say-brief-metal_hen = Who will you check?
say-brief-rooster = Chase anyone off?
say-brief-mother_hen = Who do you shield?
say-brief-doctor = Whose harm will you take?
say-brief-pollo_loco = Will you unmask anyone?
say-brief-mad_scientist = Will you bring a chicken back?
say-brief-pack = Who will you eat?
say-brief-zombie_chicken = Who will you drag along?
say-brief-den_mother = One more bite?
say-brief-vulpatine = Will you destroy anyone?
say-brief-furlicia = Will you silence anyone?
say-brief-illusionist = Will you make anyone vanish?
say-brief-darth_vixen = Look at the screen.

## The dawn

say-out-chased = was chased off the farm last night.
say-out-destroyed = was destroyed last night.
say-out-sold = has been sold at the market.
say-out-eaten = was eaten last night.
say-out-dragged = was dragged away last night.
say-out-unmasked = was unmasked last night, and is out.
say-out-ruled = is out of the game.
say-card = The card was { $role }.
say-nobody-eaten = Nobody was eaten last night.
say-peaceful = It was a peaceful night. Nobody was eaten.
say-back = is back in the game.
say-silenced = may vote today, but may not speak.
say-vanished = has vanished. Keep your eyes shut until tomorrow morning.
say-new-fox = A new fox has joined the pack.
say-prize-3 = The chickens have three days left to win.
say-prize-2 = The chickens have two days left to win.
say-prize-1 = This is the last day for the chickens to win.

## A limit on rounds

say-limit-1 = This game lasts one day at most.
say-limit-2 = This game lasts two days at most.
say-limit-3 = This game lasts three days at most.
say-limit-4 = This game lasts four days at most.
say-limit-5 = This game lasts five days at most.
say-limit-6 = This game lasts six days at most.
say-limit-7 = This game lasts seven days at most.
say-limit-8 = This game lasts eight days at most.
say-limit-9 = This game lasts nine days at most.
say-limit-10 = This game lasts ten days at most.
say-limit-11 = This game lasts eleven days at most.
say-limit-12 = This game lasts twelve days at most.
say-limit-13 = This game lasts thirteen days at most.
say-limit-14 = This game lasts fourteen days at most.
say-limit-15 = This game lasts fifteen days at most.
say-limit-16 = This game lasts sixteen days at most.
say-limit-17 = This game lasts seventeen days at most.
say-limit-18 = This game lasts eighteen days at most.
say-limit-19 = This game lasts nineteen days at most.
say-limit-20 = This game lasts twenty days at most.
say-limit-decides = If nobody has won by then, the side with the larger share of its players left wins.
say-last-day-tomorrow = Tomorrow is the last day.
say-last-day = Today is the last day. After the vote, the side with the larger share of its players left wins.

## The day

say-last-words = say your last words. You may accuse one player.
say-defence = you have been accused. Defend yourself.
say-discussion = The floor is open. Who do you think is a fox?
say-your-turn = it is your turn to speak.
say-suspects = you are under suspicion.
say-vote = Time to vote. Everyone has one vote, and must use it.
say-vote-or-abstain = Time to vote. Everyone has one vote, or may abstain.
say-vote-now = Get ready to vote.
say-count-down = Three, two, one, vote!
say-vote-again = We will take the vote again.
say-only-the-verdict = The Companion Egg may be in the game, so the ballots stay sealed. Here is the verdict.
say-ballots-stand = The ballots stand. If you voted for someone who has gone, vote again.
say-tie = are tied.
say-runoff = The tied players will speak, and then we vote again between them.
say-tied-sit-out = The tied players do not vote.
say-exiled = is exiled from the farm.
say-nobody-exiled = Nobody is exiled today.
say-no-vote = There is no vote today.
say-ballots = This is how the votes went.
say-voted-for = voted for

## The end

say-end-nobody_left = Nobody is left on the farm.
say-end-cultist = The Cultist has shown the card.
say-end-companion_egg = The last fox is gone, but the Companion Egg is still here.
say-end-no_foxes = The last fox is gone.
say-end-outnumbered = The foxes now outnumber the chickens.
say-end-prize_chicken = The three days are over.
say-end-rounds = The last day is over. The share of each side that is left decides.
say-end-stalemate = Three rounds have passed, and nobody has gone out.
say-end-ruled = The game ends here.
say-win-foxes = The foxes win!
say-win-chickens = The chickens win!
say-win-nobody = Nobody wins.
say-forecast-right = But the Old Gypsy Woman saw it coming, and she alone takes the prize.
say-forecast-wrong = The Old Gypsy Woman picked the wrong side, and loses.

## Corrections

say-correction = Attention, everyone. Here is a correction.
say-left = has gone home.
say-still-in = is still in the game.
say-unsilenced = may speak today.
say-not-vanished = has not vanished, and may open their eyes.

## The timer

say-time-up = Time is up.

## With no moderator

say-look-on-phone = Everyone, look at your card on your phone.
say-on-phone = Answer on your phone.
say-vote-on-phone = Time to vote, on your phones.
say-vanished-votes = You may look at your own phone to vote.
say-board-opened = Attention, everyone. The board has been opened on the laptop.
say-board-closed = The board is closed again, and the game goes on.

## A night all at once, with eyes open

say-redeal-at-once = We are dealing the cards again.
say-nightfall-at-once = Night falls. Check your phone.
say-wave = Next question.
say-reading = Read your result.
say-daybreak-at-once = Day breaks.
say-vanished-at-once = has vanished. Keep your eyes shut for the day.

## The table's own cards, by deed

say-own-card = Guest card
say-ask-own-inspect = { say-ask-little_chick }
say-ask-own-asks_special = { say-ask-wesley_clucker }
say-ask-own-shield = { say-ask-mother_hen }
say-ask-own-unmask = { say-ask-pollo_loco }
say-ask-own-destroy = { say-ask-vulpatine }
say-ask-own-silence = { say-ask-furlicia }
say-ask-own-vanish = { say-ask-illusionist }
say-ask-own-bite = Point at a player to bite, or shake your head.
say-ask-own-by_hand = Point at a player, or shake your head.
say-brief-own-inspect = { say-brief-little_chick }
say-brief-own-asks_special = { say-brief-wesley_clucker }
say-brief-own-shield = { say-brief-mother_hen }
say-brief-own-unmask = { say-brief-pollo_loco }
say-brief-own-destroy = { say-brief-vulpatine }
say-brief-own-silence = { say-brief-furlicia }
say-brief-own-vanish = { say-brief-illusionist }
say-brief-own-bite = Will you bite anyone?
say-brief-own-by_hand = Who do you pick?

# What an own card is called when no voice can say its name. Cards are printed with these, so keep
# their number and their order.
say-codename-apple = Code name Apple
say-codename-banana = Code name Banana
say-codename-grape = Code name Grape
say-codename-lemon = Code name Lemon
say-codename-mango = Code name Mango
say-codename-pineapple = Code name Pineapple
say-codename-strawberry = Code name Strawberry
say-codename-watermelon = Code name Watermelon
say-codename-pumpkin = Code name Pumpkin
say-codename-tomato = Code name Tomato
say-codename-coffee = Code name Coffee
say-codename-chocolate = Code name Chocolate
say-codename-honey = Code name Honey
say-codename-sandwich = Code name Sandwich
say-codename-popcorn = Code name Popcorn
say-codename-rainbow = Code name Rainbow
say-codename-volcano = Code name Volcano
say-codename-desert = Code name Desert
say-codename-forest = Code name Forest
say-codename-waterfall = Code name Waterfall
say-codename-lightning = Code name Lightning
say-codename-snowman = Code name Snowman
say-codename-diamond = Code name Diamond
say-codename-crystal = Code name Crystal
say-codename-piano = Code name Piano
say-codename-guitar = Code name Guitar
say-codename-trumpet = Code name Trumpet
say-codename-football = Code name Football
say-codename-balloon = Code name Balloon
say-codename-kite = Code name Kite
say-codename-lantern = Code name Lantern
say-codename-candle = Code name Candle
say-codename-castle = Code name Castle
say-codename-pyramid = Code name Pyramid
say-codename-airplane = Code name Airplane
say-codename-submarine = Code name Submarine
say-codename-bicycle = Code name Bicycle
say-codename-telescope = Code name Telescope
say-codename-pencil = Code name Pencil
say-codename-toothbrush = Code name Toothbrush
