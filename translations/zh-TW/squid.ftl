# Squid Game's screens.

squid-title = 魷魚遊戲
squid-game-red_light = 一二三木頭人
squid-game-dalgona = 椪糖
squid-game-tug_of_war = 拔河
squid-game-marbles = 彈珠
squid-game-bridge = 墊腳石橋
squid-game-final = 魷魚遊戲
squid-short-red_light = 木頭人
squid-short-dalgona = 椪糖
squid-short-tug_of_war = 拔河
squid-short-marbles = 彈珠
squid-short-bridge = 墊腳石橋
squid-short-final = 魷魚遊戲
squid-heading = 第 { $number } 關 · { $game }
squid-turn = 輪到{ $team }
squid-round = 第 { $round } 輪

squid-team-white = 白隊
squid-team-pink = 粉紅隊
squid-team-red = 紅隊
squid-team-yellow = 黃隊
squid-team-green = 綠隊
squid-team-blue = 藍隊

## Cards and other answers

squid-word-triangle = 三角形
squid-word-circle = 圓形
squid-word-star = 星星
squid-word-umbrella = 雨傘
squid-word-crack = 碎裂
squid-word-stop = 停手
squid-word-turn = 翻一張
squid-word-guess = 猜單雙
squid-word-roll = 滾彈珠
squid-word-odd = 單
squid-word-even = 雙
squid-word-left = 左邊
squid-word-right = 右邊
squid-word-block = 阻擋
squid-word-stab = 刀捅
squid-word-push = 推動
squid-word-move = 移動
squid-word-any = 任一名隊員
squid-nobody = 不選
squid-no-pushes = 都不推
squid-no-card = 沒有牌
squid-face-down = 蓋著
squid-green = 綠燈
squid-red = 紅燈抓 { $numbers }
squid-other-red = 別張紅燈…
squid-other-red-title = 紅燈上有哪些數字？
squid-held = 沒破
squid-broke = 破了
squid-pane-breaks = { $pane }會破
squid-marbles = { $count } 顆
squid-off-wall = 出界
squid-distance = 離紅線 { $distance }

## Places

squid-place-space =
    { $number ->
        [0] 起點
       *[other] 第 { $number } 格
    }
squid-place-step =
    { $step ->
        [0] { $shape }
       *[other] { $shape }第 { $step } 格
    }
squid-place-rope =
    { $side ->
        [left] 第 { $rope } 條繩的左邊
       *[right] 第 { $rope } 條繩的右邊
    }
squid-place-pair = 第 { $number } 組
squid-place-row = 第 { $number } 個位置
squid-place-queue = 隊列第 { $number } 格
squid-place-tile = 第 { $number } 片玻璃
squid-place-oval = 安全區
squid-place-square = 方形區
squid-place-head = 魷魚頭
squid-member-at = { $who }，{ $place }

## Lettering on the boards

squid-board-start = 起點
squid-board-finish = 終點
squid-board-green = 綠燈
squid-board-safe = 過關
squid-board-queue = 隊列：順著箭頭上橋
squid-board-row = 選位置：總和是奇數，1 號位當排頭；偶數則是 { $last } 號位
squid-board-alone = 單獨
squid-board-oval = 安全區
squid-board-square = 方形區
squid-board-head = 魷魚頭
squid-board-speed = 速度
squid-board-crack-next = 下一張碎裂的機率
squid-board-odds = { $cracks }/{ $cards }
squid-board-to-come = 還沒翻的娃娃牌
squid-board-hands = 上方是各隊的手牌，劃掉的已經出過
squid-board-first = 排頭
squid-board-last = 排尾
squid-board-wall = 牆面
squid-board-missed = 出界，輸了！
squid-board-red-line = 紅線
squid-board-bot = 電腦
squid-board-why-alone = 對面沒有人
squid-board-why-higher =
    { $zeros ->
        [0] 沒有 0：大的贏
       *[other] { $zeros } 張 0，偶數：大的贏
    }
squid-board-why-lower = { $zeros } 張 0，奇數：小的贏
squid-board-why-members = 平手：人多的贏
squid-board-why-level = 完全平手：都淘汰
squid-board-keys = 方向鍵可以切換發亮的選項，Enter 選定。

## Around the board

squid-score-active = 場上
squid-score-safe = 過關
squid-score-out = 淘汰
squid-score-reserve = 候補
squid-score-pot = 獎金
# Each member that is out adds a hundred million won.
squid-score-won =
    { $members ->
        [0] 還沒有獎金
       *[other] { $members } 億韓元
    }
