roster-missing = There is no file at { $path }.
roster-unreadable = { $path } could not be read: { $detail }.
roster-too-large = This is over { $megabytes } MB, too much for a list of names.
roster-open-quote = A quotation mark in the sheet is never closed, so the rows after it cannot be told apart.
roster-binary = This is binary data, not text. Use a text file or a workbook, or paste the names.
roster-document = This is a document, not a list. Copy the names from it and paste them.
roster-encoding = The text is not valid { $name }. Name another encoding, or save it again as UTF-8.
roster-empty = There are no names in this file.
roster-empty-column = There are no names under “{ $heading }”.
roster-no-header = There are several columns, and none is headed “Name”. Choose the column, or put one name on each line.
roster-no-people = Nothing here looks like people’s names. Choose the column, or put one name on each line.
roster-two-columns = Line { $line } has more than one column like “{ $heading }”. Choose the one with the players.
roster-late-header = Line { $line }, “{ $heading }”, looks like a header, but the lines above it may be names. Delete it, or them.
roster-ragged = Row { $line } has more columns than the header. Put quotation marks around a cell that holds a comma.
roster-two-lists = The numbers start again at line { $line }. Keep only the list of players, or number straight through.
roster-too-long = This has over { $lines } lines or names, too many for a list of players.
roster-unpacked = This workbook unpacks to over { $megabytes } MB. Copy the names into a new one.
roster-workbook = This is no xlsx, xls or ods workbook that can be read: it is another kind of document, damaged, or far too large. Copy the names from it and paste them.
roster-password = This workbook has a password. Save a copy without one, or paste the names.
roster-no-column = There is no column “{ $given }”.
roster-no-sheet = There is no sheet “{ $given }”. The sheets are: { $known }
roster-said-encoding = Read as { $name }. If the names look wrong, give another with --encoding.
roster-said-sheet = Read the sheet “{ $name }”. --sheet chooses another.
roster-said-column = Read column { $number }, “{ $name }”. --column chooses another.
roster-said-left-out = Line { $line }: left out “{ $text }”. { $why }.
roster-said-taken = Line { $line }: took “{ $name }” from “{ $text }”. { $why }.
roster-why-title = It is above the list, or a title
roster-why-header = A heading
roster-why-details = The time, the place or the like
roster-why-notice = A notice
roster-why-total = A total
roster-why-no-name = No name in that column
roster-why-cancelled = Not coming
roster-why-waiting = Waiting for a place
roster-why-older = An older copy of the list
roster-why-remark = The rest is a remark
roster-why-column = The rest is other columns
roster-why-guest = A guest
roster-why-me-too = Everyone wrote +1, so it means “me too”
roster-why-unnumbered = It has no number, but looks like a name
roster-preview = Check the list
roster-preview-note = Tick who plays. Double-click a name to change it.
roster-head-name = Name
roster-head-line = Line
roster-head-text = As written
roster-head-why = Why
roster-read-as = Read as
roster-read-as-sample = { $encoding }: { $name }
roster-read-as-nothing = { $encoding }: cannot be read
roster-column = Column
roster-sheet = Sheet
roster-use =
    { $count ->
        [one] Seat 1 player
       *[other] Seat { $count } players
    }
roster-check =
    { $count ->
        [0] Check how it was read…
       *[other] { $count } left out. Check…
    }
