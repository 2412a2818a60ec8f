import json
import shutil
from pathlib import Path

from PIL import Image
from typer.testing import CliRunner

from platebank.cli.main import app

EXAMPLES = Path(__file__).parents[2] / "examples"


def invoke(*arguments):
    return CliRunner().invoke(app, ["eval", *map(str, arguments)], catch_exceptions=False)


def test_the_examples_are_scored_and_drawn(tmp_path):
    report = json.loads(invoke(EXAMPLES, "--output", tmp_path, "--format", "json").stdout)
    assert report == json.loads((tmp_path / "report.json").read_bytes())
    assert report["detection"]["found"] == report["detection"]["labels"] == 9
    assert report["reading"]["exact"] >= 8
    for name in ("precision-recall.png", "errors.jpg"):
        with Image.open(tmp_path / name) as picture:
            assert picture.width > 500


def test_errors_are_counted_and_an_earlier_runs_pictures_are_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLES / "day.jpg", "day.jpg")
    Path("day.txt").write_text("0 0.1 0.1 0.05 0.02")
    for _ in range(2):
        summary = invoke(".", "--no-read").stdout
        assert "1 (0 failed)" in summary and "0 of 1 labels" in summary
        assert "0 of 1 boxes" in summary and "Texts" not in summary
    assert "no labels" in invoke(".", "--min-width", 100).stdout