squid-score-won-billions = { $tens }{ $units } 億韓元
squid-score-no-timer = 不計時
squid-score-withdrawn = 已退出
squid-score-team = { $team }：場上 { $active }，過關 { $safe }，淘汰 { $out }，候補 { $reserve }。
squid-score-bot-team = { $team }（電腦）
squid-drop-red_light = 再翻 { $count } 張娃娃牌就倒數
squid-drop-dalgona = 再 { $count } 隊翻完牌就倒數
squid-drop-bridge = 再 { $count } 輪就倒數
squid-unlisted = 剛才輸入的牌超出盒內應有的張數，仍照樣計算。

## What is asked

squid-ask-first = 這幾隊人數最多，哪一隊有最大的編號？
squid-ask-speed = 這幾隊人數最少，哪一隊有最大的編號？
squid-ask-pusher = 哪一隊在圖板上有最大的編號？那一隊先推。
squid-ask-leader = 兩隊最前面的隊員在同一格，誰的編號比較大？
squid-ask-recruit = 哪一名候補加入？
squid-ask-enter = 哪一名隊員上場？
squid-ask-place = 點一個發亮的位置，或把隊員拖過去。
squid-ask-card = 各隊出的牌：點一下或按數字。
    .touch = 點選各隊出的牌。
squid-ask-lay = 每名隊員的牌，一條繩一條繩輸入。
squid-ask-own-card = 選一張牌，會先蓋著。
squid-ask-secret = 其他人請不要看螢幕。
squid-ask-show = 大家都蓋好牌了。
squid-ask-show-bots = 電腦已經蓋好下一輪的牌。圖板上還是上一輪的結果。
squid-ask-watch = 這個回合結束了。
squid-ask-doll = 翻到哪一張娃娃牌？
squid-ask-push = 出了 0，要推倒誰？
squid-ask-sweet = 翻到哪一張牌？
squid-ask-dare = 要翻牌嗎？
squid-ask-carve = 哪一名隊員前進一格？
squid-ask-help = 這個圖案上沒有自己人，要讓哪個對手前進？
squid-ask-crack = 碎了！自己的哪一名隊員淘汰？
squid-ask-crack_rival = 第一張就碎裂，要淘汰哪個對手？
squid-ask-pair = 這次派哪一名隊員對決？
squid-ask-keep = 兩名都是自己人，要留下誰？
squid-ask-contest = 要比哪一種？
squid-ask-hide = 手裡藏幾顆彈珠？
squid-ask-guess = 猜單還是雙？
squid-ask-roll = 把彈珠往後拉再放開；也可以用方向鍵瞄準，按 Enter 彈出。
squid-ask-winner = 請點獲勝的隊員。
squid-ask-or-winner = 也可以直接點獲勝的隊員。
squid-ask-on-board = 請點選圖板上發亮的隊員。
squid-ask-walk = 出了 { $card }，要移動哪一名隊員？
squid-ask-shove = 出了 0，要把誰往前推？
squid-ask-displace = 這一格滿了，要把誰往前擠？
squid-ask-pane = 新的玻璃，要踩哪一邊？
squid-ask-breaks = 翻開板塊，那一邊破了嗎？
squid-ask-stab = 刀捅：要淘汰哪個對手？
squid-ask-stab_own = 刀捅沒有對象：自己的哪一名隊員淘汰？
squid-ask-topple = 推動：要淘汰哪個阻擋的對手？
squid-ask-advance = 要移動哪一名隊員？
squid-ask-move = 把隊員拖到正確的位置，或先點隊員再點位置。
squid-ask-remove = 點一下要淘汰的隊員。
squid-ask-restore = 點一下要回到場上的隊員。
squid-ask-save = 點一下已經過關的隊員。

squid-pointed = 按 Enter 選定{ $what }。
squid-key = 也可以按數字鍵 { $digit }
squid-side =
    { $side ->
        [left] 第 { $rope } 條左邊
       *[right] 第 { $rope } 條右邊
    }
squid-puller =
    { $number } 號
    第 { $rope } 條{ $side ->
        [left] 左邊
       *[right] 右邊
    }
squid-begin = 開始這一關
squid-show = 一起翻牌
squid-watch = 繼續
squid-next = 下一關
squid-see-result = 看最後結果
squid-ready = 準備圖板
squid-ready-dealt = 這一關怎麼玩
squid-result = 倖存者
squid-pulling = 一條一條揭曉……
squid-survived = { $team }：{ $count } 人
squid-result-next = 接下來每一隊補進一名候補。
squid-flick = 彈出去
squid-pass-to = 請把電腦交給{ $team }
squid-pass-start = 拿到了
squid-pass-lift = 只有我們在看
squid-chart = 每一關結束後剩下的隊員
squid-chart-start = 開始
squid-chart-team = { $team }：{ $counts }。
squid-no-winner = 遊戲結束
squid-evening = 今晚勝場
squid-evening-team = { $team }今晚贏了 { $wins } 場。

