import numpy as np
import pytest

from platebank.core.errors import UsageError
from platebank.core.results import Plate
from platebank.detector.decoding import decode
from platebank.detector.drawing import AMBER, GREEN, annotate, save_picture

CORNERS = ((100, 100), (200, 110), (198, 130), (98, 120))


def test_a_grey_picture_gets_coloured_outlines_on_a_copy():
    grey = np.full((200, 300), 90, np.uint8)
    read = annotate(grey, [Plate(CORNERS, 0.9, "12ب34567", 0.9)])
    unread = annotate(grey, [Plate(CORNERS, 0.9)])
    assert tuple(read[105, 150]) == GREEN and tuple(unread[105, 150]) == AMBER
    assert (read[115, 150] == 90).all() and (grey == 90).all()


def test_letters_are_told_apart_without_a_persian_font():
    black = np.zeros((200, 300, 3), np.uint8)
    drawn = {annotate(black, [Plate(CORNERS, 0.9, f"12{x}34567")]).tobytes() for x in "بجسص"}
    assert len(drawn) == 4


def test_a_caption_at_the_edge_stays_whole():
    def ink(x, y):
        corners = ((x, y), (x + 20, y), (x + 20, y + 8), (x, y + 8))
        white = np.full((200, 300), 255, np.uint8)
        return (annotate(white, [Plate(corners, 0.9, "12ب34567")])[..., 1] < 100).sum()

    assert ink(279, 0) == ink(50, 100) > 0


def test_saving(tmp_path):
    picture = annotate(np.zeros((200, 300), np.uint8), [Plate(CORNERS, 0.9)])
    picture[:50] = 255, 0, 0
    save_picture(tmp_path / "new" / "پلاک.png", picture)
    assert np.array_equal(decode(tmp_path / "new" / "پلاک.png").pixels, picture)
    with pytest.raises(UsageError, match=r"\.png"):
        save_picture(tmp_path / "picture.pdf", picture)
