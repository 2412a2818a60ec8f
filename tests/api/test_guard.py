import re

import pytest

TOKEN = "a-long-enough-secret"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("LOCALHOST", 200),
        ("127.0.0.1:1", 200),
        ("[::1]:8000", 200),
        ("example.com", 400),
        ("localhost.example.com:8000", 400),
        ("localhost:80@example.com", 400),
        ("", 400),
    ],
)
def test_only_loopback_names_are_served(connect, sqlite_recorder, host, status):
    client = connect(sqlite_recorder)
    for url in ("/", "/v1/detections", "/healthz"):
        assert client.get(url, headers={"host": host}).status_code == status


def test_a_token_guards_everything_but_the_probes(connect, sqlite_recorder):
    client = connect(sqlite_recorder, token=TOKEN, hosts=None)
    documented = client.app.openapi()["paths"]
    pages = "/", "/images", "/images/1", "/runs", "/runs/1", "/statistics", "/docs"
    for path in (*documented, *pages, "/openapi.json", "/static/site.css", "/no/such/page"):
        url = re.sub("{.*}", "1", path)
        expected = 200 if path in ("/healthz", "/readyz") else 401
        assert client.get(url).status_code == expected, url
        assert client.get(url, headers={"authorization": f"Bearer {TOKEN}"}).status_code != 401

    assert client.get("/").headers["www-authenticate"].startswith("Basic ")
    assert client.get("/", auth=("anyone", TOKEN), headers={"host": "a.example"}).status_code == 200
    for wrong in (
        TOKEN,
        f"Bearer {TOKEN}x",
        f"Bearer {TOKEN[:-1]}",
        "Basic !",
        "Basic é",
        "Bearer",
    ):
        assert client.get("/", headers={"authorization": wrong.encode()}).status_code == 401


def test_answers_are_kept_from_caches_and_other_sites(connect, sqlite_recorder):
    headers = connect(sqlite_recorder).get("/").headers
    assert headers["cache-control"] == "no-store"
    assert headers["cross-origin-resource-policy"] == "same-origin"
    assert headers["content-security-policy"].startswith("default-src 'none'")
