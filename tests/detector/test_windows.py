import cv2
import numpy as np
import pytest

from platebank.detector.merging import Found, merge, overlaps
from platebank.detector.settings import Settings, Tiling
from platebank.detector.tiling import build_pyramid
from platebank.detector.windows import UNIT_QUAD, quad_windows, sample_windows, to_image


def quad(x, y, length, breadth, degrees=0):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    axes = np.array([[cos, sin], [-sin, cos]]) * [[length / 2], [breadth / 2]]
    return (UNIT_QUAD @ axes + (x, y)).astype(np.float32)


@pytest.mark.parametrize(
    ("plate", "level"),
    [(quad(300, 200, 60, 14, 30), 0), (quad(5, 390, 50, 12, -45), 0), (quad(320, 200, 240, 50), 2)],
)
def test_patches_are_bilinear_samples_of_the_nearest_level(plate, level):
    noise = np.random.default_rng(0).integers(0, 256, (400, 640), np.uint8)
    pyramid = build_pyramid(cv2.GaussianBlur(noise, (0, 0), 1), Settings.tiling)
    window = quad_windows(plate[None])
    centres = (np.dstack(np.mgrid[:32, :96][::-1]) + 0.5) / (48, 16) - 1
    places = to_image(window, centres.reshape(1, -1, 2).astype(np.float32)) / 2**level - 0.5
    expected = cv2.remap(
        pyramid.grey[level], places.reshape(32, 96, 2), None, 1, borderMode=cv2.BORDER_REPLICATE
    )
    (patch,) = sample_windows(pyramid.packed, pyramid.layout, window, 96, 32)
    assert np.abs(patch.astype(int) - expected).max() <= 3


@pytest.mark.parametrize("shape", [(1028, 1028), (1080, 1920), (801, 803), (40, 5000), (300, 200)])
def test_tiles_cover_every_level_and_overlap(shape):
    tiling = Tiling()
    pyramid = build_pyramid(np.zeros((*shape, 3), np.uint8), tiling)
    assert pyramid.tiles
    for level, pixels in pyramid.clustered.items():
        height, width = pixels.shape[:2]
        reach = min(tiling.overlap, height, width) - 1
        # Every square as large as the overlap lies whole in some tile.
        held = np.zeros((height - reach, width - reach), bool)
        for x, y, across, down in (tile.rect for tile in pyramid.tiles if tile.level == level):
            assert max(across, down) <= tiling.tile_size
            assert x + across <= width
            assert y + down <= height
            held[y : y + down - reach, x : x + across - reach] = True
        assert held.all()


def test_overlaps_are_measured_along_the_plate():
    first = quad(0, 0, 100, 20, 45)[None]
    others = np.array([first[0], quad(-21, 21, 100, 20, 45), quad(0, 0, 50, 10, 45)])
    np.testing.assert_allclose(overlaps(first, others)[:, 0], [[1, 0, 0.25], [1, 0, 1]], atol=1e-4)


def test_merging_keeps_the_best_sighting_of_each_plate_inside_the_image():
    sightings = {
        0.8: quad(102, 101, 100, 20),
        0.9: quad(100, 100, 100, 20),
        0.7: quad(80, 100, 40, 16),
        0.6: quad(290, 150, 100, 20),
        0.2: quad(100, 30, 100, 20),
    }
    found = Found(np.array(list(sightings.values())), np.float32(list(sightings)))
    plates = merge(found, Settings.verifying, 300, 200, monochrome=False)
    assert [plate.score for plate in plates] == [0.9, 0.6]
    assert plates[1].box[0] + plates[1].box[2] == pytest.approx(300)


def test_grey_levels_are_luma_and_its_halvings():
    pixels = np.random.default_rng(0).integers(0, 256, (131, 277, 3), np.uint8)
    expected = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    levels = build_pyramid(pixels, Settings.tiling).grey
    assert [level.shape for level in levels] == [(131, 277), (65, 138), (32, 69), (16, 34)]
    for level in levels:
        assert np.abs(level.astype(int) - expected).max() <= 1
        height, width = level.shape[0] // 2, level.shape[1] // 2
        expected = level[: 2 * height, : 2 * width].reshape(height, 2, width, 2).mean(axis=(1, 3))
