"""A channel's scene: its figures, whose turn it is, and its journal."""
