"""The character that a player is playing, for every command that takes names."""
