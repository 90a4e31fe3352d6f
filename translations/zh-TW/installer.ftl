# packaging/installer/nightcall.nsi reads these as they stand: one line each, with no placeables.

installer-welcome = Nightcall 幫你主持狼人殺、狐狸與雞和魷魚遊戲。
installer-no-administrator = 安裝不需要系統管理員權限，也不需要網路。
installer-upgrade = 如果已經裝過，會換成這個版本；存好的遊戲、名單、自創角色和設定都會保留。
installer-installed = Nightcall 裝好了
installer-finished = 以後從「開始」功能表找 Nightcall 就能開啟。
installer-open = 現在開啟 Nightcall
installer-still-open = Nightcall 還開著。請先把它關掉，再按「重試」。遊戲進度都已經自動儲存。
installer-old-windows = Nightcall 需要 Windows 10 或更新的版本。
installer-library-stays = 即將移除 Nightcall。存好的遊戲、名單、自創角色和設定都會保留，重新安裝就能接著用。
