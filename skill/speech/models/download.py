"""Fetches a file from the model hub: resumable, and checked before it counts."""

# No library fits. After a quit, huggingface_hub, pooch and parfive start again, and pypdl resumes
# only in segments that it then copies, which takes more disk.
import hashlib
import os
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urljoin

import requests

LARGEST_DOWNLOAD = 500_000_000
_TIMEOUT, _TRIES, _MOST_REDIRECTS, _CHUNK = 30, 3, 5, 1 << 16
_PLAIN = {"Accept-Encoding": "identity"}

Progress = Callable[[int, int], None]  # bytes so far, and in all


class SetupError(RuntimeError):
    """The message names the cause."""


def hub_url(repository: str, name: str) -> str:
    endpoint = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    return f"{endpoint}/{repository}/resolve/main/{name}"


def download(url: str, folder: Path, progress: Progress, largest: int = LARGEST_DOWNLOAD) -> Path:
    """What has arrived is kept in `folder`, so that another try goes on from there."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / url.rsplit("/", 1)[1]
    try:
        size, digest = _promised(url)
        if size > largest:
            raise SetupError(f"{path.name} is over {largest // 1_000_000} MB")
        for tries_left in reversed(range(_TRIES)):
            try:
                _fetch_rest(url, path, size, progress)
                break
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                if not tries_left:
                    raise
    except requests.HTTPError as error:
        status = error.response.status_code if error.response is not None else "an error"
        raise SetupError(f"the server answered {status} for {path.name}") from None
    except requests.RequestException:
        raise SetupError(f"the network failed for {path.name}; run setup again to resume") from None
    if path.stat().st_size != size or (digest and digest != _digest_like(digest, path)):
        path.unlink()
        raise SetupError(f"{path.name} arrived damaged; run setup again")
    return path


def _promised(url: str) -> tuple[int, str | None]:
    """The hub names a file's size and checksum before it redirects to the content."""
    digest = None
    for _ in range(_MOST_REDIRECTS):
        response = requests.head(url, headers=_PLAIN, timeout=_TIMEOUT)
        response.raise_for_status()
        headers = response.headers
        tag = headers.get("X-Linked-Etag") or (
            "" if response.is_redirect else headers.get("ETag", "")
        )
        found = re.fullmatch(r'(?:W/)?"?([0-9a-f]{64}|[0-9a-f]{40})"?', tag)
        digest = digest or (found[1] if found else None)
        if size := headers.get("X-Linked-Size") or (
            not response.is_redirect and headers.get("Content-Length")
        ):
            return int(size), digest
        url = urljoin(url, headers.get("Location", ""))
    raise SetupError(f"the server gives no size for {url}")


def _fetch_rest(url: str, path: Path, size: int, progress: Progress) -> None:
    have = path.stat().st_size if path.exists() else 0
    if have >= size and path.exists():
        return
    headers = {**_PLAIN, **({"Range": f"bytes={have}-"} if have else {})}
    with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT) as response:
        response.raise_for_status()
        with path.open("ab" if response.status_code == 206 else "wb") as file:
            for chunk in response.iter_content(_CHUNK):
                file.write(chunk)
                if file.tell() > size:
                    break
                progress(file.tell(), size)


def _digest_like(promised: str, path: Path) -> str:
    """SHA-256 for the hub's large files, and git's blob id for its small ones."""
    is_blob = len(promised) == 40
    start = hashlib.sha1(b"blob %d\0" % path.stat().st_size) if is_blob else hashlib.sha256()
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: start).hexdigest()
