"""Private. The browser front end."""
