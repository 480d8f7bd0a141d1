"""Community decks, whose members approve, change or withdraw their own cards. See docs/community.md."""
