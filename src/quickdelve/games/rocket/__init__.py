"""Private. Rocket Dungeons: one narrator, one d6, three to five rooms."""
