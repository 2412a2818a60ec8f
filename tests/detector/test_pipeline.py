"""The whole detector, with the shipped models, on the rendered samples."""

import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest

from platebank.core.errors import ImageError, UsageError
from platebank.core.results import STAGES
from platebank.detector import Detector, Settings
from platebank.detector.decoding import decode
from platebank.detector.explain import explain
from platebank.detector.identity import PROPOSER, READER, SHIPPED_MODELS, VERIFIER
from platebank.detector.settings import METHODS
from platebank.detector.tiling import build_pyramid
from platebank.training.evaluation import overlap
from platebank.training.labels import load_labels

EXAMPLES = {image.path.stem: image for image in load_labels(Path(__file__).parents[2] / "examples")}
DAY = decode(EXAMPLES["day"].path).pixels
DAY_PLATE = EXAMPLES["day"].labels[0].box


@pytest.fixture(scope="module")
def detector():
    return Detector(Settings(read=False))


def assert_found(result, boxes, iou=0.6):
    assert len(result.plates) == len(boxes), (result.plates, boxes)
    for box in boxes:
        assert max(overlap(plate.box, box) for plate in result.plates) >= iou, (result.plates, box)


def placed(size, centre, width, degrees=0):
    """The sample car, moved so that its plate is `width` wide at `centre`, and the plate's box."""
    x, y, w, h = DAY_PLATE
    scale = width / w
    matrix = cv2.getRotationMatrix2D((x + w / 2, y + h / 2), degrees, scale)
    matrix[:, 2] += np.subtract(centre, (x + w / 2, y + h / 2))
    source = cv2.GaussianBlur(DAY, (0, 0), 0.35 / scale) if scale < 0.7 else DAY
    corners = matrix @ np.array([[x, x + w, x + w, x], [y, y, y + h, y + h], [1, 1, 1, 1]])
    frame = cv2.warpAffine(source, matrix, size, borderValue=(90, 90, 90))
    return frame, (*corners.min(axis=1), *np.ptp(corners, axis=1))


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_sample_plate_is_found_and_nothing_else(detector, name):
    result = detector.detect(EXAMPLES[name].path)
    assert_found(result, [label.box for label in EXAMPLES[name].labels])
    assert result.monochrome == (name == "infrared")


def test_a_path_bytes_and_an_array_give_the_same_plates_every_time(detector):
    path = EXAMPLES["day"].path
    plates = {detector.detect(image).plates for image in (path, str(path), path.read_bytes(), DAY)}
    assert plates == {Detector(Settings(read=False)).detect(path).plates}


def test_every_stage_is_timed_even_when_there_is_nothing_to_find():
    for pixels in DAY, np.zeros((1, 1), np.uint8):
        assert tuple(Detector().detect(pixels).timings_ms) == STAGES


def test_grey_saved_as_rgb_gives_the_same_result(detector):
    grey = decode(EXAMPLES["infrared"].path).pixels
    as_rgb = detector.detect(np.dstack([grey] * 3))
    assert as_rgb.monochrome
    assert as_rgb.plates == detector.detect(grey).plates


@pytest.mark.parametrize("width", [70, 230, 600])
def test_a_plate_swept_across_every_seam_is_found_once_and_whole(detector, width):
    tiles = build_pyramid(np.zeros((1028, 1028), np.uint8), Settings.tiling).tiles
    seams = {side << level for level, (x, _, w, _) in tiles for side in (x, x + w)} - {
        0,
        1028,
        1024,
    }
    assert seams
    for along in range(min(seams) - width // 2, max(seams) + width // 2, 12):
        if width / 2 < along < 1028 - width / 2:
            for centre in (along, 200), (340, along), (along, along):
                frame, box = placed((1028, 1028), centre, width)
                assert_found(detector.detect(cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY)), [box])


@pytest.mark.parametrize("degrees", [-45, -30, -15, 15, 30, 45])
def test_corners_follow_a_rolled_plate(detector, degrees):
    frame, box = placed((800, 800), (410, 380), 160, degrees)
    result = detector.detect(frame)
    assert_found(result, [box])
    x, y = np.subtract(*result.plates[0].corners[1::-1])
    assert np.degrees(np.arctan2(-y, x)) == pytest.approx(degrees, abs=3)


@pytest.mark.parametrize(
    ("size", "width"),
    [((1920, 1080), 50), ((4000, 3000), 150), ((1200, 400), 1000), ((160, 120), 80)],
)
def test_distant_plates_close_ups_and_thumbnails(detector, size, width):
    frame, box = placed(size, (size[0] * 0.52, size[1] * 0.45), width)
    assert_found(detector.detect(frame), [box], iou=0.5)