## A move in the history

squid-did = { $when }，{ $what }：{ $answer }
squid-did-plain = { $when }，{ $what }
squid-did-when = { $game }第 { $round } 輪
squid-did-by = { $actor }{ $what }
squid-did-begin = 開始
squid-did-next = 繼續
squid-did-show = 翻牌
squid-did-watch = 繼續
squid-did-first = 最大編號
squid-did-speed = 最大編號
squid-did-pusher = 最大編號
squid-did-leader = 較大編號
squid-did-recruit = 補人
squid-did-enter = 上場
squid-did-place = 放置
squid-did-card = 出牌
squid-did-lay = 出牌
squid-did-doll = 娃娃牌
squid-did-push = 推人
squid-did-no_pushes = 都不推
squid-did-sweet = 翻牌
squid-did-dare = 決定
squid-did-carve = 前進
squid-did-help = 幫對手前進
squid-did-crack = 碎裂
squid-did-crack_rival = 碎裂
squid-did-pair = 對決
squid-did-keep = 留下
squid-did-contest = 對決方式
squid-did-hide = 藏彈珠
squid-did-guess = 猜
squid-did-roll = 滾彈珠
squid-did-winner = 獲勝者
squid-did-walk = 移動
squid-did-shove = 推人
squid-did-displace = 往前擠
squid-did-pane = 踩玻璃
squid-did-breaks = 翻板塊
squid-did-stab = 刀捅
squid-did-stab_own = 刀捅
squid-did-topple = 推動
squid-did-advance = 移動
squid-did-survivors = 輸入倖存者
squid-did-move = 移動隊員
squid-did-remove = 淘汰隊員
squid-did-restore = 隊員回場
squid-did-save = 隊員過關
squid-did-timer = 調整計時器
squid-did-to_bot = 交給電腦代打
squid-did-from_bot = 從電腦手上接回
squid-did-withdraw = 隊伍退出
squid-did-rename = 隊伍改名
squid-did-end = 結束遊戲，獲勝者

## Corrections

squid-fix = 更正
squid-fix-survivors = 直接輸入倖存者…
squid-fix-winner = 直接輸入獲勝隊伍…
squid-fix-move = 移動隊員
squid-fix-remove = 淘汰隊員
squid-fix-restore = 讓隊員回到場上
squid-fix-save = 讓隊員過關
squid-fix-timer = 調整計時器…
squid-fix-to_bot = 把一隊交給電腦代打…
squid-fix-from_bot = 從電腦手上接回一隊…
squid-fix-withdraw = 隊伍退出…
squid-fix-rename = 隊伍改名…
squid-fix-end = 結束整場遊戲…
squid-fix-end-note = 哪一隊獲勝？
squid-fix-no-winner = 沒有贏家
squid-fix-survivors-note = 點選每一隊倖存的人數，這一關就會結束。
squid-fix-survivors-numbers = 點選每一名倖存的隊員，這一關就會結束。
squid-speech-off = 不要唸出結果
squid-speech-on = 唸出結果

## Set-up

squid-setup-teams = 隊伍（順時針）
squid-setup-teams-note = 三到六隊，請照座位順序排好。隊名可以不填。
squid-setup-name = 隊名
squid-setup-name-of = { $team }的隊名
squid-setup-up = 把{ $team }往上移
squid-setup-down = 把{ $team }往下移
squid-setup-size = { $team }的人數
squid-setup-smaller = { $team }少一人
squid-setup-larger = { $team }多一人
squid-setup-order = 座位順序
squid-setup-details = 隊名與人數
squid-setup-members = 人
squid-setup-bot = 電腦代打
squid-setup-play = 要玩什麼
squid-setup-series = 完整六關
squid-setup-how = 怎麼玩
squid-setup-tracks = 用實體桌遊
squid-setup-deals = 不用實體桌遊
squid-setup-deals-note = Nightcall 負責洗牌和翻牌，大家輪流接過筆電；任何一隊都可以由電腦代打。
squid-setup-by-number = 每次都問是哪一號隊員
squid-setup-box = 對照我的配件…
squid-setup-values = 調整遊戲數值…
squid-setup-box-assumed = 目前的牌面數值是推測的。
squid-setup-box-confirmed = 數值已經和你的配件對照過了。
squid-setup-box-own = 目前使用你自己的配件數值。
squid-setup-start = 開始
squid-setup-one-name = 有兩隊都叫「{ $name }」，請幫其中一隊改名。

## Why something is refused

