# The window for a projector or second screen.

table-title = Nightcall: the table
table-button = Table window, for a projector ({ KEY("table") }). In it, { KEY("full-screen") } fills the screen.
table-mirror = Show the table's view here
table-mirror-hint = Moderator: enter answers as usual. { KEY("lift") } leaves this view.
