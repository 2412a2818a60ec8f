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
    tables = [
        find_regions(labels, *tile.rect[:2], tile.level, clustering.closing, clustering.min_area)
        for tile, labels in clusterings
    ]
    regions = trace("label", np.concatenate([_NO_REGIONS, *tables]))
    regions = trace("geometry", regions[plate_shaped(regions, settings.geometry)])
    densities = edge_densities(pyramid.packed, pyramid.layout, regions, edges.spread)
    dense = (densities >= edges.min_density) & (densities <= edges.max_density)
    return trace("edge_density", regions[dense]), densities[dense]
