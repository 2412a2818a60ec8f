import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from platebank.cli.main import app
from platebank.core.errors import UsageError
from platebank.core.numbers import display
from platebank.core.paths import unescape
from platebank.detector import Detector
from platebank.workers.streaming import detect_paths

EXAMPLES = Path(__file__).parents[2] / "examples"
DAY, EMPTY = EXAMPLES / "day.jpg", EXAMPLES / "no-plate.jpg"
COMMAND = Path(sys.executable).with_name("platebank")


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def records(*arguments):
    done = invoke("detect", "--format", "jsonl", *arguments)
    assert done.exit_code == 0
    return [json.loads(line) for line in done.stdout_bytes.splitlines()]


@pytest.fixture
def bank(tmp_path):
    bank = tmp_path / "bank"
    (bank / "sub").mkdir(parents=True)
    for name in ("a.JPG", "a.png", "sub/a.JPG", "پلاک [1]*.jpg", os.fsdecode(b"\xe9\x1b[2J.jpg")):
        shutil.copy(DAY, bank / name)
    (bank / "cut.jpg").write_bytes(DAY.read_bytes()[:5000])
    (bank / "notes.txt").write_text("not an image")
    (bank / "sub" / "loop").symlink_to(bank)
    with Image.open(DAY) as second:
        Image.new("L", (64, 64)).save(bank / "pages.tif", save_all=True, append_images=[second])
    return bank


def test_every_file_of_a_messy_folder_is_accounted_for(bank):
    found = records(bank)
    assert [(os.path.relpath(unescape(x["path"]), bank), len(x["plates"])) for x in found] == [
        ("a.JPG", 1),
        ("a.png", 1),
        ("cut.jpg", 0),
        ("pages.tif", 0),
        ("pages.tif", 1),
        ("sub/a.JPG", 1),
        ("پلاک [1]*.jpg", 1),
        (os.fsdecode(b"\xe9\x1b[2J.jpg"), 1),
    ]
    assert [x["cause"] for x in found if x["status"] == "failed"] == ["truncated"]
    assert found[0]["plates"][0]["text"] == "12ب34567"


def test_the_table_and_its_summary(bank, monkeypatch):
    monkeypatch.chdir(bank)
    done = invoke("detect", ".")
    rows = done.stdout.splitlines()
    assert rows[1].startswith(display("12ب34567")) and rows[1].endswith("  a.JPG")
    assert rows[3].split()[:3] == ["failed", "cut.jpg:", "truncated:"]
    assert rows[4].startswith("no plates") and rows[4].endswith("pages.tif (page 1 of 2)")
    assert "\x1b" not in done.stdout
    assert done.stderr.startswith("6 plates in 8 images, 1 failed, 1 other file skipped")


def test_results_follow_the_arguments_whatever_the_jobs(bank):
    def untimed(jobs):
        return [x | {"timings_ms": 0} for x in records(EMPTY, bank, DAY, "--jobs", jobs)]

    alone = untimed(1)
    assert (alone[0]["path"], alone[-1]["path"]) == (str(EMPTY), str(DAY))
    assert untimed(3) == alone


def test_options_reach_the_detector(tmp_path):
    assert records(DAY, "--no-read")[0]["plates"][0]["text"] is None
    assert "verify" not in records(DAY, "--method", "paper")[0]["timings_ms"]
    (tmp_path / "small.toml").write_text("max_pixels = 100_000")
    assert records(DAY, "--config", tmp_path / "small.toml")[0]["cause"] == "oversized"
    with pytest.raises(UsageError, match="model"):
        records(DAY, "--model", tmp_path)


def test_annotated_copies_never_collide_or_replace_an_original(bank):
    originals = {path: path.read_bytes() for path in bank.iterdir() if path.is_file()}
    copies = [x["annotated"] for x in records(bank, "--annotate", bank) if x["status"] == "ok"]
    assert len(set(copies)) == 7
    assert all(path.read_bytes() == data for path, data in originals.items())
    with Image.open(copies[0]) as copy, Image.open(DAY) as original:
        assert copy.size == original.size
    assert len(records(bank, "--annotate", bank)) == 8


def test_an_archive_member_is_annotated_inside_the_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        archive.writestr("../up.jpg", DAY.read_bytes())
    (page,) = detect_paths([tmp_path / "old.zip"], annotate=tmp_path / "out")
    assert list((tmp_path / "out").iterdir()) == [page.annotated]


def test_an_image_that_kills_its_process_fails_alone():
    class Fragile(Detector):
        def detect_pages(self, image):
            if image == EMPTY.read_bytes():
                os.kill(os.getpid(), signal.SIGKILL)
            return super().detect_pages(image)

    pages = detect_paths([DAY, EMPTY, DAY], Fragile(), jobs=1)
    assert [page.result.cause for page in pages] == [None, "crashed", None]


def test_a_closed_pipe_ends_the_command_quietly():
    command = [COMMAND, "detect", "--format=jsonl", *[EXAMPLES] * 500]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["status"] == "ok"
        process.stdout.close()
        assert b"Error" not in process.stderr.read()
    assert process.returncode == 0


def test_a_mistake_gets_one_line_and_no_traceback():
    done = subprocess.run([COMMAND, "detect", "no\x1bsuch.jpg"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "platebank: no\\x1bsuch.jpg: no such file or folder\n"


def test_explain_writes_a_picture_but_never_over_the_image(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(DAY, "car.jpg")
    assert invoke("explain", "car.jpg").stdout == "car-stages.png\n"
    with Image.open("car-stages.png") as picture:
        assert picture.width > 500
    with pytest.raises(UsageError, match="the image itself"):
        invoke("explain", "car.jpg", "--output", tmp_path / "car.jpg")
    with pytest.raises(UsageError, match=r"gone\.jpg: missing"):
        invoke("explain", "gone.jpg")
