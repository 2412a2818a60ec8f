"""Writes copies of images with their plates filled in: `platebank redact`."""

import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from platebank.core.cpus import available_cpus
from platebank.core.errors import UsageError
from platebank.core.results import Result
from platebank.detector import Detector, Settings
from platebank.detector.decoding import Frame, decode_pages
from platebank.detector.redaction import WRITABLE, encode, fill_plates
from platebank.sources import Entry, ListingReport, Source, resolve_sources
from platebank.workers.forking import forked_map
from platebank.workers.streaming import read_files

#: The cause given for a good image whose copy could not be written, or whose name is taken.
UNWRITTEN = "unwritten"

_MAX_LEVEL_PIXELS = 20_000_000

_Job = tuple[str, Entry, Path]  # The source's URI, a file in it, and the name for its copy.


@dataclass(frozen=True, slots=True)
class Redacted:
    """One page of one file. With an `error`, nothing was written for it."""

    path: str
    copy: Path | None = None
    plates: int = 0
    cause: str | None = None
    error: str | None = None


def redaction_settings(config: Path | None = None) -> Settings:
    """Unlike a scan's, these look for small plates in large photos too: a miss here is a leak."""
    settings = Settings.load(config=config, read=False)
    if settings.tiling.max_level_pixels != Settings().tiling.max_level_pixels:
        return settings
    return replace(settings, tiling=replace(settings.tiling, max_level_pixels=_MAX_LEVEL_PIXELS))


def redact_paths(
    paths: Iterable[str | os.PathLike[str]],
    folder: str | os.PathLike[str],
    detector: Detector | None = None,
    jobs: int | None = None,
    report: ListingReport | None = None,
) -> Generator[Redacted, None, None]:
    """Copy every image into `folder`, under its name within its source. No file is replaced."""
    sources = resolve_sources([paths] if isinstance(paths, str | os.PathLike) else paths)
    folder = Path(folder).resolve()
    if any(source.prefix and Path(source.prefix).is_relative_to(folder) for source in sources):
        raise UsageError(f"{folder} holds the originals; give another folder for the copies")
    folder.mkdir(parents=True, exist_ok=True)
    detector = detector or Detector(redaction_settings())
    detector.warm_up()
    files = forked_map(
        partial(_redact_files, detector),
        _list(sources, folder, report or ListingReport()),
        jobs or available_cpus(),
        lambda job, how: [_failure(job[1].path, "crashed", f"it ended its process with {how}")],
    )
    with closing(files):
        for pages in files:
            yield from pages


def _list(sources: list[Source], folder: Path, report: ListingReport) -> Iterator[_Job]:
    copies = f"{folder}/"
    for source in sources:
        own_folder = PurePosixPath(source.prefix).name.rstrip("!") if len(sources) > 1 else ""
        for entry in source.entries(report):
            if source.prefix and entry.path.startswith(copies):
                continue
            name = (
                entry.path.removeprefix(source.prefix) if source.prefix else Path(entry.path).name
            )
            # Names in an archive or a bucket may climb out of the folder.
            parts = [part for part in name.split("/") if part not in ("", ".", "..")]
            yield source.uri, entry, folder.joinpath(own_folder, *parts)


def _redact_files(detector: Detector, jobs: list[_Job]) -> Iterator[list[Redacted]]:
    files = read_files((uri, entry) for uri, entry, _ in jobs)
    limit = detector.settings.max_pixels
    for (_, entry, copy), data in zip(jobs, files, strict=True):
        pages = [data] if isinstance(data, Result) else decode_pages(data, limit, keep_colour=True)
        yield [_redact_page(detector, entry.path, page, copy) for page in pages]


def _redact_page(detector: Detector, path: str, page: Frame | Result, copy: Path) -> Redacted:
    if isinstance(page, Result):
        return Redacted(path, cause=page.cause, error=page.error)
    name = copy.name if copy.suffix.lower() in WRITABLE else f"{copy.name}.jpg"
    stem, _, extension = name.rpartition(".")
    copy = copy.with_name(f"{stem}.p{page.page}.{extension}" if page.pages > 1 else name)
    if os.path.lexists(copy):
        return _failure(path, UNWRITTEN, f"{copy} is already there")
    plates = detector.detect(page.pixels).plates
    try:
        _write_new(copy, encode(fill_plates(page.pixels, plates), f".{extension}"))
    except (OSError, ValueError) as error:
        return _failure(path, UNWRITTEN, f"cannot write {copy}: {error}")
    return Redacted(path, copy, len(plates))


def _write_new(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        try:
            file.write(data)
            file.flush()
        except BaseException:
            path.unlink()
            raise


def _failure(path: str, cause: str, detail: str) -> Redacted:
    return Redacted(path, cause=cause, error=f"{cause}: {detail}")
