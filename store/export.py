"""The history as JSON lines, CSV, COCO or Parquet, streamed in constant memory."""

import io
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from importlib.util import find_spec
from typing import Any

import orjson

from platebank.core.numbers import plate_class
from platebank.core.records import image_record, json_line
from platebank.store.filters import Filters, Format, ParameterError
from platebank.store.history import EVERYTHING, History
from platebank.store.reading import PLATES_PER_RESULT, StoredImage

Chunks = Iterable[list[StoredImage]]

#: The columns of CSV and Parquet, and their Arrow types.
COLUMNS = {
    "path": "string",
    "camera": "string",
    "error": "string",
    "page": "int32",
    "captured_at": "timestamp",
    "status": "string",
    "image_width": "int32",
    "image_height": "int32",
    "monochrome": "bool",
    "image_id": "int64",
    "run": "int32",
    "latest": "bool",
    "detection_id": "int64",
    "text": "string",
    "text_score": "double",
    "class": "string",
    "score": "double",
    "x": "double",
    "y": "double",
    "width": "double",
    "height": "double",
}
_NO_PLATE = (None,) * (len(COLUMNS) - list(COLUMNS).index("detection_id"))
_ROWS_IN_A_PARQUET_GROUP = 32_000

# Where a spreadsheet may begin a cell: at the start, or, in locales that split on semicolons
# and so ignore CSV's quotes, after a semicolon, tab or line break.
_CELL_BREAK = re.compile(r"[;\t\r\n]")
_FORMULA = re.compile(rf"""(^|{_CELL_BREAK.pattern})(?=[\s"]*[=+\-@＝＋－＠])""")


def export(history: History, format: Format, filters: Filters = EVERYTHING) -> Iterator[bytes]:
    """The file, piece by piece. JSON lines and COCO give whole images, with all of their plates.

    CSV and Parquet have a row for each matching plate, and one for each image that has none.
    """
    if format == Format.PARQUET and not find_spec("pyarrow"):
        raise ParameterError("format", "Parquet needs platebank's `parquet` extra (pyarrow)")
    chunks = history.walk(filters)
    if format == Format.JSONL:
        return _json_lines(chunks, _dated_record if filters.all_results else _record)
    return {Format.CSV: _csv, Format.COCO: _coco, Format.PARQUET: _parquet}[format](chunks)


def _record(image: StoredImage) -> dict[str, Any]:
    return image_record(image.path, image.result)


def _dated_record(image: StoredImage) -> dict[str, Any]:
    return _record(image) | image.origin()


def _json_lines(chunks: Chunks, record: Callable[[StoredImage], dict[str, Any]]) -> Iterator[bytes]:
    for images in chunks:
        # Added one by one, because each line's buffer is several times its length.
        lines = io.BytesIO()
        lines.writelines(map(json_line, map(record, images)))
        yield lines.getvalue()


def _rows(images: list[StoredImage]) -> Iterator[tuple[Any, ...]]:
    for image_id, result_id, path, run, _, latest, result, matches in images:
        about_image = (
            path,
            result.camera,
            result.error,
            result.page,
            result.captured_at,
            result.status,
            result.width,
            result.height,
            result.monochrome,
            image_id,
            run,
            latest,
        )
        if not matches:
            yield about_image + _NO_PLATE
        for position in matches:
            plate = result.plates[position]
            text = plate.text
            number = result_id * PLATES_PER_RESULT + position
            about_plate = number, text, plate.text_score, text and plate_class(text), plate.score
            yield about_image + about_plate + plate.box


def _csv(chunks: Chunks) -> Iterator[bytes]:
    # Without the byte order mark, Excel reads UTF-8 in the system's legacy encoding.
    yield (",".join(COLUMNS) + "\r\n").encode("utf-8-sig")
    repeated_cell = lru_cache(_text_cell)
    for images in chunks:
        # Only the first three columns hold users' text. The rest are numbers, times and fixed
        # words, which JSON spells as CSV does, and five times as fast as the csv module.
        yield b"".join(
            [
                b"%b,%b,%b,%b\r\n"
                % (
                    _text_cell(row[0]),
                    repeated_cell(row[1]),
                    repeated_cell(row[2]),
                    orjson.dumps(row[3:])[1:-1].replace(b"null", b""),
                )
                for row in _rows(images)
            ]
        )


def _text_cell(text: str | None) -> bytes:
    """Quoted, and with an apostrophe before anything that a spreadsheet would run."""
    if text is None:
        return b""
    if text[:1] != "/" or _CELL_BREAK.search(text):  # Most paths need no more looking at.
        text = _FORMULA.sub(r"\1'", text)
    return b'"%b"' % text.replace('"', '""').encode()


def _coco(chunks: Chunks) -> Iterator[bytes]:
    yield b'{"info":{"description":"platebank detections"},"licenses":[],'
    yield b'"categories":[{"id":1,"name":"plate"}],"images":['
    # Annotations follow all the images, so they wait in a file that has no name.
    with tempfile.TemporaryFile() as waiting:
        comma = b""
        for chunk in chunks:
            images = [image for image in chunk if image.result.error is None]
            if images:
                yield comma + orjson.dumps([_coco_image(image) for image in images])[1:-1]
                comma = b","
            if annotations := [each for image in images for each in _coco_annotations(image)]:
                waiting.write(b"," * bool(waiting.tell()) + orjson.dumps(annotations)[1:-1])
        yield b'],"annotations":['
        waiting.seek(0)
        yield from iter(lambda: waiting.read(1 << 20), b"")
    yield b"]}\n"


def _coco_image(image: StoredImage) -> dict[str, Any]:
    return {
        "id": image.result_id,
        "file_name": image.path,
        "page": image.result.page,
        "width": image.result.width,
        "height": image.result.height,
        "date_captured": image.result.captured_at,
    }


def _coco_annotations(image: StoredImage) -> Iterator[dict[str, Any]]:
    for position, plate in enumerate(image.result.plates):
        box = plate.box
        yield {
            "id": image.result_id * PLATES_PER_RESULT + position,
            "image_id": image.result_id,
            "category_id": 1,
            "bbox": box,
            "area": round(box[2] * box[3], 2),
            "segmentation": [[value for corner in plate.corners for value in corner]],
            "iscrowd": 0,
            "score": plate.score,
            "text": plate.text,
        }


def _parquet(chunks: Chunks) -> Iterator[bytes]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema = pa.schema(
        (name, pa.timestamp("ms", "UTC") if kind == "timestamp" else pa.type_for_alias(kind))
        for name, kind in COLUMNS.items()
    )
    sink = io.BytesIO()

    def drain() -> bytes:
        written = sink.getvalue()
        sink.seek(0)
        sink.truncate()
        return written

    with pq.ParquetWriter(sink, schema, compression="zstd") as writer:
        group = []
        for images in chunks:
            columns = list(zip(*_rows(images), strict=True))
            group.append(pa.record_batch(columns, schema=schema))
            if sum(map(len, group)) >= _ROWS_IN_A_PARQUET_GROUP:
                writer.write_table(pa.Table.from_batches(group))
                group.clear()
                yield drain()
        if group:
            writer.write_table(pa.Table.from_batches(group))
    yield drain()
