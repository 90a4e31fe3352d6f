# `nightcall doctor`. A key ending in -mend says how to fix the one before it.
# $system is windows, mac or linux.

doctor-ok = 正常
doctor-note = 注意
doctor-fault = 故障

doctor-clips = 內建旁白：{ $count } 段錄音都在。
doctor-no-clips = 內建旁白：缺少 { $count } 段錄音，這些台詞會由系統語音來唸。
doctor-no-clips-mend = 請重新安裝 Nightcall。

doctor-voice = 系統語音（{ $language }）：{ $name }
doctor-no-voice = 系統語音（{ $language }）：沒有，所以不會唸這個語言的名字和改寫的台詞。
doctor-no-voice-mend =
    { $system ->
        [windows] 請到「設定 > 時間與語言 > 語音」新增。
        [mac] 請到「系統設定 > 輔助使用 > 語音內容」新增。
       *[linux] Debian 或 Ubuntu：sudo apt-get install espeak-ng
    }
doctor-mute-voice = 系統語音：{ $name } 沒有發出聲音。{ $cause }
doctor-mute-voice-mend = 請確認磁碟還有空間，或在設定裡改選其他語音。
doctor-unclear-voice = 系統語音（zh-TW）：只有不容易聽懂的 eSpeak，所以中文名字的玩家只唸座號。
doctor-unclear-voice-mend = 下面的 neural 選用套件可以把中文名字唸清楚。

doctor-device = 音訊裝置：{ $names }
doctor-no-device = 音訊裝置：沒有。遊戲會以文字進行。
doctor-no-device-mend =
    { $system ->
        [linux] 請接上喇叭，並確認 PipeWire 或 PulseAudio 正在執行。
       *[other] 請接上喇叭，並在系統的聲音設定裡啟用。
    }
doctor-no-player = 音訊裝置：無法載入 Qt 的播放器（{ $detail }）。遊戲會以文字進行。
doctor-no-player-mend =
    { $system ->
        [linux] Debian 或 Ubuntu：sudo apt-get install libpulse0 libva2 libva-drm2
       *[other] 請重新安裝 Nightcall。
    }

doctor-no-qt = 視窗：無法載入 Qt（{ $detail }）。
doctor-no-qt-mend =
    { $system ->
        [linux] 請安裝含有這個程式庫的系統套件。用原始碼執行的話，packaging/run.sh 會幫你裝好。
       *[other] 請重新安裝 Nightcall。
    }
doctor-no-display = 顯示器：沒有，所以無法在這裡開啟視窗。
doctor-no-display-mend = 請從桌面環境啟動 Nightcall。`nightcall script` 不需要顯示器。

doctor-font = 中文字型：{ $name }
doctor-no-font = 中文字型：沒有，中文會顯示成方框。
doctor-no-font-mend =
    { $system ->
        [linux] Debian 或 Ubuntu：sudo apt-get install fonts-noto-cjk
       *[other] 請在系統的語言設定裡加入繁體中文。
    }

doctor-data = 資料夾：{ $path }
doctor-no-data = 資料夾：無法寫入 { $path }（{ $detail }），遊戲不會儲存。
doctor-no-data-mend = 請清出磁碟空間，或把 NIGHTCALL_HOME 設成可以寫入的資料夾。

doctor-neural = neural 選用套件：已安裝，模型請在語音設定裡選擇。
doctor-no-neural = neural 選用套件：未安裝。裝了以後，名字也會用旁白的聲音來唸。
doctor-no-neural-mend = 請用 Python 3.11 或 3.12，在 Nightcall 的資料夾執行：pip install ".[neural]"
