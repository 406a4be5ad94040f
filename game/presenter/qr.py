"""A link as a QR code, for the window and the page to draw."""

from functools import lru_cache

_QUIET_ZONE = 4  # light squares all round, without which a camera may not find the code


@lru_cache(maxsize=8)
def qr_squares(link: str) -> tuple[tuple[bool, ...], ...]:
    """Row by row, quiet zone included. True is dark."""
    import segno

    # A screen gets no scratches, so the least error correction will do. It gives larger squares.
    code = segno.make_qr(link, error="L")
    return tuple(tuple(map(bool, row)) for row in code.matrix_iter(border=_QUIET_ZONE))
