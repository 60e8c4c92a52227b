"""MTG de TRPG: checks drawn from a Magic deck."""
