"""What every part of a server shares: its settings, errors, thread pools and decks."""
