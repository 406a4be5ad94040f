"""Keeps the computer's other users out.

The link has a secret, but on Linux everybody can read it in the browser's command line. So there
the system is also asked whose connection it is. Windows and macOS show the link to no other user.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

_CONNECTED = "01"
_ROOT = "0"


def is_another_users(port: int, own_port: int) -> bool:
    """Whether the connection from this port to ours was made by somebody else."""
    if sys.platform != "linux":
        return False
    for table in ("tcp", "tcp6"):
        with suppress(OSError):
            for line in Path("/proc/net", table).read_text("ascii").splitlines()[1:]:
                _, source, target, state, _, _, _, user, *_ = line.split()
                is_it = source.endswith(f":{port:04X}") and target.endswith(f":{own_port:04X}")
                # A socket that has been closed is listed as root's, whoever made it.
                if is_it and (state != _CONNECTED or user not in (_ROOT, str(os.getuid()))):
                    return True
    return False
