"""Zip files from outside, which domain archives and workbooks both are. Nothing is unpacked to disk."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from dm_engine.domain import limits
from dm_engine.domain.mistakes import DomainError, refusal

DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
ENCRYPTED = 0x1


def check_size(name: str, size: int) -> None:
    if size > limits.ARCHIVE_BYTES:
        raise refusal(name, f"this file is larger than the limit of {limits.ARCHIVE_BYTES // limits.MB} MB.")


@contextmanager
def opened(name: str, data: bytes, what: str) -> Iterator[ZipFile]:
    """The archive, if its table of contents is within the limits. ``what`` it should be is for messages."""
    check_size(name, len(data))
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            if len(entries) > limits.ARCHIVE_ENTRIES:
                raise refusal(name, f"it holds more than the limit of {limits.ARCHIVE_ENTRIES:,} files.")
            check_unpacked(name, unpacked_size(archive))
            for entry in entries:
                if entry.flag_bits & ENCRYPTED:
                    raise refusal(name, "it is protected by a password. Save it without one.")
                # Only for these methods does Python limit how much one read unpacks.
                if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise refusal(name, "it is compressed in an unusual way. Use the standard one, deflate.")
            yield archive
    except DomainError:
        raise
    except DAMAGE:
        raise refusal(name, f"this is not {what}, or it is damaged.") from None


def unpacked_size(archive: ZipFile) -> int:
    return sum(entry.file_size for entry in archive.infolist())


def check_unpacked(name: str, size: int) -> None:
    if size > limits.UNPACKED_BYTES:
        raise refusal(name, f"it unpacks to more than the limit of {limits.UNPACKED_BYTES // limits.MB} MB.")


def member(archive: ZipFile, name: str) -> bytes:
    """Never unpacks more than the size that the entry declares, which `ZipFile.read` would."""
    with archive.open(name) as file:
        return file.read(archive.getinfo(name).file_size + 1)
