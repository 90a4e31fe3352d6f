# The standings: in the library, on the command line and as CSV.

standings-menu = Filter & export
standings-group = Group
standings-everyone = Everyone
standings-no-groups = Groups that you save in a set-up are listed here
standings-period = Period
standings-period-all = All time
standings-period-tonight = This evening
standings-period-week = The last 7 days
standings-period-month = This month
standings-period-year = This year
standings-period-dates = Between two dates…
standings-first-day = First day
standings-last-day = Last day
standings-totals = Wins by side and by card
standings-export = Save as CSV, for Excel
standings-no-games = There is no finished game to count.
standings-none = No seat in these games had a name, so nobody is listed.
standings-best = MVP × { $count }
standings-open = { $name }: wins by card, and other spellings
standings-by-side = Wins by side
standings-by-card = Wins by card
standings-split = { $by }: { $records }
standings-side =
    { $side ->
        [foxes] Foxes
        [chickens] Chickens
        [wolves] Wolves
        [good] Good side
        [lovers] Lovers
        [white] White
        [pink] Pink
        [red] Red
        [yellow] Yellow
        [green] Green
        [blue] Blue
       *[nobody] No winner
    }

## Two spellings of one person

standings-same-as = The same person as
standings-pick-a-name = Pick a name that was never at the same table
standings-nobody-to-merge = Two spellings of one person can be merged here. So far every other name has been at the same table as this one.
standings-merge = Merge
standings-merged = Includes the games of “{ $name }”
standings-part = Part them

## The CSV's headings

standings-column-name = name
standings-column-games = games
standings-column-wins = wins
standings-column-best = mvp
standings-column-namesake = shared the name on
standings-column-side =
    side: { $name } { $wins ->
        [yes] wins
       *[no] games
    }
standings-column-card =
    card: { $name } { $wins ->
        [yes] wins
       *[no] games
    }
