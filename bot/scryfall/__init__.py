"""Card data from Scryfall."""
