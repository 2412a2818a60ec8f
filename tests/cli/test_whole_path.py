"""The sample images through `scan`, and back out of `export`, the API and `purge`."""

import json
from pathlib import Path

from fastapi.testclient import TestClient
from typer.testing import CliRunner

from platebank.api.app import create_app
from platebank.cli.main import app
from platebank.store.database import open_database

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(*arguments):
    outcome = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def without_times(output):
    """The lines by path, with the names of the stages in place of their timings."""
    lines = map(json.loads, output.splitlines())
    return {line["path"]: {**line, "timings_ms": list(line["timings_ms"])} for line in lines}


def test_export_gives_what_detect_gave_and_a_purge_outlasts_a_rescan(db_url):
    detected = without_times(run("detect", EXAMPLES, "--format", "jsonl", "--jobs", 1))
    run("scan", EXAMPLES, "--db", db_url, "--jobs", 1)
    assert without_times(run("export", "--db", db_url)) == detected

    with open_database(db_url) as database:
        client = TestClient(create_app(database), base_url="http://localhost")
        (found,) = client.get("/v1/detections?plate=12 be 345 67").json()["items"]
        assert found["path"] == str(EXAMPLES.resolve() / "day.jpg")
        assert client.get(found["crop_url"]).headers["content-type"] == "image/jpeg"

        run("purge", "--db", db_url, "--plate", found["text"], "--yes")
        run("scan", EXAMPLES, "--db", db_url, "--jobs", 1)
        run("scan", EXAMPLES, "--db", db_url, "--jobs", 1, "--no-read")
        assert client.get(found["crop_url"]).status_code == 404
    remaining = without_times(run("export", "--db", db_url, "--all-results"))
    assert remaining.keys() == detected.keys() - {found["path"]}
