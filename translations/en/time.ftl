# How long a game takes, and fitting it to the time that there is.

time-title = How long it takes
time-fold = Time and the night
time-about = About { $minutes } min
time-with-limit =
    { $rounds ->
        [one] { $minutes } min · 1 day
       *[other] { $minutes } min · { $rounds } days
    }
time-whole = { $about } for the whole game
time-night-and-whole = { $night } a night, about { $minutes } min in all
time-unlimited =
    { $nights ->
        [one] About one night
       *[other] About { $nights } nights
    }. A long game takes { $longest } minutes.
time-limited =
    { $rounds ->
        [one] One day at most, which takes
       *[other] { $rounds } days at most, which take
    } about { $longest } minutes.
time-parts =
    { $at_once ->
        [yes] A night takes about { $later }, and a day { $day }.
       *[no] Eyes are shut about { $first }, then { $later } a night. A day takes { $day }.
    }
time-basis = From the deck, the voice, and the timers used in full. After { $games } games it goes by your own pace.
time-own = It goes by the pace of your last { $games } games.

## A plan for the time that there is

time-minutes = Minutes I have
time-pick-minutes = Pick one, and get timers, a deck and a number of days that fit and are even.
time-planning = Playing it through, to find an even game of { $minutes } minutes…
time-too-short = Not even one day fits in { $minutes } minutes: it needs { $needed }. One language and a brisk night are quicker.
time-plan =
    { $rounds ->
        [0] No limit on days
        [one] One day at most
       *[other] { $rounds } days at most
    }, { $discussion } to discuss, { $speech } for each speaker. { $about }.
time-plan-deck = { $sides }.
time-plan-same = The deck stays as it is.
time-plan-in = In: { $cards }.
time-plan-out = Out: { $cards }.
time-plan-odds = Foxes { $foxes }%, chickens { $chickens }%: { $even ->
        [yes] close to even.
       *[no] nothing fairer was found for this time.
    }
time-use-plan = Use this
time-plan-in-use = It is set. The timers stay for later games too, until you change them.
