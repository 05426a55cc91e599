"""Each module here offers its `commands`, and imports the app only inside them, to start fast."""
