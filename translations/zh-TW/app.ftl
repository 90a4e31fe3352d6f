# What every screen shares.

app-language = 繁體中文
# The button that switches to the other language, in that language.
app-other-language = English
app-comma = 、
app-home = 回首頁（遊戲已儲存）
app-back = 返回
app-close = 關閉
app-cancel = 取消
app-done = 完成
app-more = 更多
app-settings = 設定
app-phones = 手機
app-help = 規則與按鍵（{ KEY("help") }）
app-undo = 復原：{ $what }
app-redo = 重做：{ $what }
app-an-amendment = 修改紀錄
app-repeat = 再唸一次（{ KEY("repeat") }）
app-pause = 暫停語音（{ KEY("pause") }）
app-resume-voice = 繼續語音（{ KEY("pause") }）
app-skip = 跳過這一句（{ KEY("skip") }）
app-mute = 靜音（{ KEY("mute") }）
app-unmute = 開啟語音（{ KEY("mute") }）
app-cover = 遮住畫面（Esc）
app-cover-title = 畫面已遮住
app-cover-hint =
    { $button ->
        [yes] 主持人請按 { KEY("lift") } 或下方按鈕回到遊戲。
       *[no] 請把電腦交還給主持人。主持人請按 { KEY("lift") }。
    }
app-cover-lift = 顯示畫面
app-play-again = 再玩一局
app-not-saved = 尚未儲存。{ $cause }遊戲可以繼續，每隔幾秒會再試著儲存。
app-unsaved-title = 還有進度沒存到
app-unsaved-note = { $cause }把這一局匯出到別的磁碟，之後開啟那個檔案就能繼續；否則最近的進度會遺失。
app-close-anyway = 關閉 Nightcall
app-diverged = 這個版本對那一局的部分判定不同，所以從兩者一致的最後一步繼續。原本的紀錄仍完整保留。

app-refused-not-asked = 現在還不能這麼做。
app-refused-not-an-option = 規則不允許這個選擇。
app-refused-nothing-to-undo = 沒有可以復原的動作
app-refused-nothing-to-redo = 沒有可以重做的動作

app-recap = 復盤
app-export = 匯出這一局…
app-move-up = 往上移
app-move-down = 往下移
app-moderator-leaves = 主持人按 { KEY("lift") } 可以離開這個畫面。
app-hold-to-look = 按住看牌
app-name-in-use = 已經有人叫「{ $name }」了，請多加一個字或數字。
app-bar-undo = 復原
app-bar-voice = 語音
app-bar-mute = 靜音中
app-bar-pause = 暫停中
app-bar-history = 紀錄
app-bar-projector = 投影
app-bar-cover = 遮住
app-bar-more = 更多
app-menu-people = 玩家
app-menu-rulings = 改判
app-menu-guides = 講解與列印
app-menu-laptop = 手機與設定

app-manual = 使用手冊
app-manual-first-evening = 第一次主持
app-manual-werewolf = 狼人殺
app-manual-fox = 狐狸與雞
app-manual-squid = 魷魚遊戲
app-manual-phones = 手機
app-manual-more = 名單、角色、語音
app-manual-trouble = 遇到問題
app-manual-werewolf-rules = 狼人殺規則
app-manual-fox-rules = 狐狸與雞規則
app-manual-squid-rules = 魷魚遊戲規則
