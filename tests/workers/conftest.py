import pytest

from platebank import detector
from tests.workers.cluster import Cluster
from tests.workers.standin import StandIn


@pytest.fixture
def bank(tmp_path):
    return tmp_path.resolve() / "bank"


@pytest.fixture
def local(tmp_path, db_url):
    """Commands that use a local pool, on each kind of database."""
    with Cluster(tmp_path, db_url) as cluster:
        yield cluster


@pytest.fixture
def laptop(tmp_path, sqlite_url):
    with Cluster(tmp_path, sqlite_url) as cluster:
        yield cluster


@pytest.fixture
def cluster(tmp_path, postgres_url, redis_url):
    with Cluster(tmp_path, postgres_url, redis_url) as cluster:
        yield cluster


@pytest.fixture
def standin_detector(monkeypatch):
    """For scans called from the test's own process."""
    monkeypatch.setitem(vars(detector), "Detector", StandIn)
