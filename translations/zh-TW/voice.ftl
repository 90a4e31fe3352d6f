## Notices. Each is shown once, and the game goes on.

voice-notice-no-device = 找不到音訊裝置，請照著畫面唸台詞。
voice-notice-unplugged = 喇叭斷線了，旁白改由其他裝置播放。
voice-notice-playback = 有一句台詞播不出來。請照著畫面唸，並到設定檢查喇叭。
voice-notice-failed = 語音沒有回應。內建旁白會繼續，但可能不唸名字。
voice-notice-cache = 語音無法存入磁碟，所以不唸名字和改寫的台詞。
voice-notice-no-voice = 這台電腦沒有系統語音，內建旁白只會唸座號。
voice-notice-no-name-voice = 這台電腦沒有能把某些名字唸清楚的語音，這些玩家只會唸座號。到「設定 > 語音」可以看怎麼取得。
voice-notice-no-line-voice = 這台電腦缺少其中一種語言的語音，改由內建旁白唸原本的台詞。

## The sound check, spoken.

voice-check-line = 現在測試聲音，大家都聽得清楚嗎？

## The voice settings

# This language's own name, kept short.
voice-language = 中文
voice-languages = 旁白語言
voice-voice-zh-TW = 中文語音
voice-voice-en = 英文語音
voice-built-in = 內建旁白
voice-unclear = eSpeak 華語（不容易聽懂）
voice-voice-gone = 已經移除的語音
voice-rate = 語速
voice-names = 唸出玩家的名字
voice-names-note = 關閉後只唸座號。
voice-sayings = 名字怎麼唸
voice-sayings-note = 名字唸得不對時，填上同音字就好。畫面上還是顯示原本的名字。
voice-sayings-none = 還沒有輸入任何名字。
voice-sayings-field = 唸成
voice-device = 喇叭
voice-device-default = 系統預設
voice-device-gone = 目前沒有連接的喇叭
voice-check = 試音
voice-is-muted = 旁白目前是靜音，按「試音」就會恢復。
voice-keep_awake = 不讓喇叭休眠
voice-keep_awake-note = 避免藍牙喇叭吃掉第一個字。
voice-ambience = 夜晚的背景音
voice-ambience-note = 可以蓋過玩家動作的聲音，旁白說話時會變小聲。

## The neural extra

voice-model = 用旁白的聲音唸名字
voice-system = 名字由誰來唸
voice-system-about =
    名字和改寫的台詞，由這台電腦的系統語音來唸。{ $system ->
        [win32] 缺少中文或英文語音的話，請到 Windows 的「設定 > 時間與語言 > 語音」新增，再重開 Nightcall。
        [darwin] 缺少中文或英文語音的話，請到「系統設定 > 輔助使用 > 語音內容」新增，再重開 Nightcall。
       *[other] Nightcall 的 Linux 下載版可以改用旁白的聲音，會清楚得多。
    }
voice-model-about = 需要 Kokoro 語音模型（{ $size } MB），取得後就能離線使用。
voice-model-on = 名字和改寫的台詞也由旁白來唸。
voice-model-download = 下載
voice-model-folder = 選擇資料夾…
voice-model-cancel = 取消
voice-model-off = 停用
voice-model-incomplete = 這個資料夾缺少 { $files }，或是版本不對。
voice-model-failed-network = 下載失敗，請檢查網路連線後再試一次。
voice-model-failed-damaged = 下載到的檔案不對，已經刪掉了。如果這個 Wi-Fi 需要登入，請登入後再試一次。
voice-model-failed-disk = 無法儲存模型：磁碟已滿或是唯讀。
voice-model-failed-missing = 模型網站沒有提供其中一個檔案。請稍後再試，或選擇已有模型的資料夾。

## The moderator's wording

voice-wording-title = 用你自己的說法
voice-wording-about = 選一句台詞或一個角色名稱來改寫，畫面和語音都會跟著改。
voice-wording-search = 搜尋台詞或角色
voice-wording-game = 遊戲
voice-wording-all-games = 所有遊戲
voice-wording-parts = 分類
voice-wording-part =
    { $part ->
        [names] 角色名稱與睜眼、閉眼
        [opening] 開場
        [night] 夜晚
        [brisk] 快速夜晚
        [dawn] 天亮與出局
        [day] 白天與投票
        [end] 遊戲結束
        [phones] 沒有主持人時
        [own] 自創角色
        [lessons] 規則教學
        [squid] 魷魚遊戲
       *[other] 更正與其他
    }
voice-wording-hear = 試聽
voice-wording-reset = 還原
voice-wording-was = 原文：{ $text }
voice-wording-role = { $blank } 會換成各個角色的名稱。
voice-wording-needs-role = 尚未儲存：請在角色名稱的位置保留 { $blank }。
voice-wording-number = { $blank } 會換成座位號碼。
voice-wording-needs-number = 尚未儲存：請在座位號碼的位置保留 { $blank }。
voice-wording-too-long = 尚未儲存：最多 { $most } 個字。
voice-ambience-none = 不播放
voice-ambience-ours = 風聲和蟲鳴
voice-ambience-music = 自己的音樂…
voice-notice-music = 你選的音樂播不出來：檔案可能被移走了，或不是聲音檔。先改播風聲和蟲鳴，請到「設定」重新選一個。
