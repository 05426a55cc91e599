"""Labels and figures, written the same on a page, in a terminal and in an export."""


def lead_in(label: str) -> str:
    """With a colon for what follows, unless it ends in a mark of its own.

    >>> [lead_in(label) for label in ("Bo attacks", "How many doors are there?")]
    ['Bo attacks:', 'How many doors are there?']
    """
    return label if label.endswith(("?", "!", ":", "…")) else f"{label}:"


def whole_percent(chance: float) -> str:
    """Never "100%" or "0%" for what is not certain.

    >>> [whole_percent(chance) for chance in (0, 0.002, 0.5, 0.998, 1)]
    ['0%', '1%', '50%', '99%', '100%']
    """
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(99, max(1, round(chance * 100)))}%"


def signed(amount: int) -> str:
    """
    >>> signed(2), signed(-1)
    ('+2', '−1')
    """
    return f"{amount:+}".replace("-", "−")
