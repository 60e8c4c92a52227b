"""Stored armies."""
