## Why a board or a game is refused

werewolf-refused-two-lone-wolves = 石像鬼、隱狼和機械狼，一個板子只能放一張。
werewolf-refused-no-pack = 至少要有一隻晚上一起睜眼的狼。
werewolf-refused-too-many-wolves = 好人要比狼人多。
werewolf-refused-needs-a-judge = 狼人殺需要一位法官。
