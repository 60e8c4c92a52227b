"""Abilities, army rules, detachments, enhancements and stratagems, as data."""
