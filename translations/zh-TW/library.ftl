## Why the library cannot be read or written. The system's own message is English, and not shown.

library-error-full = 磁碟已滿。
library-error-read-only = 資料夾無法寫入，或是裡面的遊戲庫打不開。
library-error-busy = 有別的程式正在使用遊戲庫。
library-error-damaged = 儲存的資料已損毀。
library-error-disk = 磁碟發生錯誤。
library-error-newer = 遊戲庫是較新版的 Nightcall 建立的（格式 { $detail }），請更新後再開啟。
library-error-newer-game = 這一局需要較新版的 Nightcall，請更新後再開啟。
library-error-missing = 遊戲庫裡已經沒有這一局。
library-error-second = Nightcall 已經在另一個視窗開著，遊戲庫正由那個視窗使用。

## While the library is out of order.

library-in-memory = 還是可以玩，但目前不會儲存。想留下某一局，請把它匯出。
library-partly-damaged = 有些遊戲可能打不開。請在下一局之前修復遊戲庫。
library-no-backup = 這次沒能備份遊戲庫。{ $cause }關閉 Nightcall 時會再試一次。
library-try-again = 再試一次
library-mend = 修復遊戲庫…
library-mend-title = 修復遊戲庫
library-mend-note =
    { $backups ->
        [0] 目前還沒有備份。損毀的檔案會改名保留，裡面還讀得到的內容也會一起搬過來。
       *[other] 還讀得到的內容都會留下，讀不到的再用備份補上。損毀的檔案會改名保留。
    }
library-restore = 還原 { $when } 的備份
library-afresh = 建立新的遊戲庫
library-restored = 遊戲庫已修復。損毀的檔案保留在 { $path }
library-not-restored = 這個方式沒能修復，遊戲庫維持原狀。{ $cause }

## The library screen.

library-title = 遊戲庫
library-tab-finished = 玩過的遊戲
library-tab-unfinished = 還沒玩完
library-tab-fox = 狐狸與雞戰績
library-tab-squid = 魷魚遊戲戰績
library-tab-werewolf = 狼人殺戰績
library-empty =
    { $tab ->
        [finished] 玩完的遊戲會留在這裡，每一局都能復盤。
        [unfinished] 沒有還沒玩完的遊戲。
       *[other] 填了名字的遊戲玩完之後，這裡會統計每個人的局數和勝場。
    }
library-range = 第 { $first }–{ $last } 筆，共 { $count } 筆
library-previous = 上一頁
library-next = 下一頁
library-recap = 復盤
library-delete = 刪除
library-delete-title = 要刪除這一局嗎？
library-delete-warning = 刪除之後無法復原。
library-keep = 保留
library-games = { $count } 局
library-wins = { $count } 勝
library-share = 勝率
library-namesake = { $when } 那一局有人同名
