"""Opening, listing, backing up and moving campaigns."""
