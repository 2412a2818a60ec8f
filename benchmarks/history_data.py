"""A generated history with one detection for each result, the same on both databases.

It is laid out to be hard on a query planner. Forty cameras were scanned one after another, each
over three years, so every camera and kind of image is one stretch of ids. A last run rescanned
the first quarter of the images, so the oldest fifth of the results is superseded.
"""

import random
from datetime import UTC, datetime

from sqlalchemy import insert, text

from platebank.store import schema, timings
from platebank.store.counts import DAY_MS
from platebank.store.database import open_database

CAMERAS = 40
INFRARED_CAMERAS = 8
SCANS = 8
RUNS = SCANS + 1
WORKERS = 32
DAYS = 1096
START = datetime(2021, 1, 1, tzinfo=UTC)
LETTERS = "بجدسصطقلمنوهیتع"
#: A car that is parked in view of one camera.
PARKED = "12ب34567"

_PRIME = 2**31 - 1


def camera_name(number):
    return f"gate-{number + 10}"


def generate(url, count):
    """Fill a new database with `count` results and as many detections; a multiple of 1,000."""
    with open_database(url, "create") as database:
        tables = schema.images, schema.results, schema.detections
        indexes = [index for table in tables for index in table.indexes]
        with database.write() as connection:
            if database.path:
                connection.exec_driver_sql("PRAGMA cache_size = -500000")
            for index in indexes:
                index.drop(connection)
            _add_runs(connection, count)
            for statement in _statements(count):
                connection.execute(text(statement))
            for index in indexes:
                index.create(connection)
            if not database.path:
                for table in ("images", "results"):
                    connection.execute(text(f"SELECT setval('{table}_id_seq', {count})"))
        if not database.path:  # As autovacuum would have done by now.
            with database.engine.connect() as connection:
                connection.execution_options(isolation_level="AUTOCOMMIT")
                connection.execute(text("VACUUM ANALYZE"))


def _mix(value, salt):
    """SQL for a pseudo-random integer below 2**31."""
    once = f"(({value} * 48271 + {salt * 7_919_777}) % {_PRIME})"
    return f"({once} * {once} % {_PRIME})"


def _digits(seed, count):
    return " || ".join(f"CAST({seed} / {9**i} % 9 + 1 AS TEXT)" for i in range(count))


