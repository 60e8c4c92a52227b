"""`zorome play --web`: the same table in a browser, on loopback."""