def camouflaged():
    x, y, w, h = (round(n) for n in DAY_PLATE)
    face = cv2.resize(DAY[y : y + h, x : x + w, 1], (72, 17), interpolation=cv2.INTER_AREA)
    frame = np.full((600, 800, 3), (40, 150, 210), np.uint8)
    frame[:200], frame[500:] = 255, 0
    frame[330:347, 410:482] = (185, 120, 20) - (1 - face[..., None] / face.max()) * (26, 22, 8)
    return frame


def test_a_plate_as_bright_as_its_surroundings_is_found_by_the_second_search(detector):
    frame = camouflaged()
    once = Settings.from_dict({"read": False, "clustering": {"second_bandwidth": 0}})
    assert Detector(once).detect(frame).plates == ()
    assert_found(detector.detect(frame), [(410, 330, 72, 17)])


def test_a_doubtful_plate_does_not_end_the_search(detector, monkeypatch):
    frame, (x, y, w, h) = camouflaged(), (round(n) for n in DAY_PLATE)
    frame[220 : 260 + h, 20 : 100 + w] = DAY[y - 20 : y + h + 20, x - 40 : x + w + 40]
    assert_found(detector.detect(frame), [(60, 240, w, h)])
    monkeypatch.setattr("platebank.detector.pipeline._SURE", 1.1)
    assert_found(detector.detect(frame), [(60, 240, w, h), (410, 330, 72, 17)])


def test_thirty_plates_in_a_frame(detector):
    cell, (x, y, w, h) = placed((320, 216), (160, 120), 90)
    boxes = [(x + 320 * column, y + 216 * row, w, h) for row in range(5) for column in range(6)]
    assert_found(detector.detect(np.tile(cell, (5, 6, 1))), boxes)


def test_fifty_plates_in_a_small_montage(detector):
    car = cv2.resize(DAY[320:420, 300:540], None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA)
    assert len(detector.detect(np.tile(car, (10, 5, 1))).plates) == 50


@pytest.mark.parametrize("wrong", [VERIFIER, READER])
def test_a_wrong_model_is_refused_before_any_image(tmp_path, wrong):
    models = shutil.copytree(SHIPPED_MODELS, tmp_path / "models")
    shutil.copyfile(models / PROPOSER, models / wrong)
    with pytest.raises(UsageError, match=f"{wrong} is some other model"):
        Detector(models=models)


def test_a_timestamp_is_not_a_plate(detector):
    frame = decode(EXAMPLES["no-plate"].path).pixels
    cv2.rectangle(frame, (10, 10), (330, 50), (0, 0, 0), -1)
    cv2.putText(frame, "2019-03-14 08:21:55", (18, 40), 0, 0.85, (255, 255, 255), 2)
    cv2.putText(frame, "CAM 02  14/03/2019", (18, 400), 0, 0.85, (255, 255, 0), 2)
    assert detector.detect(frame).plates == ()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "shape", [(1, 1), (8, 32), (16, 32), (7, 900), (900, 31), (17, 65, 3), (301, 403, 3)]
)
def test_odd_sizes_of_noise_and_blank_are_handled(method, shape):
    detector = Detector(Settings.load(method, read=False))
    for pixels in np.zeros(shape, np.uint8), np.random.default_rng(0).integers(0, 256, shape, "u1"):
        result = detector.detect(pixels)
        assert (result.height, result.width) == shape[:2]
        assert result.plates == () or method != "auto"
        assert explain(detector, pixels).shape[2] == 3


def test_the_papers_thresholds_take_a_plate_but_not_a_blank_or_a_grille():
    texture = np.random.default_rng(0).integers(40, 110, (600, 800), np.uint8)
    frame = np.dstack([texture] * 3)
    for top, pitch in (100, 14), (270, 200), (440, 6):
        frame[top : top + 44, 300:480] = 235
        for x in range(306, 474, pitch):
            frame[top + 4 : top + 40, x : x + 3] = 20
    result = Detector(Settings.load("paper", read=False)).detect(frame)
    assert_found(result, [(300, 100, 180, 44)])


def test_sliding_windows_find_a_clear_plate():
    plates = Detector(Settings.load("haar", read=False)).detect(DAY).plates
    assert max(overlap(plate.box, DAY_PLATE) for plate in plates) >= 0.5


def test_a_bad_file_raises_or_fails_but_never_has_no_plates(detector):
    cut = EXAMPLES["day"].path.read_bytes()[:9000]
    with pytest.raises(ImageError, match="truncated"):
        detector.detect(cut)
    assert [(r.status, r.cause) for r in detector.detect_pages(cut)] == [("failed", "truncated")]


def test_the_explanation_shows_what_each_filter_dropped(detector):
    sheet = explain(detector, DAY)
    panels = [panel for row in np.vsplit(sheet, 3) for panel in np.hsplit(row, 3)]
    red = [((p[..., 0] > 200) & (p[..., 1] < 100) & (p[..., 2] < 100)).sum() for p in panels]
    regions, geometry, cascade = red[3], red[4], red[6]
    assert 0 == regions < min(geometry, cascade)
