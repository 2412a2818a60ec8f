"""Each kernel against a slow, obvious twin."""

import numpy as np
import pytest

from platebank.detector import mean_shift
from platebank.detector.settings import KERNELS, Clustering

TABLE_1 = {
    "uniform": lambda r: np.ones_like(r),
    "triangle": lambda r: 1 - r,
    "epanechnikov": lambda r: 1 - r**2,
    "quartic": lambda r: (1 - r**2) ** 2,
    "triweight": lambda r: (1 - r**2) ** 3,
    "gaussian": lambda r: np.exp(-(r**2) / 2),
    "cosine": lambda r: np.cos(np.pi / 2 * r),
}


def patchwork(seed, height, width, channels):
    rng = np.random.default_rng(seed)
    cells = rng.integers(0, 256, (height // 13 + 1, width // 29 + 1, channels))
    smooth = cells.repeat(13, 0).repeat(29, 1)[:height, :width]
    return np.clip(smooth + rng.normal(0, 6, smooth.shape), 0, 255).astype(np.uint8)


def plain_modes(points, weigh):
    covered, modes = np.zeros(len(points), bool), []
    for seed, centre in enumerate(points):
        if covered[seed]:
            continue
        for _ in range(40):
            distances = np.linalg.norm(points - centre, axis=1)
            inside = distances < 1
            covered |= inside
            before, centre = centre, np.average(points[inside], 0, weigh(distances[inside]))
            merged = any(np.linalg.norm(centre - mode) < 0.5 for mode in modes)
            if merged or np.linalg.norm(centre - before) < 0.02:
                break
        if not merged:
            modes.append(centre)
    return np.array(modes)


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(("height", "width"), [(90, 120), (9, 400), (400, 33)])
def test_modes_are_those_of_the_papers_search(kernel, height, width):
    points = mean_shift.sample_points(patchwork(1, height, width, 3), (0, 0, width, height), 700)
    points *= np.float32([[1 / 255]] * 3 + [[1 / width], [1 / height]]) / np.float32(0.3)
    modes = mean_shift.seek_modes(points, mean_shift.KERNEL_WEIGHTS[kernel])
    expected = plain_modes(points.T.astype(float), TABLE_1[kernel])
    assert len(expected) > 5
    np.testing.assert_allclose(modes.T, expected, atol=0.03)


@pytest.mark.parametrize("channels", [1, 3])
@pytest.mark.parametrize("bandwidth", [0.02, 0.14, 1.0])
@pytest.mark.parametrize("rect", [(0, 0, 150, 70), (7, 5, 32, 8), (50, 20, 77, 43)])
def test_every_pixel_takes_its_nearest_mode(channels, bandwidth, rect):
    pixels = patchwork(2, 70, 150, channels)
    x, y, width, height = rect
    scale = np.float32([1 / 255] * 3 + [1 / 150] * 2) / np.float32(bandwidth)
    modes = mean_shift.sample_points(pixels, rect, 45) * scale[:, None]
    labels = mean_shift.nearest_modes(pixels, rect, modes, scale)

    features = np.zeros((height, width, 5))
    features[..., :channels] = pixels[y : y + height, x : x + width]
    features[..., 4], features[..., 3] = np.mgrid[:height, :width]
    distances = np.linalg.norm((features * scale)[..., None] - modes, axis=2)
    chosen = np.take_along_axis(distances, labels[..., None].astype(int), 2)[..., 0]
    np.testing.assert_allclose(chosen, distances.min(axis=2), atol=2e-3 / bandwidth)


def test_noise_with_a_tiny_bandwidth_stays_within_the_labels():
    noise = np.random.default_rng(3).integers(0, 256, (200, 200, 3), np.uint8)
    labels = mean_shift.cluster(noise, (0, 0, 200, 200), 0.02, Clustering(sample_spacing=4))
    assert 200 < len(np.unique(labels)) <= mean_shift.MAX_MODES


def test_a_faint_patch_in_a_flat_tile_gets_a_cluster_of_its_own():
    flat = np.full((120, 160, 1), 120, np.uint8)
    flat[50:70, 40:120] = 132

    def separated(contrast):
        labels = mean_shift.cluster(flat, (0, 0, 160, 120), 0.14, Clustering(contrast=contrast))
        return not set(labels[flat[..., 0] == 132]) & set(labels[flat[..., 0] == 120])

    assert separated(0.15)
    assert not separated(0.0)
