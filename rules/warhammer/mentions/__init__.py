"""Units as players name them, with what they say of them."""
