from pathlib import Path

import pytest
from PIL import Image

from platebank.core.errors import ImageError
from platebank.core.results import Plate, Result
from platebank.detector.drawing import GREEN
from platebank.training.evaluation import Evaluation, overlap
from platebank.training.evaluation_pictures import contact_sheet, precision_recall_plot
from platebank.training.labels import Label, LabelledImage

TEXT = "12ب34567"


def label(x, width=100, **more):
    return Label((x, 0, width, 20), **more)


def plate(x, score=0.9, text=None, width=100):
    return Plate(((x, 0), (x + width, 0), (x + width, 20), (x, 20)), score, text)


def scored(labels, plates, path=Path("a.jpg"), **options):
    result = Result(1000, 100, tuple(plates), {"decode": 1.0, "read": 3.0})
    return Evaluation([(LabelledImage(path, tuple(labels)), result)], **options)


def counts(evaluation):
    return tuple(evaluation.detection()[key] for key in ("found", "missed", "false"))


def test_overlap():
    assert overlap((0, 0, 10, 10), (5, 0, 10, 10)) == pytest.approx(1 / 3)
    assert overlap((0, 0, 10, 10), (20, 20, 10, 10)) == overlap((0, 0, 0, 0), (0, 0, 0, 0)) == 0


def test_a_label_is_matched_once_by_the_higher_score():
    evaluation = scored([label(0)], [plate(0, 0.6), plate(10, 0.9)])
    assert counts(evaluation) == (1, 0, 1)
    assert [error.plate.score for error in evaluation.errors] == [0.6]


def test_the_iou_decides_a_match():
    assert counts(scored([label(0)], [plate(40)])) == (0, 1, 1)
    assert counts(scored([label(0)], [plate(40)], iou=0.4)) == (1, 0, 0)


def test_narrow_and_optional_labels_go_uncounted_with_their_boxes():
    labels = [label(0, 40), label(100, 40), label(200, optional=True), label(400)]
    plates = [plate(0, width=40), plate(200), plate(400), plate(700, width=40)]
    assert counts(scored(labels, plates, min_width=50)) == (1, 0, 1)


def test_average_precision_worked_by_hand():
    labels = [label(x) for x in (0, 200, 400, 600)]
    plates = [plate(0, 0.9), plate(800, 0.8), plate(200, 0.7), plate(400, 0.6)]
    figures = scored(labels, plates).detection()
    assert figures["recall"] == figures["precision"] == 0.75
    assert figures["average_precision"] == pytest.approx((1 + 0.75 + 0.75) / 4)


def test_equal_scores_earn_nothing_from_their_order():
    assert scored([label(0)], [plate(0), plate(500)]).detection()["average_precision"] == 0.5


def test_reading_figures():
    labels = [label(0, text="۱۲ ب ۳۴۵-۶۷"), *(label(x, text=TEXT) for x in (200, 400, 600))]
    plates = [plate(0, text=TEXT), plate(200, text="12ج34567"), plate(400), plate(800, text=TEXT)]
    evaluation = scored([*labels, label(800)], plates)
    assert evaluation.reading() == {
        "labels": 4,
        "exact": 1,
        "wrong": 1,
        "abstained": 1,
        "missed": 1,
        "exact_rate": 0.25,
        "wrong_rate": 0.5,
        "texts_given": 3,
    }
    assert evaluation.time_ms()["read_per_plate"] == 0.75
    assert [error.kind for error in evaluation.errors] == ["missed", "misread", "unread"]


def test_failed_and_resized_images_are_counted_and_named():
    evaluation = Evaluation(
        [
            (LabelledImage(Path("a.jpg"), (label(0),)), Result.failure(ImageError("empty", "x"))),
            (LabelledImage(Path("b.jpg"), (), (400, 300)), Result(800, 600)),
        ]
    )
    report = evaluation.report()
    assert counts(evaluation) == (0, 1, 0) and report["detection"]["precision"] is None
    assert "a.jpg: empty" in report["warnings"][0] and "400×300" in report["warnings"][1]


def test_the_contact_sheet_shows_the_place_of_the_error(tmp_path):
    image = Image.new("RGB", (1000, 100))
    image.paste((99, 99, 99), (600, 0, 700, 20))
    image.save(tmp_path / "a.png")
    sheet = contact_sheet(scored([label(600, text="AB 123")], [], tmp_path / "a.png"))
    assert tuple(sheet[150, 160]) == (99, 99, 99)
    assert (sheet == GREEN).all(axis=2).any()


def test_the_plot_ends_at_the_measured_point():
    plot = precision_recall_plot(scored([label(0), label(200)], [plate(0), plate(800, 0.5)]))
    red, _, blue = plot[60 + 230, 80 + 300].tolist()
    assert blue > 200 > 100 > red
