"""Random Haar-like features for boosting to choose from."""

import numpy as np

from platebank.detector.haar import EDGES, GREY, HEIGHT, TILTED, WIDTH, Feature, Rectangle

#: Each prototype is a grid of equal cells, given as its weights. They sum to zero.
PROTOTYPES: dict[str, list[list[list[int]]]] = {
    "edge": [[[1, -1]], [[1], [-1]]],
    "line": [[[1, -2, 1]], [[1], [-2], [1]], [[1, -1, -1, 1]], [[1], [-1], [-1], [1]]],
    "centre-surround": [[[1, 1, 1], [1, -8, 1], [1, 1, 1]]],
    # Alternating vertical strokes, as characters and the gaps between them are.
    "character": [[[1, -1] * strokes] for strokes in (2, 3, 4)],
}


def random_features(rng: np.random.Generator, count: int) -> list[Feature]:
    features: dict[Feature, None] = {}
    grids = [grid for family in PROTOTYPES.values() for grid in family]
    while len(features) < count:
        plane = int(rng.choice([GREY, EDGES, TILTED], p=(0.35, 0.5, 0.15)))
        # On the edge image, one plain rectangle is telling too: its share of the edge energy.
        grid = [[1]] if plane == EDGES and rng.random() < 0.3 else grids[rng.integers(len(grids))]
        if rectangles := _place(rng, grid, plane == TILTED):
            features[Feature(plane, rectangles, bool(rng.random() < 0.4))] = None
    return list(features)


def _place(rng: np.random.Generator, grid: list[list[int]], tilted: bool) -> tuple[Rectangle, ...]:
    """The grid at a random size and place, or nothing if that size does not fit."""
    rows, columns = len(grid), len(grid[0])
    w = int(rng.integers(1, (HEIGHT if tilted else WIDTH - 1) // columns + 1))
    h = int(rng.integers(1, HEIGHT // rows + 1))
    cells = [(c, r, weight) for r, row in enumerate(grid) for c, weight in enumerate(row)]
    # Column 0 is left out: its edges depend on what lies outside the window.
    if not tilted:
        x, y = (
            int(rng.integers(1, WIDTH - w * columns + 1)),
            int(rng.integers(HEIGHT - h * rows + 1)),
        )
        return tuple((x + c * w, y + r * h, w, h, weight) for c, r, weight in cells)
    if w * columns + h * rows > HEIGHT:
        return ()
    x = int(rng.integers(h * rows + 1, WIDTH - w * columns + 1))
    y = int(rng.integers(HEIGHT - w * columns - h * rows + 1))
    return tuple((x + c * w - r * h, y + c * w + r * h, w, h, weight) for c, r, weight in cells)
