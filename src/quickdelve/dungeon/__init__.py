"""Private. The room table and the map's layout, for both games."""
