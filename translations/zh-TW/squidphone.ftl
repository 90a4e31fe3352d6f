# Squid Game on a team's own phone, which says "you".

squidphone-you = 你
squidphone-your-members = 你的 { $numbers } 號
squidphone-your-turn = 輪到你了。
squidphone-untouched = 你的隊伍沒有變動。
squidphone-waiting = 還沒上場
squidphone-waiting-short = 待命
squidphone-left = { $team }剩 { $count } 人。
squidphone-card = 出的牌：{ $card }。
squidphone-holds = 手牌：{ $cards }。
squidphone-rope = 第 { $rope } 條繩
squidphone-to-come = 娃娃還沒翻的牌：紅燈抓這些數字
squidphone-light =
    { $red ->
        [yes] 紅燈
       *[no] 綠燈
    }
squidphone-turned = { $team }翻出
squidphone-you-turned = 你翻出
squidphone-none-turned = 這回合還沒翻牌
squidphone-deck = 牌堆裡還有
squidphone-guess = 猜「{ $guess }」
squidphone-pull = 按住彈珠往左拉
squidphone-which = 你要選哪一個？
squidphone-not-in-hand = 這張牌已經用掉了。

## Reading

squidphone-round =
    { $game ->
        [dalgona] 第 { $number } 回合
        [marbles] 第 { $number } 場對決
       *[other] 第 { $number } 輪
    }
squidphone-queued =
    { $end ->
        [left] 總和 { $total } 是奇數，位置號碼最小的當排頭。
       *[right] 總和 { $total } 是偶數，位置號碼最大的當排頭。
    }
squidphone-placing = 選位置
squidphone-timer =
    { $game ->
        [red_light] 計時器算的是輪數：從 15:00 開始，每七輪少五分鐘。到 00:00 還沒過關的都淘汰。
        [dalgona] 計時器算的是回合：從 15:00 開始，每隊都輪過一次就少五分鐘。到 00:00 還沒過關的都淘汰。
        [bridge] 計時器算的是輪數：從 15:00 開始，每六輪少五分鐘，一有人過橋就跳到 05:00。到 00:00 還沒過關的都淘汰。
       *[other] 這一關沒有計時器。
    }
squidphone-understood = 知道了
squidphone-next-rope = 下一條繩
squidphone-skip = 略過 { $count } 則
squidphone-earlier = 回顧前幾輪
squidphone-before = 較早
squidphone-after = 較晚
squidphone-now = 回到遊戲

## What a team is asked

squidphone-ask-card =
    { $game ->
        [red_light] 整隊要跑幾格？別選娃娃會抓的數字。
        [bridge] 這一輪要走幾格？
        [row] 出一張牌，大家的總和決定哪一頭先走。
       *[other] 偷偷選一個行動。
    }
squidphone-ask-lay = 你的 { $number } 號要出多少力？
squidphone-ask-place =
    { $game ->
        [dalgona] 點一個圖案，派一名隊員過去。
        [tug_of_war] 點繩子發亮的一邊，派一名隊員過去。
        [marbles] 點一個對手，或先單獨站一組。
       *[other] 點一個空位，派一名隊員過去。
    }
squidphone-ask-recruit = 你要讓哪一名候補加入？
squidphone-ask-enter = 你要派誰上場？
squidphone-ask-show = 大家都蓋好牌了。
squidphone-ask-push = 你出了 0，要推倒哪個對手？
squidphone-ask-carve = 你要讓哪一名隊員前進一格？
squidphone-ask-help = 這個圖案上沒有你的人，要讓哪個對手前進？
squidphone-ask-crack = 碎了！你要淘汰自己的哪一名隊員？
squidphone-ask-crack_rival = 第一張就碎裂！你要淘汰哪個對手？
squidphone-ask-pair = 你要派哪一名隊員對決？
squidphone-ask-keep = 兩名都是你的人，要留下誰？
squidphone-ask-contest = 你要比哪一種？
squidphone-ask-hide = 你要在手裡藏幾顆彈珠？
squidphone-ask-guess = 對手藏了一顆或兩顆，你猜單還是雙？
squidphone-ask-roll = 拉得越遠滾得越遠。要靠近紅線，但別出界。
squidphone-ask-walk = 你出了 { $card }，要移動哪一名隊員？
squidphone-ask-shove = 你出了 0，要把哪個對手往前推？
squidphone-ask-displace = 這一格滿了，你要把誰往前擠？
squidphone-ask-pane = 有一邊會破。你要踩哪一邊？
squidphone-ask-stab = 你要刺倒哪個對手？
squidphone-ask-stab_own = 你沒有對手可捅，要淘汰自己的哪一名隊員？
squidphone-ask-topple = 你要推倒哪個阻擋的對手？
squidphone-ask-advance = 你要移動哪一名隊員？
squidphone-does-block = 擋住刀捅
squidphone-does-stab = 捅沒擋的人
squidphone-does-push = 推倒阻擋者
squidphone-does-move = 往頭部一步
squidphone-does-zero =
    { $game ->
        [tug_of_war] 反轉
       *[other] 推人
    }

## What a team did, and what befell it

squidphone-you-played = 你出了「{ $card }」。
squidphone-you-first = 你先開始。
squidphone-you-won = 你贏了！
squidphone-you-withdrew = 你退出了遊戲。
squidphone-you-ran = 你前進 { $spaces } 格。
squidphone-you-sweet = 你翻到{ $card }。
squidphone-you-stopped = 你停手了。
squidphone-you-contest =
    { $contest ->
        [guess] 你選了猜單雙。
       *[roll] 你選了滾彈珠。
    }
squidphone-you-guessed =
    { $right ->
        [yes] 手裡有 { $hidden } 顆，你猜對了。
       *[no] 手裡有 { $hidden } 顆，你猜錯了。
    }
squidphone-you-rolled =
    { $distance ->
        [-1] 你的彈珠出界。
       *[other] 你的彈珠離紅線 { $distance }。
    }
squidphone-you-leader = 這一輪由你先動。
squidphone-you-forced = 你把{ $who }往前擠一格。
squidphone-you-speed = 速度標記交給你。
squidphone-you-missed = 你推不到任何阻擋的對手。
squidphone-you-out-pushed = 你推倒{ $who }。
squidphone-you-out-first_crack = 第一張就碎裂，你淘汰了{ $who }。
squidphone-you-out-stab = 你刺倒{ $who }。
squidphone-you-out-own_stab = 你沒有對手可捅，{ $who }只好淘汰。
squidphone-you-out-toppled = 你推倒阻擋中的{ $who }。
squidphone-yours-out-kept = 同隊對決，{ $who }淘汰。
squidphone-yours-safe-kept = 你留下了{ $who }。
squidphone-yours-out-head = 有人抵達魷魚頭，{ $who }淘汰。
squidphone-yours-out-rope = { $who }被拉下去，淘汰。
squidphone-yours-safe-rope = { $who }拉贏了，過關。
squidphone-yours-safe-last_team = 場上只剩你這一隊，{ $who }過關。
squidphone-yours-out-toppled = { $who }正在阻擋，被{ $by }推倒。
