"""What the owner of a computer does with all its decks: list them, back them up and restore them."""
