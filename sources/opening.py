"""From what a user typed, or a stored URI, to a source."""

import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from urllib.parse import unquote_to_bytes

from platebank.core.errors import UsageError
from platebank.sources.archives import TAR_SUFFIXES, TarSource, ZipSource
from platebank.sources.base import Source
from platebank.sources.local import FilesSource, FolderSource

_LONGEST_LINE = 1 << 16


def resolve_sources(
    arguments: Iterable[str | os.PathLike[str]], path_list: str | os.PathLike[str] | None = None
) -> list[Source]:
    """Sources for folders, archives, `s3://` URLs and files, and for a list of paths.

    `path_list` is a text file with a path on each line. `-`, there or as an argument, reads
    such a list from standard input. Anything that does not exist raises `UsageError` at once.
    """
    sources: dict[str, Source] = {}
    files: list[str] = []
    lists = [] if path_list is None else [os.fspath(path_list)]
    for argument in (os.fspath(given) for given in arguments):
        if argument == "-":
            lists.append(argument)
        elif source := _container(argument):
            sources[source.uri] = source
        else:
            files.append(argument)
    for name in lists:
        if name != "-" and (os.path.isdir(name) or not os.access(name, os.R_OK)):
            raise UsageError(f"cannot read the list of paths {name}")
    if files or lists:
        sources[FilesSource.uri] = FilesSource(chain(files, *map(_listed_paths, lists)))
    return list(sources.values())


def open_source(uri: str) -> Source:
    """The source with this `Source.uri`, for reading. It touches nothing until it is used."""
    # By process, because a forked child must not share its parent's file offsets or sockets.
    return _open_source(uri, os.getpid())


@lru_cache(maxsize=8)
def _open_source(uri: str, process: int) -> Source:
    if uri == FilesSource.uri:
        return FilesSource()
    scheme, _, quoted = uri.partition("://")
    location = os.fsdecode(unquote_to_bytes(quoted))
    match scheme:
        case "file":
            return FolderSource(location)
        case "zip":
            return ZipSource(location)
        case "tar":
            return TarSource(location)
        case "s3":
            return _s3_source(location)
    raise UsageError(f"this version of platebank cannot read {scheme} sources; upgrade it")


def _container(argument: str) -> Source | None:
    """The source that this argument names, or None for a single file."""
    if not os.path.lexists(argument):
        scheme, is_url, location = argument.partition("://")
        if not is_url:
            raise UsageError(f"{argument}: no such file or folder")
        if scheme != "s3":
            raise UsageError(f"cannot read {scheme}:// URLs; give a local path or an s3:// URL")
        return _s3_source(location)
    if os.path.isdir(argument):
        return FolderSource(os.path.realpath(argument))
    # A link to an archive keeps its own name, whose suffix tells the format.
    folder, name = os.path.split(argument)
    path = os.path.join(os.path.realpath(folder), name)
    if name.lower().endswith(".zip"):
        return ZipSource(path)
    if name.lower().endswith(TAR_SUFFIXES):
        return TarSource(path)
    return None


def _s3_source(location: str) -> Source:
    from platebank.sources.s3 import S3Source  # Imports botocore, which is slow and optional.

    return S3Source(location)


def _listed_paths(name: str) -> Iterator[str]:
    # Not sys.stdin: a thread that waits on its lock would hang forked children and the exit.
    with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
        while line := file.readline(_LONGEST_LINE):
            if b"\0" in line or len(line) == _LONGEST_LINE:
                raise UsageError(
                    f"{name} is not a list of paths: save it as UTF-8, not UTF-16, "
                    "with one path on each line"
                )
            # splitlines() would also split at characters that a name may hold.
            paths = os.fsdecode(line).removeprefix("\ufeff").split("\r")
            yield from filter(None, (path.rstrip(" \t\n") for path in paths))
