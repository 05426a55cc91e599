"""Offers, narration, and the text of each rule."""
