"""Units by name: datasheets, army lists, and the profiles that they come to."""
