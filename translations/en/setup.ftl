# Setting up Fox & Chicken, and what Werewolf shares with it.

setup-players = Players
setup-deck = Deck
setup-rules = House rules
setup-start = Start the game
setup-to-deck = Choose the deck

## Players

setup-names = Names, in seat order
setup-names-placeholder = Type or paste them: one a line, with commas between, or a sign-up list from a chat.
setup-count = Or just a count
setup-seats = Seats
setup-one-more = One more seat
setup-one-fewer = One seat fewer
setup-from-file = From a file…
setup-saved-groups = Saved groups
setup-ring =
    { $count ->
        [0] Nobody yet
       *[other] { $count } · drag to reseat
    }

## The deck

setup-suggested = Suggested:
setup-beginner = Beginner
setup-standard = Standard
setup-expert = Expert
setup-saved-decks = Saved decks
setup-print-script = Print the script and roles…
setup-print-cards = Print cards to cut out…
setup-plain-fox = Plain foxes: { $count }
setup-plain-chicken = Plain chickens: { $count }
setup-plain-werewolf = Plain wolves: { $count }
setup-plain-villager = Villagers: { $count }
setup-plain-renamed = { $card }: { $count }
setup-foxes = Plain foxes
setup-more-foxes = One more fox
setup-fewer-foxes = One fox fewer
setup-hover = Click a card to put it in or take it out. To read the powers, press What the cards do.
setup-powers = What the cards do
setup-in-the-deck = In this deck
setup-not-in-the-deck = The other cards
setup-sides =
    { $foxes ->
        [one] 1 fox, { $chickens } chickens
       *[other] { $foxes } foxes, { $chickens } chickens
    }
setup-ratio =
    { $fine ->
        [yes] 1 : { $ratio }, as the rules suggest
       *[no] 1 : { $ratio }; the rules suggest 1 : 3 to 4
    }
setup-app-deals = No box: the app deals
setup-printed-cards = We use Nightcall's printed cards
setup-alone = No moderator: everyone plays, on phones
setup-night = The night
setup-brisk = Brisk
setup-book = By the book
setup-brisk-note = No story, a short roll call, and each question the first time only.
setup-book-note = The story, the full roll call, and every question every night.
setup-spoken-in = EN
setup-speak-title = Which language should the narrator speak?
setup-speak-both = Both
setup-speak-note = You are asked only once. Printing follows this too, and Settings > Voice changes it.
setup-pull = Cards to get out
setup-pull-special = Special cards: { $cards }.
setup-pull-own = Your own, printed or on slips of paper: { $cards }.
setup-pull-as-fox = Standing in as plain foxes (tell the table): { $cards }.
setup-pull-as-chicken = Standing in as plain chickens (tell the table): { $cards }.
setup-pull-lacking-fox = The box is short of foxes: make { $count } more yourself.
setup-pull-lacking-chicken = The box is short of chickens: make { $count } more yourself.
setup-pull-nothing = Nothing: each player sees their card on their phone, or on this screen.

## House rules

setup-rules-note = These are kept for your next game.
setup-saved-rules = Saved house rules
setup-default-rules = Back to the defaults
setup-rule-is = { $rule }: { $value }
setup-yes-no =
    { $yes ->
        [yes] Yes
       *[no] No
    }
setup-reveal = Whose card is shown
setup-reveal-note = A role whose card has not been shown is still called at night, so nobody can tell.
setup-reveal-night = Out at dawn
setup-reveal-all = The exiled too
setup-reveal-none = Only the unmasked
setup-call_spent = Keep calling spent powers
setup-call_spent-note = Skipping the step is quicker, but it tells the table that the power is spent.
setup-call_spent-unseen = Until a dawn shows it
setup-hen_repeats = Mother Hen may repeat her pick
setup-hen_repeats-note = If not, she cannot shield the same player two nights running.
setup-vanished_is_gone = The vanished are really gone
setup-vanished_is_gone-note = They cannot vote, be voted for or be targeted, but still count for victory.
setup-tied_players_vote = Tied players vote in the runoff
setup-tied_players_vote-note = If not, only the others decide between them.
setup-rounds = Limit on days
setup-rounds-note = 0 is none. After the last day, the side with the larger share of its players left wins.
setup-rounds-is = { $rounds }. Then the side with the larger share of its players left wins, or nobody if they are equal
setup-fewer-rounds = One day fewer
setup-more-rounds = One more day
setup-abstain = Voters may abstain
setup-abstain-note = If nobody casts a vote, nobody is exiled.
setup-at-once = A night all at once, with eyes open
