"""Writes the site. It runs on the computer, and none of it is shipped."""
