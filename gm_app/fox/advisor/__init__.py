"""The deck advisor: plays a deck many times in worker processes, and shows how even it is."""
