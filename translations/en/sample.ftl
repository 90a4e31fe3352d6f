# The sample game. Its players are farmyard nicknames.

sample-player-1 = Pepper
sample-player-2 = Maple
sample-player-3 = Clover
sample-player-4 = Barley
sample-player-5 = Ginger
sample-player-6 = Olive

## What the coach says, by step

sample-draw = A practice game, with no cards or players needed. The panel on the right always holds the one next thing: press Next, or Space.
sample-story = The narrator speaks the lines for you. The buttons at the top repeat, pause, skip or mute them. Press Next.
sample-pack = In the roll call you learn who holds which card. Say that seat 2 opened their eyes: click it, then Next.
sample-holder = Click any lit seat. Clicked the wrong one? Ctrl+Z undoes anything, as far back as you like.
sample-begin = The plain cards have filled themselves in. Rest the pointer on a seat, or press F1, to read a card's power.
sample-A = The strip on the left lists tonight's steps. If someone peeks at your screen, Esc covers it at once.
sample-D = Little Chick points at someone. Click that seat, and the panel shows the gesture to give back.
sample-G = Click the seat that Mother Hen shields. Until you press Next, another click changes it.
sample-J = Click the seat that the foxes bite. Each choice of the night is drawn as an arrow.
sample-dummy = This role cannot act, but skipping it would tell the table so. Let the pause run down, then press Next.
sample-O = Read what happened, and why. Nobody else hears anything until you press Announce.
sample-morning = Eyes are open, so the cards are hidden. Peek, at the top, shows them for a moment.
sample-last_words = Whoever is out may accuse someone: click a seat, or just go on.
sample-defence = The accused answer. If someone has to go home, or you need to overrule something, look under More.
sample-discussion = The timer is running. Click the fox and one other seat as suspects, then Vote.
sample-vote = Click a suspect for each raised hand, or press Rest. Exile the fox to end the game.
sample-dusk = The game goes on. A real one is saved after every click, so you can close the window whenever you like.
sample-decided = You learn the result first. Announce it when the moment is right.
sample-over = That is all there is to it. Recap retells the game night by night, and the house at the top left leads home.
