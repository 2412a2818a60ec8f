"""List and open images in folders, lists of paths, archives and S3."""

from platebank.sources.base import (
    MAX_BYTES,
    Entry,
    FileChangedError,
    ListingReport,
    ReadError,
    Source,
    SourceUnavailableError,
    TransientReadError,
)
from platebank.sources.opening import open_source, resolve_sources

__all__ = [
    "MAX_BYTES",
    "Entry",
    "FileChangedError",
    "ListingReport",
    "ReadError",
    "Source",
    "SourceUnavailableError",
    "TransientReadError",
    "open_source",
    "resolve_sources",
]
