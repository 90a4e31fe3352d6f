"""The widgets of Squid Game."""
