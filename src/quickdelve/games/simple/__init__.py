"""Private. A Really Simple Dungeon Crawl: dice pools for a family table."""
