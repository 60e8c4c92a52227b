"""Whole distributions for BCDice's most played rolls that are too long to walk."""
