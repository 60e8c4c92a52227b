"""What releases have promised: stored data, commands and buttons."""
