"""Profiles as players type them, and as they are written back."""
