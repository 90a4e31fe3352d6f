## What the coach says in Werewolf's sample game

wolfsample-draw = 這是練習局，不需要牌，也不需要玩家。右邊永遠是下一件要做的事：按「下一步」或空白鍵。
wolfsample-nightfall = 旁白會唸出台詞，上方的「語音」可以重唸、暫停或靜音。按 Esc 可以立刻遮住畫面。
wolfsample-holder = 不用先點名：誰睜眼，就點誰的座位。隨便點一個試試，點錯按 { KEY("undo") } 就好。
wolfsample-pack = 點狼人要殺的座位，再按「下一步」。試試殺一位還沒有身分的玩家。
wolfsample-witch = 右邊寫著要指給女巫看的人。解藥、毒藥（點座位）或都不用，點一下就結束這一步。
wolfsample-seer = 點預言家查驗的座位，右邊會用大字告訴你要比什麼手勢。
wolfsample-hunter = 獵人不用選人，只要給他看手勢：今晚如果出局，能不能開槍。
wolfsample-dawn = 這裡寫著昨晚發生的事和原因，只有你看得到。大家要等選完警長才會知道。
wolfsample-standing = 大家睜眼了，所以身分都藏了起來。點兩個座位當作上警的人，再按「下一步」。
wolfsample-campaign = 發言順序是抽出來的，每個人都有計時。有人退水就點他；有狼人自爆就按「自爆」。
wolfsample-sheriff = 像法官唸票一樣記：先點一位候選人，再點投給他的人。最後一位可以按「其餘都投他」。
wolfsample-news = 現在才公布昨晚的結果。想先看一眼，就按上方的「偷看」。
wolfsample-morning = 按「下一步」繼續。
wolfsample-power = 每個出局的人都會被問同一句話，所以沒有人看得出誰有槍。
wolfsample-last_words = 只有該有遺言的人才會輪到。有人要先走，或是你要改判，都在「更多」裡。
wolfsample-badge = 警長出局了：點接手警徽的座位，或是撕掉警徽。
wolfsample-discussion = 有警長時由他決定從哪邊開始，他最後發言。可以按「全部跳過」直接投票。
wolfsample-vote = 先點得票的人，再點投給他的人。警長的票算一票半。把狼人投出去就結束了。
wolfsample-dusk = 遊戲繼續。正式的遊戲每點一下都會存檔，隨時可以關掉視窗。
