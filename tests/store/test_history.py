"""The query layer must agree with filtering a list, whichever index it walks."""

import random
from datetime import date, timedelta
from itertools import chain

import pytest
from sqlalchemy import text

from platebank.core.numbers import parse, symbols
from platebank.store import history as history_module
from platebank.store import purge, selecting
from platebank.store.cursors import Cursor
from platebank.store.database import open_database
from platebank.store.filters import Filters, ParameterError
from platebank.store.history import History, NotFoundError
from platebank.store.keys import path_key
from platebank.store.planning import DeadlineError, indexed_read
from platebank.store.writing import FileResults, store_results
from tests.histories import FOLDERS, START, Recorder, fill, pages, plate, seen

CHOICES = {
    "plate": ["12ب34567", "17الف04160", "1?D*", "*345*", "*0", "*", "??الف?????", "?2?0?1?7", "9*"],
    "camera": ["north", "دوربین", "nowhere"],
    "since": [START + timedelta(days=1), START + timedelta(days=3, hours=12)],
    "until": [START + timedelta(days=4)],
    "run": [1, 2, 3, 4],
    "path": ["/bank/a", "/bank/a/", "/bank/b", "/bank/100%_", "/bank/ع", "/", FOLDERS[-1] + "1"],
    "min_score": [0.75, 0.9],
    "max_score": [0.9, 0.9876],
    "kind": ["optical", "infrared"],
    "outcome": ["found", "none", "failed"],
    "cause": ["empty"],
    "all_results": [True],
}


def all_filters():
    rng = random.Random(0)
    yield from (Filters(), Filters(plate="12ب34567", near=True))
    yield Filters(plate="17الف04160", near=True, camera="north")
    for name, values in CHOICES.items():
        yield from (Filters(**{name: value}) for value in values)
    for _ in range(40):
        names = rng.sample(sorted(CHOICES), rng.choice([2, 2, 3]))
        yield Filters(**{name: rng.choice(CHOICES[name]) for name in names})


def plate_passes(found, filters):
    if not (filters.min_score or 0) <= found.score <= (filters.max_score or 1):
        return False
    if not filters.plate or not found.text:
        return not filters.plate
    if filters.near:
        pairs = zip(symbols(found.text), symbols(filters.plate), strict=True)
        return sum(one != other for one, other in pairs) <= 1
    return parse(filters.plate).matches(found.text)


def image_passes(image, filters):
    result, time = image.result, image.result.captured_at
    outcome = "failed" if result.error else "found" if result.plates else "none"
    kind = {True: "infrared", False: "optical", None: "neither"}[result.monochrome]
    about_plates = filters.plate or filters.min_score or filters.max_score
    return (
        (image.latest or filters.all_results or filters.run)
        and filters.camera in (None, result.camera)
        and filters.run in (None, image.run)
        and filters.kind in (None, kind)
        and filters.outcome in (None, outcome)
        and filters.cause in (None, result.cause)
        and image.path.startswith(filters.path or "")
        and (not filters.since or (time and time >= filters.since))
        and (not filters.until or (time and time < filters.until))
        and (not about_plates or any(plate_passes(found, filters) for found in result.plates))
    )


def expected_images(recorder, filters):
    """Oldest first, or by path."""
    images = [image for image in recorder.stored if image_passes(image, filters)]
    if filters.since or filters.until:
        return sorted(images, key=lambda image: image.result.captured_at)
    if filters.path:
        return sorted(images, key=lambda image: path_key(image.path).encode())
    return images


def plain(image):
    return image.path, image.result, image.run, image.latest


@pytest.mark.parametrize("few", [1, 60, 10**6], ids=["walking", "mixed", "shortlisting"])
def test_pages_and_walks_match_a_filtered_list(filled, monkeypatch, few):
    monkeypatch.setattr(selecting, "few", lambda limit, total: few)
    monkeypatch.setattr(history_module, "_WALK_ROWS", 150)
    history = History(filled.database)
    matched = 0
    for filters in all_filters():
        expected = expected_images(filled, filters)
        matched += bool(expected)
        assert [plain(i) for i in chain(*history.walk(filters))] == expected, filters
        if filters.since or filters.until or not filters.path:
            expected.reverse()
        assert [plain(i) for i in chain(*pages(history.images, filters, 23))] == expected, filters
        if filters.outcome in (None, "found"):
            found = chain(*pages(history.detections, filters, 37))
            assert [(d.image.path, d.plate) for d in found] == [
                (image.path, each)
                for image in expected
                for each in image.result.plates
                if plate_passes(each, filters)
            ], filters
    assert matched > 50


def test_a_page_can_end_inside_an_image_and_the_last_is_never_empty(recorder):
    recorder.scan({f"/{n}.jpg": seen(*(plate(x=x) for x in range(3))) for n in range(2)})
    found = list(pages(History(recorder.database).detections, Filters(), 2))
    assert [[(d.image.path, d.position) for d in page] for page in found] == [
        [("/1.jpg", 0), ("/1.jpg", 1)],
        [("/1.jpg", 2), ("/0.jpg", 0)],
        [("/0.jpg", 1), ("/0.jpg", 2)],
    ]


@pytest.mark.parametrize("filters", [Filters(), Filters(path="/"), Filters(since=START)])
def test_paging_gives_the_rows_that_existed_at_its_start_while_all_are_replaced(recorder, filters):
    fill(recorder, count=60)
    history = History(recorder.database)
    before = [detection.id for detection in history.detections(filters, 1000).items]
    paths = sorted({image.path for image in recorder.stored})
    walked = []
    for turn, items in enumerate(pages(history.detections, filters, 7)):
        walked += [detection.id for detection in items]
        written = [*paths[turn % 2 :: 2], f"/new/{turn}.jpg"]
        recorder.scan(dict.fromkeys(written, seen(plate(), captured_at=START)), settings=str(turn))
    assert turn > 3
    assert walked == before


