import io
import logging
import os
import shutil

import numpy as np
import pytest
from PIL import Image
from prometheus_client.parser import text_string_to_metric_families

from platebank.api import bodies
from platebank.store.database import open_database
from platebank.store.status import RunStatus
from tests.histories import Recorder, failed, plate, seen, write_picture


def follow(client, url, model):
    items = []
    while url:
        body = client.get(url).raise_for_status().json()
        model.model_validate(body)
        items += body["items"]
        url = body["next"]
    return items


def test_next_leads_through_every_match_in_the_documented_shape(connect, filled):
    client = connect(filled)
    latest = [image for image in reversed(filled.stored) if image.latest]
    found = follow(client, "/v1/detections?limit=9&plate=۱۲ ب*", bodies.DetectionPage)
    assert [(item["path"], item["text"]) for item in found] == [
        (image.path, each.text)
        for image in latest
        for each in image.result.plates
        if (each.text or "").startswith("12ب")
    ]
    assert len(found) > 9
    assert client.get(f"/v1/detections/{found[0]['id']}").json() == found[0]

    images = follow(client, "/v1/images?limit=40&plate=&camera=", bodies.ImagePage)
    assert [(item["path"], item["timings_ms"]) for item in images] == [
        (image.path, image.result.timings_ms) for image in latest
    ]
    runs = follow(client, "/v1/runs?limit=2", bodies.RunPage)
    assert [(run["id"], run["state"]) for run in runs] == [(n, "complete") for n in (3, 2, 1)]
    assert client.get("/v1/runs/2").json().keys() == RunStatus.__dataclass_fields__.keys()


def test_an_image_comes_with_its_history(connect, filled):
    client = connect(filled)
    (newest,) = client.get("/v1/images?limit=1").json()["items"]
    body = client.get(f"/v1/images/{newest['id']}").json()
    bodies.ImageHistory.model_validate(body)
    runs = [image.run for image in reversed(filled.stored) if image.path == newest["path"]]
    assert [body["run"], *(earlier["run"] for earlier in body["history"])] == runs


def test_statistics_metrics_and_exports_agree(connect, filled):
    client = connect(filled)
    plates = sum(len(image.result.plates) for image in filled.stored if image.latest)
    counts = bodies.Counts.model_validate(client.get("/v1/counts?period=month").json())
    assert sum(count.plates for count in counts.items) == plates
    timings = bodies.Timings.model_validate(client.get("/v1/timings?by=kind").json())
    assert {group.group for group in timings.items} == {"optical", "infrared"}

    download = client.get("/v1/export?format=csv&outcome=found")
    assert download.headers["content-disposition"] == 'attachment; filename="platebank.csv"'
    assert len(download.text.splitlines()) == 1 + plates

    families = text_string_to_metric_families(client.get("/metrics").text)
    samples = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
    assert samples["platebank_plates",] == plates
    assert samples["platebank_files_owed",] == 0
    assert samples["platebank_http_request_seconds_count", "/v1/counts", "200"] == 1
    assert samples["platebank_stage_seconds", "0.5", "decode"] == pytest.approx(0.0015, rel=0.04)


@pytest.mark.parametrize(
    ("url", "parameter"),
    [
        ("/v1/detections?plate=12ب345678", "plate"),
        ("/v1/detections?plates=12ب34567", "plates"),
        ("/v1/detections?limit=1001", "limit"),
        ("/v1/detections?cursor=junk", "cursor"),
        ("/v1/detections?min_score=nan", "min_score"),
        ("/v1/detections?camera=a%00b", "camera"),
        ("/v1/detections/first", "id"),
        ("/v1/images?since=yesterday", "since"),
        ("/v1/images?outcome=maybe", "outcome"),
        (f"/v1/images?run={2**31}", "run"),
        ("/v1/export?format=xls", "format"),
        ("/v1/export?near=true", "near"),
        ("/v1/timings?worker=%00", "worker"),
    ],
)
def test_a_bad_parameter_is_named(connect, sqlite_recorder, url, parameter):
    response = connect(sqlite_recorder).get(url)
    assert (response.status_code, response.json()["parameter"]) == (422, parameter)
    assert "345678" not in response.text


def test_unknown_ids_are_not_found_and_nothing_can_be_written(connect, filled):
    client = connect(filled)
    for kind in ("images", "detections", "runs"):
        for missing in (999_999_999, -1, 10**30):
            assert client.get(f"/v1/{kind}/{missing}").status_code == 404
        assert client.delete(f"/v1/{kind}/1").status_code == 405


@pytest.fixture
def photo(sqlite_recorder, tmp_path):
    path = tmp_path / "bank" / os.fsdecode(b"\xff car.png")
    write_picture(path)
    (path.parent / "bad.jpg").touch()
    sqlite_recorder.scan_folder(path.parent, {path.name: seen(plate()), "bad.jpg": failed()})
    return path


def test_pictures_show_the_plate(connect, sqlite_recorder, photo):
    client = connect(sqlite_recorder)
    (image,) = client.get("/v1/images?outcome=found").json()["items"]

    def pixels(url):
        return np.asarray(Image.open(io.BytesIO(client.get(url).content)), dtype=int)

    crop = pixels(image["plates"][0]["crop_url"])
    red = crop[..., 0] - crop[..., 1] > 128
    assert red[55:125, 65:415].all()
    assert not red[:40].any() and not red[:, :40].any()
    annotated = pixels(image["annotated_url"])
    assert annotated.shape == (240, 320, 3)
    assert annotated[52, 70, 1] - annotated[52, 70, 0] > 50  # The outline is green.
    assert pixels(image["annotated_url"] + "&size=160").shape == (120, 160, 3)

    (bad,) = client.get("/v1/images?outcome=failed").json()["items"]
    assert client.get(f"/v1/images/{bad['id']}/annotated").json()["source"] == "undecodable"
    others = f"/v1/images/{bad['id']}/annotated?result={image['result_id']}"
    assert client.get(others).status_code == 404


@pytest.mark.parametrize(
    ("damage", "source"),
    [
        (lambda photo: photo.unlink(), "removed"),
        (lambda photo: photo.write_bytes(b"another picture"), "changed"),
        (lambda photo: shutil.rmtree(photo.parent), "unavailable"),
    ],
)
def test_a_picture_says_what_became_of_its_file(connect, sqlite_recorder, photo, damage, source):
    client = connect(sqlite_recorder)
    (image,) = client.get("/v1/images?outcome=found").json()["items"]
    assert client.get(image["annotated_url"]).status_code == 200
    damage(photo)
    for url in (image["annotated_url"], image["plates"][0]["crop_url"]):
        response = client.get(url)
        assert (response.status_code, response.json()["source"]) == (410, source)


def test_readiness_follows_the_database_and_health_does_not(connect, postgres_server, caplog):
    caplog.set_level(logging.INFO, "platebank")
    with open_database(postgres_server.url, "create") as database:
        client = connect(Recorder(database))
    postgres_server.stop()
    answers = [client.get(url) for url in ("/healthz", "/readyz", "/v1/detections", "/metrics")]
    assert [answer.status_code for answer in answers] == [200, 503, 503, 503]
    assert postgres_server.password not in caplog.text + "".join(a.text for a in answers)
    postgres_server.start()
    assert client.get("/readyz").status_code == client.get("/v1/detections").status_code == 200
