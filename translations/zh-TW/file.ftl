# Files that the moderator saves and opens.

file-any = 所有檔案
file-export = 匯出遊戲
file-import = 匯入遊戲
file-script = 把主持稿存成 PDF
file-cards = 把角色牌存成 PDF
file-written = 已儲存到 { $path }
file-not-written =
    { $cause ->
        [full] 沒有存成 { $path }：磁碟已滿。請清出空間，或改存到別的磁碟。
        [read-only] 沒有存成 { $path }：那個位置無法寫入。請改選別的資料夾。
       *[disk] 沒有存成 { $path }：系統回報錯誤。請換個檔名或資料夾。
    }
file-imported = 這一局已加入遊戲庫。
file-imported-beside = 遊戲庫裡有這一局的另一個版本，所以兩份都會保留。
file-known = 這一局已經在遊戲庫裡了。
file-dropped-box = 配件設定檔請拖到魷魚遊戲的「對照我的配件」畫面。
file-dropped-list = 名單請拖到首頁，或「狐狸與雞」、「狼人殺」的設定畫面。
file-dropped-picture = 圖片請拖到「自創角色」畫面，可以從「狐狸與雞」的「牌組」或「狼人殺」的「改角色」進入。
file-dropped-in-play = 遊戲進行中不會開啟檔案，請先回到首頁。

# Why the system refused, by the name of its error.
file-reason =
    { $code ->
        [ENOSPC] 磁碟已滿
        [EDQUOT] 磁碟配額已用完
        [EFBIG] 檔案太大
        [EACCES] 沒有權限
        [EPERM] 沒有權限
        [EROFS] 磁碟是唯讀的
        [ENOENT] 找不到這個檔案或資料夾
        [EISDIR] 這是資料夾，不是檔案
        [ENOTDIR] 該是資料夾的地方卻是檔案
        [EEXIST] 該是資料夾的地方卻是檔案
        [ENAMETOOLONG] 名稱太長
        [EBADF] 它已經被關閉
       *[other] 系統回報錯誤（{ $code }）
    }

## Why a game file is refused.

file-missing = 找不到檔案 { $path }。
file-unreadable = 無法讀取 { $path }：{ $reason }。
file-too-large = 檔案超過 10 MB，Nightcall 無法匯入。
file-too-deep = 檔案的結構超過 { $limit } 層，不是匯出的遊戲或角色包。
file-not-a-game = 這不是從 Nightcall 匯出的遊戲檔。
file-encoding = 遊戲檔的編碼已經不是 UTF-8。請用 UTF-8 重新儲存，或重新匯出。
file-newer = 這個檔案來自較新版的 Nightcall（格式 { $version }）。請更新 Nightcall 後再開啟。
file-newer-rules = 這一局用的是較新版 Nightcall 的規則。請更新 Nightcall 後再開啟。
file-unknown-game = 這個版本的 Nightcall 沒有檔案裡的遊戲：「{ $game }」。
file-damaged =
    { $place ->
        [root] 遊戲檔已損毀或不完整。請重新匯出。
       *[other] 遊戲檔在 { $place } 這個位置損毀了。請重新匯出。
    }
file-odd-value = 遊戲檔已損毀：答案或事件裡出現了小數或物件。請重新匯出。
file-date = 遊戲檔已損毀：日期不合理。請重新匯出。
file-cursor = 遊戲檔已損毀：進度停在第 { $cursor } 步，但紀錄共有 { $steps } 步。請重新匯出。
file-setup = 遊戲檔已損毀：開局設定不合規則，或與紀錄不符。請重新匯出。
file-step = 遊戲檔已損毀：第 { $step } 步和前面的紀錄對不上。請重新匯出。
file-events = 遊戲檔已損毀：裡面的事件無法用來復盤。請重新匯出。

## Why a set of cards, or a picture, is refused.

file-a-set = 這是角色包，不是遊戲檔。
file-not-a-set = 這不是 Nightcall 存的角色包。
file-set-encoding = 角色包的編碼已經不是 UTF-8。請用 UTF-8 重新儲存，或請對方再傳一次。
file-set-damaged =
    { $place ->
        [root] 角色包已損毀或不完整，沒有加入任何角色。
       *[other] 角色包在 { $place } 這個位置損毀了，沒有加入任何角色。
    }
file-set-mistyped = 角色包的第 { $line } 行有錯：請檢查是不是多了或少了逗號、引號、括號。沒有加入任何角色。
file-set-count = 角色包裡有 { $count } 張角色，必須是 1 到 { $most } 張。
file-set-card = { $why }沒有加入角色包裡的任何角色。
file-not-a-picture = { $name } 不是可以讀取的 PNG、JPEG、WebP、GIF 或 BMP 圖片。
file-picture-too-large = { $name } 太大了。圖片最多 { $megabytes } MB、{ $megapixels } 百萬像素。
