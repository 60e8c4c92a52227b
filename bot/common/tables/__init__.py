"""Finding and rolling random tables, for /table and /roll."""
