"""Call of Cthulhu."""
