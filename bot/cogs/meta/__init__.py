"""/help, /settings, /mydata, and the buttons that any command may offer."""
