# After an error that nobody expected.

crash-playing = Nightcall 遇到了意外的錯誤。遊戲會從最後記下的那一步繼續。
crash-idle = Nightcall 遇到了意外的錯誤，剛才的動作沒有完成。已儲存的遊戲不受影響。
crash-logged = { $told }詳細內容記在 { $path }
