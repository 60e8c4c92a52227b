"""Everyday dice notation: parsing, rolling and exact odds."""
