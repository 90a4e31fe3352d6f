# The window for a projector or second screen.

table-title = Nightcall：給大家看的畫面
table-button = 投影畫面（{ KEY("table") }）。在投影畫面按 { KEY("full-screen") } 可切換全螢幕。
table-mirror = 在這個視窗顯示投影畫面
table-mirror-hint = 主持人：可以照常輸入。{ KEY("lift") } 離開這個畫面。
