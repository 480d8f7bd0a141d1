"""deck.toml: what the user has said about a deck, beyond its table."""
