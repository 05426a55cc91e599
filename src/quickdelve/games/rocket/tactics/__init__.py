"""What the app suggests."""
