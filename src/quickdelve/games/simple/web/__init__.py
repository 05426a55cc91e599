"""The family's table in the browser."""
