## What each card of Werewolf does, in a line or two

wolfpower-werewolf = 每晚和狼隊友一起殺一個人。白天發言時可以自爆，直接進入黑夜。
wolfpower-wolf_king = 和狼隊一起行動，可以自爆。被刀、被放逐或中槍時，可以開槍帶走一個人。
wolfpower-white_wolf_king = 和狼隊一起行動。自爆時可以帶走一個人，但最後一隻狼不行。
wolfpower-wolf_beauty = 和狼隊一起行動，每晚再魅惑一個人。你出局時他跟著出局，但決鬥出局不算。不能自爆。
wolfpower-nightmare = 每晚最先恐懼一個人，他當晚不能使用技能。和狼隊一起行動，可以自爆。
wolfpower-blood_moon = 和狼隊一起行動。自爆後的那一晚，神職都不能使用技能。如果你是最後一隻狼又被放逐，還能再殺一個人。
wolfpower-ghost_rider = 和狼隊一起行動，夜裡不會出局。第一個查驗你或毒你的好人會被反傷。不能自爆。
wolfpower-gargoyle = 不和狼隊見面。每晚查驗一個人的身分。其他狼人都出局後，由你殺人。
wolfpower-hidden_wolf = 你知道狼隊是誰，他們不知道你。預言家和熊都把你當好人。其他狼人都出局後，由你殺人。
wolfpower-machine_wolf = 不和狼隊見面。整局可以學習一個人，得到他的技能。其他狼人都出局後，由你殺人。
wolfpower-seer = 每晚查驗一個人是好人還是狼人。
wolfpower-psychic = 每晚查驗一個人的身分。
wolfpower-witch = 有一瓶解藥和一瓶毒藥，一晚只能用一瓶。解藥還在時，才會知道誰被刀。
wolfpower-hunter = 被刀、被放逐或中槍時，可以開槍帶走一個人。被毒就不能開槍。
wolfpower-guard = 每晚守護一個人不被刀，可以守自己，但不能連續兩晚守同一個人。
wolfpower-idiot = 被投票放逐時翻牌。通常可以留在場上發言，但不能再投票。
wolfpower-knight = 整局一次，在白天發言時翻牌和一個人決鬥：他是狼人就出局並進入黑夜，是好人就換你出局。
wolfpower-magician = 每晚可以交換兩個人的號碼，當晚的技能會落在另一位身上。每個人只能被交換一次。
wolfpower-dreamer = 每晚讓一個人夢遊，他當晚不會受傷。連續兩晚夢遊，或是你夜裡出局，他就出局。
wolfpower-demon_hunter = 從第二晚起可以狩獵一個人：他是狼人就出局，是好人就換你出局。毒藥對你無效。
wolfpower-gravekeeper = 每晚得知昨天被放逐的是好人還是狼人。
wolfpower-bear = 天亮時，如果你左右最近的玩家有狼人，法官會宣布熊咆哮了。
wolfpower-cupid = 第一晚讓兩個人成為情侶，一位出局，另一位就殉情。如果是一好一狼，你們三人自成一個陣營。
wolfpower-villager = 沒有技能。靠發言和投票找出狼人。
wolfpower-half_blood = 第一晚選一個人當榜樣，但不知道他的身分。他贏你就贏。
