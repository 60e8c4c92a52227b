"""The one path from Discord to a handler and back."""
