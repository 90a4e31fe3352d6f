# Phones: their pages, and what the laptop says about them.

## On the laptop

phone-title = 手機
phone-moderators-code = 顯示主持人的 QR 碼
phone-players-code = 回到玩家的 QR 碼
phone-remote = 主持人遙控器
phone-remote-note = 掃了這個碼就能看到所有秘密，別讓玩家掃到。
phone-new-link = 停用所有遙控器，換一個新的碼

## Seats

phone-has = 有手機
phone-seat-is =
    { $how ->
        [here] { $seat } · 連線中
        [away] { $seat } · 手機休眠或離線
       *[none] { $seat } · 沒有手機
    }
phone-has-no-seat = { $name }（還沒有座位）
phone-away = 有 { $count } 支手機休眠或離線。
phone-free = 空出座位
phone-get-code = 換機碼
phone-code-is = { $seat }：請在新手機輸入 { $digits }
phone-code = 或輸入主持人給的換機碼
phone-claim = 我在這一局：回到座位
phone-claimed =
    { $to ->
        [players] 你想坐的座位是 { $seat }。請把這個號碼給另外兩位玩家看。
        [laptop] 你想坐的座位是 { $seat }。連線中的玩家不夠，請到電腦上的「手機」按同意。
       *[moderator] 你想坐的座位是 { $seat }。請把這個號碼給主持人看。
    }
phone-asks =
    { $taken ->
        [yes] 顯示 { $number } 的手機想從另一支手機接手 { $seat }。
       *[no] 顯示 { $number } 的手機想坐 { $seat }。
    }
phone-asks-laptop = 有手機想入座。請到「更多」的「手機」或在遙控器上回覆。
phone-allow = 同意
phone-refuse = 拒絕
phone-closed-seats = 沒有主持人時，換手機要由另外兩位玩家同意。

## Joining

phone-welcome = 請入座
phone-your-name = 你的名字
phone-join = 加入
phone-tap-your-name = 或直接點你的名字
phone-is-it-you = 「{ $name }」已經用另一支手機或瀏覽器加入，但現在沒有連線。那是你嗎？
phone-it-is-me = 對，我是{ $name }
phone-joined = 已經加入，遊戲開始後會顯示在這裡。
phone-here = 已加入 { $count } 人：{ $names }
phone-leave = 離座或改名字
phone-sit-after = 位置不對嗎？點一下坐在你前一位的人。
phone-pick-colour =
    { $has ->
        [yes] 這就是你的隊伍，遊戲即將開始。
       *[no] 點一個顏色當作你的隊伍。
    }
phone-team-dropped = 主持人取消了{ $team }，你現在沒有隊伍。
phone-team-is-a-bot = { $team }改由電腦代打，你現在沒有隊伍。
phone-bot-plays = { $team }現在由電腦代打。想自己玩的話，請主持人把隊伍交還給你。
phone-join-next = 加入下一局
phone-next-game = 下一局你會以「{ $name }」加入。
phone-game-has-begun =
    { $closed ->
        [yes] 遊戲已經開始，你還沒有座位。可以先觀戰，再加入下一局。
       *[no] 遊戲已經開始，你還沒有座位。可以先觀戰，或在下面加入後請主持人幫你安排。
    }
phone-notice-refused = 你的入座要求被拒絕了。
phone-notice-freed = 主持人已經把你的座位空出來，你可以重新加入。
phone-notice-moved = 你的座位已經換到另一支手機。
phone-notice-replaced = 你在這一局已經沒有座位了。
phone-notice-unlisted = 這一局的名單上沒有你。請重新加入，或點名單上你的名字。
phone-too-late = 遊戲剛好往下進行了，這一下沒有作用。
phone-too-soon = 離上一步太近了，這一下沒有作用。
phone-refused-no-name = 請先輸入名字。
phone-refused-too-long = 最多只能 { $limit } 個字。
phone-refused-name-taken = 已經有手機用「{ $name }」加入。請換個名字，或請主持人空出那個座位。
phone-refused-name-listed = 名單上已經有「{ $name }」。是你的話請點那個名字，不是的話請多加一個字或數字。
phone-refused-name-playing = 「{ $name }」正在這一局裡。是你的話請按「回到座位」，不是的話請多加一個字或數字。
phone-refused-name-in-use = 名單上已經有「{ $name }」。如果是另一個人，請多加一個字或數字。
phone-refused-full = { $most } 個座位都坐滿了。
phone-refused-crowded = 同時要求的手機太多了，請稍後再試。
phone-refused-wrong-code = 換機碼不對，或已經過期。
phone-refused-lacking = 沒有主持人時每個人都要有手機，還有 { $count } 個座位沒有。

