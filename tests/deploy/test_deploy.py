"""The deployments' own commands and queries, run as plain processes. No container is started."""

import re
import shlex

import httpx
import psycopg
import pytest
import yaml

from tests.services import free_port
from tests.workers.cluster import ROOT, Cluster, make_bank, wait_for

DEPLOY = ROOT / "deploy"
TOKEN = "0123456789abcdef0123456789abcdef"


def load(name):
    return next(yaml.safe_load_all((DEPLOY / name).read_text()))


def container(name):
    return load(f"kubernetes/{name}.yaml")["spec"]["template"]["spec"]["containers"][0]


def compose_commands():
    services = load("compose.yaml")["services"]
    commands = {name: services[name]["command"] for name in ("migrate", "worker", "api")}
    return commands | {"scan": ["scan", "/bank", "--detach"]}


def kubernetes_commands():
    return {name: container(name)["args"] for name in ("migrate", "scan", "worker", "api")}


def systemd_commands():
    unit = (DEPLOY / "systemd/platebank-worker.service").read_text()
    worker = shlex.split(re.search("^ExecStart=(.*)", unit, re.MULTILINE)[1])[1:]
    return compose_commands() | {"worker": worker}


def files_owed(url):
    (trigger,) = load("kubernetes/autoscaling.yaml")["spec"]["triggers"]
    with psycopg.connect(url.replace("+psycopg", "")) as connection:
        return connection.execute(trigger["metadata"]["query"]).fetchone()[0]


def answers(client, path):
    try:
        return client.get(path).is_success
    except httpx.TransportError:
        return False


@pytest.mark.parametrize("commands", [compose_commands, kubernetes_commands, systemd_commands])
def test_migrate_scan_work_and_serve(commands, tmp_path, postgres_url, redis_url):
    texts = make_bank(tmp_path / "bank", 20)
    port = free_port()
    here = {"/bank": tmp_path / "bank", "0.0.0.0": "127.0.0.1", "8000": port}
    command = {name: [here.get(w, w) for w in words] for name, words in commands().items()}
    with (
        Cluster(tmp_path, postgres_url, redis_url) as cluster,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client,
    ):
        cluster.environment["PLATEBANK_TOKEN"] = TOKEN
        cluster.run(*command["migrate"])
        cluster.start(*command["api"])
        cluster.run(*command["scan"])
        assert files_owed(postgres_url) == 20

        worker = cluster.start(*command["worker"])
        wait_for(lambda: files_owed(postgres_url) == 0)
        worker.terminate()
        worker.finish()

        # The kubelet sends no token.
        for probe in ("readinessProbe", "livenessProbe"):
            path = container("api")[probe]["httpGet"]["path"]
            wait_for(lambda path=path: answers(client, path))
        assert client.get("/v1/detections").status_code == 401
        page = client.get("/v1/detections", headers={"Authorization": f"Bearer {TOKEN}"}).json()
        assert sorted(item["text"] for item in page["items"]) == sorted(texts.values())


def test_compose_has_no_default_secret_and_publishes_only_the_api_on_loopback():
    text = (DEPLOY / "compose.yaml").read_text()
    required = set(re.findall(r"\$\{(\w+):\?", text))
    assert required == {"BANK", "PLATEBANK_TOKEN", "POSTGRES_PASSWORD", "REDIS_PASSWORD"}
    assert not re.search(r"\$\{\w+:?-", text)
    services = load("compose.yaml")["services"]
    published = {name: service["ports"] for name, service in services.items() if "ports" in service}
    assert published == {"api": ["127.0.0.1:8000:8000"]}


def test_the_image_gets_every_package():
    allowed = (DEPLOY / "Dockerfile.dockerignore").read_text().splitlines()
    assert {f"!{marker.parent.name}" for marker in ROOT.glob("*/py.typed")} <= set(allowed)
