## Why a board or a game is refused

werewolf-refused-two-lone-wolves = A board can have only one of the Gargoyle, the Hidden Wolf and the Machine Wolf.
werewolf-refused-no-pack = A board needs at least one wolf who wakes with the pack.
werewolf-refused-too-many-wolves = A board needs more good cards than wolves.
werewolf-refused-needs-a-judge = Werewolf needs a judge.
