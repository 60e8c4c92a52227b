"""Assault Engine: d100 checks, Will, and best-play odds."""
