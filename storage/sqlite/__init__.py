"""The SQLite engine: its driver, and the database as a file."""
