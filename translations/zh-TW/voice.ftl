## Notices. Each is shown once, and the game goes on.

voice-notice-no-device = 找不到音訊裝置，請照著畫面唸台詞。
voice-notice-unplugged = 喇叭斷線了，旁白改由其他裝置播放。
voice-notice-playback = 有一句台詞播不出來。請照著畫面唸，並到設定檢查喇叭。
voice-notice-failed = 語音沒有回應。內建旁白會繼續，但可能不唸名字。
voice-notice-cache = 語音無法存入磁碟，所以不唸名字和改寫的台詞。
voice-notice-no-voice = 這台電腦沒有系統語音，內建旁白只會唸座號。
voice-notice-no-name-voice = 這台電腦的語音唸不清楚某些名字，這些玩家只唸座號。
voice-notice-no-line-voice = 這台電腦缺少其中一種語言的語音，改由內建旁白唸原本的台詞。
