"""One fight, set up for the lab."""