## The remote

phone-repeat = 再唸一次
phone-pause = 暫停語音
phone-speak-on = 繼續語音
phone-skip = 跳過這一句
phone-mute = 靜音
phone-unmute = 打開語音
phone-cover = 遮住畫面
phone-covered = 遙控器已遮住
phone-lift = 顯示畫面
phone-hand-back = 請把手機交給主持人。
phone-hold-to-lift = 主持人：按住不放
phone-to-seat = 切換到我自己的座位
phone-to-remote = 切換到遙控器
phone-to-remote-note = 遙控器會顯示其他玩家的秘密。你沒有在玩，或大家都同意時再切換。
phone-history = 紀錄與修改
phone-notes = 看我的筆記
phone-no-notes = 還沒有筆記。
phone-lapsed = 遊戲已經往下進行，剛才的表單關掉了。
phone-survive = { $of } 人裡倖存 { $count } 人
phone-nobody-yet = 還沒有人入座。玩家可以用手機加入，也可以由你在這裡新增。
phone-add-name = 沒有手機的玩家
phone-add = 新增
phone-move-seat = 點一下要換去的位置。
phone-remove-seat = 移除這個座位
phone-cards = 自己選牌
phone-at-the-laptop = 電腦上正在輸入。

## Fox & Chicken

phone-hint-look = 牌已經發到每個人的手機上。沒有手機的人請看電腦。
phone-waiting-for = 還在等：{ $who }
phone-hold-card = 按住看我的牌
phone-look = 請看你的牌，別讓其他人看到。
phone-seen = 看過了
phone-wins-with =
    { $foxes ->
        [yes] 狐狸陣營
       *[no] 雞群陣營
    }
phone-you-win = 你贏了！
phone-eyes-shut = 叫到你之前請閉著眼睛。
phone-backs = 投給 { $number } 號
phone-ballot = 點一下你要投的人，現在還沒有人看得到。
phone-ballot-in = 已經投好了，開票前都可以改。
phone-abstain = 棄票
phone-hint-ballots = 大家正在用手機投票。要幫誰投或改票，就點他的座位。
phone-hint-all-in = 大家都投好了。要幫誰改票，就點他的座位。
phone-another-voter = 換一位
phone-unseal = 截止投票
phone-ballots-open = 已經開票
phone-news = 之前的消息
phone-ballots = 票型
phone-abstained = 棄票
phone-weight = ×{ $weight }
phone-house-rules = 這一局的規則
phone-so-many =
    { $count ->
        [1] { $card }
       *[other] { $card } × { $count }
    }
phone-you-speak = 輪到你發言
phone-you-speak-next = 下一位是你
phone-speaks-next = 下一位：{ $player }
phone-speaks-last = 最後一位
phone-you-are-out = 你已經出局，可以繼續觀戰。
phone-pens = 標記
phone-pens-hint = 選一種標記再點座位，再點一次就擦掉。只有你看得到。
phone-claims = { $card }？
phone-vote-first = 請先投票，再做標記。
phone-pen-taken = 輪到你操作了，標記已經收起來。這一下沒有作用，請再點一次。
phone-egg-not-counted = 雞蛋同伴就算舉手也不算票。
phone-your-ballot-not-counted = 請照樣投票，別人才看不出來。你的票不會被計算。

## With no moderator

