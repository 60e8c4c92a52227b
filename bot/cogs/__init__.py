"""One cog per top-level command. `bot.client.COGS` lists them."""
