"""Making a deck fair: by choosing its cards and stats, or by adjusting invented figures."""
