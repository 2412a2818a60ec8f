"""A scan under a seeded storm of faults, compared with a clean scan of the same files."""

import os
import random
import shutil
import signal
import threading
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select

from platebank.store import schema, status
from platebank.store.runs import LEASE_MS
from platebank.workers.broker import TASK, make_app
from tests.services import PostgresServer, RedisServer
from tests.workers.cluster import Cluster, wait_for

FAULTS = (
    *("kill_child", "kill_worker", "kill_producer", "freeze_worker"),
    *("flush_redis", "restart_redis", "restart_postgresql", "fill_disk"),
    *("duplicate_messages", "scan_again", "change_file", "remove_file"),
)


@dataclass
class Report:
    images: int
    detections: int
    faults: Counter
    longest_stall_s: float
    #: The paths whose results are not exactly those of the clean scan.
    differences: list


def results_by_path(cluster):
    """For each path and version, the cause of failure or else everything that was detected."""
    results, detections = schema.results, schema.detections
    query = select(
        schema.image_path,
        *results.c["id", "cause"],
        *detections.c["corners", "score", "text", "text_score", "alternatives"],
    ).select_from(schema.images.join(results).outerjoin(detections))
    found = defaultdict(lambda: defaultdict(list))
    for path, result_id, *plate in cluster.rows(query.order_by(detections.c.position)):
        found[path][result_id].append(tuple(plate))
    return {path: list(by_result.values()) for path, by_result in found.items()}


class Storm:
    def __init__(self, cluster, postgres, redis, bank, clean, seed):
        self.cluster, self.postgres, self.redis, self.bank = cluster, postgres, redis, bank
        self.random = random.Random(seed)
        self.clean = clean
        self.untouched = sorted(clean)
        #: What else a changed or removed file may end up with.
        self.also_right = {}
        self.workers = [cluster.worker(), cluster.worker()]
        self.timers = []
        cluster.install_disk()
        self.scans = [cluster.start("scan", bank)]
        wait_for(cluster.runs)

    def kill_child(self):
        children = wait_for(lambda: [pid for worker in self.workers for pid in worker.children()])
        with suppress(ProcessLookupError):
            os.kill(self.random.choice(children), signal.SIGKILL)

    def kill_worker(self):
        self._replace_a_worker().signal_family(signal.SIGKILL)

    def freeze_worker(self):
        frozen = self._replace_a_worker()
        frozen.signal_family(signal.SIGSTOP)
        self._later(LEASE_MS / 1000 + 3, lambda: frozen.signal_family(signal.SIGCONT))
        self._later(LEASE_MS / 1000 + 6, frozen.terminate)

    def kill_producer(self):
        if not self.scans:
            self.scan_again()
            wait_for(lambda: self.scans[0].said)
        self.scans.pop().signal_family(signal.SIGKILL)

    def scan_again(self):
        self.scans.append(self.cluster.start("scan", self.bank))

    def flush_redis(self):
        self.redis.flush()

    def restart_redis(self):
        self.redis.crash()
        self.redis.start()

    def restart_postgresql(self):
        self.random.choice([self.postgres.crash, self.postgres.stop])()
        self.postgres.start()
        self.cluster.database.close()

    def fill_disk(self):
        self.cluster.fill_disk(True)
        time.sleep(2)
        self.cluster.fill_disk(False)

    def duplicate_messages(self):
        queue = self.cluster.runs()[0].queue
        owed = select(*schema.batches.c["run_id", "id"]).order_by(schema.batches.c.id).limit(10)
        with closing(make_app(self.redis.url)) as app:
            for ids in 2 * self.cluster.rows(owed):
                app.send_task(TASK, tuple(ids), queue=queue)

    def change_file(self):
        path, donor = self._pick(), self.random.choice(self.untouched)
        self.also_right[path] = self.clean[donor]
        Path(shutil.copyfile(donor, f"{path}.new")).replace(path)

    def remove_file(self):
        path = self._pick()
        self.also_right[path] = [[("missing", *[None] * 5)]]
        Path(path).unlink()

    def _pick(self):
        return self.untouched.pop(self.random.randrange(len(self.untouched)))

    def _replace_a_worker(self):
        self.workers.append(self.cluster.worker())
        return self.workers.pop(self.random.randrange(2))

    def _later(self, seconds, action):
        self.timers.append(threading.Timer(seconds, action))
        self.timers[-1].start()

    def is_right(self, path, results):
        if path not in self.also_right:
            return results == self.clean[path]
        allowed = self.clean[path] + self.also_right[path]
        return 1 <= len(results) <= 2 and all(result in allowed for result in results)


def run_chaos(folder, bank, faults, seed, poisons, sleep_ms=0, environment=()):
    """`poisons` maps stand-in words to causes. They join the bank after its clean scan."""
    with Cluster(folder / "clean", str(folder / "clean.db")) as laptop:
        laptop.environment.update(environment)
        scan = laptop.start("scan", bank)
        assert scan.wait() == 0, scan.said
        clean = results_by_path(laptop)
    for word in poisons:
        (bank / f"{word}.jpg").write_text(word)
    with (
        PostgresServer() as postgres,
        RedisServer() as redis,
        Cluster(folder / "storm", postgres.url, redis.url, sleep_ms=sleep_ms) as cluster,
    ):
        cluster.environment.update(environment)
        storm = Storm(cluster, postgres, redis, bank, clean, seed)
        plan = (list(FAULTS) * faults)[:faults]
        storm.random.shuffle(plan)
        dealt, stall = _weather(storm, plan, len(clean))
        for timer in storm.timers:
            timer.join()
        cluster.wait_until_complete()
        found = results_by_path(cluster)
        assert cluster.rows(select(schema.batches.c.id)) == []
    for word, cause in poisons.items():
        clean[str(bank / f"{word}.jpg")] = [[(cause, *[None] * 5)]]
    wrong = [path for path in clean if not storm.is_right(path, found.get(path, []))]
    plates = sum(plate[1] is not None for results in found.values() for plate in results[0])
    return Report(len(found), plates, dealt, stall, wrong + sorted(found.keys() - clean.keys()))


def _weather(storm, plan, images):
    """Deal the faults evenly over the run. Return those dealt in time, and the longest stall."""
    dealt, longest_stall = Counter(), 0
    stored, moved_at = 0, time.monotonic()
    while stored < images:
        now_stored = storm.cluster.query(status.totals).images
        longest_stall = max(longest_stall, time.monotonic() - moved_at)
        assert longest_stall < 120, "the run is stuck"
        if now_stored > stored:
            stored, moved_at = now_stored, time.monotonic()
        turn = dealt.total()
        if turn < len(plan) and 0.8 * images * turn / len(plan) < stored < images:
            getattr(storm, plan[turn])()
            dealt[plan[turn]] += 1
        time.sleep(0.2)
    return dealt, longest_stall
