"""Files that can be worked out again, so failing to read or write one is no error."""

from game.storage.disk.files import read_bytes, write_atomically
from game.storage.disk.names import file_stem
from game.storage.disk.paths import user_folders
from game.storage.errors import StorageError

MOST_BYTES = 256 * 1024 * 1024


def read_cache(name: str) -> bytes | None:
    try:
        return read_bytes(user_folders().cache / file_stem(name), MOST_BYTES)
    except StorageError:
        return None


def write_cache(name: str, data: bytes) -> bool:
    try:
        write_atomically(user_folders().cache / file_stem(name), data)
    except OSError:
        return False
    return True
