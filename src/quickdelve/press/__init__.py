"""Private. PDFs and exported stories."""
