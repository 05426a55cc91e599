"""Starting adventures, making moves, and the screen that follows."""
