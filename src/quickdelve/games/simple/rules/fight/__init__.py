"""A fight: a small state of its own, which runs alone or inside an adventure."""
