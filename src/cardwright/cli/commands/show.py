from cardwright.cli.arguments import AsJson, DeckName, Sheet


def command(deck: DeckName, sheet: Sheet = None, as_json: AsJson = False) -> None:
    """Show how a deck is read: its stats, its cards, and anything in doubt."""
    from cardwright.actions.decks import open_deck
    from cardwright.actions.show import shown_deck, with_missing_pictures
    from cardwright.cli.output import write_json

    opened = with_missing_pictures(open_deck(deck, sheet=sheet))
    if as_json:
        write_json(shown_deck(opened))
        return
    from cardwright.cli.deck_listing import list_deck

    list_deck(opened)
