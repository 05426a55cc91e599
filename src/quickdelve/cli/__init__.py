"""Private. The terminal front end."""
