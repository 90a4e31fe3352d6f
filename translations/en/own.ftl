# Cards of the table's own: the editor, and sets of them.

own-make = Make a card
own-edit = Edit { $name }
own-start-from = Start from
own-nothing = Nothing
own-name = Name
own-name-zh-TW = In Chinese
own-name-en = In English
own-side = Side
own-deed = At night
own-step = Called
own-once = Only once a game
own-picks-self = May pick itself
own-text = Text
own-text-zh-TW = In Chinese (optional)
own-text-en = In English (optional)
own-picture = Picture
own-picture-own = A question mark
own-picture-goose = A goose
own-picture-sheepdog = A sheepdog
own-picture-goat = A goat
own-picture-cat = A cat
own-from-file = A picture of your own…
own-hear = Hear its call
own-save = Save the card
own-delete = Delete
own-discard = Discard changes
own-left-unsaved =
    { $new ->
        [yes] The card is not saved yet. Press Make a card to go on where you left off.
       *[no] Your changes are not saved yet. Edit the card again to go on where you left off.
    }
own-bring-back = Bring back { $name }
own-unnamed = New card
own-needs-name = Give it a name, in one language or both.
own-name-taken = Another card is already called { $name }.
own-not-kept = { $cause } Your cards can be played now, but the new ones are not in the library yet. Nightcall keeps trying until you close it.
own-gone = This deck had a card of your own that has been deleted, and is loaded without it.

own-deed-name =
    { $deed ->
        [inspect] Fox or not?
        [inspect_special] Special card?
        [shield] Shield
        [unmask] Unmask
        [bite] Bite
        [destroy] Destroy
        [silence] Silence
        [vanish] Make vanish
        [by_hand] By hand
       *[none] Sleeps
    }
own-does =
    { $once ->
        [yes] Once a game,
       *[no] Each night,
    } { $deed ->
        [inspect] learns whether one player is a fox.
        [inspect_special] learns whether one player's card is special.
        [shield] may shield one player from bites.
        [unmask] may unmask a player, who shows their card and is out.
        [bite] may bite a player.
        [destroy] may destroy a player. No shield stops it.
        [silence] may silence a player for the next day.
        [vanish] may make a player vanish for a day and a night.
       *[by_hand] may point at a player. The moderator rules on it at dawn.
    }{ $itself ->
        [yes] {" "}May pick itself.
       *[no] {""}
    }
own-does-nothing = A special card with no power at night.
own-on-side =
    { $side ->
        [foxes] A fox, who wakes with the pack.
       *[chickens] On the chickens' side.
    }
own-called-after = It is called after { $role }.
own-before-foxes = Before the foxes
own-after-foxes = After the foxes

## Sets

own-sets = Card sets
own-open-set = Open a set…
own-save-set = Save all my cards as a set…
own-save-dealt = Save this deck's own cards as a set…
own-add-example = Add the four farm friends
own-set-title = A set of cards
own-set-added = Added to your cards for { $game }: { $cards }.
own-set-is-for = This set of cards is for { $game }.
own-set-renamed = Some names were taken. Your own cards are unchanged, and the new ones are called: { $cards }.
own-set-known = You already have every card of this set.
own-set-differs = This set has another version of { $cards }. Replace yours with it? Games that you have played stay as they were.
own-replace = Replace mine
own-keep-both = Keep both
own-set-replaced = Replaced: { $cards }.
own-has-no-name = The card “{ $card }” has no name in Chinese or English.
own-bad-picture = The picture of “{ $card }” is not one of Nightcall's, nor a PNG or JPEG of up to 1024 pixels held in the file itself.
