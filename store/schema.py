"""Every table. docs/schema.md describes them; a change here needs a revision in migrations/.

Times are milliseconds since 1970 UTC. JSON is stored as text, which both databases return as is.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    func,
    text,
)

#: The newest revision in migrations/. Opening a database that is at it does not load Alembic.
REVISION = "0001"

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_name)s_unique",
    }
)

# SQLite numbers only a column whose type is spelled INTEGER, and gives it 64 bits.
_Id = BigInteger().with_variant(Integer, "sqlite")
# Compared byte by byte, as in SQLite, so that a prefix is a range of an index in any locale.
_Key = Text().with_variant(Text(collation="C"), "postgresql")

# For indexes that grow at their end, where the tenth of each page left free is never used.
_PACKED: dict[str, Any] = {"postgresql_with": {"fillfactor": 100}}


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


def _count(name: str) -> Column[int]:
    return Column(name, BigInteger, nullable=False, server_default="0")


#: One row.
bank = Table(
    "bank",
    metadata,
    # Random. It keeps apart the queues of databases that share a broker.
    Column("name", Text, primary_key=True),
    # Goes up whenever results are superseded. Unlike ids and times, ticks commit in order.
    _count("tick"),
)

#: Where files are read from: a folder, an archive, an S3 prefix, or files named one by one.
sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key", _Key, nullable=False, unique=True),  # `keys.path_key` of the URI
    Column("uri", Text, nullable=False),
)

configurations = Table(
    "configurations",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("fingerprint", Text, nullable=False, unique=True),
    # Of the detector's version, settings and models alone. A worker must arrive at the same.
    Column("detector_fingerprint", Text, nullable=False),
    Column("detector_version", Text, nullable=False),
    Column("settings", Text, nullable=False),
    Column("provenance", Text, nullable=False),
)

runs = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("configuration_id", ForeignKey("configurations.id"), nullable=False),
    Column("kind", Text, nullable=False),  # scan or retry
    Column("sources", Text, nullable=False),  # A JSON array of URIs.
    # A hash of what was asked for. Asking again resumes the run while it is unfinished.
    Column("request", Text, nullable=False),
    # Whether any process can list the sources again, which a list of paths does not allow.
    Column("relistable", Boolean, nullable=False),
    Column("queue", Text),  # The broker's queue; null when only a local pool works on the run.
    Column("started_at", BigInteger, nullable=False),
    _count("attended_until"),  # Renewed while a command waits on the run.
    Column("listed_at", BigInteger),
    Column("finished_at", BigInteger),
    Column("cancelled_at", BigInteger),
    # The listing is leased like a batch, so that another process can finish it.
    _count("listing_token"),
    Column("listing_expires_at", BigInteger),
    _count("files_found"),
    _count("files_skipped"),
    _count("folders_unreadable"),
    _count("files_queued"),
    _count("files_done"),
    _count("images_stored"),
    _count("plates_found"),
    Column("failures", Text, nullable=False, server_default="{}"),  # JSON: images by cause
    # Files a second, and the sample of `files_done` that the next rate is measured from.
    Column("rate", Double),
    _count("sampled_at"),
    _count("sampled_files"),
    Index("runs_open", "id", **_where("finished_at IS NULL")),
    sqlite_autoincrement=True,
)

#: A `platebank worker`, or the pool of a local scan.
workers = Table(
    "workers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("jobs", Integer, nullable=False),
    Column("queue", Text),
    Column("started_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("stopped_at", BigInteger),
    _count("grace_ms"),  # How long past their expiry its leases hold while it is alive.
    Column("problem", Text),
    sqlite_autoincrement=True,
)

#: The work that is owed. A batch is deleted in the transaction that stores its results.
batches = Table(
    "batches",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("run_id", ForeignKey("runs.id"), nullable=False),
    Column("source_id", ForeignKey("sources.id"), nullable=False),
    Column("size", Integer, nullable=False),
    Column("files", LargeBinary, nullable=False),
    _count("strikes"),
    Column("fault", Text),
    _count("token"),
    Column("worker_id", Integer),
    Column("process_id", Integer),
    Column("lease_expires_at", BigInteger),
    _count("available_at"),
    Column("published_at", BigInteger),
    Index("batches_run", "run_id", "id"),
    Index("batches_leased", "lease_expires_at", **_where("lease_expires_at IS NOT NULL")),
    Index("batches_published", "published_at", **_where("published_at IS NOT NULL")),
    sqlite_autoincrement=True,
)

#: One page of one file, under its full, escaped path.
images = Table(
    "images",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("page", Integer, nullable=False),
    # A path too long to index is cut short and ends in its hash: see `keys.path_key`.
    Column("path", _Key, nullable=False),
    Column("full_path", Text),
    Index("images_path", "path", "page", unique=True, **_PACKED),
    sqlite_autoincrement=True,
)

#: Select this, not `images.c.path`, to show or open an image.
image_path = func.coalesce(images.c.full_path, images.c.path)

# No foreign keys to runs, configurations, workers and sources: those rows are never deleted,
# and checking would lock each of them once for every result.
results = Table(
    "results",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("image_id", ForeignKey("images.id"), nullable=False),
    Column("processed_at", BigInteger, nullable=False),
    # Null on each image's latest result; otherwise the `bank.tick` at which it was replaced.
    Column("superseded", BigInteger),
    Column("captured_at", BigInteger),
    Column("run_id", Integer, nullable=False),
    Column("configuration_id", Integer, nullable=False),
    Column("worker_id", Integer, nullable=False),
    Column("source_id", Integer, nullable=False),
    Column("width", Integer),
    Column("height", Integer),
    Column("pages", Integer, nullable=False),
    Column("plate_count", Integer, nullable=False),
    Column("monochrome", Boolean),
    Column("version", _Key, nullable=False),  # See `keys.version_key`.
    Column("camera", _Key),
    Column("cause", _Key),
    Column("error", Text),
    Column("timings", Text, nullable=False),  # See `timings.pack`.
    Index("results_version", "image_id", "configuration_id", "version", unique=True, **_PACKED),
    Index("results_run", "run_id", "id", **_PACKED),
    Index("results_monochrome", "monochrome", "id", **_PACKED),
    Index("results_latest", "id", "plate_count", **_where("superseded IS NULL"), **_PACKED),
    Index("results_empty", "id", **_where("plate_count = 0")),
    Index("results_failed", "id", **_where("cause IS NOT NULL")),
    Index("results_cause", "cause", "id", **_where("cause IS NOT NULL")),
    Index("results_camera", "camera", "id", **_where("camera IS NOT NULL"), **_PACKED),
    Index("results_captured", "captured_at", "id", **_where("captured_at IS NOT NULL"), **_PACKED),
    sqlite_autoincrement=True,
)

detections = Table(
    "detections",
    metadata,
    Column("result_id", ForeignKey("results.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    # The text in two parts, for search: `12ب` and 34567.
    Column("text_tail", Integer),
    Column("score", Double, nullable=False),
    Column("text_score", Double),
    Column("text_head", _Key),
    Column("text", _Key),
    Column("corners", Text, nullable=False),  # JSON: [x, y, x, y, ...]
    Column("alternatives", Text),  # JSON: [[text, score], ...]
    Index(
        "detections_head", "text_head", "text_tail", "result_id", **_where("text_head IS NOT NULL")
    ),
    Index(
        "detections_tail", "text_tail", "text_head", "result_id", **_where("text_tail IS NOT NULL")
    ),
    Index("detections_score", "score", "result_id"),
    sqlite_with_rowid=False,
)

#: File versions that were purged and must not be scanned again: see `keys.erasure_key`.
erasures = Table(
    "erasures",
    metadata,
    Column("key", LargeBinary, primary_key=True),
    sqlite_with_rowid=False,
)

#: The stage timings of every image that did not fail: see `timings.Histograms`.
timing_histograms = Table(
    "timing_histograms",
    metadata,
    Column("run_id", ForeignKey("runs.id"), primary_key=True),
    Column("worker_id", ForeignKey("workers.id"), primary_key=True),
    Column("monochrome", Boolean, primary_key=True),
    Column("histograms", LargeBinary, nullable=False),
)

#: Totals of the latest results, kept by `counts.adjust`.
daily_counts = Table(
    "daily_counts",
    metadata,
    Column("day", Integer, primary_key=True),  # UTC days since 1970, or `counts.UNKNOWN_DAY`
    Column("camera", _Key, primary_key=True),  # Empty if unknown.
    _count("images"),
    _count("failed"),
    _count("plates"),
    sqlite_with_rowid=False,
)
