# The recap screen and its web page. Each game retells itself in its own catalogue.

recap-title = { $game }：復盤
recap-place = 第 { $at } 段，共 { $count } 段
recap-previous = 上一段
recap-next = 下一段
recap-save = 存成網頁
recap-board = 場上情況：{ $title }
recap-made = 這一局由 Nightcall 協助主持
recap-unfinished = 復盤會揭開所有祕密，所以要等這一局結束才能看。
recap-damaged = 這一局的紀錄已損毀，無法復盤。
