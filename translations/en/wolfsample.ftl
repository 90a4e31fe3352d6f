## What the coach says in Werewolf's sample game

wolfsample-draw = A practice game, with no cards or players needed. The panel on the right always holds the one next thing: press Next, or Space.
wolfsample-nightfall = The narrator reads the script; Voice, at the top, repeats, pauses and mutes it. Esc covers the screen at once.
wolfsample-holder = There is no roll call: click the seat of whoever wakes. Try any lit one; { KEY("undo") } takes anything back.
wolfsample-pack = Click the seat that the wolf knifes, then Next. Try one that has no card yet.
wolfsample-witch = The panel says whom to point at. One click ends her step: the antidote, a seat for the poison, or neither.
wolfsample-seer = Click the seat that the Seer checks. The panel gives your sign in large type.
wolfsample-hunter = The Hunter picks nobody. Just show him whether his gun would work.
wolfsample-dawn = Here is what happened, and why. The table hears none of it until the election is over.
wolfsample-standing = Eyes are open, so the cards are hidden. Click two seats as the candidates, then Next.
wolfsample-campaign = The order is drawn, and each speaker is timed. Click a candidate who withdraws; Self-destruct is there throughout.
wolfsample-sheriff = Enter ballots as a judge reads them: click a candidate, then their voters. For the last one, press All the rest.
wolfsample-news = Only now does the table hear about the night. Peek, at the top, shows it to you first.
wolfsample-morning = Press Next to go on.
wolfsample-power = Everyone who goes out is asked the same, so nobody can tell who has a gun.
wolfsample-last_words = Only those who have last words get them. If someone goes home, or you must overrule something, look under More.
wolfsample-badge = The sheriff is out: click the seat that gets the badge, or tear it up.
wolfsample-discussion = A sheriff says which side starts, and speaks last. Skip all goes straight to the vote.
wolfsample-vote = Click a target, then their voters. The sheriff's vote counts one and a half. Exile the wolf to end the game.
wolfsample-dusk = The game goes on. A real one is saved after every click, so you can close the window whenever you like.
