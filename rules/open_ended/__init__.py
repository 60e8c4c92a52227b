"""Whole distributions for BCDice's most played rolls that can go on for ever."""
