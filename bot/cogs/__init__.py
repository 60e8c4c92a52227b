"""A folder for each game or subject. `bot.app.catalogue` lists them."""
