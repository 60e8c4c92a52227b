"""BCDice itself, in a Node.js child process, for every system that is not built in."""
