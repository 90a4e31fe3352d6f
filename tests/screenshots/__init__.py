"""Every screen of the app, for the docs and for checking the layout."""
