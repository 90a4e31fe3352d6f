## Why the library cannot be read or written. $detail is the system's own message.

library-error-full = The disk is full ({ $detail }).
library-error-read-only = The data folder cannot be written to ({ $detail }).
library-error-busy = Another program is using the library ({ $detail }).
library-error-damaged = The saved data is damaged ({ $detail }).
library-error-disk = The disk reported a fault ({ $detail }).
library-error-newer = The library was written by a newer Nightcall (format { $detail }). Update Nightcall to open it.
library-error-missing = That game is no longer in the library ({ $detail }).
library-error-second = Nightcall is already open in another window, which has the library.