phone-unmoderated = 沒有主持人
phone-hold = 暫停
phone-go-on = 繼續
phone-paused = 遊戲暫停中。
phone-muted = 打開語音
phone-open-board = 打開底牌
phone-open-board-note = 這會顯示所有秘密，方便修正錯誤。語音和每支手機都會通知大家，遊戲會暫停到底牌蓋上為止。
phone-close-board = 蓋上底牌
phone-board-is-open = 電腦上的底牌已經打開。
phone-board-was-open = 這一局底牌被打開過 { $count } 次。
phone-amend-first = 請先把修改後要重問的部分答完，再蓋上底牌。
phone-with-you = 和你一起睜眼的：{ $who }
phone-not-awake = 這一步你不用回答，點了也不會有作用。
phone-no-signal = 這一步沒有給你的答案。
phone-cannot-pick = 這個不能選。請重選，否則算放棄。
phone-ask-pack =
    { $bites ->
        [1] 選一個獵物，最多人選的會被咬。同伴：{ $who }。
       *[other] 選一個獵物，前兩名會被咬。同伴：{ $who }。
    }
phone-ask-forecast = 哪一方會贏？猜對的話只有你獲勝。
phone-ask-inspect =
    { $about ->
        [special] 選一位玩家，看他是不是特殊身分。
       *[fox] 選一位玩家，看他是不是狐狸。
    }
phone-ask-chase = 選一位玩家趕出農場，或是放棄。
phone-ask-shield = 選一位今晚要保護的玩家。
phone-ask-companion = 選一位玩家，今晚由你替他擋下傷害。
phone-ask-unmask = 選一位玩家揭發，或是放棄。
phone-ask-revive = 選一隻雞復活，或是放棄：{ $among }。
phone-ask-drag = 從狐群裡選一位一起拖走：{ $among }。
phone-ask-bite = 選一位玩家多咬一口，或是放棄。
phone-ask-destroy = 選一位玩家直接淘汰，或是放棄。
phone-ask-silence = 選一位玩家禁言，或是放棄。
phone-ask-vanish = 選一位玩家讓他消失，或是放棄。
phone-ask-cancel = 選一個要擋掉的傷害，或是放棄。衝著你來的：{ $among }。
phone-accuse = 要指認誰，就點他的座位。
phone-spoken = 我說完了
phone-accused = 被指認：{ $who }
phone-ready = 我想投票了
phone-not-ready = 已準備好，再點一下取消
phone-ready-count = 想投票的有 { $count } 人，需要 { $needed } 人
phone-cultist = 向大家亮牌
phone-cultist-note = 只有邪教雞按了才有效。遊戲會結束，沒有人獲勝。
phone-show-card = 現在亮牌
phone-nothing-happens = 什麼事都沒發生。
phone-going-home = 有人要先離開
phone-who-is-going = 誰要先離開？
phone-i-am-going = 我要先離開
phone-has-gone = 對，他離開了
phone-gone-note =
    { $own ->
        [yes] 你會在這一局出局，你的牌不會公開。
       *[no] 有兩位玩家這麼說之後，{ $player }就會出局，牌不會公開。
    }
phone-said-gone = { $by } 說 { $player } 已經離開了。
phone-still-here = 我還在
phone-take-back = 收回

## Squid Game

phone-choosing = 各隊正在手機上選擇
phone-answer-for = 要替哪一隊回答，就選那一隊。
phone-show-hand = 在這裡顯示他們的手牌
phone-others-choosing = 正在等其他隊伍。
phone-fact = { $about }：{ $what }
phone-place =
    { $member_first ->
        [yes] 先點隊員，再點發亮的位置。
       *[no] 點一個發亮的位置。
    }
phone-rules = 這一關的規則
phone-wait = 請看著自己的手機，不要出聲。
phone-wave = 第 { $at } 題，共 { $count } 題
phone-reading = 今晚的結果
phone-suspect = 這一題沒有你的事。請還是點一位你最懷疑的人，這不會影響遊戲。
phone-quiet-night = 今晚沒有你的消息。
phone-arrow = { $by }→{ $prey }
phone-yes = 確定
