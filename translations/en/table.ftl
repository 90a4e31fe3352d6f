# The window for a projector or second screen.

table-title = Nightcall: the table
table-button = Table window, for a projector (Ctrl+T)
table-mirror = Show the table's view here
table-mirror-hint = Moderator: enter answers as usual. Ctrl+Enter leaves this view.
