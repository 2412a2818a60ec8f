"""Against a real S3 server, moto, on loopback."""

import json
import os
import uuid

import boto3
import pytest
from moto.s3.models import s3_backends
from moto.server import ThreadedMotoServer

from platebank.core.errors import UsageError
from platebank.sources import (
    FileChangedError,
    ListingReport,
    SourceUnavailableError,
    open_source,
    resolve_sources,
)
from tests.services import free_port
from tests.workers import standin
from tests.workers.cluster import Cluster


@pytest.fixture(scope="module")
def client():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            patch.delenv(name)
        patch.setenv("AWS_ACCESS_KEY_ID", "testing")
        patch.setenv("AWS_SECRET_ACCESS_KEY", "testing")
        patch.setenv("AWS_DEFAULT_REGION", "us-east-1")
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("AWS_CONFIG_FILE", os.devnull)
        patch.setenv("AWS_SHARED_CREDENTIALS_FILE", os.devnull)
        server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
        server.start()
        patch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.get_host_and_port()[1]}")
        yield boto3.client("s3")
        server.stop()


@pytest.fixture
def bucket(client):
    name = uuid.uuid4().hex
    client.create_bucket(Bucket=name)
    return name


def listing(url):
    (source,) = resolve_sources([url])
    report = ListingReport()
    return open_source(source.uri), list(source.entries(report)), report


def test_a_prefix_is_listed_and_read(client, bucket):
    images = {f"bank/{name}.jpg": name.encode() for name in ("a", "[*]?b+ %41", "گیت/c", *"defgh")}
    others = {"bank/notes.txt": b"", "bank/folder/": b"", "bank2/d.jpg": b""}
    for key, data in (images | others).items():
        client.put_object(Bucket=bucket, Key=key, Body=data)
    source, entries, report = listing(f"s3://{bucket}/bank/")
    assert dict(zip((entry.path for entry in entries), source.read_many(entries), strict=True)) == {
        f"s3://{bucket}/{key}": data for key, data in images.items()
    }
    assert (report.skipped, report.unreadable) == (1, 0)
    assert [entry.size for entry in listing(f"s3://{bucket}/bank/a.jpg")[1]] == [1]


def test_listing_goes_past_the_first_page(bucket):
    (account,) = s3_backends.values()
    for number in range(1003):
        account["aws"].put_object(bucket, f"{number}.jpg", b"")
    assert len(set(listing(f"s3://{bucket}")[1])) == 1003


def test_changed_and_removed_objects_are_told_from_a_missing_bucket(client, bucket):
    for key in ("a.jpg", "b.jpg"):
        client.put_object(Bucket=bucket, Key=key, Body=b"old")
    source, entries, _ = listing(f"s3://{bucket}")
    client.put_object(Bucket=bucket, Key="a.jpg", Body=b"new")
    client.delete_object(Bucket=bucket, Key="b.jpg")
    changed, removed = source.read_many(entries)
    assert source.read(changed.current) == b"new"
    assert isinstance(removed, FileChangedError)
    assert removed.current is None

    client.delete_object(Bucket=bucket, Key="a.jpg")
    client.delete_bucket(Bucket=bucket)
    with pytest.raises(SourceUnavailableError):
        source.read(entries[0])
    assert listing(f"s3://{bucket}")[2].unreadable == 1


def test_a_server_that_is_down_blames_no_image(client, bucket, monkeypatch):
    client.put_object(Bucket=bucket, Key="a.jpg", Body=b"a")
    source, (entry,), _ = listing(f"s3://{bucket}")
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{free_port()}")
    with pytest.raises(SourceUnavailableError):
        source.read(entry)


def test_forked_processes_scan_a_bucket_once(client, bucket, tmp_path, sqlite_url):
    for number in range(30):
        client.put_object(Bucket=bucket, Key=f"{number}.jpg", Body=str(number).encode())
    with Cluster(tmp_path, sqlite_url) as laptop:
        laptop.run("scan", f"s3://{bucket}", "--jobs", 2)
        assert "30 files unchanged" in laptop.run("scan", f"s3://{bucket}/")
        records = map(json.loads, laptop.output("export").splitlines())
    assert {record["path"]: record["plates"][0]["text"] for record in records} == {
        f"s3://{bucket}/{number}.jpg": standin.text_of(number) for number in range(30)
    }


@pytest.mark.parametrize("url", ["s3://key:secret@bucket/a", "s3://key:se/cret@bucket/a"])
def test_credentials_in_the_url_are_refused_without_echo(url):
    with pytest.raises(UsageError) as refusal:
        resolve_sources([url])
    assert "cret" not in str(refusal.value)
