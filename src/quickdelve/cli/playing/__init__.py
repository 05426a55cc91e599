"""Play in the terminal, line by line, so that it pipes and suits a screen reader."""
