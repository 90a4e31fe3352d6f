"""Squid Game on phones."""
