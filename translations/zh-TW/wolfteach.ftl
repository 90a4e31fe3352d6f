# Teaching a board of Werewolf. Each message is one voice clip.

## The goal, a night and a day

wolfteach-sides = 每個人都有一張秘密的身分牌，分成狼人和好人兩個陣營。有技能的好人叫做神職，其他的是平民。
wolfteach-good-goal = 狼人全部出局，好人就贏了。
wolfteach-victory-side = 這一局是屠邊：神職全部出局，或是平民全部出局，狼人就贏了。
wolfteach-victory-all = 這一局是屠城：好人全部出局，狼人才算贏。
wolfteach-victory-parity = 狼人的人數追上好人，狼人就贏了。
wolfteach-victory-outnumber = 狼人比好人還多，狼人就贏了。
wolfteach-pack = 狼人每天晚上會一起選一個人殺掉。
wolfteach-hidden-cards = 天亮以後，我只公布誰出局，不說原因，也不翻牌。
wolfteach-shown-cards = 天亮以後，我會公布誰出局。這一局是明牌，出局的人要翻牌。
wolfteach-day = 接著大家輪流發言，再一起投票。得票最多的人會被放逐。
wolfteach-tie = 平票的人再發言一次，然後重新投票。如果還是平票，就沒有人被放逐。
wolfteach-blast = 發言的時候，狼人可以自爆：自己出局，當天不投票，直接天黑。

## The sheriff

wolfteach-election = 第一天早上先選警長。想當的人上警發言，沒有上警的人投票。
wolfteach-sheriff = 警長決定發言順序，最後一個發言，投票算一票半。出局的時候，可以把警徽交給別人。
wolfteach-sheriff-single = 競選的時候如果有狼人自爆，警徽就流失了。
wolfteach-sheriff-double = 競選的時候如果有狼人自爆，就隔天再選。自爆兩次，警徽就流失了。

## The wolves

wolfteach-wolf_king = { $role }被狼人殺掉、被放逐或是中槍的時候，可以開槍帶走一個人。被毒就不能開槍。
wolfteach-king-on-blast = 他自爆的時候也可以開槍。
wolfteach-shoots-if-taken = 被自爆的狼帶走的時候，他也可以開槍。
wolfteach-white_wolf_king = { $role }自爆的時候，可以帶走一個人。如果他是最後一隻狼，就不行。
wolfteach-wolf_beauty = { $role }每晚魅惑一個人。她出局的時候，那個人也跟著出局。她不能自爆。
wolfteach-beauty-duelled = 如果她是在決鬥中出局，就不會帶走任何人。
wolfteach-nightmare = { $role }每晚恐懼一個人，那個人當晚不能用技能，會看到我雙手交叉。
wolfteach-blood_moon = { $role }自爆以後，當晚神職都不能用技能。如果他是最後一隻狼，被放逐以後還能再殺一個人。
wolfteach-ghost_rider = { $role }晚上不會被殺，也不能自爆。第一個查驗他或是毒他的好人，自己會出局。
wolfteach-gargoyle = { $role }每晚可以查驗一個人真正的身分。
wolfteach-hidden_wolf = { $role }第一晚就知道其他狼人是誰。他被查驗是不是狼人的時候，結果會是好人。
wolfteach-machine_wolf = { $role }整局可以學習一個人，知道對方的身分，還可能學到對方的技能。
wolfteach-lone-wolf = 他不和其他狼人一起睜眼，也不能自爆。其他狼人都出局以後，就換他殺人。

## The good

wolfteach-seer = { $role }每晚可以查驗一個人。我的拇指向上是好人，向下是狼人。
wolfteach-psychic = { $role }每晚可以查驗一個人，我會給他看對方的身分牌。
wolfteach-witch = { $role }有一瓶解藥和一瓶毒藥，一個晚上只能用一瓶。解藥用掉以後，就不知道誰被殺了。
wolfteach-saves-self-never = 她不能救自己。
wolfteach-saves-self-first_night = 她只有第一晚可以救自己。
wolfteach-saves-self-always = 她也可以救自己。
wolfteach-hunter = { $role }被狼人殺掉、被放逐或是中槍的時候，可以開槍帶走一個人。被毒就不能開槍。
wolfteach-guard = { $role }每晚可以守護一個人不被狼人殺掉，可以守自己，但是不能連續兩晚守同一個人。
wolfteach-both-dies = 同一個人又被守護又被解藥救，還是會出局。
wolfteach-both-lives = 同一個人又被守護又被解藥救，不會出局。
wolfteach-idiot = { $role }被投票放逐的時候，要翻牌給大家看。
wolfteach-idiot-must_be_killed = 他可以留下來發言，但是不能再投票。
wolfteach-idiot-counts_as_out = 他可以留下來發言，但是不能再投票，算勝負的時候當作已經出局。
wolfteach-idiot-leaves = 這一局，他翻牌以後還是要出局。
wolfteach-knight = { $role }可以在白天找一個人決鬥，整局只有一次。對方是狼人，狼人出局，直接天黑。對方是好人，就是{ $role }自己出局。
wolfteach-magician = { $role }每晚可以交換兩個人，當晚對其中一個人用的技能，會落在另一個人身上。每個人只能被換一次。
wolfteach-dreamer = { $role }每晚讓一個人夢遊，那個人當晚不會受傷，但是連續兩晚夢遊就會出局。如果{ $role }在晚上出局，夢遊的人也會跟著出局。
wolfteach-demon_hunter = { $role }不怕毒藥，從第二晚開始可以狩獵。對方是狼人，狼人出局。對方是好人，就是{ $role }自己出局。
wolfteach-gravekeeper = { $role }每晚都會知道，前一天被放逐的是好人還是狼人。
wolfteach-bear = 只要{ $role }還在場，左右兩邊最近的玩家當中有狼人，天亮的時候他就會咆哮。
wolfteach-cupid = { $role }第一晚選兩個人成為情侶，一個出局，另一個也跟著出局。如果是一狼一好人，他們三個就自成一個陣營，要留到最後才算贏。
wolfteach-half_blood = { $role }第一晚選一個榜樣，榜樣贏他就贏。他不知道榜樣的身分，自己算是平民。

## The table's own cards

wolfteach-own-wolf = { $role }是狼人陣營的。
wolfteach-own-god = { $role }是好人陣營的神職。
wolfteach-own-villager = { $role }是好人陣營的，算是平民。

## In their place with no judge, and where the night is played all at once

wolfteach-blast-on-phone = 發言的時候，狼人可以用手機自爆：自己出局，當天不投票，直接天黑。
wolfteach-nightmare-on-phone = { $role }每晚恐懼一個人，那個人當晚不能用技能。
wolfteach-seer-on-phone = { $role }每晚可以查驗一個人，手機會顯示對方是好人還是狼人。
wolfteach-psychic-on-phone = { $role }每晚可以查驗一個人，手機會顯示對方的身分牌。
wolfteach-lone-wolf-at-once = 他不和其他狼人一起行動，也不能自爆。其他狼人都出局以後，就換他殺人。
