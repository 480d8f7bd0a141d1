"""Editing a deck's cells and settings. Nothing here touches a file or a database."""
