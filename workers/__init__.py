"""Scanning: the producer, the function that processes a batch, and its two drivers."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from platebank.workers.scanning import cancel, retry, scan

__all__ = ["cancel", "retry", "scan"]


def __getattr__(name: str) -> Any:
    # `detect` uses this package too, and should not pay for SQLAlchemy.
    if name in __all__:
        from platebank.workers import scanning

        return getattr(scanning, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
