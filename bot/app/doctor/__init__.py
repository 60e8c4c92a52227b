"""`zorome doctor`: what would stop or hamper the bot, and its cure. It changes nothing."""
