import pytest
from fastapi.testclient import TestClient

from platebank.api.app import create_app
from platebank.store.database import open_database


@pytest.fixture
def connect():
    """Makes a client of the application, on its own read-only view of a recorder's database."""
    databases = []

    def client(recorder, **options):
        databases.append(open_database(recorder.database.url.render_as_string(False)))
        return TestClient(create_app(databases[-1], **options), base_url="http://localhost")

    yield client
    for database in databases:
        database.close()
