"""A player's characters: their values, their palette, and the files that hold them."""
