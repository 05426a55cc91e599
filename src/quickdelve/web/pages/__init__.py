"""Each module here offers its `router`."""
