"""`search`, `export`, `serve` and `purge`, as a user runs them."""

import json
import socket
import stat
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from typer.testing import CliRunner

from platebank.cli.main import app
from platebank.core.errors import UsageError
from platebank.core.numbers import display
from tests.histories import START, failed, plate, seen
from tests.services import serving

NUMBER = "12ب34567"


@pytest.fixture
def run(sqlite_recorder, sqlite_url, tmp_path):
    (tmp_path / "photos").mkdir()
    sqlite_recorder.timezone = "Asia/Tehran"
    recent = datetime.now(UTC) - timedelta(days=2)
    sqlite_recorder.scan(
        {
            f"{tmp_path}/photos/a.jpg": seen(plate(NUMBER), camera="gate", captured_at=START),
            f"{tmp_path}/photos2/\x1b[2J.jpg": seen(plate("12ب34568"), captured_at=recent),
            f"{tmp_path}/photos2/bad.jpg": failed(),
        }
    )

    def invoke(*arguments, answer=None):
        arguments = [*map(str, arguments), "--db", sqlite_url]
        return CliRunner().invoke(app, arguments, input=answer, catch_exceptions=False)

    return invoke


def lines(outcome):
    return [json.loads(line) for line in outcome.stdout.splitlines()]


def test_search_shows_numbers_in_order_local_times_and_harmless_names(run):
    header, row = run("search", "۱۲ ب ۳۴۵ ایران ۶۷").stdout.splitlines()
    assert "Asia/Tehran" in header
    assert row.split()[:5] == [display(NUMBER), "0.90", "2024-03-18", "03:30:00", "gate"]
    near = run("search", "--plate", NUMBER, "--near").stdout
    assert "\x1b" not in near
    assert r"\x1b[2J.jpg" in near


def test_search_says_when_there_is_more_or_nothing(run):
    cut_short = run("search", "--limit", 1, "--format", "jsonl")
    assert len(lines(cut_short)) == 1
    assert "--limit 0" in cut_short.stderr
    assert len(lines(run("search", "--limit", 0, "--format", "jsonl"))) == 2
    nothing = run("search", "99ب99999")
    assert (nothing.exit_code, nothing.stdout) == (0, "")
    assert "--near" in nothing.stderr
    with pytest.raises(UsageError, match="--min-score"):
        run("search", "--min-score", 90)


def test_search_says_when_only_replaced_results_match(run, sqlite_recorder, tmp_path):
    sqlite_recorder.scan({f"{tmp_path}/photos/a.jpg": seen(plate(None))}, settings="no reading")
    assert "--all-results" in run("search", NUMBER).stderr


@pytest.mark.parametrize("name", ["original.JPG", "bank.zip"])
def test_export_does_not_replace_an_original(run, tmp_path, name):
    (tmp_path / name).write_bytes(b"original")
    with pytest.raises(UsageError):
        run("export", "-o", tmp_path / name)
    assert (tmp_path / name).read_bytes() == b"original"


def test_a_relative_path_means_that_folder(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = lines(run("export", "--path", "photos"))
    assert [line["path"] for line in found] == [f"{tmp_path}/photos/a.jpg"]


def test_export_to_a_file_is_private_and_spares_the_database(run, tmp_path):
    assert [line["status"] for line in lines(run("export"))] == ["ok", "ok", "failed"]
    run("export", "-o", tmp_path / "out.CSV", "--outcome", "found")
    assert len((tmp_path / "out.CSV").read_text("utf-8-sig").splitlines()) == 3
    assert stat.S_IMODE((tmp_path / "out.CSV").stat().st_mode) == 0o600
    for name in ("platebank.db", "platebank.db-wal"):
        with pytest.raises(UsageError, match="the database"):
            run("export", "-o", tmp_path / name)


def test_purge_counts_first_and_erases_only_when_told(run):
    count = "1 image to erase, with 1 result and 1 detection."
    for options, answer, status in (([], "", 1), ([], "n\n", 1), (["--dry-run", "-y"], "", 0)):
        outcome = run("purge", "--older-than", "30d", *options, answer=answer)
        assert (outcome.exit_code, outcome.stdout.splitlines()[1:]) == (status, [count])
    assert len(lines(run("export"))) == 3
    assert "Erased 1 image" in run("purge", "--older-than", "30d", answer="y\n").stdout
    assert run("purge", "--plate", NUMBER, "--yes").stdout == "Nothing matches.\n"
    assert len(lines(run("export"))) == 2


@pytest.mark.parametrize("options", [[], ["--older-than", "6m"], ["--camera", ""], ["--near"]])
def test_purge_refuses_what_is_unclear(run, options):
    with pytest.raises(UsageError):
        run("purge", "--yes", *options)


def test_serve_refuses_other_addresses_without_a_good_token(run, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it listened"))
    with pytest.raises(UsageError, match="needs a token"):
        run("serve", "--host", "0.0.0.0")
    monkeypatch.setenv("PLATEBANK_TOKEN", "short")
    with pytest.raises(UsageError, match="at least 16"):
        run("serve")


def test_serve_names_a_port_that_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UsageError, match="in use"):
        run("serve", "--port", taken.getsockname()[1])


def test_the_server_logs_no_plate_and_no_token(run, sqlite_url, tmp_path):
    token, log = "a-long-enough-secret", tmp_path / "log"
    with (
        serving(
            sqlite_url, "--allow-host", "proxy.example", log=log, PLATEBANK_TOKEN=token
        ) as root,
        httpx.Client(base_url=root, auth=("", token), trust_env=False) as client,
    ):
        assert client.get("/v1/detections", params={"plate": NUMBER}).json()["items"]
        for url in (f"/?plate={NUMBER}", f"/{NUMBER}", f"/v1/images/{NUMBER}", "/?plate=34567x"):
            client.get(url)
        assert client.get("/", auth=("", "wrong")).status_code == 401
        assert client.get("/", headers={"host": "proxy.example"}).status_code == 200
        assert client.get("/", headers={"host": "other.example"}).status_code == 400
    logged = log.read_text()
    assert "/v1/detections 200" in logged
    assert "34567" not in logged.replace(root, "")
    assert token not in logged
