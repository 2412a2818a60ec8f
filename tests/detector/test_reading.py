from pathlib import Path

import cv2
import numpy as np
import pytest

from platebank.core import numbers
from platebank.core.results import Plate
from platebank.detector import reading
from tests.detector import rendered_plates as rendered
from tests.detector.rendered_plates import HEIGHT, STRIP, WIDTH

TEXT = "23ب42342"
FACE = np.array([(STRIP, 0), (WIDTH, 0), (WIDTH, HEIGHT), (STRIP, HEIGHT)], np.float32)


@pytest.fixture(scope="module")
def reader():
    return reading.Reader(Path(reading.__file__).parent / "models")


def photograph(image, width=130, angle=0, outline=FACE):
    """A plate on a grey ground, its face `width` pixels wide, and the box that was found."""
    scale = width / (WIDTH - STRIP)
    if scale < 1:
        image = cv2.GaussianBlur(image, (0, 0), 0.4 / scale)
    side = round(1.5 * width)
    placement = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), angle, scale)
    placement[:, 2] += (side - WIDTH) / 2, (side - HEIGHT) / 2
    pixels = cv2.warpAffine(image, placement, (side, side), borderValue=(90, 90, 90))
    corners = cv2.transform(np.float32([outline]), placement)[0]
    return pixels, Plate(tuple(map(tuple, corners.tolist())), 0.9)


def read(reader, pixels, plate):
    (result,) = reader.read(pixels, [plate])
    assert (result.corners, result.score) == (plate.corners, plate.score)
    return result


def assert_abstains(reader, pixels, plate):
    assert read(reader, pixels, plate) == plate


@pytest.mark.parametrize("text", rendered.EVERY_LETTER, ids=numbers.latin)
def test_reads_every_letter_and_colour(reader, text):
    result = read(reader, *photograph(rendered.plate(text)))
    assert result.text == text
    assert reading.MIN_SCORE <= result.text_score <= 1


@pytest.mark.parametrize(
    "text",
    rendered.CONFUSABLE_LETTERS + rendered.CONFUSABLE_DIGITS + rendered.REGION_ZEROS,
    ids=numbers.latin,
)
def test_tells_known_confusions_apart_on_a_small_plate(reader, text):
    assert read(reader, *photograph(rendered.plate(text), width=90)).text == text


@pytest.mark.parametrize("angle", [-45, -20, 30, 45])
@pytest.mark.parametrize("width", [100, 400, 2000])
def test_reads_at_any_roll_and_size(reader, angle, width):
    assert read(reader, *photograph(rendered.plate(TEXT), width, angle)).text == TEXT


@pytest.mark.parametrize(
    "error",
    [
        pytest.param([(-STRIP, 0), (0, 0), (0, 0), (-STRIP, 0)], id="with the strip"),
        pytest.param([(-20, -20), (20, -20), (20, 20), (-20, 20)], id="loose"),
        pytest.param([(10, 7), (-10, 7), (-10, -7), (10, -7)], id="tight"),
        pytest.param([(0, 0), (-32, 0), (-32, 0), (0, 0)], id="short of the last digit"),
        pytest.param([(0, -20), (0, 15), (0, 20), (0, -15)], id="rolled"),
        pytest.param([(14, 0), (14, 0), (-14, 0), (-14, 0)], id="sheared"),
    ],
)
def test_reads_from_poor_corners(reader, error):
    assert read(reader, *photograph(rendered.plate(TEXT), outline=FACE + error)).text == TEXT


@pytest.mark.parametrize(("gain", "offset"), [(1.9, 20), (0.12, 90)], ids=["night", "flat day"])
def test_reads_infrared(reader, gain, offset):
    pixels, plate = photograph(rendered.plate(TEXT))
    grey = cv2.GaussianBlur(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), (0, 0), 0.8)
    assert read(reader, cv2.convertScaleAbs(grey, alpha=gain, beta=offset), plate).text == TEXT


@pytest.mark.parametrize("name", rendered.FOREIGN + rendered.OTHER_LAYOUTS)
def test_abstains_on_other_plates(reader, name):
    assert_abstains(reader, *photograph(rendered.plate(name)))


