# What the narrator says in Fox & Chicken. Each message is one voice clip, so it takes no argument
# but $role. Those that start in lower case in English follow a player's seat and name.

## The opening

say-draw = 請每個人抽一張牌，看過以後蓋在自己面前。
say-stand-ins = 如果你抽到
say-stand-in-card = { $role }，
say-stand-ins-fox = 這一局你就是普通狐狸。
say-stand-ins-chicken = 這一局你就是普通雞。
say-redeal = 請大家睜開眼睛，我們要重新發牌。
say-story-1 = 請大家閉上眼睛，聽一個故事。
say-story-2 = 山腳下有一座農場，那裡的雞向來睡得很安穩。
say-story-3 = 可是最近每到早上，就會多出一個空的雞窩。
say-eyes-shut = 請大家閉上眼睛。
say-wake = { $role }請睜眼。
say-sleep = { $role }請閉眼。
say-meet = 請看清楚，記住你的同伴。
say-hand = { $role }請舉手。
say-begin = 農場安靜了下來，我們的故事就從今晚說起。

## The night

say-nightfall = 天黑請閉眼。
say-out-too = 已經出局的玩家也請閉上眼睛。
say-ask-gypsy_woman = 你預言誰會獲勝？狐狸請點頭，雞群請搖頭。
say-ask-wesley_clucker = 請指一位玩家。如果是特殊身分，我會點頭。
say-ask-little_chick = 請指一位玩家。如果是狐狸，我會點頭。
say-ask-metal_hen = 請指一位玩家。露出牙齒代表狐狸，拍動翅膀代表雞。
say-ask-rooster = 今晚要趕走誰？不要的話請搖頭。
say-ask-mother_hen = 今晚你要保護誰？
say-ask-doctor = 今晚你要替誰擋下傷害？
say-ask-pollo_loco = 今晚要揭發誰？不要的話請搖頭。
say-ask-mad_scientist = 要讓昨晚被吃掉的雞復活嗎？請點頭或搖頭。
say-ask-pack = 請一起指出今晚要吃掉誰。
say-two-bites = 如果今晚可以咬兩個人，就請指兩位。
say-ask-zombie_chicken = 你要拖走哪一隻狐狸？
say-ask-den_mother = 今晚要再咬一個人嗎？要就指人，不要就搖頭。
say-ask-vulpatine = 今晚要淘汰誰？不要的話請搖頭。
say-ask-furlicia = 明天要讓誰不能說話？不要的話請搖頭。
say-ask-illusionist = 今晚要讓誰消失？不要的話請搖頭。
say-ask-darth_vixen = 請看螢幕，指出你要擋掉的傷害。不要的話請搖頭。
say-daybreak = 天亮請睜眼。
say-tap-silence = 被拍肩的人，明天不能說話。
say-tap-vanish = 被拍肩的人會消失，我會在大家睜眼之前宣布。

## The brisk night's questions

say-brief-gypsy_woman = 你猜狐狸會贏嗎？請點頭或搖頭。
say-brief-wesley_clucker = 今晚你要查驗誰的身分？
say-brief-little_chick = 今晚你要查驗誰？
say-brief-metal_hen = 今晚你要查驗誰？
say-brief-rooster = 要趕走誰？
say-brief-mother_hen = 要保護誰？
say-brief-doctor = 要替誰擋傷害？
say-brief-pollo_loco = 要揭發誰？
say-brief-mad_scientist = 要救人就點頭。
say-brief-pack = 要吃掉誰？
say-brief-zombie_chicken = 要拖走誰？
say-brief-den_mother = 要再咬一個嗎？
say-brief-vulpatine = 要淘汰誰？
say-brief-furlicia = 要讓誰不能說話？
say-brief-illusionist = 要讓誰消失？
say-brief-darth_vixen = 請看螢幕選擇。

## The dawn

