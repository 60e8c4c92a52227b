"""The real `zorome` process against a stand-in for Discord: real sockets, a real clock."""
