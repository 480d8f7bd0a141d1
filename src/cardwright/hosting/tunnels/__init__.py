"""A public address for this computer, from an outside service."""
