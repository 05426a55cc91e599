"""A link as a QR code."""

from io import StringIO


def code_picture(link: str) -> str:
    """A `data:` address. Dark on white in either theme, which every camera can read."""
    import segno

    return segno.make_qr(link, error="m").svg_data_uri(dark="#2b2118", light="#fff", omitsize=True)


def code_text(link: str) -> str:
    """In block characters, for light type on a dark ground."""
    import segno

    drawn = StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    return drawn.getvalue()