def test_a_replacement_that_commits_late_with_a_lower_id_hides_nothing(postgres_url):
    with open_database(postgres_url, "create") as database:
        recorder, history = Recorder(database), History(database)
        recorder.scan({"/old.jpg": seen(plate())})
        slow, quick = recorder.begin("second", queued=1), recorder.begin("third", queued=1)
        with database.write() as connection:
            store_results(connection, slow, [FileResults("/old.jpg", "1:1", [seen()])])
            recorder.store(quick, {"/new.jpg": seen(plate(), camera="other")})
            first = history.detections(limit=1)
        second = history.detections(limit=1, cursor=first.next)
    assert [d.image.path for d in first.items + second.items] == ["/new.jpg", "/old.jpg"]


def test_a_writer_commits_while_a_reader_holds_its_snapshot(recorder, db_url):
    recorder.scan({"/a.jpg": seen()})
    count = text("SELECT count(*) FROM results")
    with open_database(db_url) as reader, indexed_read(reader, None) as connection:
        assert connection.scalar(count) == 1
        recorder.scan({"/b.jpg": seen()})
        assert connection.scalar(count) == 1
    assert len(History(recorder.database).images().items) == 2


def test_an_image_has_its_whole_history_with_the_latest_first(recorder):
    for number, settings in (("11ب11111", "a"), ("22ب22222", "b"), ("11ب11111", "a")):
        recorder.scan({"/a.jpg": seen(plate(number))}, settings)
    history = History(recorder.database)
    (image,) = history.images().items
    results = history.image(image.id)
    assert [(r.result.plates[0].text, r.latest) for r in results] == [
        ("11ب11111", True),
        ("22ب22222", False),
    ]
    (old,) = results[1].detections()
    assert history.detection(old.id).plate == old.plate
    for missing in (old.id + 1, 0, -1, 2**70):
        with pytest.raises(NotFoundError):
            history.detection(missing)
    with pytest.raises(NotFoundError):
        history.image(2**70)


def test_dates_are_in_the_zone_that_the_scan_used(sqlite_recorder):
    sqlite_recorder.timezone = "Asia/Tehran"
    midnight = START - timedelta(hours=3, minutes=30)
    sqlite_recorder.scan({"/2024/03/18/a.jpg": seen(captured_at=midnight)})
    history, day = History(sqlite_recorder.database), {"since": "2024-03-18", "until": "2024-03-18"}
    assert history.images(Filters(**day)).items
    assert list(history.walk(Filters(**day)))
    assert not history.images(Filters(**day, timezone="UTC")).items
    assert not purge.plan(sqlite_recorder.database, before="2024-03-18").images
    assert purge.plan(sqlite_recorder.database, before="2024-03-18", timezone="UTC").images


def test_a_date_covers_its_whole_day_and_a_time_keeps_its_offset():
    day = Filters(since="2024-03-18", until=date(2024, 3, 18))
    assert (day.start_ms, day.end_ms - day.start_ms) == (START.timestamp() * 1000, 86_400_000)
    assert Filters(until="2024-03-18T03:30+03:30").end_ms == day.start_ms
    assert Filters(until="2024-03-18T03:30 03:30").end_ms == day.start_ms  # From a URL.
    assert Filters(until="2024-03-18 00:00").end_ms == day.start_ms
    assert Filters(until="9999-12-31").end_ms > day.end_ms


@pytest.mark.parametrize(
    ("given", "parameter"),
    [
        ({"plate": "12ب345678"}, "plate"),
        ({"near": True}, "near"),
        ({"plate": "12*", "near": True}, "near"),
        ({"since": "yesterday"}, "since"),
        ({"until": "1403-01-01"}, "until"),
        ({"since": "2024-02-01", "until": "2024-01-01", "timezone": "UTC"}, "until"),
        ({"min_score": float("nan")}, "min_score"),
        ({"min_score": 0.9, "max_score": 0.1}, "max_score"),
        ({"run": 2**31}, "run"),
        ({"camera": "a\0b"}, "camera"),
        ({"camera": ""}, "camera"),
        ({"path": "/\udcff"}, "path"),
        ({"timezone": "../Tehran"}, "timezone"),
        ({"kind": "thermal"}, "kind"),
    ],
)
def test_a_bad_filter_is_named(given, parameter):
    with pytest.raises(ParameterError) as raised:
        Filters(**given)
    assert raised.value.parameter == parameter


@pytest.mark.parametrize(
    "cursor",
    [
        "junk",
        "ب",
        Cursor(0, 1).encode(),
        Cursor(0, 1, "/a/path", 1).encode(),
        Cursor(2**63, 1, 1, 1).encode(),
        Cursor(0, 1, 1, 1.5).encode(),
    ],
)
def test_a_cursor_from_elsewhere_is_refused(filled, cursor):
    with pytest.raises(ParameterError, match="cursor"):
        History(filled.database).images(cursor=cursor)


def test_a_query_is_stopped_at_its_deadline_and_the_connection_stays_usable(filled):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n"
    with pytest.raises(DeadlineError), indexed_read(filled.database, 0.05) as connection:
        connection.execute(text(endless))
    assert History(filled.database).images().items
