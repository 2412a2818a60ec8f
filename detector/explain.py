"""One picture of every stage, after the paper's figures 4 to 10."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np

from platebank.core.results import Plate
from platebank.detector.arrays import Bytes, Floats, Mask
from platebank.detector.decoding import ImageInput, decode
from platebank.detector.drawing import GREEN, Colour, annotate, as_rgb, caption
from platebank.detector.edges import strong_edges
from platebank.detector.settings import Settings
from platebank.detector.tiling import Pyramid
from platebank.detector.trace import Trace
from platebank.detector.windows import region_quads

if TYPE_CHECKING:
    from platebank.detector.pipeline import Detector

_PANEL, _TITLE, _GAP, _COLUMNS = 640, 34, 6, 3
_RED, _WHITE = (255, 70, 70), (255, 255, 255)
_FILTERS = {"geometry": "Geometry", "edge_density": "Edge density", "cascade": "Haar cascade"}


def explain(detector: "Detector", image: ImageInput) -> Bytes:
    """An RGB sheet of panels. Each filter's shows what it kept in green and dropped in red."""
    frame, trace = decode(image, 0, detector.settings.max_pixels), Trace()
    plates = detector.detect_frame(frame, trace).plates
    sheet = _Sheet(frame.pixels, detector.settings, trace.outputs)
    panels = list(sheet.panels(plates))
    panels += [np.full_like(panels[0], 255)] * (-len(panels) % _COLUMNS)
    return np.vstack([np.hstack(panels[i : i + _COLUMNS]) for i in range(0, len(panels), _COLUMNS)])


class _Sheet:
    def __init__(self, pixels: Bytes, settings: Settings, outputs: dict[str, Any]) -> None:
        self._pixels, self._settings, self._outputs = pixels, settings, outputs
        self._pyramid: Pyramid = outputs["tile"]
        self._scale = _PANEL / max(pixels.shape[:2])
        self._size = tuple(max(round(side * self._scale), 1) for side in pixels.shape[1::-1])

    def panels(self, plates: tuple[Plate, ...]) -> Iterator[Bytes]:
        if self._settings.method == "haar":
            hits = self._outputs["cascade"].quads
            yield self._panel(f"Haar cascade: {len(hits)} windows pass", self._dimmed(), kept=hits)
        elif self._pyramid.tiles:
            yield from self._clustering(plates)
            yield from self._filters()
        yield self._panel(f"Plates: {len(plates)}", self._fitted(annotate(self._pixels, plates)))

    def _clustering(self, plates: tuple[Plate, ...]) -> Iterator[Bytes]:
        level = self._pyramid.tiles[0].level
        tiles = [tile.rect for tile in self._pyramid.tiles if tile.level == level]
        canvas = self._fitted(self._pixels)
        for rect in tiles:
            cv2.rectangle(canvas, [round(n * self._scale * 2**level) for n in rect], GREEN)
        levels = len(self._pyramid.clustered)
        yield self._panel(f"Finest of {levels} levels: {len(tiles)} tiles", canvas)

        clusters = np.zeros(self._pyramid.grey[level].shape, np.int32)
        for number, (tile, labels) in enumerate(self._outputs["mean_shift"]):
            if tile.level == level:
                x, y, width, height = tile.rect
                clusters[y : y + height, x : x + width] = labels.astype(np.int32) + 256 * number
        colours = np.random.default_rng(0).integers(40, 256, (clusters.max() + 1, 3), np.uint8)
        count = len(np.unique(clusters))
        yield self._panel(f"Mean shift: {count} clusters", self._fitted(colours[clusters]))
        yield self._closed(clusters == _telling_cluster(clusters, plates, level))

    def _closed(self, cluster: Mask) -> Bytes:
        clustering = self._settings.clustering
        row = np.ones((1, clustering.closing), np.uint8)
        closed = cv2.morphologyEx(cluster.astype(np.uint8), cv2.MORPH_CLOSE, row)
        _, parts, statistics, _ = cv2.connectedComponentsWithStats(closed)
        canvas = np.zeros((*cluster.shape, 3), np.uint8)
        canvas[closed > 0], canvas[cluster] = GREEN, _WHITE
        canvas[
            (closed > 0)
            & (
                np.take(statistics[:, cv2.CC_STAT_AREA], np.asarray(parts, int))
                < clustering.min_area
            )
        ] = _RED
        return self._panel("One cluster. Green: closing. Red: too small", self._fitted(canvas))

    def _filters(self) -> Iterator[Bytes]:
        before = self._outputs["label"]
        title = f"Regions on all levels: {len(before)}"
        yield self._panel(title, self._dimmed(), kept=region_quads(before))
        for stage, name in _FILTERS.items():
            if (kept := self._outputs.get(stage)) is None:
                continue
            dropped = before[~np.isin(_as_rows(before), _as_rows(kept))]
            canvas = self._strong_edges() if stage == "edge_density" else self._dimmed()
            title = f"{name}: keeps {len(kept)} of {len(before)}"
            yield self._panel(title, canvas, region_quads(kept), region_quads(dropped))
            before = kept
        if (found := self._outputs.get("verify")) is not None:
            kept = found.quads[found.scores >= self._settings.verifying.min_score]
            title = f"Verifier: {len(before)} regions give {len(kept)}"
            yield self._panel(title, self._dimmed(), kept, region_quads(before))

    def _strong_edges(self) -> Bytes:
        grey = self._pyramid.grey[self._pyramid.tiles[0].level]
        edges = self._settings.edges
        strong = strong_edges(grey.ravel(), grey.shape[1], edges.spread, edges.limits)
        return self._fitted(strong * np.uint8(120))

    def _dimmed(self) -> Bytes:
        return self._fitted(self._pyramid.grey[0]) // np.uint8(2)

    def _fitted(self, pixels: Bytes) -> Bytes:
        return as_rgb(np.asarray(cv2.resize(pixels, self._size, interpolation=cv2.INTER_AREA)))

    def _panel(
        self, title: str, canvas: Bytes, kept: Floats | None = None, dropped: Floats | None = None
    ) -> Bytes:
        def draw(quads: Floats | None, colour: Colour) -> None:
            if quads is not None:
                points = np.rint(quads * self._scale).astype(np.int32)
                cv2.polylines(canvas, list(points), True, colour, 1, cv2.LINE_AA)

        draw(dropped, _RED)
        draw(kept, GREEN)
        margins = (_TITLE, _GAP), (_GAP, _GAP + _PANEL - canvas.shape[1]), (0, 0)
        panel = np.pad(canvas, margins, constant_values=255)
        caption(panel, title, (0, 2), 18, _WHITE)
        return panel


def _telling_cluster(clusters: np.ndarray, plates: tuple[Plate, ...], level: int) -> int:
    """The cluster that covers most of the best plate or, with no plate, of the image."""
    if plates:
        x, y, width, height = (int(n) >> level for n in plates[0].box)
        under = clusters[y : y + height + 1, x : x + width + 1]
        clusters = under if under.size else clusters
    return int(np.bincount(clusters.ravel()).argmax())


def _as_rows(table: Floats) -> np.ndarray:
    return table.view(f"V{table.itemsize * table.shape[1]}").ravel()
