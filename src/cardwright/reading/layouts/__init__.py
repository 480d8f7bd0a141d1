"""Layout files: reading and writing them, and tying them to a table."""
