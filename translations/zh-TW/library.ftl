## Why the library cannot be read or written. $detail is the system's own message.

library-error-full = 磁碟已滿（{ $detail }）。
library-error-read-only = 資料夾無法寫入（{ $detail }）。
library-error-busy = 有別的程式正在使用遊戲庫（{ $detail }）。
library-error-damaged = 儲存的資料已損毀（{ $detail }）。
library-error-disk = 磁碟發生錯誤（{ $detail }）。
library-error-newer = 遊戲庫是較新版的 Nightcall 建立的（格式 { $detail }），請更新後再開啟。
library-error-missing = 遊戲庫裡已經沒有這一局（{ $detail }）。
library-error-second = Nightcall 已經在另一個視窗開著，遊戲庫正由那個視窗使用。
