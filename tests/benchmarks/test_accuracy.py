import cv2
import numpy as np
import pytest

from benchmarks.accuracy import breaches, turned
from platebank.training.labels import Label, LabelledImage


@pytest.mark.parametrize("degrees", [-45, 15])
def test_a_turned_label_bounds_the_turned_plate(degrees, tmp_path):
    pixels = np.zeros((200, 300), np.uint8)
    pixels[10:40, 20:140] = 255
    cv2.imwrite(str(tmp_path / "a.png"), pixels)
    image = LabelledImage(tmp_path / "a.png", (Label((20, 10, 120, 30)),))
    result = turned(image, degrees, tmp_path / "b.jpg", fill=0)
    white = cv2.imread(str(result.path), cv2.IMREAD_GRAYSCALE) > 127
    assert result.labels[0].box == pytest.approx(cv2.boundingRect(white.astype(np.uint8)), abs=2)


def test_the_check_fails_past_a_bound_or_without_its_figure():
    floors = {"road": {"at_least": {"found": 41}, "at_most": {"false": 2}}}
    assert not list(breaches({"road": {"found": 41, "false": 2}}, floors))
    assert len(list(breaches({"road": {"found": 40, "false": 3}}, floors))) == 2
    assert len(list(breaches({}, floors))) == 2
