"""The first schema."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
PACKED: dict[str, Any] = {"postgresql_with": {"fillfactor": 100}}


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}


def upgrade() -> None:
    op.create_table(
        "bank",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("tick", sa.BigInteger(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("name", name="bank_pk"),
    )
    op.create_table(
        "configurations",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("detector_fingerprint", sa.Text(), nullable=False),
        sa.Column("detector_version", sa.Text(), nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("provenance", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="configurations_pk"),
        sa.UniqueConstraint("fingerprint", name="configurations_fingerprint_unique"),
    )
    op.create_table(
        "daily_counts",
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("camera", KEY, nullable=False),
        sa.Column("images", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("failed", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("plates", sa.BigInteger(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("day", "camera", name="daily_counts_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "erasures",
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="erasures_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "images",
        sa.Column("id", ID, nullable=False),
        sa.Column("page", sa.Integer(), nullable=False),
        sa.Column("path", KEY, nullable=False),
        sa.Column("full_path", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="images_pk"),
        sqlite_autoincrement=True,
    )
    op.create_index("images_path", "images", ["path", "page"], unique=True, **PACKED)
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("key", KEY, nullable=False),
        sa.Column("uri", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="sources_pk"),
        sa.UniqueConstraint("key", name="sources_key_unique"),
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("jobs", sa.Integer(), nullable=False),
        sa.Column("queue", sa.Text()),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.Column("stopped_at", sa.BigInteger()),
        sa.Column("grace_ms", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("problem", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="workers_pk"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "results",
        sa.Column("id", ID, nullable=False),
        sa.Column("image_id", ID, nullable=False),
        sa.Column("processed_at", sa.BigInteger(), nullable=False),
        sa.Column("superseded", sa.BigInteger()),
        sa.Column("captured_at", sa.BigInteger()),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("configuration_id", sa.Integer(), nullable=False),
        sa.Column("worker_id", sa.Integer(), nullable=False),
        sa.Column("source_id", sa.Integer(), nullable=False),
        sa.Column("width", sa.Integer()),
        sa.Column("height", sa.Integer()),
        sa.Column("pages", sa.Integer(), nullable=False),
        sa.Column("plate_count", sa.Integer(), nullable=False),
        sa.Column("monochrome", sa.Boolean()),
        sa.Column("version", KEY, nullable=False),
        sa.Column("camera", KEY),
        sa.Column("cause", KEY),
        sa.Column("error", sa.Text()),
        sa.Column("timings", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["image_id"], ["images.id"], name="results_image_id_fk"),
        sa.PrimaryKeyConstraint("id", name="results_pk"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "results_camera", "results", ["camera", "id"], **_where("camera IS NOT NULL"), **PACKED
    )
    op.create_index(
        "results_captured",
        "results",
        ["captured_at", "id"],
        **_where("captured_at IS NOT NULL"),
        **PACKED,
    )
    op.create_index("results_cause", "results", ["cause", "id"], **_where("cause IS NOT NULL"))
    op.create_index("results_empty", "results", ["id"], **_where("plate_count = 0"))
    op.create_index("results_failed", "results", ["id"], **_where("cause IS NOT NULL"))
    op.create_index(
        "results_latest", "results", ["id", "plate_count"], **_where("superseded IS NULL"), **PACKED
    )
    op.create_index("results_monochrome", "results", ["monochrome", "id"], **PACKED)
    op.create_index("results_run", "results", ["run_id", "id"], **PACKED)
    op.create_index(
        "results_version",
        "results",
        ["image_id", "configuration_id", "version"],
        unique=True,
        **PACKED,
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("configuration_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("sources", sa.Text(), nullable=False),
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("relistable", sa.Boolean(), nullable=False),
        sa.Column("queue", sa.Text()),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("attended_until", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("listed_at", sa.BigInteger()),
        sa.Column("finished_at", sa.BigInteger()),
        sa.Column("cancelled_at", sa.BigInteger()),
        sa.Column("listing_token", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("listing_expires_at", sa.BigInteger()),
        sa.Column("files_found", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("files_skipped", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("folders_unreadable", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("files_queued", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("files_done", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("images_stored", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("plates_found", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("failures", sa.Text(), server_default="{}", nullable=False),
        sa.Column("rate", sa.Double()),
        sa.Column("sampled_at", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("sampled_files", sa.BigInteger(), server_default="0", nullable=False),
        sa.ForeignKeyConstraint(
            ["configuration_id"], ["configurations.id"], name="runs_configuration_id_fk"
        ),
        sa.PrimaryKeyConstraint("id", name="runs_pk"),
        sqlite_autoincrement=True,
    )
    op.create_index("runs_open", "runs", ["id"], **_where("finished_at IS NULL"))
    op.create_table(
        "batches",
        sa.Column("id", ID, nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("source_id", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("files", sa.LargeBinary(), nullable=False),
        sa.Column("strikes", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("fault", sa.Text()),
        sa.Column("token", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("worker_id", sa.Integer()),
        sa.Column("process_id", sa.Integer()),
        sa.Column("lease_expires_at", sa.BigInteger()),
        sa.Column("available_at", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("published_at", sa.BigInteger()),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="batches_run_id_fk"),
        sa.ForeignKeyConstraint(["source_id"], ["sources.id"], name="batches_source_id_fk"),
        sa.PrimaryKeyConstraint("id", name="batches_pk"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "batches_leased", "batches", ["lease_expires_at"], **_where("lease_expires_at IS NOT NULL")
    )
    op.create_index(
        "batches_published", "batches", ["published_at"], **_where("published_at IS NOT NULL")
    )
    op.create_index("batches_run", "batches", ["run_id", "id"])
    op.create_table(
        "detections",
        sa.Column("result_id", ID, nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("text_tail", sa.Integer()),
        sa.Column("score", sa.Double(), nullable=False),
        sa.Column("text_score", sa.Double()),
        sa.Column("text_head", KEY),
        sa.Column("text", KEY),
        sa.Column("corners", sa.Text(), nullable=False),
        sa.Column("alternatives", sa.Text()),
        sa.ForeignKeyConstraint(["result_id"], ["results.id"], name="detections_result_id_fk"),
        sa.PrimaryKeyConstraint("result_id", "position", name="detections_pk"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "detections_head",
        "detections",
        ["text_head", "text_tail", "result_id"],
        **_where("text_head IS NOT NULL"),
    )
    op.create_index("detections_score", "detections", ["score", "result_id"])
    op.create_index(
        "detections_tail",
        "detections",
        ["text_tail", "text_head", "result_id"],
        **_where("text_tail IS NOT NULL"),
    )
    op.create_table(
        "timing_histograms",
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("worker_id", sa.Integer(), nullable=False),
        sa.Column("monochrome", sa.Boolean(), nullable=False),
        sa.Column("histograms", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="timing_histograms_run_id_fk"),
        sa.ForeignKeyConstraint(
            ["worker_id"], ["workers.id"], name="timing_histograms_worker_id_fk"
        ),
        sa.PrimaryKeyConstraint("run_id", "worker_id", "monochrome", name="timing_histograms_pk"),
    )
    op.bulk_insert(sa.table("bank", sa.column("name")), [{"name": secrets.token_hex(6)}])