say-out-chased = 昨晚被趕出了農場。
say-out-destroyed = 昨晚被直接淘汰了。
say-out-sold = 被農場主人賣掉了。
say-out-eaten = 昨晚被吃掉了。
say-out-dragged = 昨晚被拖走了。
say-out-unmasked = 昨晚被揭發身分，出局了。
say-out-ruled = 已經出局了。
say-card = 身分是{ $role }。
say-nobody-eaten = 昨晚沒有人被吃掉。
say-peaceful = 昨晚是平安夜，沒有人被吃掉。
say-back = 復活了，請回到遊戲。
say-silenced = 今天可以投票，但是不能說話。
say-vanished = 消失了，請閉著眼睛直到明天早上。
say-new-fox = 有一隻新的狐狸加入了。
say-prize-3 = 雞群只剩下三天可以獲勝。
say-prize-2 = 雞群只剩下兩天可以獲勝。
say-prize-1 = 今天是雞群獲勝的最後機會。

## A limit on rounds

say-limit-1 = 這一局最多玩一天。
say-limit-2 = 這一局最多玩兩天。
say-limit-3 = 這一局最多玩三天。
say-limit-4 = 這一局最多玩四天。
say-limit-5 = 這一局最多玩五天。
say-limit-6 = 這一局最多玩六天。
say-limit-7 = 這一局最多玩七天。
say-limit-8 = 這一局最多玩八天。
say-limit-9 = 這一局最多玩九天。
say-limit-10 = 這一局最多玩十天。
say-limit-11 = 這一局最多玩十一天。
say-limit-12 = 這一局最多玩十二天。
say-limit-13 = 這一局最多玩十三天。
say-limit-14 = 這一局最多玩十四天。
say-limit-15 = 這一局最多玩十五天。
say-limit-16 = 這一局最多玩十六天。
say-limit-17 = 這一局最多玩十七天。
say-limit-18 = 這一局最多玩十八天。
say-limit-19 = 這一局最多玩十九天。
say-limit-20 = 這一局最多玩二十天。
say-limit-decides = 到時候還沒分出勝負，就由存活比例比較高的一方獲勝。
say-last-day-tomorrow = 明天就是最後一天。
say-last-day = 今天是最後一天。投票之後，存活比例比較高的一方獲勝。

## The day

say-last-words = 請留下遺言，你可以指認一位玩家。
say-defence = 有人指認你，請為自己辯護。
say-discussion = 現在自由討論。你們覺得誰是狐狸？
say-your-turn = 請發言。
say-suspects = 有嫌疑。
say-vote = 現在開始投票。一人一票，不能棄票。
say-vote-or-abstain = 現在開始投票。一人一票，可以棄票。
say-vote-now = 請準備投票。
say-count-down = 三，二，一，請投票！
say-vote-again = 我們要重新投票。
say-only-the-verdict = 雞蛋同伴可能還在場上，所以不公開票型，只宣布結果。
say-ballots-stand = 已經投的票仍然有效。投給離場玩家的人，請重新投票。
say-tie = 票數一樣多。
say-runoff = 平票的人先發言，然後再投一次。
say-tied-sit-out = 平票的人不能投票。
say-exiled = 被大家放逐了。
say-nobody-exiled = 今天沒有人被放逐。
say-no-vote = 今天不投票。
say-ballots = 這一輪的票型如下。
say-voted-for = 把票投給了

## The end

say-end-nobody_left = 農場裡誰也沒有留下來。
say-end-cultist = 邪教雞公開了身分。
say-end-companion_egg = 狐狸都出局了，可是雞蛋同伴還在。
say-end-no_foxes = 最後一隻狐狸也出局了。
say-end-outnumbered = 狐狸已經比雞還要多了。
say-end-prize_chicken = 三天的期限已經到了。
say-end-rounds = 最後一天結束了，現在比較雙方的存活比例。
say-end-stalemate = 連續三個回合都沒有人出局。
say-end-ruled = 遊戲到這裡結束。
say-win-foxes = 狐狸獲勝！
say-win-chickens = 雞群獲勝！
say-win-nobody = 這一局沒有人獲勝。
say-forecast-right = 不過吉普賽女巫早就說中了，勝利只屬於她一個人。
say-forecast-wrong = 吉普賽女巫的預言落空，她輸了。

