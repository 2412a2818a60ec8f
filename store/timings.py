"""Stage timings as they are stored: compactly for each image, and as mergeable histograms."""

import math
import zlib
from collections.abc import Mapping, Sequence

import numpy as np
import orjson
from sqlalchemy import Connection, bindparam, select

from platebank.store.schema import timing_histograms
from platebank.store.sql import to_json, upsert

#: The order in which timings are stored. A new stage goes at the end, wherever it runs.
STORED_STAGES = (
    "decode",
    "tile",
    "mean_shift",
    "label",
    "geometry",
    "edge_density",
    "cascade",
    "verify",
    "merge",
    "read",
)
#: The rows of `Histograms`: each image's whole time, then its stages.
SERIES = ("total", *STORED_STAGES)

# Buckets are 8% wide, so their middles are within 4% of any time from 1 µs to an hour.
_SMALLEST_MS = 0.001
_GROWTH = 1.08
_BUCKETS = 288


def pack(timings_ms: Mapping[str, float]) -> str:
    """`results.timings`: a JSON array of milliseconds, with null for a stage that did not run."""
    return to_json([ms and round(ms * 1000) / 1000 for ms in map(timings_ms.get, STORED_STAGES)])


def unpack(packed: str) -> dict[str, float]:
    stored = dict(zip(STORED_STAGES, orjson.loads(packed)))  # noqa: B905  Exports feel a keyword.
    if "null" in packed:
        return {stage: ms for stage, ms in stored.items() if ms is not None}
    return stored


class Histograms:
    """A row for each of `SERIES`: its sum in microseconds, then the count in each bucket."""

    def __init__(self) -> None:
        self._table = np.zeros((len(SERIES), 1 + _BUCKETS), dtype="<i8")

    def add(self, images: Sequence[Mapping[str, float]]) -> None:
        stages = np.array([[*map(timings.get, STORED_STAGES)] for timings in images], dtype=float)
        stages = stages.reshape(-1, len(STORED_STAGES))
        times = np.column_stack([np.nansum(stages, axis=1), stages])
        self._table[:, 0] += np.rint(np.nansum(times, axis=0) * 1000).astype(int)
        ran = ~np.isnan(times)
        steps = np.log(np.maximum(times[ran], _SMALLEST_MS) / _SMALLEST_MS) / math.log(_GROWTH)
        buckets = np.minimum(steps.astype(int), _BUCKETS - 1)
        np.add.at(self._table, (ran.nonzero()[1], 1 + buckets), 1)

    def merge(self, stored: bytes) -> None:
        """Add a value of `timing_histograms.histograms`, which may predate the last stages."""
        table = np.frombuffer(zlib.decompress(stored), dtype="<i8").reshape(-1, 1 + _BUCKETS)
        self._table[: len(table)] += table

    def to_bytes(self) -> bytes:
        return zlib.compress(self._table.tobytes(), 1)

    def count(self, series: str) -> int:
        return int(self._table[SERIES.index(series), 1:].sum())

    def sum_ms(self, series: str) -> float:
        return int(self._table[SERIES.index(series), 0]) / 1000

    def percentile_ms(self, series: str, percent: float) -> float | None:
        cumulative = self._table[SERIES.index(series), 1:].cumsum()
        if not cumulative[-1]:
            return None
        bucket = int(np.searchsorted(cumulative, max(cumulative[-1] * percent / 100, 1)))
        return float(_SMALLEST_MS * _GROWTH ** (bucket + 0.5))


_KEY = [column == bindparam(f"of_{column.name}") for column in timing_histograms.primary_key]
_LOCK = select(timing_histograms.c.histograms).where(*_KEY).with_for_update()
_REPLACE = timing_histograms.update().where(*_KEY)


def record(
    connection: Connection,
    run_id: int,
    worker_id: int,
    monochrome: bool,
    images: Sequence[Mapping[str, float]],
) -> None:
    """Add these images' timings to the stored histograms."""
    row = {"run_id": run_id, "worker_id": worker_id, "monochrome": monochrome}
    key = {f"of_{name}": value for name, value in row.items()}
    histograms = Histograms()
    histograms.add(images)
    stored = connection.scalar(_LOCK, key)
    if stored is None:
        empty = {**row, "histograms": Histograms().to_bytes()}
        connection.execute(upsert(connection, timing_histograms).on_conflict_do_nothing(), empty)
        stored = connection.execute(_LOCK, key).scalar_one()
    histograms.merge(stored)
    connection.execute(_REPLACE, {**key, "histograms": histograms.to_bytes()})
