"""The widgets of Fox & Chicken."""
