# The command line.

cli-about = 「狐狸與雞」、「魷魚遊戲」桌遊和「狼人殺」的主持助手。不加任何參數就會開啟視窗。
cli-commands = 指令
cli-no-display = 找不到可以開啟視窗的螢幕。請在桌面環境啟動 Nightcall，或執行 `nightcall script` 直接印出夜晚台詞。
cli-no-qt =
    { $system ->
        [linux] 無法載入 Qt（{ $detail }）。請安裝含有這個程式庫的系統套件。用原始碼執行的話，packaging/run.sh 會幫你裝好。
        [darwin] 無法載入 Qt（{ $detail }）。需要 macOS 14 或更新的版本；如果已經是，請重新安裝 Nightcall。
       *[other] 無法載入 Qt（{ $detail }）。需要更新過的 Windows 10 或 11；如果已經是，請重新安裝 Nightcall。
    }
cli-cannot-write = 無法寫入 { $path }：{ $reason }。
cli-no-output = 無法寫入標準輸出：{ $reason }。
cli-unknown-card = 沒有「{ $card }」這張牌。可用的牌：{ $known }
cli-unknown-encoding = 沒有「{ $given }」這種編碼。常用的有：{ $known }
cli-unknown-language = 「{ $given }」不是可用的語言。可用的語言：{ $known }
cli-doctor = 檢查語音、音效裝置、字型和資料夾

cli-script = 印出「狐狸與雞」或「狼人殺」的開場、第一晚和之後夜晚的台詞
cli-script-game = 哪一款遊戲（預設：fox）
cli-script-cards = 牌組裡的特殊牌（預設：所有夜晚會被叫到的牌）
cli-set = 自創角色的角色包；--cards 可以用代號或名稱指定裡面的角色
cli-script-lang = 語言與順序（預設：兩種都印）
cli-script-style = brisk（快速）：問題比較短；「狐狸與雞」還會省略故事、只點必要的名，問題只在第一次問。book（照規則書，預設）：完整台詞
cli-script-audio = 把台詞存成音檔放進這個資料夾，並列在 lines.tsv
cli-script-no-wording = { $cause }這份台詞可能沒有套用你自訂的說法。
cli-script-opening = 開場
cli-script-first-night = 第一晚
cli-script-later-night = 之後的夜晚
cli-script-zombie = （只在狐群咬到牠、而且沒人保護時，於狐狸閉眼之前進行。）

cli-file = `nightcall FILE` 會開啟視窗，並載入 FILE 裡匯出的遊戲或角色包。
cli-roster = 印出從名單讀到的名字，一行一個
cli-roster-file = 文字檔、CSV 檔，或 xlsx、xls、ods 試算表
cli-roster-encoding = 用這種編碼讀文字檔，例如 utf-8、big5、gb18030（預設：自動判斷）
cli-roster-column = 名字所在的欄：欄位標題，或從 1 算起的欄號
cli-roster-sheet = 試算表裡的工作表名稱

cli-games = 列出遊戲庫裡的每一局，還沒玩完的排在前面
cli-games-check = 把每一局重跑一遍；只要有一局跑不完，結束代碼就是 1
cli-games-json = 以 JSON 格式輸出
cli-games-none = 遊戲庫裡還沒有任何一局。
cli-games-damaged = 有幾局可能沒列出來或不完整。
# $lost is how many of them do not replay, or "none" if that was not checked.
cli-games-steps =
    共 { $steps } 步{ $lost ->
        [none] { "" }
        [0] ，全部都能重現
       *[other] ，最後 { $lost } 步無法重現
    }
cli-standings = 列出每個人的戰績：局數、勝場、MVP，以及各陣營和各角色的勝場
cli-standings-game = 哪一款遊戲（預設是 fox）
cli-standings-since = 只算這一天（含）之後結束的遊戲，例如 2026-03-01
cli-standings-csv = 以 CSV 格式輸出，可以用 Excel 開啟
cli-not-a-date = 「{ $given }」不是日期。請照年-月-日寫，例如 2026-03-01。
cli-phones = 開啟視窗並開放手機連線，依序印出玩家和主持人的連結
cli-listen = 要使用這台電腦的哪個位址（預設：最可能的那個）
cli-port = 連接埠（預設：上次用的，一開始是 8642；0 表示任選一個沒人用的）
cli-name = 在這個網路上能找到這台電腦的名稱，例如 laptop.local，連結會改用它
cli-phones-alone = 請指定一個指令，或是 --phones。--listen、--port 和 --name 要搭配 --phones
cli-not-an-address = 「{ $given }」不是 IP 位址，例如 192.168.1.20
cli-not-a-port = 「{ $given }」不是 0 到 65535 的數字
cli-not-a-name = 「{ $given }」不是主機名稱，例如 laptop.local
