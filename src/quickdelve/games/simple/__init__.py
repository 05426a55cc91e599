"""Private. A Really Simple Dungeon Crawl: its content, rules and tactics."""
