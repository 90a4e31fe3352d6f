"""Narration: lines become sound files ahead of need, and one player plays them in turn."""