squid-refused-teams = 需要三到六隊，而且顏色不能重複。
squid-refused-games = 只能從這六關裡選，而且要照順序。
squid-refused-team-size = 每一隊最多十二名隊員。
squid-refused-bot-needs-deal = 不用實體桌遊時，才能交給電腦玩。
squid-refused-position = 桌上不可能是這個局面。
squid-refused-now = 現在不是移動隊員的時候。
squid-refused-pull = 請先把彈珠往後拉。
squid-refused-member-first = 請先點隊員，再點位置。
squid-refused-own = 只能選這一隊發亮的隊員。
squid-refused-lit = 只能選發亮的隊員。
squid-refused-aim = 這名隊員只能走到發亮的位置。
squid-refused-click = 直接點這名隊員就好，不用拖動。
squid-refused-push = 只能推同一格或前一格的對手。
squid-refused-help = 必須是翻到的圖案上的對手。
squid-refused-shove = 必須是和這一隊在同一格的對手。
squid-refused-displace = 必須是原本在那一格的兩人之一。
squid-refused-stab = 刀捅只能選同一區、沒有阻擋的對手，安全區不算。
squid-refused-topple = 推動只能選同一區、有阻擋的對手，安全區不算。
squid-refused-place-red_light = 隊員只能站在起點或終點前的格子上。
squid-refused-place-dalgona = 隊員要放在四個圖案發亮的格子上。
squid-refused-place-tug_of_war = 每一邊最多四人，而且不能比對面多兩人。
squid-refused-place-marbles = 隊員只能單獨放，或和還落單的隊員配對。
squid-refused-place-bridge = 那裡不是空位。
squid-refused-place-final = 隊員只能站在安全區、方形區或三角區。

squid-refused-box-range = { $name }：{ $value } 不是 { $least } 到 { $most } 的整數。
squid-refused-box-twice = { $name }：{ $value } 重複了。
squid-refused-box-unknown = { $name }：「{ $value }」不是 { $known } 其中之一。
squid-refused-box-missing = 缺少 { $name }。
squid-refused-box-count = { $name }：現在有 { $count } 個，應該是 { $wanted } 個。
squid-refused-box-key = 「{ $value }」不是配件的項目，可用的有 { $known }。
squid-refused-box-type = { $name }：數值的格式不對。
squid-refused-box-number = { $name }：「{ $value }」不是數字。
squid-refused-box-unreadable = 無法讀取檔案（{ $detail }）。
squid-refused-box-large = 檔案太大，不是配件檔。
squid-refused-box-word = 「{ $value }…」太長了，不是配件的數值。
squid-refused-box-deep = 檔案的結構超過 { $most } 層，不是配件檔。
squid-refused-box-binary = 這不是文字檔。
squid-refused-box-syntax = 檔案不是正確的 TOML：{ $detail }
squid-refused-box-format = 檔案開頭沒有「format = 1」，不是配件檔。
squid-refused-box-newer = 這個配件檔是格式 { $version }，來自較新版的 Nightcall。

## Learning it

squid-demo = 示範玩法
squid-demo-title = 怎麼玩
squid-demo-count = 第 { $at } 段，共 { $of } 段
squid-demo-again = 從頭看
squid-demo-hold = 先停一下
squid-demo-resume = 繼續播
squid-demo-next = 下一段
squid-demo-back = 回到遊戲
squid-sample-red = 小老虎
squid-sample-yellow = 小蜜蜂
squid-sample-blue = 小海豚
squid-coach-welcome = 你帶小老虎，另外兩隊由電腦代打。先按「示範玩法」看一遍，或直接開始。這一局不會存檔。
squid-coach-ready = 每一隊都補進了一名候補，所以全滅也還有機會。每一關開始前都可以先看示範。
squid-coach-place = 點圖板上發亮的位置放隊員，也可以把隊員拖過去。放錯了就按 Backspace 復原。
squid-coach-red_light = 點一個數字，或直接按數字鍵。圖板下緣是還沒翻的娃娃牌，看看哪些數字比較安全。
squid-coach-dalgona = 每翻一張，碎裂的機率就變高，圖板右上角看得到。要繼續還是停手？
squid-coach-tug_of_war = 替每名隊員選一個數字，每張只能用一次。覺得拉不贏的那條繩，可以試試 0。
squid-coach-marbles = 先點自己的隊員，再選對決方式。電腦會記住你猜單雙的習慣。
squid-coach-bridge = 走在前面的人要冒險試玻璃。圖板上方看得到每一隊還剩哪些數字。
squid-coach-final = 刀捅怕阻擋，阻擋怕推動。老是出同一招，會被電腦看穿。
squid-coach-watching = 你的隊員都不在場上了，看電腦把這一關玩完吧。
squid-coach-result = 過關的隊員進入下一關，淘汰的都算進獎金。圖板下方的字會說明剛才發生了什麼。
squid-coach-last = 六關都玩完了！有實體桌遊的話，開新的一局時選「用實體桌遊」，就能跟著桌上的進度記錄。
