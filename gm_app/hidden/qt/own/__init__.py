"""Making, keeping and sharing the table's own cards."""
