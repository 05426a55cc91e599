"""Readers of what people already have. Each gives drafts, which are checked as a pack's are."""
