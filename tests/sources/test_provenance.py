import json
from datetime import UTC, datetime

import pytest

from platebank.core.errors import UsageError
from platebank.core.results import Plate, Result
from platebank.sources.patterns import PathPattern
from platebank.sources.provenance import Provenance

DAY = "{camera}/%Y/%m/%d"


@pytest.mark.parametrize(
    ("pattern", "path", "camera", "time"),
    [
        (DAY, "gate/2021/03/04/a.jpg", "gate", "2021-03-04"),
        (DAY, "old/gate 2/2021/3/4/more/a.jpg", "gate 2", "2021-03-04"),
        (DAY, "old.zip!/gate/2021/03/04.jpg", "gate", "2021-03-04"),
        (DAY, "gate/2021/02/30/a.jpg", "gate", None),
        (DAY, "gate/0001/02/03/a.jpg", "gate", None),
        (DAY, "gate/2021/03/045/a.jpg", None, None),
        (DAY, "misc/a.jpg", None, None),
        (DAY, "گیت/۱۴۰۲/۰۷/۰۱/a.jpg", "گیت", "2023-09-23"),
        (DAY, "gate/1403/12/30/a.jpg", "gate", "2025-03-20"),
        (DAY, "gate/1402/12/30/a.jpg", "gate", None),
        (DAY, "gate/1357/11/22/a.jpg", "gate", "1979-02-11"),
        ("{camera}", "gate/2021/a.jpg", "gate", None),
        ("{camera}", "a.jpg", "bank", None),
        ("{camera}_%Y%m%d_%H%M%S*", "x/in_2_20210304_050607_1.jpg", "in_2", "2021-03-04T05:06:07"),
        ("%y%m%d-%H.%M.%S.%f", "210304-05.06.07.25.jpg", None, "2021-03-04T05:06:07.250"),
        ("[{camera}]%s", "[gate]1614834367.jpg", "gate", "2021-03-04T05:06:07Z"),
    ],
)
def test_patterns(pattern, path, camera, time):
    facts = PathPattern(pattern).match(f"/data/bank/{path}", "/data/bank/")
    assert (facts.camera, facts.time) == (camera, time and datetime.fromisoformat(time))


@pytest.mark.parametrize("pattern", ["{cam}/x", "%Y/%m", "%Y%m%d%M", "%Y/%Y%m%d", "%b", "*", "%"])
def test_a_pattern_that_cannot_work_is_refused(pattern):
    with pytest.raises(UsageError):
        Provenance.load(pattern)


@pytest.mark.parametrize(
    ("path", "exif", "expected"),
    [
        ("/gate/2023/06/04/a.jpg", None, "2023-06-03T20:30Z"),
        ("/gate/2021/06/04/a.jpg", None, "2021-06-03T19:30Z"),  # Iran still had summer time.
        ("/gate/2023/06/04/a.jpg", "2023-06-04T12:00", "2023-06-04T08:30Z"),
        ("/gate/2023/06/04/a.jpg", "2000-01-01T00:03", "2023-06-03T20:30Z"),
        ("/misc/a.jpg", "2023-06-04T12:00", "2023-06-04T08:30Z"),
        ("/misc/a.jpg", "2023-06-04T12:00+02:00", "2023-06-04T10:00Z"),
        ("/misc/a.jpg", "0001-01-01T00:00", None),
        ("/misc/a.jpg", None, None),
    ],
)
def test_capture_time(path, exif, expected):
    result = Result(captured_at=exif and datetime.fromisoformat(exif))
    settled = Provenance.load(DAY, timezone="Asia/Tehran").apply(result, path)
    assert settled.captured_at == (expected and datetime.fromisoformat(expected))


def test_the_path_names_the_camera_before_the_option_and_exif():
    result = Result(camera="Canon")
    assert Provenance.load(DAY, "yard").apply(result, "/gate/2023/06/04/a.jpg").camera == "gate"
    assert Provenance.load(DAY, "yard").apply(result, "/a.jpg").camera == "yard"
    assert Provenance.load(DAY).apply(result, "/a.jpg").camera == "Canon"


def test_an_assumed_zone_is_not_part_of_what_the_user_stated():
    assert Provenance.load().stated() == {}
    assert Provenance.load(timezone="UTC").stated() == {"timezone": "UTC"}


def plate_at(x, y):
    return Plate(((x, y), (x + 40, y), (x + 40, y + 10), (x, y + 10)), score=0.9)


def test_a_cameras_file_sets_regions_and_zones_and_survives_storage(tmp_path):
    file = tmp_path / "cameras.toml"
    text = '[cameras.gate]\r\ntimezone = "Asia/Tokyo"\r\nignore = [[0, 0, 100, 50]]\r\n'
    file.write_bytes(text.encode("utf-8-sig"))
    loaded = Provenance.load("{camera}", timezone="UTC", cameras=file)
    provenance = Provenance.from_dict(json.loads(json.dumps(loaded.to_dict())))
    assert provenance == loaded

    result = Result(plates=(plate_at(70, 10), plate_at(90, 10)), captured_at=datetime(2023, 1, 2))
    gate = provenance.apply(result, "/gate/a.jpg")
    assert gate.plates == result.plates[1:]
    assert gate.captured_at == datetime(2023, 1, 1, 15, tzinfo=UTC)
    assert provenance.apply(result, "/yard/a.jpg").plates == result.plates


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[gate]", "cameras.NAME"),
        ("[cameras.gate", "not valid TOML"),
        ("[cameras.gate]\nignored = []", "'gate'.*only keys"),
        ("[cameras.gate]\nignore = [0, 0, 9, 9]", "list of"),
        ("[cameras.gate]\nignore = [[0, 0, 0.5, 0.1]]", "in pixels"),
        ("[cameras.gate]\ntimezone = 'Asia'", "time zone"),
    ],
)
def test_a_mistake_in_the_cameras_file_is_named(tmp_path, text, message):
    (tmp_path / "cameras.toml").write_text(text)
    with pytest.raises(UsageError, match=message):
        Provenance.load(cameras=tmp_path / "cameras.toml")
