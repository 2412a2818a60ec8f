import shutil
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("fontpkg_noto_sans_arabic")

from platebank.core import numbers
from platebank.detector import reading
from platebank.training import reader_sheets as sheets
from platebank.training import rendering

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def reader():
    return reading.Reader(Path(reading.__file__).parent / "models")


def sheet(text, label):
    rendered = sheets.rendered_sheet(rendering.render_plate(np.random.default_rng(0), text))
    return sheets.Sheet(rendered.pixels, rendered.known, label)


@pytest.mark.parametrize("letter", numbers.LETTERS, ids=lambda x: numbers.LETTERS[x].names[0])
def test_plates_have_their_class_colours(letter):
    plate = rendering.render_plate(np.random.default_rng(0), f"12{letter}34567")
    left, top, right, bottom = plate.face
    _, ground = rendering.COLOURS[numbers.plate_class(plate.text)]
    median = np.median(plate.image[top:bottom, left:right], axis=(0, 1))
    assert np.abs(median - ground).max() < 25


def test_random_plates_cover_every_letter():
    rng = np.random.default_rng(0)
    assert {rendering.render_plate(rng).text[2:-5] for _ in range(300)} == set(numbers.LETTERS)


def test_review_drops_wrong_labels_and_labels_the_rest(reader):
    right, wrong = sheet("12ب34567", "12ب34567"), sheet("12ب34567", "12ب34588")
    held_out = next(text for n in range(11, 99) if sheets.is_held_out(text := f"{n}د12345"))
    rng = np.random.default_rng(0)
    foreign = [sheets.rendered_sheet(rendering.render_foreign_plate(rng)) for _ in range(5)]
    iranian = [sheet("58س21422", None), sheet(held_out, None), foreign[0]]

    lessons = sheets.review(sheets.Material([right] * 200 + [wrong], [iranian, foreign]), reader)

    assert set(lessons.exact) == {right}
    assert [each.text for each in lessons.boxed] == ["58س21422"]
    assert lessons.foreign == foreign
    assert sheets.review(sheets.Material([], [foreign]), reader).foreign == []


def test_a_damaged_image_is_named_and_skipped(tmp_path, caplog):
    folder = shutil.copytree(EXAMPLES, tmp_path / "examples")
    whole = sheets.load_material([folder], np.random.default_rng(0), None)
    (folder / "rolled.jpg").write_bytes((EXAMPLES / "rolled.jpg").read_bytes()[:5000])
    damaged = sheets.load_material([folder], np.random.default_rng(0), None)
    assert len(damaged.boxed[0]) == len(whole.boxed[0]) - 1
    assert "rolled.jpg" in caplog.text


def test_training_is_seeded_and_gives_a_usable_model(tmp_path):
    pytest.importorskip("torch")
    from platebank.training.reader_training import train_reader

    first, again, other = (
        train_reader([EXAMPLES], tmp_path / name, seed, steps=3)
        for name, seed in (("first", 1), ("again", 1), ("other", 2))
    )
    assert first.read_bytes() == again.read_bytes() != other.read_bytes()
    look = reading.Reader(first.parent).examine(sheet("12ب34567", None).pixels, sheets.SHEET_FACE)
    assert numbers.parse(look.text).is_exact
    assert look.score < reading.MIN_SCORE
