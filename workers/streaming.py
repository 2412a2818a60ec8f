"""Detect plates in many files and stream the results, storing nothing: `platebank detect`."""

import hashlib
import os
import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from platebank.core.cpus import available_cpus
from platebank.core.errors import ImageError, UsageError
from platebank.core.paths import escape
from platebank.core.records import image_record
from platebank.core.results import Result
from platebank.sources import Entry, ListingReport, ReadError, Source, open_source, resolve_sources
from platebank.workers.forking import forked_map

if TYPE_CHECKING:
    from platebank.detector import Detector

_SORTED_RUN = 10_000
_ANNOTATED_NAME = re.compile(r"\.[0-9a-f]{12}(\.p\d+)?\.jpg$")

_Job = tuple[str, Entry]  # The source's URI, and a file in it.


@dataclass(frozen=True, slots=True)
class Detected:
    """One page's result, with the file's full name and the picture drawn for it, if any."""

    path: str
    result: Result
    annotated: Path | None = None

    def record(self) -> dict[str, Any]:
        record = image_record(escape(self.path), self.result)
        return record | {"annotated": escape(self.annotated)} if self.annotated else record


def detect_paths(
    paths: Iterable[str | os.PathLike[str]],
    detector: "Detector | None" = None,
    jobs: int | None = None,
    annotate: Path | None = None,
    report: ListingReport | None = None,
) -> Generator[Detected, None, None]:
    """Yield a result for every page of every image in these files, folders, archives or buckets.

    The order does not depend on `jobs`, which defaults to the available CPUs. `annotate` is a
    folder for pictures of the results. `report` counts what the listing left out.
    """
    if isinstance(paths, str | os.PathLike):
        paths = [paths]
    if jobs is not None and jobs < 1:
        raise UsageError(f"jobs must be at least 1, not {jobs}")
    sources = [source for path in paths for source in resolve_sources([path])]
    annotate = annotate and Path(annotate).resolve()
    if detector is None:
        from platebank.detector import Detector

        detector = Detector()
    # Once, here: every child inherits the loaded kernels and models.
    detector.warm_up()
    files = forked_map(
        partial(_detect_files, detector, annotate),
        _list(sources, annotate, report or ListingReport()),
        jobs or available_cpus(),
        _crashed,
    )
    with closing(files):
        for pages in files:
            yield from pages


def _list(sources: list[Source], annotate: Path | None, report: ListingReport) -> Iterator[_Job]:
    for source in sources:
        entries = source.entries(report)
        # A list keeps the user's order, and an archive the order that it is quick to read in.
        for entry in _sorted_in_runs(entries) if source.prefix and source.concurrent else entries:
            if annotate and _is_annotated_copy(entry.path, annotate):
                report.skipped += 1
            else:
                yield source.uri, entry


def _sorted_in_runs(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Name order for all but huge folders, which still start at once and in constant memory."""
    while run := sorted(islice(entries, _SORTED_RUN)):
        yield from run


def read_files(jobs: Iterable[tuple[str, Entry]]) -> Iterator[bytes | Result]:
    """For each source URI and entry, the file's bytes or a failed result."""
    for uri, group in groupby(jobs, key=lambda job: job[0]):
        for data in open_source(uri).read_many([entry for _, entry in group]):
            if isinstance(data, ReadError):
                data = ImageError("unreadable", escape(str(data)))
            yield Result.failure(data) if isinstance(data, ImageError) else data


def _detect_files(
    detector: "Detector", annotate: Path | None, jobs: list[_Job]
) -> Iterator[list[Detected]]:
    for (_, entry), data in zip(jobs, read_files(jobs), strict=True):
        if isinstance(data, Result):
            yield [Detected(entry.path, data)]
        elif annotate:
            yield list(_detect_and_draw(detector, entry.path, data, annotate))
        else:
            yield [Detected(entry.path, result) for result in detector.detect_pages(data)]


def _crashed(job: _Job, how: str) -> list[Detected]:
    error = ImageError("crashed", f"it ended its process twice, with {how}")
    return [Detected(job[1].path, Result.failure(error))]


def _detect_and_draw(
    detector: "Detector", path: str, data: bytes, folder: Path
) -> Iterator[Detected]:
    from platebank.detector.decoding import decode_pages
    from platebank.detector.drawing import annotate, save_picture

    frames = decode_pages(data, detector.settings.max_pixels, keep_colour=True)
    for result, frame in zip(detector.detect_pages(data), frames, strict=True):
        if isinstance(frame, Result):
            yield Detected(path, result)
        else:
            copy = folder / _annotated_name(path, result)
            save_picture(copy, annotate(frame.pixels, result.plates))
            yield Detected(path, result, copy)


def _annotated_name(path: str, result: Result) -> str:
    """The full path's hash keeps namesakes apart, and keeps copies from replacing originals."""
    digest = hashlib.sha256(os.fsencode(path)).hexdigest()[:12]
    stem = re.sub(r"[^\w.-]", "_", Path(path).stem)[:50]
    return f"{stem}.{digest}{f'.p{result.page}' if result.pages > 1 else ''}.jpg"


def _is_annotated_copy(path: str, folder: Path) -> bool:
    return bool(_ANNOTATED_NAME.search(path)) and Path(path).parent.resolve() == folder
