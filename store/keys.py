"""How files are identified in the database. These formats are stored, so they never change."""

from hashlib import blake2b
from typing import NamedTuple

#: `path_key` keeps at least this many characters, so shorter prefixes can use the index alone.
INDEXED_PATH_LENGTH = 500
#: Longer camera names are cut to this, to fit in an index.
CAMERA_LENGTH = 200


class File(NamedTuple):
    """One version of one file: its full path, escaped by `core.paths`, and its `version_key`."""

    path: str
    version: str


def path_key(path: str) -> str:
    """`images.path` for an escaped path. PostgreSQL cannot index more than 2,704 bytes."""
    if len(path) <= INDEXED_PATH_LENGTH:
        return path
    return path[:INDEXED_PATH_LENGTH] + blake2b(path.encode(), digest_size=16).hexdigest()


def version_key(size: int, version: str) -> str:
    """`results.version`: a file's size in bytes, a colon, and its source's version of it."""
    return f"{size}:{version}"


def split_version(key: str) -> tuple[int, str]:
    size, _, version = key.partition(":")
    return int(size), version


def erasure_key(path: str, version: str) -> bytes:
    """`erasures.key`, from `images.path` and `results.version`.

    It is a hash because cameras often put the plate's number in the file's name.
    """
    return blake2b(f"{path}\0{version}".encode(), digest_size=16).digest()
