from datetime import UTC, datetime, timedelta

import pytest

from platebank.core.errors import UsageError
from platebank.store import purge, status
from platebank.store.filters import Filters
from platebank.store.history import History
from tests.histories import START, failed, plate, seen

WANTED, OTHER = "12ب34567", "98ج76543"


def erase(recorder, **conditions):
    erasure = purge.plan(recorder.database, **conditions)
    purge.erase(recorder.database, erasure)
    purge.vacuum(recorder.database)
    return erasure.images, erasure.results, erasure.detections


def remaining(recorder):
    images = History(recorder.database).images(Filters(all_results=True), 1000).items
    return sorted(image.path for image in images)


def test_a_plate_takes_its_images_with_every_result_and_stays_erased(recorder, monkeypatch):
    monkeypatch.setattr(purge, "_IMAGES_IN_A_TRANSACTION", 1)
    first = {
        "/a.jpg": seen(plate(WANTED), plate(OTHER)),
        "/b.jpg": seen(plate(WANTED)),
        "/c.jpg": seen(plate(OTHER)),
    }
    recorder.scan(first)
    recorder.scan({"/b.jpg": seen(plate(None))}, settings="no reading")

    assert erase(recorder, plate="12 be 345 67") == (2, 3, 4)
    assert remaining(recorder) == ["/c.jpg"]
    with recorder.database.read() as connection:
        assert status.totals(connection) == status.Totals(images=1, failed=0, plates=1)

    recorder.scan(first, settings="never used before")
    assert set(remaining(recorder)) == {"/c.jpg"}
    recorder.scan({"/a.jpg": seen()}, version="2:changed")
    assert set(remaining(recorder)) == {"/a.jpg", "/c.jpg"}


def test_another_picture_that_had_the_same_name_is_kept(recorder):
    recorder.scan({"/latest.jpg": seen(plate(WANTED))})
    recorder.scan({"/latest.jpg": seen(plate(OTHER))}, version="2:2")
    assert erase(recorder, plate=WANTED) == (1, 1, 1)
    (kept,) = History(recorder.database).detections(Filters(all_results=True)).items
    assert (kept.plate.text, kept.image.latest) == (OTHER, True)


def test_age_and_camera_must_both_hold_and_undated_images_go_by_their_scan(recorder):
    recorder.scan(
        {
            "/old.jpg": seen(camera="gate", captured_at=START - timedelta(seconds=1)),
            "/old-failure.jpg": failed(camera="gate", captured_at=START - timedelta(days=9)),
            "/old-elsewhere.jpg": seen(camera="gate-2", captured_at=START - timedelta(days=1)),
            "/recent.jpg": seen(camera="gate", captured_at=START),
            "/undated.jpg": seen(camera="gate"),
        }
    )
    assert erase(recorder, camera="gate", before=START.date()) == (2, 2, 0)
    assert remaining(recorder) == ["/old-elsewhere.jpg", "/recent.jpg", "/undated.jpg"]
    erase(recorder, before=datetime.now(UTC) + timedelta(seconds=1))
    assert remaining(recorder) == []


def test_only_what_was_counted_is_erased(recorder):
    recorder.scan({"/counted.jpg": seen(camera="gate")})
    erasure = purge.plan(recorder.database, camera="gate")
    recorder.scan({"/later.jpg": seen(camera="gate")})
    purge.erase(recorder.database, erasure)
    purge.erase(recorder.database, erasure)
    assert remaining(recorder) == ["/later.jpg"]


@pytest.mark.parametrize(
    "conditions", [{}, {"camera": ""}, {"plate": ""}, {"before": ""}, {"before": "2999-01-01"}]
)
def test_no_condition_never_means_everything(sqlite_recorder, conditions):
    with pytest.raises(UsageError):
        purge.plan(sqlite_recorder.database, **conditions)


def test_nothing_of_an_erased_image_is_left_in_the_sqlite_files(sqlite_recorder, tmp_path):
    secrets = WANTED, "name-with-plate", "secret-camera"
    results = {f"/{n}.jpg": seen(plate(OTHER)) for n in range(300)}
    results["/name-with-plate.jpg"] = seen(plate(WANTED), camera="secret-camera")
    sqlite_recorder.scan(results)

    def leaked():
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("platebank.db*"))
        return [secret for secret in secrets if secret.encode() in stored]

    assert leaked() == list(secrets)
    erase(sqlite_recorder, plate=WANTED)
    assert leaked() == []
