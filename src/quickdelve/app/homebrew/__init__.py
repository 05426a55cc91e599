"""The user's own packs and roll tables: keeping, importing and editing them."""
