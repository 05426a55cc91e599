"""Private. The use cases and view models that the browser and the terminal share."""
