"""Heavy work, outside the event loop."""
