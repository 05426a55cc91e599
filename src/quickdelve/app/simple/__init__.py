"""A Really Simple Dungeon Crawl, as the app hosts it."""
