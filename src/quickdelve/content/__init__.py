"""Private. Packs of definitions, roll tables, and the readers of other people's formats."""
