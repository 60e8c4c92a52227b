"""The local table: the real cogs on a simulated Discord."""
