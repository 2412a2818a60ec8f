import cv2
import numpy as np
import pytest

from platebank.detector import edges, regions
from platebank.detector.geometry import plate_shaped
from platebank.detector.settings import Settings
from platebank.detector.tiling import build_pyramid


def plain_regions(labels, closing, min_area):
    """A binary image for each cluster, closed and labelled by OpenCV."""
    for cluster in np.unique(labels):
        binary = np.pad((labels == cluster).astype(np.uint8), ((0, 0), (closing, closing)))
        closed = cv2.morphologyEx(binary, cv2.MORPH_CLOSE, np.ones((1, closing), np.uint8))
        count, parts = cv2.connectedComponents(closed[:, closing:-closing], connectivity=8)
        for part in range(1, count):
            ys, xs = np.nonzero(parts == part)
            if len(xs) >= min_area:
                bound = xs.min(), ys.min(), xs.max() + 1, ys.max() + 1
                variances = np.linalg.eigvalsh(np.cov(xs, ys, bias=True)) + 1 / 12
                yield *bound, len(xs), xs.mean() + 0.5, ys.mean() + 0.5, *np.sqrt(12 * variances)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("closing", [1, 3, 9])
def test_regions_are_those_of_closing_each_cluster_in_turn(seed, closing):
    rng = np.random.default_rng(seed)
    field = cv2.GaussianBlur(rng.normal(size=(47, 83)), (0, 0), 0.4 + seed / 2)
    labels = np.digitize(field / field.std(), [-1.5, -0.7, 0, 0.7, 1.5]).astype(np.uint8) * 51
    table = regions.find_regions(labels, 0, 0, 0, closing, 4)
    columns = "LEFT", "TOP", "RIGHT", "BOTTOM", "AREA", "X", "Y", "BREADTH", "LENGTH"
    found = table[:, [getattr(regions, column) for column in columns]]
    expected = sorted(plain_regions(labels, closing, 4))
    assert len(expected) > 5
    np.testing.assert_allclose(sorted(found.tolist()), expected, atol=1e-3)


def bar_region(length, breadth, degrees):
    labels = np.zeros((300, 300), np.uint8)
    corners = cv2.boxPoints(((150, 150), (length, breadth), degrees))
    cv2.fillConvexPoly(labels, np.rint(corners).astype(np.int32), 1)
    return regions.find_regions(labels, 1000, 2000, 0, 9, 100)[1:]


@pytest.mark.parametrize("degrees", [-45, -30, 0, 15, 45])
def test_a_rolled_plate_keeps_its_shape(degrees):
    (region,) = table = bar_region(180, 40, degrees)
    assert region[[regions.X, regions.Y]] == pytest.approx([1150, 2150], abs=1)
    assert region[[regions.LENGTH, regions.BREADTH]] == pytest.approx([180, 40], abs=2)
    assert np.degrees(region[regions.ANGLE]) == pytest.approx(degrees, abs=1)
    assert plate_shaped(table, Settings.load("paper").geometry).all()


@pytest.mark.parametrize("shape", [(180, 40, 80), (80, 80, 0), (280, 12, 0)])
def test_posts_squares_and_lines_are_not_plate_shaped(shape):
    assert plate_shaped(bar_region(*shape), Settings.load("paper").geometry).tolist() == [False]


@pytest.mark.parametrize("spread", [0.5, 3.5])
def test_edge_density_follows_equations_4_to_6(spread):
    noise = np.random.default_rng(0).integers(0, 256, (90, 300), np.uint8)
    grey = cv2.GaussianBlur(noise, (0, 0), 1)
    grey[30:50, 100:200] = noise[30:50, 100:200]
    sobel = np.abs(cv2.Sobel(grey, cv2.CV_32F, 1, 0)).astype(int)
    cumulative = np.bincount(sobel.ravel()).cumsum()
    equalised = ((cumulative - cumulative[0]) / (cumulative[-1] - cumulative[0]))[sobel]
    strong = equalised >= equalised.max() - equalised.mean() * equalised.std() * spread

    pyramid = build_pyramid(grey, Settings.tiling)
    labels = np.zeros(grey.shape, np.uint8)
    labels[30:50, 100:200], labels[60:80, 20:120] = 1, 2
    table = regions.find_regions(labels, 0, 0, 0, 1, 10)[1:]
    densities = edges.edge_densities(pyramid.packed, pyramid.layout, table, spread, (0, 1020))
    expected = [strong[30:50, 100:200].mean(), strong[60:80, 20:120].mean()]
    assert densities == pytest.approx(expected, abs=0.03)
    assert densities[0] > densities[1] + 0.3


def test_noise_in_a_plain_image_is_no_edge():
    grey = np.random.default_rng(0).integers(100, 103, 50 * 80, np.uint8)
    assert edges.strong_edges(grey, 80, 0.5, (0, 1020)).any()
    assert not edges.strong_edges(grey, 80, 0.5, Settings.edges.limits).any()


@pytest.mark.parametrize("top", range(200, 220, 5))
def test_a_small_plate_in_a_plain_frame_keeps_its_edges(top):
    grey = np.full((540, 960), 110, np.uint8)
    grey[top - 40 : top - 10, 400:430:4] = 255
    grey[top : top + 6, 400:430:4] = 60
    strong = edges.strong_edges(grey.ravel(), 960, Settings.edges.spread, Settings.edges.limits)
    assert strong[top : top + 6, 400:430].mean() > 0.4
