"""The games, pure: no Discord, SQL, clock, network or sentences."""
