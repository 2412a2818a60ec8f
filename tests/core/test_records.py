import json
from datetime import datetime

from platebank.core.errors import ImageError
from platebank.core.records import image_record, json_line
from platebank.core.results import Plate, Reading, Result


def test_the_line_of_an_image_with_a_plate():
    plate = Plate(
        ((10, 20), (110, 22), (110, 42), (10, 40)),
        0.99,
        "12ت34567",
        0.9,
        (Reading("12ب34567", 0.05),),
    )
    result = Result(800, 600, (plate,), {"decode": 1.5}, False, captured_at=datetime(2020, 1, 2))
    line = json_line(image_record("/پلاک\n.jpg", result))
    assert line.count(b"\n") == 1 and "پلاک".encode() in line
    assert json.loads(line) == {
        "path": "/پلاک\n.jpg",
        "page": 0,
        "pages": 1,
        "status": "ok",
        "cause": None,
        "error": None,
        "width": 800,
        "height": 600,
        "monochrome": False,
        "camera": None,
        "captured_at": "2020-01-02T00:00:00",
        "plates": [
            {
                "box": [10, 20, 100, 22],
                "corners": [[10, 20], [110, 22], [110, 42], [10, 40]],
                "score": 0.99,
                "text": "12ت34567",
                "text_score": 0.9,
                "class": "taxi",
                "alternatives": [{"text": "12ب34567", "score": 0.05}],
            }
        ],
        "timings_ms": {"decode": 1.5},
    }


def test_a_failed_image_has_its_cause_and_no_plates():
    record = image_record("a.jpg", Result.failure(ImageError("empty", "no bytes")))
    assert (record["status"], record["error"], record["plates"]) == (
        "failed",
        "empty: no bytes",
        [],
    )