@pytest.mark.parametrize("text", rendered.EVERY_LETTER[::5], ids=numbers.latin)
@pytest.mark.parametrize(
    "visible",
    [np.s_[:, 56:], np.s_[:, 90:], np.s_[:, :234], np.s_[:, :206], np.s_[:22], np.s_[36:]],
    ids=["first digit", "two digits", "last digit", "region", "bottom", "top"],
)
def test_abstains_when_the_frame_cuts_the_plate_off(reader, text, visible):
    pixels = np.ascontiguousarray(rendered.plate(text)[visible])
    height, width = pixels.shape[:2]
    assert_abstains(reader, pixels, Plate(((0, 0), (width, 0), (width, height), (0, height)), 0.9))


@pytest.mark.parametrize("shade", [20, 128, 235])
@pytest.mark.parametrize("left", [29, 153, 234])
def test_abstains_when_a_symbol_is_covered(reader, left, shade):
    image = rendered.plate(TEXT)
    image[4:-4, left : left + 26] = shade
    assert_abstains(reader, *photograph(image))


@pytest.mark.parametrize("text", rendered.EVERY_LETTER[::5], ids=numbers.latin)
def test_abstains_when_unreadable(reader, text):
    assert_abstains(reader, *photograph(rendered.plate(text), width=22))
    assert_abstains(reader, *photograph(cv2.GaussianBlur(rendered.plate(text), (0, 0), 10)))


@pytest.mark.parametrize(
    "corners",
    [
        ((5, 5),) * 4,
        ((0, 0), (50, 0), (100, 0), (150, 0)),
        ((900, 900), (990, 900), (990, 920), (900, 920)),
        ((0, 0), (190, 0), (190, 40), (0, 40)),
    ],
    ids=["point", "line", "outside", "noise"],
)
def test_abstains_on_nonsense(reader, corners):
    noise = np.random.default_rng(0).integers(0, 256, (60, 200), np.uint8)
    assert_abstains(reader, noise, Plate(corners, 0.9))


def test_a_doubtful_symbol_gives_both_readings(reader):
    first, second = "15د71110", "15د71115"
    zero, five = rendered.plate(first), rendered.plate(second)
    doubtful = []
    for share in np.linspace(0, 1, 41):
        blend = zero.copy()
        blend[20:52, 234:260] = cv2.addWeighted(zero, 1 - share, five, share, 0)[20:52, 234:260]
        result = read(reader, *photograph(blend))
        if result.text and result.text_score < 0.9:
            doubtful.append(result)
    assert doubtful
    for result in doubtful:
        assert {result.text, result.alternatives[0].text} == {first, second}
        assert result.text_score + sum(each.score for each in result.alternatives) <= 1.001


def test_runners_up_are_the_likeliest_other_readings():
    probabilities = np.zeros((8, len(reading.SYMBOLS)), np.float32)
    rows = [{"1": 1}, {"2": 0.8, "3": 0.2}, {"الف": 0.9, "ف": 0.1}, *[{"4": 1}] * 5]
    for position, row in enumerate(rows):
        for symbol, probability in row.items():
            probabilities[position, reading.SYMBOLS.index(symbol)] = probability
    look = reading.Look(probabilities, 0.5, FACE)
    assert (look.text, look.score) == ("12الف44444", pytest.approx(0.36))
    assert [(each.text, each.score) for each in look.runners_up()] == [
        ("13الف44444", 0.09),
        ("12ف44444", 0.04),
        ("13ف44444", 0.01),
    ]


def test_plates_keep_their_order(reader):
    names = [TEXT, "foreign-0", "15د71110"]
    pixels = np.vstack([np.pad(rendered.plate(name), ((0, 20), (0, 0), (0, 0))) for name in names])
    plates = [Plate(tuple((x, y + 76 * row) for x, y in FACE.tolist()), 0.9) for row in range(3)]
    assert [plate.text for plate in reader.read(pixels, plates)] == [TEXT, None, "15د71110"]
    assert reader.read(pixels, []) == ()
