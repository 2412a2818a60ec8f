"""Image in; plates and stage timings out."""

from typing import TYPE_CHECKING, Any

from platebank.detector.settings import Settings

if TYPE_CHECKING:
    from platebank.detector.pipeline import Detector

__all__ = ["Detector", "Settings"]


def __getattr__(name: str) -> Any:
    # A producer needs only the settings, and should not pay for numba and onnxruntime.
    if name == "Detector":
        from platebank.detector.pipeline import Detector

        return Detector
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
