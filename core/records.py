"""The JSON line that `detect` and `export` print for each page of each image."""

from typing import Any

import orjson

from platebank.core.numbers import plate_class
from platebank.core.results import Plate, Result


def plate_record(plate: Plate) -> dict[str, Any]:
    return {
        "box": plate.box,
        "corners": plate.corners,
        "score": plate.score,
        "text": plate.text,
        "text_score": plate.text_score,
        "class": plate.text and plate_class(plate.text),
        "alternatives": [
            {"text": other.text, "score": other.score} for other in plate.alternatives
        ],
    }


def image_record(path: str, result: Result) -> dict[str, Any]:
    """`path` is as `platebank.core.paths.escape` gives it. A caller may add keys of its own."""
    return {
        "path": path,
        "page": result.page,
        "pages": result.pages,
        "status": result.status,
        "cause": result.cause,
        "error": result.error,
        "width": result.width,
        "height": result.height,
        "monochrome": result.monochrome,
        "camera": result.camera,
        "captured_at": result.captured_at,
        "plates": [plate_record(plate) for plate in result.plates],
        "timings_ms": result.timings_ms,
    }


def json_line(record: dict[str, Any]) -> bytes:
    """UTF-8 with a final newline. Times are ISO 8601."""
    return orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_SERIALIZE_NUMPY)