def _statements(count):
    images = count * 4 // 5
    each = images // CAMERAS
    start_ms = int(START.timestamp() * 1000)
    camera = "'gate-' || (camera + 10)"
    # In every 200 results: one failure, 29 with no plate, 140 with one and 30 with two.
    yield f"""CREATE TEMPORARY TABLE seeds AS
        WITH RECURSIVE counted(n) AS (
            SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n < {count - 1}
        )
        SELECT n + 1 AS id, n % {images} AS image, n % {images} / {each} AS camera,
            n * 7919 % 200 AS luck, {_mix("n", 1)} AS noise
        FROM counted"""
    yield f"""INSERT INTO images (id, page, path)
        SELECT id, 0, '/mnt/archive/' || {camera} || '/' || (1000 + image % {each} / 1000)
            || '/IMG_' || (10000000 + image) || '.jpg'
        FROM seeds WHERE id <= {images}"""
    yield f"""INSERT INTO results (
            id, image_id, processed_at, superseded, captured_at, run_id, configuration_id,
            worker_id, source_id, width, height, pages, plate_count, monochrome, version, camera,
            cause, error, timings)
        SELECT id, image + 1, {start_ms + DAYS * DAY_MS} + id,
            CASE WHEN id <= {count - images} THEN 1 END,
            {start_ms} + image % {each} * {DAYS * DAY_MS // each} + camera * 1000,
            CASE WHEN id > {images} THEN {RUNS} ELSE camera / {CAMERAS // SCANS} + 1 END,
            CASE WHEN id > {images} THEN 2 ELSE 1 END, id / 128 % {WORKERS} + 1, 1,
            CASE WHEN luck > 0 THEN 1920 END, CASE WHEN luck > 0 THEN 1080 END, 1,
            CASE WHEN luck < 30 THEN 0 WHEN luck < 170 THEN 1 ELSE 2 END,
            CASE WHEN luck > 0 THEN camera >= {CAMERAS - INFRARED_CAMERAS} END,
            '312456:1700000000' || (100000000 + image), {camera},
            CASE WHEN luck = 0 THEN 'truncated' END,
            CASE WHEN luck = 0 THEN 'truncated: the file ends early' END,
            '[1.' || (100 + noise % 900) || ',0.112,0.934,0.611,0.052,0.143,0.207,0.'
                || (100 + noise % 897) || ',0.031,0.655]'
        FROM seeds"""
    yield f"""CREATE TEMPORARY TABLE plates AS
        SELECT id, place, camera, {_mix("(id * 2 + place)", 2)} AS noise,
            {_mix(f"({_mix('(id * 2 + place)', 3)} % {count // 5})", 4)} AS vehicle
        FROM seeds CROSS JOIN (SELECT 0 AS place UNION ALL SELECT 1) AS places
        WHERE luck >= 30 + 140 * place"""
    # A tenth are unread, a tenth have a runner-up, and each vehicle is seen about five times.
    parked = "camera = 20 AND noise / 10 % 5 = 0"
    letter = f"substr('{LETTERS}', CAST(vehicle / 81 % {len(LETTERS)} + 1 AS INTEGER), 1)"
    yield f"""INSERT INTO detections (
            result_id, position, score, corners, text, text_head, text_tail, text_score,
            alternatives)
        SELECT id, place, (10000 - (noise % 7919) * (noise % 7919) / 12543) / 10000.0,
            '[' || x || '.2,' || y || '.5,' || (x + 140) || '.7,' || (y + 3) || '.1,'
                || (x + 139) || '.9,' || (y + 34) || '.6,' || x || '.4,' || (y + 31) || '.3]',
            head || tail, head, CAST(tail AS INTEGER),
            CASE WHEN head IS NOT NULL THEN (9000 + noise % 997) / 10000.0 END,
            CASE WHEN noise % 10 = 1 THEN '[["99ب' || tail || '",0.0123]]' END
        FROM (
            SELECT id, place, noise, noise % 1700 AS x, noise % 997 AS y,
                CASE WHEN noise % 10 = 0 THEN NULL WHEN {parked} THEN '{PARKED[:3]}'
                    ELSE {_digits("vehicle", 2)} || {letter} END AS head,
                CASE WHEN noise % 10 = 0 THEN NULL WHEN {parked} THEN '{PARKED[3:]}'
                    ELSE {_digits("vehicle / 1215", 5)} END AS tail
            FROM plates ORDER BY id, place
        ) AS numbered"""
    yield f"""INSERT INTO daily_counts (day, camera, images, failed, plates)
        SELECT captured_at / {DAY_MS}, camera, count(*), count(cause), sum(plate_count)
        FROM results WHERE superseded IS NULL GROUP BY 1, 2"""
    yield "UPDATE bank SET tick = 1"
    yield "DROP TABLE seeds"
    yield "DROP TABLE plates"


def _add_runs(connection, count):
    def add(table, rows):
        connection.execute(insert(table), rows)

    add(schema.sources, [{"key": "file:///mnt/archive", "uri": "file:///mnt/archive"}])
    made_by = {"detector_fingerprint": "", "detector_version": "1"}
    made_by["provenance"] = '{"timezone": "UTC", "timezone_assumed": false}'
    add(
        schema.configurations,
        [{"fingerprint": name, "settings": "{}", **made_by} for name in "ab"],
    )
    files = dict.fromkeys(("files_found", "files_queued", "files_done"), count // RUNS)
    run = {"kind": "scan", "sources": '["file:///mnt/archive"]', "request": "", "relistable": True}
    run |= {"started_at": 1, "listed_at": 2, "finished_at": 3, **files}
    add(schema.runs, [{"configuration_id": 1 + (n == SCANS), **run} for n in range(RUNS)])
    add(
        schema.workers,
        [{"name": f"host-{n}", "jobs": 8, "started_at": 1, "seen_at": 1} for n in range(WORKERS)],
    )
    draw = random.Random(0).lognormvariate
    sample = [{stage: draw(-1, 0.5) for stage in timings.STORED_STAGES} for _ in range(2000)]
    for run_id in range(1, RUNS + 1):
        for worker_id in range(1, WORKERS + 1):
            for monochrome in (False, True):
                timings.record(connection, run_id, worker_id, monochrome, sample)
