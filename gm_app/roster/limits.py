"""How much of a list is read. docs/files.md states the same."""

LARGEST = 2**20
LARGEST_WORKBOOK = 5 * 2**20
MOST_UNPACKED = 20 * 2**20
# Of lines that are not blank, and also of names.
MOST_LINES = 10_000
MOST_CELLS = 500_000
