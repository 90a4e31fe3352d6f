# What happened in Squid Game, and why. $who is one or more members, such as "Red no. 3".

squidlog-gap = { "" }
squidlog-between-teams = ，
squidlog-members = { $team } { $numbers } 號
squidlog-team-card = { $team } { $card }

squidlog-recruited = { $who }從候補加入。
squidlog-first = { $team }先開始。
squidlog-placed = { $who }站上{ $place }。
squidlog-cards = 出牌：{ $cards }。
squidlog-ended = 這一關結束，{ $survivors } 人倖存。
squidlog-won = { $team }獲勝！
squidlog-no-winner = 遊戲到此結束。
squidlog-timer =
    { $cause ->
        [drop] 計時器倒數到 { $time }。
        [jump] 有人過橋，計時器跳到 { $time }。
       *[ruled] 計時器改為 { $time }。
    }

squidlog-green = 綠燈。
squidlog-red = 紅燈，抓 { $numbers }。
squidlog-ran = { $team }前進 { $spaces } 格。
squidlog-sweet = { $team }翻到{ $card }。
squidlog-stopped = { $team }停手。
squidlog-carved = { $who }前進一格。

squidlog-rope-alone = 第 { $rope } 條繩：對面沒有人，{ $side }獲勝。
squidlog-rope-higher = 第 { $rope } 條繩 { $left } 比 { $right }：總和大的{ $side }獲勝。
squidlog-rope-lower = 第 { $rope } 條繩 { $left } 比 { $right }，出了奇數張 0，總和小的{ $side }獲勝。
squidlog-rope-members = 第 { $rope } 條繩 { $left } 比 { $right }：人多的{ $side }獲勝。
squidlog-rope-level = 第 { $rope } 條繩 { $left } 比 { $right }，人數也相同：兩邊都淘汰。
squidlog-side-left = 左邊
squidlog-side-right = 右邊

squidlog-duel = { $who }對上{ $opponent }。
squidlog-contest =
    { $contest ->
        [guess] { $team }選了猜單雙。
       *[roll] { $team }選了滾彈珠。
    }
squidlog-guessed =
    { $right ->
        [yes] 手裡有 { $hidden } 顆，{ $team }猜對了。
       *[no] 手裡有 { $hidden } 顆，{ $team }猜錯了。
    }
squidlog-rolled =
    { $distance ->
        [-1] { $team }的彈珠出界。
       *[other] { $team }的彈珠離紅線 { $distance }。
    }
squidlog-level = 一樣近，雙方重滾。

squidlog-queued =
    { $end ->
        [left] 總和 { $total } 是奇數，最左邊當排頭。
       *[right] 總和 { $total } 是偶數，最右邊當排頭。
    }
squidlog-leader = 這一輪由{ $team }先動。
squidlog-walked = { $who }最多前進 { $steps } 格。
squidlog-forced = { $by }把{ $who }往前擠一格。
squidlog-glass =
    { $held ->
        [yes] 第 { $tile } 片：{ $pane }的玻璃沒破。
       *[no] 第 { $tile } 片：{ $pane }的玻璃破了。
    }
squidlog-hands_back = 每一隊的手牌都補滿了。

squidlog-speed = 速度標記交給{ $team }。
squidlog-advanced = { $who }移動到{ $place }。
squidlog-missed = { $team }推不到任何阻擋的對手。
squidlog-climbed = { $who }自動上升一格。

squidlog-out-caught = { $who }被抓到，離娃娃最近，淘汰。
squidlog-out-pushed = { $by }推倒{ $who }。
squidlog-out-crack = 椪糖碎了，{ $who }淘汰。
squidlog-out-first_crack = 第一張就碎裂，{ $by }淘汰{ $who }。
squidlog-out-no_place = 沒有位置了，{ $who }淘汰。
squidlog-out-rope = { $who }淘汰。
squidlog-out-marbles = { $who }淘汰。
squidlog-out-kept = 隊友{ $who }淘汰。
squidlog-out-glass = { $who }掉下去，淘汰。
squidlog-out-stab = { $by }刺倒{ $who }。
squidlog-out-own_stab = { $by }沒有對手可捅，只好淘汰自己人：{ $who }。
squidlog-out-toppled = { $by }推倒阻擋中的{ $who }。
squidlog-out-head = 其他隊員全部淘汰。
squidlog-out-time = 時間到，{ $who }淘汰。
squidlog-out-withdrew = { $who }跟著淘汰。
squidlog-out-ruled = 主持人裁定{ $who }淘汰。
squidlog-safe-finish = { $who }抵達終點，過關。
squidlog-safe-carved = { $who }完成圖案，過關。
squidlog-safe-rope = { $who }過關。
squidlog-safe-marbles = { $who }獲勝，過關。
squidlog-safe-kept = 同隊對決，留下{ $who }。
squidlog-safe-odd_one = { $who }沒有對手，直接過關。
squidlog-safe-bridge = { $who }過橋，過關。
squidlog-safe-head = { $who }抵達魷魚頭！
squidlog-safe-last_team = 場上只剩一隊：{ $who }。
squidlog-safe-ruled = 主持人裁定{ $who }過關。

squidlog-out-counted = { $who }淘汰。
squidlog-safe-counted = { $who }過關。
squidlog-headed =
    { $end ->
        [left] 最左邊的隊員當排頭。
       *[right] 最右邊的隊員當排頭。
    }
squidlog-matched =
    { $disputed ->
        [yes] 主持人擺出有爭議的一輪。
       *[no] 盤面已經校正。
    }
squidlog-tracking =
    { $keeps_score ->
        [yes] 接下來只記淘汰人數。
       *[no] 接下來記錄每一輪。
    }
squidlog-called =
    { $call ->
        [green] 綠燈。
        [red] 紅燈。
        [crack] 椪糖碎了。
        [left] 左邊獲勝。
        [right] 右邊獲勝。
        [level] 一樣近，重滾一次。
        [held] 玻璃沒破。
       *[broke] 玻璃破了。
    }
squidlog-moved = 主持人把{ $who }移到{ $place }。
squidlog-restored = { $who }回到場上。
squidlog-withdrew = { $team }退出遊戲。
squidlog-to_bot = { $team }改由電腦代打。
squidlog-from_bot = { $team }不再由電腦代打。
squidlog-last-round = （上一輪）{ $news }
