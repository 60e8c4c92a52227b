"""A channel's turn order."""
