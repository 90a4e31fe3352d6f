# What the judge says in Werewolf, besides the calls in say.ftl that any game has. Each message is
# one voice clip. Those that start in lower case in English follow a player's seat and name.

## The night's questions by the book, by step

wolfsay-ask-cupid = 請指兩位玩家成為情侶，也可以選自己。
wolfsay-ask-lovers = 請互相確認，不要透露身分。
wolfsay-ask-half_blood = 請指一位玩家當你的榜樣，他贏你就贏。
wolfsay-ask-nightmare = 今晚你要恐懼誰？不能連續兩晚選同一個人。
wolfsay-ask-magician = 今晚你要交換哪兩位玩家？不要的話請搖頭。
wolfsay-ask-machine_wolf = 你要學習誰，或是對誰使用技能？不要的話請搖頭。
wolfsay-ask-dreamer = 今晚你要讓誰夢遊？不要的話請搖頭。
wolfsay-ask-guard = 今晚你要守護誰？不能連續兩晚守同一個人。
wolfsay-ask-pack = 今晚你們要殺誰？請統一意見。
wolfsay-ask-wolf_beauty = 今晚你要魅惑誰？不能連續兩晚選同一個人。
wolfsay-ask-witch = 今晚這位玩家被殺了，你要使用解藥嗎？你要使用毒藥嗎？要的話請指人。
wolfsay-ask-seer = 今晚你要查驗誰？拇指向上是好人，向下是狼人。
wolfsay-ask-demon_hunter = 今晚你要狩獵誰？不要的話請搖頭。
wolfsay-ask-gravekeeper = 這是昨天被放逐的玩家的身分。拇指向上是好人，向下是狼人。
wolfsay-ask-gun = 這是你的開槍狀態。拇指向上可以開槍，向下就不行。
wolfsay-ask-card = 今晚你要查驗誰？我會給你看他的身分。
wolfsay-ask-knife = 這是你的帶刀狀態。拇指向上，今晚就由你殺人。
wolfsay-ask-result = 如果你今晚有學習或查驗，這是你的結果。
wolfsay-ask-shows = 請舉手，讓我確認你的身分。

## The brisk night's questions

wolfsay-brief-cupid = 要讓誰成為情侶？
wolfsay-brief-lovers = 請互相確認。
wolfsay-brief-half_blood = 你的榜樣是誰？
wolfsay-brief-nightmare = 你要恐懼誰？
wolfsay-brief-magician = 你要交換誰？
wolfsay-brief-machine_wolf = 要學習或使用技能嗎？
wolfsay-brief-dreamer = 你要讓誰夢遊？
wolfsay-brief-guard = 你要守護誰？
wolfsay-brief-pack = 你們要殺誰？
wolfsay-brief-wolf_beauty = 你要魅惑誰？
wolfsay-brief-witch = 今晚他被殺了，你要救嗎？你要用毒藥嗎？
wolfsay-brief-seer = 你要查驗誰？
wolfsay-brief-demon_hunter = 你要狩獵誰？
wolfsay-brief-gravekeeper = 昨天被放逐的是好人還是狼人，請看手勢。
wolfsay-brief-gun = 這是你的開槍狀態。
wolfsay-brief-card = 你要查驗誰的身分？
wolfsay-brief-knife = 這是你的帶刀狀態。
wolfsay-brief-result = 這是你今晚的結果。
wolfsay-brief-shows = 請舉手示意。

## The first night

wolfsay-tap-lovers = 被拍肩膀的兩位就是情侶。
wolfsay-meet = 請確認你的隊友。
wolfsay-thumbs-up = 其他狼人請閉著眼睛，舉起大拇指。
wolfsay-thumbs-down = 狼人請把手放下。

## The election

wolfsay-election = 現在開始競選警長，要上警的玩家請舉手。
wolfsay-candidates = 上警的玩家有：
wolfsay-election-resumed = 現在繼續競選警長，候選人有：
wolfsay-call-withdrawals = 要退水的玩家，請現在舉手。
wolfsay-withdrew = 退水的玩家有：
wolfsay-vote-for-sheriff = 沒有上警的玩家，請準備投票。
wolfsay-elected = 當選警長。
wolfsay-badge-lost = 警徽流失，這一局沒有警長。
wolfsay-election-put-off = 警長競選暫停，明天早上繼續。

