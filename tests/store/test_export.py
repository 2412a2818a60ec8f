import csv
import io
import json

import pyarrow.parquet as pq
import pytest

from platebank.core.records import image_record, json_line
from platebank.store import export as exporting
from platebank.store import history
from platebank.store.filters import Filters, Format
from tests.histories import FORMULAS, MARKUP, failed, plate, seen


@pytest.fixture(autouse=True)
def _many_chunks(monkeypatch):
    monkeypatch.setattr(history, "_WALK_ROWS", 60)
    monkeypatch.setattr(exporting, "_ROWS_IN_A_PARQUET_GROUP", 50)


def export(recorder, format, **filters):
    pieces = exporting.export(history.History(recorder.database), format, Filters(**filters))
    return b"".join(pieces)


def csv_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def latest(recorder):
    return [image for image in recorder.stored if image.latest]


def test_json_lines_are_those_of_detect_byte_for_byte(filled):
    lines = [json_line(image_record(image.path, image.result)) for image in latest(filled)]
    assert export(filled, Format.JSONL) == b"".join(lines)


def test_all_results_say_which_run_they_are_from(filled):
    lines = map(json.loads, export(filled, Format.JSONL, all_results=True).splitlines())
    assert [(line["path"], line["run"], line["latest"]) for line in lines] == [
        (image.path, image.run, image.latest) for image in filled.stored
    ]


def test_tables_have_a_row_for_each_plate_and_for_each_image_without_one(filled):
    expected = [
        (image.path, image.result.error, found and found.text, found and found.box[0])
        for image in latest(filled)
        for found in image.result.plates or [None]
    ]
    parquet = pq.ParquetFile(io.BytesIO(export(filled, Format.PARQUET)))
    rows = parquet.read().to_pylist()
    assert parquet.num_row_groups > 1
    assert [(row["path"], row["error"], row["text"], row["x"]) for row in rows] == expected
    assert {row["captured_at"] for row in rows} == {i.result.captured_at for i in latest(filled)}

    data = export(filled, Format.CSV)
    assert data.startswith(b"\xef\xbb\xbfpath,")
    assert [(row["path"], row["error"], row["text"], row["x"]) for row in csv_rows(data)] == [
        tuple("" if value is None else str(value) for value in row) for row in expected
    ]


def test_a_table_filtered_by_plate_leaves_out_the_other_plates_in_the_image(sqlite_recorder):
    sqlite_recorder.scan({"/a.jpg": seen(plate("11ب11111"), plate("22ب22222"))})
    rows = csv_rows(export(sqlite_recorder, Format.CSV, plate="22*"))
    assert [row["text"] for row in rows] == ["22ب22222"]


def test_coco_links_each_plate_to_its_image(filled):
    coco = json.loads(export(filled, Format.COCO))
    names = {image["id"]: image["file_name"] for image in coco["images"]}
    assert list(names.values()) == [i.path for i in latest(filled) if not i.result.error]
    assert [(names[a["image_id"]], tuple(a["bbox"])) for a in coco["annotations"]] == [
        (image.path, found.box) for image in latest(filled) for found in image.result.plates
    ]
    assert len({a["id"] for a in coco["annotations"]}) == len(coco["annotations"])


def test_an_export_of_nothing_is_still_a_valid_file(sqlite_recorder):
    assert export(sqlite_recorder, Format.JSONL) == b""
    assert csv_rows(export(sqlite_recorder, Format.CSV)) == []
    assert json.loads(export(sqlite_recorder, Format.COCO))["annotations"] == []
    assert pq.read_table(io.BytesIO(export(sqlite_recorder, Format.PARQUET))).num_rows == 0


def test_no_cell_of_a_csv_is_a_formula_and_other_formats_are_untouched(sqlite_recorder):
    names = [*FORMULAS, "a;=1+1", 'a;"=1+1', "a\n=1+1", MARKUP]
    sqlite_recorder.scan({name: failed(name, camera=name) for name in names})
    data = export(sqlite_recorder, Format.CSV)

    for delimiter in ",;\t":
        lines = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter)
        cells = [cell.lstrip(' \t\r\n"') for line in lines for cell in line]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]
    assert {"'=1+1", MARKUP} < {row["camera"] for row in csv_rows(data)}

    lines = export(sqlite_recorder, Format.JSONL).splitlines()
    assert {json.loads(line)["camera"] for line in lines} == set(names)
    table = pq.read_table(io.BytesIO(export(sqlite_recorder, Format.PARQUET)))
    assert set(table["path"].to_pylist()) == set(names)


def test_crowded_images_come_fewer_at_a_time(sqlite_recorder):
    sqlite_recorder.scan({f"/{n}.jpg": seen(*[plate()] * 30) for n in range(20)})
    sizes = [len(images) for images in history.History(sqlite_recorder.database).walk()]
    assert sum(sizes) == 20
    assert max(sizes[1:]) <= 2