## Corrections

say-correction = 請大家注意，這裡要更正一下。
say-left = 先離開了。
say-still-in = 還在遊戲中。
say-unsilenced = 今天可以發言。
say-not-vanished = 沒有消失，可以睜開眼睛。

## The timer

say-time-up = 時間到。

## With no moderator

say-look-on-phone = 請大家在手機上看自己的牌。
say-on-phone = 請在手機上回答。
say-vote-on-phone = 現在請用手機投票。
say-vanished-votes = 投票的時候，你可以看自己的手機。
say-board-opened = 請大家注意，有人在電腦上打開了底牌。
say-board-closed = 底牌已經蓋上，遊戲繼續。

## A night all at once, with eyes open

say-redeal-at-once = 我們要重新發牌。
say-nightfall-at-once = 天黑請看手機。
say-wave = 下一題。
say-reading = 請看結果。
say-daybreak-at-once = 天亮請抬頭。
say-vanished-at-once = 消失了，今天白天請閉著眼睛。

## The table's own cards, by deed

say-own-card = 自創角色
say-ask-own-inspect = { say-ask-little_chick }
say-ask-own-asks_special = { say-ask-wesley_clucker }
say-ask-own-shield = { say-ask-mother_hen }
say-ask-own-unmask = { say-ask-pollo_loco }
say-ask-own-destroy = { say-ask-vulpatine }
say-ask-own-silence = { say-ask-furlicia }
say-ask-own-vanish = { say-ask-illusionist }
say-ask-own-bite = 今晚要咬誰？不要的話請搖頭。
say-ask-own-by_hand = 請指一位玩家，不要的話請搖頭。
say-brief-own-inspect = { say-brief-little_chick }
say-brief-own-asks_special = { say-brief-wesley_clucker }
say-brief-own-shield = { say-brief-mother_hen }
say-brief-own-unmask = { say-brief-pollo_loco }
say-brief-own-destroy = { say-brief-vulpatine }
say-brief-own-silence = { say-brief-furlicia }
say-brief-own-vanish = { say-brief-illusionist }
say-brief-own-bite = 你要咬誰？
say-brief-own-by_hand = 你要選誰？

# What an own card is called when no voice can say its name. Cards are printed with these, so keep
# their number and their order.
say-codename-apple = 代號蘋果
say-codename-banana = 代號香蕉
say-codename-grape = 代號葡萄
say-codename-lemon = 代號檸檬
say-codename-mango = 代號芒果
say-codename-pineapple = 代號鳳梨
say-codename-strawberry = 代號草莓
say-codename-watermelon = 代號西瓜
say-codename-pumpkin = 代號南瓜
say-codename-tomato = 代號番茄
say-codename-coffee = 代號咖啡
say-codename-chocolate = 代號巧克力
say-codename-honey = 代號蜂蜜
say-codename-sandwich = 代號三明治
say-codename-popcorn = 代號爆米花
say-codename-rainbow = 代號彩虹
say-codename-volcano = 代號火山
say-codename-desert = 代號沙漠
say-codename-forest = 代號森林
say-codename-waterfall = 代號瀑布
say-codename-lightning = 代號閃電
say-codename-snowman = 代號雪人
say-codename-diamond = 代號鑽石
say-codename-crystal = 代號水晶
say-codename-piano = 代號鋼琴
say-codename-guitar = 代號吉他
say-codename-trumpet = 代號喇叭
say-codename-football = 代號足球
say-codename-balloon = 代號氣球
say-codename-kite = 代號風箏
say-codename-lantern = 代號燈籠
say-codename-candle = 代號蠟燭
say-codename-castle = 代號城堡
say-codename-pyramid = 代號金字塔
say-codename-airplane = 代號飛機
say-codename-submarine = 代號潛水艇
say-codename-bicycle = 代號腳踏車
say-codename-telescope = 代號望遠鏡
say-codename-pencil = 代號鉛筆
say-codename-toothbrush = 代號牙刷
