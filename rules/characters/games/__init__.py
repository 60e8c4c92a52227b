"""What a Cthulhu or d20 sheet knows of its own numbers."""
