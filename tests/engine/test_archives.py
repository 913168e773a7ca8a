"""Zip files of domains, good and bad."""

import io
import stat
import struct
import tracemalloc
import zipfile
from random import Random

import pytest

from authoring_tools import FILES, workbook, zipped
from dm_engine.authoring import read_archive, write_archive
from dm_engine.domain import DomainError, DomainFiles, limits

MB = limits.MB


def link():
    entry = zipfile.ZipInfo("tables/more.csv")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def padded_workbook(size):
    with zipfile.ZipFile(io.BytesIO(workbook([["a"]]))) as book:
        return zipped({name: book.read(name) for name in book.namelist()} | {"xl/pad.xml": bytes(size)})


@pytest.mark.parametrize("folder", ["", "library/", "Downloads/my library/", "./", "library\\"])
def test_wrapping_folders_and_litter_make_no_difference(folder):
    litter = {".DS_Store": b"\0", "tables/~$books.xlsx": b"\0", "._domain.yaml": b"\0", "schemas/": b""}
    files = {folder + name: content for name, content in (FILES | litter).items()}
    files[f"__MACOSX/{folder}domain.yaml"] = b"\0\5"
    assert read_archive("d.zip", zipped(files)).contents == FILES


def test_a_download_uploads_as_the_same_version():
    data = write_archive("library", DomainFiles(FILES))
    assert read_archive("d.zip", data).digest == DomainFiles(FILES).digest
    assert "library/schemas/domain.json" in zipfile.ZipFile(io.BytesIO(data)).namelist()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(FILES | {"../up.yaml": b""}), "reaches outside"),
        (lambda: zipped(FILES | {"a/../../up.txt": b""}), "reaches outside"),
        (lambda: zipped(FILES | {"..\\up.yaml": b""}), "reaches outside"),
        (lambda: zipped(FILES | {"/abs.yaml": b""}), "reaches outside"),
        (lambda: zipped(FILES | {"C:/abs.yaml": b""}), "reaches outside"),
        (lambda: zipped(FILES | {link(): b"../elsewhere.csv"}), "is a link"),
        (lambda: zipped(FILES | {"./domain.yaml": b""}), "twice"),
        (lambda: zipped(FILES | {"a\nb.yaml": b""}), "control character"),
        (lambda: zipped(FILES | {"big.bin": Random(0).randbytes(11 * MB)}, method=0), "limit of 10 MB"),
        (lambda: zipped(FILES | {"tables/big.csv": bytes(31 * MB)}), "unpacks to more than"),
        (lambda: zipped(FILES | {"tables/big.xlsx": padded_workbook(31 * MB)}), "unpacks to more than"),
        (lambda: zipped(FILES | {f"{n}.xlsx": padded_workbook(16 * MB) for n in "ab"}), "unpacks to more"),
        (lambda: zipped(FILES | {f"{n}.txt": b"" for n in range(1000)}), "1,000 files"),
        (lambda: zipped(FILES | {f"{n}.yaml": b"" for n in range(200)}), "at most 200"),
        (lambda: zipped(FILES, method=zipfile.ZIP_BZIP2), "compressed in an unusual way"),
        (lambda: zipped({"a/domain.yaml": b"", "b/domain.yaml": b""}), "one at a time"),
        (lambda: zipped({"notes.txt": b""}), "no domain.yaml"),
        (lambda: b"just text", "not a zip file"),
    ],
)
def test_a_bad_archive_is_refused_with_the_cause(make, cause):
    with pytest.raises(DomainError, match=cause):
        read_archive("d.zip", make())


def test_an_entry_that_understates_its_size_is_not_unpacked():
    data = zipped({"domain.yaml": bytes(40 * MB)}).replace(struct.pack("<I", 40 * MB), struct.pack("<I", 9))
    tracemalloc.start()
    with pytest.raises(DomainError, match="damaged"):
        read_archive("d.zip", data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < MB


def test_a_damaged_archive_is_refused_or_gives_whole_files():
    rng, whole = Random(0), zipped(FILES)
    for _ in range(400):
        data = bytearray(whole)
        data[-rng.randrange(1, rng.choice([600, len(data)]))] = rng.randrange(256)
        try:
            files = read_archive("d.zip", bytes(data))
        except DomainError:
            continue
        assert set(files.contents.values()) <= set(FILES.values())
