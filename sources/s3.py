"""S3-compatible storage. Credentials and the endpoint come from the usual AWS settings."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any
from urllib.parse import quote

from platebank.core.errors import ImageError, UsageError
from platebank.core.paths import is_image_name
from platebank.sources.base import (
    Entry,
    FileChangedError,
    ListingReport,
    Source,
    SourceUnavailableError,
    TransientReadError,
)

try:
    import aiohttp
    import s3fs
    from botocore.exceptions import BotoCoreError, ClientError
    from fsspec.asyn import sync
except ImportError as error:
    raise UsageError("reading s3:// needs platebank's s3 extra: pip install '.[s3]'") from error

_FAULTS = (OSError, BotoCoreError, ClientError, aiohttp.ClientError)


class S3Source(Source):
    """The objects under `bucket/prefix/`, or the one object `bucket/key`. Versions are ETags."""

    def __init__(self, location: str) -> None:
        self._bucket, _, self._key = location.rstrip("/").partition("/")
        if not self._bucket or "@" in self._bucket or ":" in self._bucket:
            raise UsageError(
                "write S3 sources as s3://BUCKET/PREFIX, and give credentials and the endpoint "
                "in AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_ENDPOINT_URL"
            )
        self.uri = f"s3://{quote(location.rstrip('/'))}"
        self.prefix = f"s3://{location.rstrip('/')}/"

    @cached_property
    def _storage(self) -> Any:
        storage = s3fs.S3FileSystem(
            skip_instance_cache=True,
            config_kwargs={"retries": {"mode": "standard", "total_max_attempts": 1}},
        )
        storage.retries = 2  # `Source.read` and the ledger try again too.
        return storage

    def entries(self, report: ListingReport) -> Iterator[Entry]:
        # Page by page, because fsspec's own `find` returns only once it holds every key.
        folder = f"{self._key}/" if self._key else ""
        page: dict[str, Any] = {}
        try:
            if is_image_name(self._key) and (entry := self._examine(self._key)):
                yield entry
            while True:
                reply = self._call("list_objects_v2", Prefix=folder, **page)
                for item in reply.get("Contents", ()):
                    if is_image_name(item["Key"]):
                        yield self._entry(item["Key"], item["Size"], item["ETag"])
                    elif not item["Key"].endswith("/"):
                        report.skipped += 1
                if not reply["IsTruncated"]:
                    return
                page = {"ContinuationToken": reply["NextContinuationToken"]}
        except _FAULTS as error:
            report.add_unreadable(self.uri, str(error))

    def check(self) -> None:
        try:
            reply = self._call("list_objects_v2", Prefix=self._key, MaxKeys=1)
        except _FAULTS as error:
            raise SourceUnavailableError(f"cannot see {self.uri}: {error}") from error
        if not reply.get("Contents"):
            raise SourceUnavailableError(f"cannot see {self.uri}: there is nothing under it")

    def _read(self, entry: Entry) -> bytes:
        key = entry.path.removeprefix(f"s3://{self._bucket}/")
        try:
            data: bytes = sync(self._storage.loop, self._download, key, entry)
        except _FAULTS as error:
            self.check()
            if isinstance(error, FileNotFoundError):
                raise FileChangedError(entry.path, None) from error
            if isinstance(error, PermissionError):
                raise ImageError("unreadable", str(error)) from error
            raise TransientReadError(f"cannot read {entry.path}: {error}") from error
        return data

    async def _download(self, key: str, entry: Entry) -> bytes:
        # One request gives the bytes and their ETag, and a key is never taken for a pattern.
        reply = await self._storage._call_s3("get_object", Bucket=self._bucket, Key=key)
        async with reply["Body"]:
            current = self._entry(key, reply["ContentLength"], reply["ETag"])
            if current != entry:
                raise FileChangedError(entry.path, current)
            return bytes(await reply["Body"].read())

    def _examine(self, key: str) -> Entry | None:
        try:
            reply = self._call("head_object", Key=key)
        except FileNotFoundError:
            return None
        return self._entry(key, reply["ContentLength"], reply["ETag"])

    def _entry(self, key: str, size: int, etag: str) -> Entry:
        return Entry(f"s3://{self._bucket}/{key}", size, etag.strip('"'))

    def _call(self, method: str, **arguments: Any) -> Any:
        return self._storage.call_s3(method, Bucket=self._bucket, **arguments)
