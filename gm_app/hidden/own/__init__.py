"""Cards of the table's own: their words, their place in the library, and sets of them."""
