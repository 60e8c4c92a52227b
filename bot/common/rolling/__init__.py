"""From a typed line to its reply, for every command that rolls."""
