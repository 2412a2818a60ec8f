"""The real detector, through Redis, two workers, PostgreSQL and the API, and through SQLite."""

import json
import re

import httpx

from tests.workers.cluster import REAL, ROOT, Cluster, wait_for


def found(records):
    """By path, what must not depend on how an image was processed."""
    fields = ("box", "corners", "score", "text", "text_score")
    return {
        record["path"]: [[plate[field] for field in fields] for plate in record["plates"]]
        for record in records
    }


def every_route_agrees(folders, scratch, postgres_url, redis_url):
    """Return the API's images, having compared them with a local scan's and with `detect`'s."""
    with Cluster(scratch / "cluster", postgres_url, redis_url, REAL) as cluster:
        for _ in range(2):
            cluster.worker(1)
        cluster.run("scan", *folders)
        server = cluster.start("serve", "--port", 0)
        address = wait_for(lambda: re.search(r"http://127\.0\.0\.1:\d+", server.said))[0]
        served, page = [], {"next": "/v1/images?limit=4"}
        with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
            while page["next"]:
                page = client.get(page["next"]).raise_for_status().json()
                served += page["items"]
    with Cluster(scratch / "laptop", str(scratch / "platebank.db"), program=REAL) as laptop:
        laptop.run("scan", *folders)
        for command in (["export"], ["detect", *folders]):
            lines = laptop.output(*command, "--format", "jsonl").splitlines()
            assert found(map(json.loads, lines)) == found(served)
    assert all(image["timings_ms"]["mean_shift"] > 0 for image in served)
    return served


def test_the_examples_give_the_same_plates_by_every_route(tmp_path, postgres_url, redis_url):
    served = every_route_agrees([ROOT / "examples"], tmp_path, postgres_url, redis_url)
    assert len(served) == len(list((ROOT / "examples").glob("*.jpg")))
    assert "12ب34567" in {plate["text"] for image in served for plate in image["plates"]}