## Who goes out

wolfsay-peaceful = 昨晚是平安夜。
wolfsay-out-night = 昨晚出局了。
wolfsay-out-shot = 中槍出局。
wolfsay-out-taken = 被帶走了。
wolfsay-out-duelled = 在決鬥中出局。
wolfsay-out-exploded = 自爆出局。
wolfsay-out-followed = 也跟著出局了。
wolfsay-growl = { $role }咆哮了。
wolfsay-no-growl = { $role }沒有咆哮。
wolfsay-any-power = 請問你要發動技能嗎？
wolfsay-shoots = 發動技能，目標是
wolfsay-unhurt = 沒有出局。
wolfsay-last-words = 請發表遺言。
wolfsay-badge-asked = 請移交警徽，或是撕掉警徽。
wolfsay-badge-passed = 把警徽交給了
wolfsay-badge-torn = 撕掉了警徽，接下來沒有警長。

## The day

wolfsay-discussion = 現在開始輪流發言。
wolfsay-which-side = 請警長決定，從左邊還是右邊開始發言。
wolfsay-clockwise = 請按照順時針的順序發言。
wolfsay-anticlockwise = 請按照逆時針的順序發言。
wolfsay-duels = 是{ $role }，決鬥的對象是
wolfsay-is-a-wolf = 是狼人。
wolfsay-is-good = 是好人。
wolfsay-vote = 現在開始放逐投票，可以棄票。
wolfsay-tie = 形成平票。
wolfsay-runoff = 請平票的玩家再發言一輪，然後重新投票。
wolfsay-votes-for = 投 { $number } 號的有：
wolfsay-half-vote = 其中警長算一票半。
wolfsay-abstained = 棄票的玩家有：
wolfsay-exiled = 被放逐出局。
wolfsay-shows-card = 翻牌了，身分是{ $role }。
wolfsay-idiot-stays = 可以留下來發言，但是不能再投票。
wolfsay-last-knife = 今晚還有最後一刀。

## Corrections

wolfsay-has-sheriff = 才是警長。
wolfsay-lacks-sheriff = 不是警長。
wolfsay-has-no_vote = 不能再投票。
wolfsay-lacks-no_vote = 還是可以投票。

## The end

wolfsay-end-no_wolves = 所有狼人都出局了。
wolfsay-end-no_gods = 所有神職都出局了。
wolfsay-end-no_villagers = 所有平民都出局了。
wolfsay-end-no_good = 所有好人都出局了。
wolfsay-end-parity = 狼人的人數已經追上好人了。
wolfsay-end-outnumber = 狼人已經比好人還要多了。
wolfsay-end-lovers = 場上只剩下情侶陣營了。
wolfsay-end-stalemate = 連續三個回合都沒有人出局。
wolfsay-end-conceded = 有一方交牌認輸了。
wolfsay-end-ruled = 這一局由主持人裁定勝負。
wolfsay-win-good = 遊戲結束，好人陣營獲勝！
wolfsay-win-wolves = 遊戲結束，狼人陣營獲勝！
wolfsay-win-lovers = 遊戲結束，情侶陣營獲勝！

## With no judge

wolfsay-see-phone = 請看手機。
wolfsay-find-lovers = 請大家低頭看自己的手機，看看你是不是情侶。
wolfsay-brief-witch-on-phone = 請看手機。你要用解藥嗎？還是要用毒藥？
wolfsay-election-on-phone = 現在開始競選警長，要不要上警，請在手機上選擇。
wolfsay-call-withdrawals-on-phone = 要退水的玩家，請在手機上按退水。
wolfsay-vote-for-sheriff-on-phone = 沒有上警的玩家，請用手機投票。
wolfsay-any-power-on-phone = 如果要發動技能，請在手機上選擇。
wolfsay-badge-asked-on-phone = 請在手機上移交警徽，或是撕掉警徽。
wolfsay-which-side-on-phone = 請警長在手機上決定發言順序。
wolfsay-vote-on-phone = 現在請用手機放逐投票，可以棄票。
