"""Runs and workers, in words."""

from datetime import timedelta

from platebank.cli.messages import INCOMPLETE, count
from platebank.core.paths import printable
from platebank.store.status import Overview, RunStatus, WorkerStatus, source_name

ABOUT_FAILURES = "`platebank export --outcome failed` lists the failures."
_REMEDIES = {
    "waiting": "No worker with the same models is running; start `platebank worker`.",
    "stopped": "Run the same command to resume, or `platebank cancel {id}` to drop the rest.",
    "incomplete": "Some folders could not be listed. Scan again once they can be read.",
}


def exit_status(run: RunStatus, detached: bool) -> int:
    handed_over = detached and run.listed and not run.finished_at and not run.folders_unreadable
    return 0 if run.state == "complete" or handed_over else INCOMPLETE


def pace(run: RunStatus) -> str:
    """Such as `412 files/s, 0:03:10 left`. Empty if not known yet."""
    parts = [f"{run.rate:,.{0 if run.rate >= 10 else 1}f} files/s"] if run.rate else []
    if run.seconds_left is not None:
        parts.append(f"{timedelta(seconds=round(run.seconds_left))} left")
    return ", ".join(parts)


def progress(run: RunStatus) -> str:
    parts = [f"{run.files_done:,} of {count(run.files_queued, 'file')} done", pace(run)]
    if not run.listed and not run.finished_at:
        parts.append(f"{run.files_found:,} listed so far")
    return ", ".join(filter(None, parts))


def describe_run(run: RunStatus) -> str:
    what = ", ".join(map(source_name, run.sources)) if run.kind == "scan" else "failed images"
    lines = [f"Run {run.id} {run.state}: {what}"]
    if run.files_queued or not run.listed:
        lines.append(progress(run))
    elif run.files_found:
        lines.append("Nothing new to do.")
    else:
        lines.append("No images found. Archives inside folders are read only when named.")
    if run.images_stored:
        stored = count(run.images_stored, "image")
        lines.append(f"{count(run.plates_found, 'plate')} in {stored}")
    if run.failures:
        causes = ", ".join(f"{n:,} {cause}" for cause, n in sorted(run.failures.items()))
        lines.append(f"{count(run.images_failed, 'image')} failed: {causes}")
    if run.files_unchanged:
        lines.append(f"{count(run.files_unchanged, 'file')} unchanged since an earlier scan")
    if run.files_skipped:
        lines.append(f"{count(run.files_skipped, 'file')} skipped for having no image extension")
    if remedy := _REMEDIES.get(run.state):
        lines.append(remedy.format(id=run.id))
    return "\n  ".join(lines)


def describe_overview(seen: Overview) -> str:
    totals = seen.totals
    parts = [
        *map(describe_run, seen.runs),
        "\n  ".join(
            [count(len(seen.workers), "live worker"), *(_worker(w, seen) for w in seen.workers)]
        ),
        f"In all: {count(totals.images, 'image')} ({totals.failed:,} failed), "
        f"{count(totals.plates, 'plate')}, {count(seen.files_owed, 'file')} owed",
    ]
    if totals.failed:
        parts[-1] += f"\n  {ABOUT_FAILURES}"
    return "\n\n".join(parts)


def _worker(worker: WorkerStatus, seen: Overview) -> str:
    notes = [f"{printable(worker.name)}: {count(worker.jobs, 'job')}", worker.problem]
    for run in seen.runs:
        if worker.queue and run.queue not in (None, worker.queue) and not run.finished_at:
            notes.append(f"refuses run {run.id}, which has other models or another version")
    return "; ".join(filter(None, notes))
