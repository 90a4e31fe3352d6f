# The sample game. Its players are farmyard nicknames.

sample-player-1 = Pepper
sample-player-2 = Maple
sample-player-3 = Clover
sample-player-4 = Barley
sample-player-5 = Ginger
sample-player-6 = Olive

## What the coach says, by step

sample-draw = A practice game, with no cards or players needed. The panel on the right always holds the one next thing: press Next, or Space.
sample-shut = The narrator reads the script. Voice, at the top, repeats, pauses and mutes it. Press Next.
sample-pack = First you learn who the foxes are. Say seat 2 woke: click that seat, then Next.
sample-holder = You learn each other card as its holder wakes. Click any lit seat; { KEY("undo") } takes anything back.
sample-A = Esc covers the screen at once. Rest the pointer on a seat, or press { KEY("help") }, to read a card.
sample-D = The Little Chick points at someone: click that seat to see your signal. The strip on the left lists tonight's steps.
sample-G = Click the seat that Mother Hen shields. Until you press Next, another click changes it.
sample-J = Click the seat that the foxes bite. Each choice of the night is drawn as an arrow.
sample-dummy = This role can no longer act, but skipping it would tell. The step ends by itself.
sample-O = Read what happened, and why. Nobody else hears anything until you press Announce.
sample-morning = Eyes are open, so the cards are hidden. Peek, at the top, shows them for a moment.
sample-last_words = Whoever is out may accuse someone: click a seat, or just go on.
sample-defence = The accused answer. If someone has to go home, or you need to overrule something, look under More.
sample-discussion = The timer is running. Click the fox and one other seat as suspects, then Vote.
sample-vote = Click a suspect for each raised hand, or press Rest. Exile the fox to end the game.
sample-dusk = The game goes on. A real one is saved after every click, so you can close the window whenever you like.
sample-decided = You learn the result first. Announce it when the moment is right.
sample-over = That is all there is to it. Recap retells the game night by night, and the house at the top left leads home.
