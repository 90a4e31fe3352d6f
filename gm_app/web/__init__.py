"""Phones. Nothing here is loaded until they are turned on."""
