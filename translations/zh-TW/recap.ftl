# The recap screen and its web page. Each game retells itself in its own catalogue.

recap-title = { $game }：復盤
recap-place = 第 { $at } 段，共 { $count } 段
recap-previous = 上一段
recap-next = 下一段
recap-save = 存成網頁
recap-board = 場上情況：{ $title }
recap-made = 這一局由 Nightcall 協助主持
recap-unfinished = 復盤會揭開所有秘密，所以要等這一局結束才能看。
recap-damaged = 這一局的紀錄已損毀，無法復盤。
recap-share = 分享
recap-save-picture = 存成圖片
recap-copy-picture = 複製圖片
recap-copied = 圖片已複製，可以直接貼到群組。

## The best player

recap-best = 本局 MVP
recap-name-best = 選出本局 MVP…
recap-pick-best = 選出 MVP
recap-best-note = 大家覺得這一局誰玩得最好？MVP 會出現在圖片上，也會記進戰績。
recap-no-best = 這一局不選
recap-best-is = 本局 MVP：{ $player }

## The picture

recap-winners =
    { $count ->
       *[other] 贏家
    }
recap-others = 雖敗猶榮
recap-everyone = 這一局的玩家
recap-course = 這一局的經過
recap-out-in = { $when }出局
recap-fate = { $player } { $fate }
recap-nobody-out = 沒有人出局
recap-votes =
    { $runoff ->
        [yes] PK
       *[no] 得票
    }：{ $counts }{ $more ->
        [yes] …
       *[no] { "" }
    }
recap-no-winner = 沒有贏家
recap-series = 共 { $out } 人淘汰，獎金 { $prize }
recap-survived = { $started } 人上場，{ $left } 人存活
