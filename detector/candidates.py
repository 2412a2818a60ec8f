"""The paper's chain: from a pyramid to the regions that might be plates."""

import numpy as np

from platebank.detector.arrays import Floats
from platebank.detector.edges import edge_densities
from platebank.detector.geometry import plate_shaped
from platebank.detector.mean_shift import cluster
from platebank.detector.regions import COLUMNS, find_regions
from platebank.detector.settings import Settings
from platebank.detector.tiling import Pyramid
from platebank.detector.trace import Trace

_NO_REGIONS = np.empty((0, COLUMNS), np.float32)


def find_candidates(pyramid: Pyramid, settings: Settings, trace: Trace) -> tuple[Floats, Floats]:
    """The table of the regions that pass every fixed filter, and their edge densities."""
    clustering, edges = settings.clustering, settings.edges
    clusterings = [
        (tile, cluster(pyramid.clustered[tile.level], tile.rect, bandwidth, clustering))
        for tile in pyramid.tiles
        for bandwidth in clustering.bandwidths
    ]
    trace("mean_shift", clusterings)
    tables = [_NO_REGIONS]
    for (level, (x, y, _, _)), labels in clusterings:
        # What is small on a coarse level has been seen in more detail on the one before.
        area = clustering.coarse_min_area if level - 1 in pyramid.clustered else clustering.min_area
        tables.append(find_regions(labels, x, y, level, clustering.closing, area))
    regions = trace("label", np.concatenate(tables))
    regions = trace("geometry", regions.compress(plate_shaped(regions, settings.geometry), 0))
    densities = edge_densities(pyramid.packed, pyramid.layout, regions, edges.spread, edges.limits)
    dense = (densities >= edges.min_density) & (densities <= edges.max_density)
    return trace("edge_density", regions.compress(dense, 0)), densities[dense]
