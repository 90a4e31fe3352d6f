"""Any hidden-role game at the laptop and on phones. It knows no game's cards: see `kind.py`."""
