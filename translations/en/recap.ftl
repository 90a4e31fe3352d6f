# The recap screen and its web page. Each game retells itself in its own catalogue.

recap-title = { $game }: the recap
recap-place = { $at } of { $count }
recap-previous = Back
recap-next = Next
recap-save = Save as a web page
recap-board = The board: { $title }
recap-made = Moderated with Nightcall
recap-unfinished = The recap tells every secret, so it waits until the game is over.
recap-damaged = This game's record is damaged, so it cannot be retold.
recap-share = Share
recap-save-picture = Save as a picture
recap-copy-picture = Copy the picture
recap-copied = The picture is copied. Paste it into your chat.

## The best player

recap-best = Best player (MVP)
recap-name-best = Name the best player…
recap-pick-best = Name the MVP
recap-best-note = Who does the table think played best? It goes on the picture and into the standings.
recap-no-best = Nobody this time
recap-best-is = MVP: { $player }

## The picture

recap-winners =
    { $count ->
        [1] The winner
       *[other] The winners
    }
recap-others = Also at the table
recap-everyone = At the table
recap-course = How it went
recap-out-in = Out: { $when }
recap-fate = { $player }: { $fate }
recap-nobody-out = Nobody went out
recap-votes =
    { $runoff ->
        [yes] Runoff
       *[no] Votes
    }: { $counts }{ $more ->
        [yes] …
       *[no] { "" }
    }
recap-no-winner = Nobody wins
recap-series = { $out } eliminated, for a prize of { $prize }
recap-survived = { $left } of { $started } survived
