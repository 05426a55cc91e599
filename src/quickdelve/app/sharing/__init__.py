"""One table on many screens: keys, seats, and what a guest may see and do."""
