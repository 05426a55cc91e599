"""What every form gets without asking: it acts once, and the server knows what it showed."""
