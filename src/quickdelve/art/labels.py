"""How a label meets what it labels, on a page, in a terminal or in an export."""


def lead_in(label: str) -> str:
    """With a colon for what follows, unless it ends in a mark of its own.

    >>> [lead_in(label) for label in ("Bo attacks", "How many doors are there?")]
    ['Bo attacks:', 'How many doors are there?']
    """
    return label if label.endswith(("?", "!", ":", "…")) else f"{label}:"
