"""The seed of a match with other people. It gives every hand, so nobody must find or choose it."""

_BITS = 128
_DEAL_NUMBERS = 10**18  # all that can be typed


def secret_seed() -> int:
    import secrets  # the menu waits for this module, and needs only `deal_number`

    return secrets.randbits(_BITS)


def deal_number(seed: int | None) -> int | None:
    """The seed, if it is a number to show and to share."""
    return seed if seed is not None and seed < _DEAL_NUMBERS else None
