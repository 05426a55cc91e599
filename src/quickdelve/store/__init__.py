"""Private. Campaigns in SQLite: the save format, backups and migrations."""
