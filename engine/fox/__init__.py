"""Fox & Chicken. `game.FoxGame` plays the opening, then nights and days until victory."""
