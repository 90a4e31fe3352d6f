# Tracking a real table of Squid Game. $who is one or more members.

## The two ways

squidtrack-referee = 裁判
squidtrack-scorekeeper = 記分員
squidtrack-referee-note = 輸入每一張牌，Nightcall 跟著記錄並結算每一輪。
squidtrack-scorekeeper-note = 大家自己玩，Nightcall 管計時，每關結束時輸入淘汰人數就好。
squidtrack-to-referee = 改當裁判：記錄每一輪
squidtrack-to-scorekeeper = 改當記分員：只記淘汰人數

## Keeping score

squidtrack-how = 這一關怎麼玩
squidtrack-ask-count = 這一關結束時，每一隊淘汰了幾人？
squidtrack-row-ask = { $members } 人裡淘汰幾人？
squidtrack-row-counted = 淘汰 { $out } 人，剩 { $left } 人
squidtrack-keep-red_light = 每翻完七張娃娃牌就倒數一次。每張都喊燈的話，會自動倒數。
squidtrack-keep-dalgona = 每隊都輪過一次就倒數。
squidtrack-keep-tug_of_war = 這一關不計時，三條繩都比完就輸入淘汰人數。
squidtrack-keep-marbles = 這一關不計時，每一組都比完就輸入淘汰人數。
squidtrack-keep-bridge = 每六輪倒數一次；第一個人過橋時跳到 05:00。
squidtrack-keep-final = 哪一隊獲勝？
squidtrack-drop = 倒數到 { $time }
squidtrack-jump = 有人過橋了
squidtrack-named = 點選倖存者…
squidtrack-call-green = 喊綠燈
squidtrack-call-red = 喊紅燈
squidtrack-call-crack = 椪糖碎了
squidtrack-call-left = 左邊贏
squidtrack-call-right = 右邊贏
squidtrack-call-level = 平手重滾
squidtrack-call-held = 玻璃沒破
squidtrack-call-broke = 玻璃破了
squidtrack-ruled = 這一輪判好了
squidtrack-ruled-hint = 請照圖板擺好桌上的棋子。
squidtrack-ruled-done = 回去記分

## Matching the table

squidtrack-match = 校正盤面
squidtrack-match-hint = 把隊員拖到桌上實際的位置，或拖到左邊這三格；也可以先點隊員，再點位置。
squidtrack-match-done = 就是這樣
squidtrack-dispute = 判定這一輪
squidtrack-dispute-hint = 把有爭議的那一輪開始前的局面擺出來，無關的隊員不用擺。接著輸入那一輪的牌。
squidtrack-dispute-done = 輸入這一輪
squidtrack-out = 淘汰
squidtrack-safe = 過關
squidtrack-waiting = 未上場
squidtrack-member-first = 請先點一名隊員。
squidtrack-last-change = 剛才的調整
squidtrack-new-round = 新一輪
squidtrack-row-timer = 計時器
squidtrack-row-turn = 輪到
squidtrack-row-played = 已輪過
squidtrack-row-speed = 速度標記
squidtrack-row-doll = 已經翻開的娃娃牌
squidtrack-row-run = 整隊一起移動
squidtrack-row-head = 排成隊列
squidtrack-row-broken = 每片玻璃破的是哪一邊
squidtrack-row-discards = 已經出過的牌
squidtrack-end-left = 左邊當排頭
squidtrack-end-right = 右邊當排頭
squidtrack-unqueue = 回到選位置

## What is wrong with a position

squidtrack-fault-nowhere = { $who }不能站在那裡。
squidtrack-fault-crowded =
    { $game ->
        [tug_of_war] { $place }最多四人，現在有{ $who }。
        [marbles] 一組只有兩人，{ $place }卻有{ $who }。
       *[bridge] { $place }站不下{ $who }：選位置時一格一人，之後一格最多兩人。
    }
squidtrack-fault-empty = 請先把這一輪的隊員擺到圖板上。
squidtrack-fault-doll = 娃娃牌只有七張，翻完就要重洗。
squidtrack-fault-abreast = { $who }都在{ $place }。照規則同隊不會同格，但仍可以繼續。
squidtrack-fault-shapeless = 已經開始刻椪糖了，{ $who }卻還沒選圖案。
squidtrack-fault-lopsided = { $place }比對面多兩人以上。規則不允許，但仍可以繼續。
squidtrack-fault-unqueued = 隊列已經排好了，{ $who }卻不在隊列裡，也不在橋上。
squidtrack-fault-unturned = { $who }已經走上橋，{ $place }卻還沒翻開。
squidtrack-fault-jump = { $who }已經過橋，計時器應該跳到 05:00，但仍可以繼續。
squidtrack-fault-hands = 每一隊每輪都出一張牌，{ $teams }出過的牌卻比別隊少。
squidtrack-fault-hands-empty = 六張牌都出完了，就要全部收回。
squidtrack-fault-turn = 那一隊這一輪沒有行動。
squidtrack-fault-winners = { $who }不可能都獲勝：第一個抵達魷魚頭的人就結束了遊戲。
squidtrack-fault-unwon = 還沒有人抵達魷魚頭，{ $who }不可能已經過關。
squidtrack-fault-nobody = 不可能全部淘汰：只剩一隊時，那一隊就獲勝了。
squidtrack-fault-speed = 速度標記在哪一隊？

## Shorter entries, and play out of turn

squidtrack-early = 還沒輪到{ $team }，仍照樣記下。
squidtrack-end-lap = 這一圈結束
squidtrack-ask-spread = 每個圖案放幾人？數字鍵 1 到 4 一次放一人。
    .touch = 每個圖案放幾人？
squidtrack-spread-row = 放幾人？
squidtrack-ask-sweet = 翻到哪一張牌？點一下，或按 1 到 6。
    .touch = 翻到哪張牌？
squidtrack-ask-helped = 也可以直接點前進的對手，或把碎裂淘汰的隊員拖回下方的隊伍區。
squidtrack-ask-won = 請點任何一組的獲勝者。要記錄對決方式的話，先在下面選出場的隊員。
squidtrack-last-cards = 各隊都出最後一張
squidtrack-ask-bump = 會擠到人的話，直接把隊員拖到被擠的人身上。
squidtrack-ask-tread = 新的玻璃：踩了哪一邊，破了嗎？
squidtrack-tread =
    { $pane ->
        [left] 左邊
       *[right] 右邊
    }{ $held ->
        [yes] 沒破
       *[no] 破了
    }
squidtrack-spread = { $shape } { $count } 人

## A move in the history

squidtrack-did-spread = 放置
squidtrack-did-cracked = 碎裂
squidtrack-did-helped = 幫對手前進
squidtrack-did-end_lap = 結束這一圈
squidtrack-did-won = 獲勝者
squidtrack-did-head = 排頭
squidtrack-did-last_cards = 各出最後一張牌
squidtrack-did-bump = 移動並往前擠
squidtrack-did-tread = 踩玻璃
squidtrack-did-count = 淘汰人數
squidtrack-did-champion = 獲勝隊伍
squidtrack-did-call = 喊口令
squidtrack-did-drop = 倒數
squidtrack-did-jump = 有人過橋
squidtrack-did-keep_score = 記錄方式
squidtrack-did-match = 校正盤面
squidtrack-did-dispute = 擺出有爭議的一輪
squidtrack-did-ruled = 回去記分
