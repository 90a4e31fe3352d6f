# Werewolf's printed script and cards. Each message is printed in both languages.

## The head of the script, and of each card

wolfprint-table = { $players } 人：{ $wolves } 狼、{ $gods } 神、{ $villagers } 民
wolfprint-side-wolves = 狼人陣營
wolfprint-side-gods = 好人陣營・神職
wolfprint-side-villagers = 好人陣營・民
wolfprint-dawn = 天亮前的結算
wolfprint-election = 警長競選（第一天）
wolfprint-day = 白天
wolfprint-going-out = 每當有人出局
wolfprint-end = 勝負

## Blanks in a spoken line

wolfprint-seat = ＿＿ 號
wolfprint-seat-asked = ＿＿ 號，
wolfprint-seats = ＿＿＿＿。

## Remarks for the judge. Each may ask for any house rule by its name

wolfprint-legend = 大字唸出來，灰色小字是給法官看的。
wolfprint-learn-holders = 邊喊邊記下誰是哪個角色，沒睜過眼的就是平民。
wolfprint-dummies =
    { $reveal ->
        [yes] 亮過牌的角色不用喊；技能用完的照喊。
       *[no] 出局或技能用完的角色也要照喊，時間一樣長。
    }
wolfprint-no-numbers = 夜裡不唸號碼。技能都可以不用。
wolfprint-sealed = 血月使徒自爆後的那一晚，對每位神職比雙手交叉：不能行動，也沒有其他手勢。
wolfprint-cupid = 可以選自己。他閉眼後，繞場一圈輕拍這兩人。
wolfprint-nightmare = 不能連續兩晚同一人，第二晚起不能選狼隊。輪到被恐懼的人時比雙手交叉：不能行動，也沒有其他手勢。狼隊有人被恐懼就沒有刀。
wolfprint-magician = 可以選自己，換過的人不能再換。這一晚接下來指向其中一人的技能，都落在另一人身上。
wolfprint-knife-sign = 入夜時狼隊已全部出局就比拇指向上，今晚由他在狼人的環節睜眼。
wolfprint-learns = 整局只能學一次。學到狼：之後帶刀的夜晚可以多砍另一人，限一次。
wolfprint-learns-hunter = 學到獵人：從這個天亮起可以開槍。
wolfprint-learns-seer = 學到預言家：下一晚起每晚查驗。
wolfprint-learns-psychic = 學到通靈師：下一晚起每晚查看身分。
wolfprint-learns-witch = 學到女巫：下一晚起有一瓶毒藥。
wolfprint-learns-guard = 學到守衛：下一晚起可以守人，連毒藥也能擋。
wolfprint-guard = 可以守自己，不能連續兩晚同一人。
wolfprint-not-the-beauty = 不能刀狼美人。
wolfprint-not-the-rider = 不能刀惡靈騎士。
wolfprint-last-knife = 血月使徒身為最後一狼被放逐的那一晚，由他睜眼出刀。
wolfprint-beauty = 不能連續兩晚同一人。
wolfprint-witch = 解藥還在才指出狼人選的人。一晚最多用一瓶藥。
wolfprint-saves-self =
    { $witch_saves_self ->
        [first_night] 只有首夜可以自救。
        [always] 可以自救。
       *[never] 不能自救。
    }
wolfprint-antidote-swapped = 解藥跟著刀走。
wolfprint-seer = 好人拇指向上，狼向下。
wolfprint-looks-good = 隱狼算好人。
wolfprint-gravekeeper = 好人拇指向上，狼向下。昨天沒有人被放逐出局就不比。
wolfprint-gun-sign = 拇指向上；只有他今晚會因為狼刀以外的原因出局時才向下。
wolfprint-show-card = 把那位玩家的角色名稱指給他看。
wolfprint-passes-for = 機械狼學習之後，給的是他學到的身分。
wolfprint-result = 今晚學習或查驗了才給結果。
wolfprint-once = 整局只能用一次。
wolfprint-before-daybreak = 先照「天亮前的結算」算出誰出局。
wolfprint-first-cause = 同時符合幾項時，死因以最上面的為準。
wolfprint-poisoned = 被毒的人出局。
wolfprint-poison-proof = 獵魔人不怕毒。
wolfprint-poison-guarded = 機械狼守的人不會被毒死。
wolfprint-dreamt = 連續兩晚夢遊的人出局。除此之外，今晚夢遊的人不受這裡任何一項傷害。
wolfprint-reflected = 整局第一個查驗或毒惡靈騎士的好人出局。這裡每一項都傷不了惡靈騎士。
wolfprint-hunted = 被獵的是狼就出局；是好人則獵魔人出局。
wolfprint-knifed = 中刀的人出局。
wolfprint-guarded = 被守則沒事。
wolfprint-saved = 被救則沒事。
wolfprint-guarded-and-saved =
    { $guard_and_antidote ->
        [lives] 同守同救也沒事。
       *[dies] 同守同救仍然出局。
    }
