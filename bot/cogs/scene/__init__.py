"""The turn order, undo and the log."""
