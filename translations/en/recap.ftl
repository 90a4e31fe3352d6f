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
