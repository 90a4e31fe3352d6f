"""Fox & Chicken on phones."""
