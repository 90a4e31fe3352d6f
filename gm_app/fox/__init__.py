"""Fox & Chicken on screen and aloud. It draws the game and enters choices; it holds no rule."""