wolfprint-elect-first = 先競選，再公布昨晚的結果；昨晚倒下的人照常參與。首夜就分出勝負則不競選。
wolfprint-candidates-speak = 兩人以上就輪流發言，然後問：
wolfprint-one-candidate = 只剩一人就直接當選，沒有人則警徽流失。否則：
wolfprint-tie = 平票時：
wolfprint-election-fails = 再平票、全部棄票，或沒有候選人時：
wolfprint-election-blast = 候選人還有兩位以上、又不在投票時，狼可以自爆。接著公布昨晚的結果，處理完出局就入夜。
wolfprint-badge-after-blast =
    { $sheriff ->
        [double] 隔天公布結果之前，從退水繼續競選；再有人自爆，警徽就流失。
       *[single] 警徽流失。
    }
wolfprint-news = 依號碼公布，不說死因。
wolfprint-nobody-out = 沒有人出局時：
wolfprint-growl = 熊在場，而且左右最近的在場玩家有狼，就會咆哮。在開槍之前公布。
wolfprint-no-growl-in-fear = 被恐懼或封印的那一晚不咆哮。
wolfprint-sheriff-leads = 警長最後發言。沒有警長時：
wolfprint-first-speaker = 從昨晚出局的最小號碼旁邊開始；平安夜就抽一個號碼。
wolfprint-half-vote = 警長算 1.5 票。
wolfprint-tied-vote =
    { $tied_players_vote ->
        [yes] 平票的人也可以投票。
       *[no] 平票的人不能投票。
    }
wolfprint-vote-fails = 再平票或全部棄票時：
wolfprint-idiot =
    { $idiot ->
        [leaves] 白痴被投出時翻牌，照樣放逐。
        [counts_as_out] 白痴被投出時翻牌留在場上，之後不能投票也不能被投，判斷勝負時算出局。當天不再放逐別人。
       *[must_be_killed] 白痴被投出時翻牌留在場上，之後不能投票也不能被投，狼人仍要追刀。當天不再放逐別人。
    }
wolfprint-idiot-badge = 他若是警長，要移交或撕掉警徽。
wolfprint-blood-moon = 血月使徒身為最後一狼被投出時，翻牌並照常放逐，但當晚還有一刀。好人要等到天亮才能獲勝；那時狼人也達成目標，就算狼人贏。
wolfprint-blast = 任何發言階段，狼都可以自爆：當天不放逐，處理完出局就入夜。
wolfprint-lone-no-blast = 不和狼隊一起睜眼的那隻狼不能自爆。
wolfprint-beauty-no-blast = 狼美人不能自爆。
wolfprint-rider-no-blast = 惡靈騎士不能自爆。
wolfprint-takes = 白狼王自爆可以帶走一人；他是最後一狼，或昨晚已經倒下但還沒公布時不行。
wolfprint-duel = 整局一次，騎士可以在白天第一輪發言時翻牌決鬥。對方是狼就出局，直接入夜；不是狼則騎士出局，白天繼續。
wolfprint-link-dreamer = 攝夢人在天亮時出局，當晚夢遊的人跟著出局。
wolfprint-link-beauty = 狼美人出局，她最近一晚魅惑的人跟著出局。
wolfprint-link-duelled = 被決鬥出局時不帶人。
wolfprint-link-lovers = 情侶一人出局，另一人殉情。
wolfprint-link-rider = 天亮時只有殉情帶得走惡靈騎士。
wolfprint-check-victory = 先判斷勝負；分出勝負就立刻結束，後面都不做。
wolfprint-reveal =
    { $reveal ->
        [yes] 出局的人亮牌。
       *[no] 出局的人不亮牌。
    }
wolfprint-gun = 每個出局的人都要問，依號碼輪流。被刀、被放逐或被槍殺才能開槍。
wolfprint-king-on-blast = 狼王自爆也能開槍。
wolfprint-taken-shoots = 被白狼王帶走也能開槍。
wolfprint-gun-in-fear = 被恐懼或封印的那一晚中刀，不能開槍。
wolfprint-gun-on-rider = 中刀的人開的槍打不死惡靈騎士。
wolfprint-last-words =
    { $last_words ->
        [all] 每個出局的人都有遺言。
       *[usual] 有遺言的是首夜出局、被放逐和自爆的人。
    }
wolfprint-last-words-knight = 決鬥失敗的騎士也有。
wolfprint-last-words-shot = 被這些人開槍帶走的也有。
wolfprint-badge = 出局的是警長才問。警徽只能交給有投票權的人。
wolfprint-good-win = 狼全部出局，好人獲勝。
wolfprint-wolves-win =
    { $victory ->
        [all] 好人全部出局，狼人獲勝。
        [parity] 狼的人數追平好人，狼人獲勝。
        [outnumber] 狼比好人多，狼人獲勝。
       *[side] 神職全部出局，或民全部出局，狼人獲勝。板子裡沒有的那一類不算。
    }
wolfprint-both-win =
    { $knife_first ->
        [no] 雙方同時達成目標，算好人贏。
       *[yes] 雙方同時達成目標，算狼人贏。
    }
wolfprint-lovers-win = 情侶一狼一好人時，兩人和邱比特是第三方，不計入其他陣營。只要他們有人在場，遊戲就繼續，直到場上只剩他們。情侶都是狼時，邱比特跟著狼人輸贏，人數兩邊都不算。
wolfprint-half-blood-wins = 混血兒人數算民，和榜樣同輸同贏。
wolfprint-stalemate = 任何一方都可以交牌認輸。連續三整輪沒有人出局，就沒有人獲勝。
