"""A domain as a zip file. It is read in memory, so no entry can ever be written anywhere."""

import io
import re
import stat
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from dm_engine.authoring.schemas import schema_files
from dm_engine.backends.workbooks import WORKBOOK
from dm_engine.domain import DomainFiles, zips
from dm_engine.domain.files import is_litter
from dm_engine.domain.mistakes import refusal

LONGEST_PATH = 250


def read_archive(name: str, data: bytes) -> DomainFiles:
    """The files of the one domain in a zip, however many folders are wrapped around it."""
    with zips.opened(name, data, "a zip file") as archive:
        entries: dict[str, ZipInfo] = {}
        for entry in archive.infolist():
            parts = _parts(name, entry)
            if entry.filename.endswith(("/", "\\")) or any(map(is_litter, parts)):
                continue
            if entries.setdefault(path := "/".join(parts), entry) is not entry:
                raise refusal(name, f"it holds {path!r} twice. Make the zip again.")
        root = _root(name, list(entries))
        inside = {path.removeprefix(root): entry for path, entry in entries.items() if path.startswith(root)}
        sizes = {path: entry.file_size for path, entry in inside.items()}
        files = DomainFiles.from_listing(
            name, sizes, lambda path: zips.member(archive, inside[path].filename)
        )
        total = zips.unpacked_size(archive)
    for path, content in files.contents.items():
        if path.endswith(".xlsx"):
            with zips.opened(path, content, WORKBOOK) as workbook:
                zips.check_unpacked(name, total := total + zips.unpacked_size(workbook))
    return files


def write_archive(folder: str, files: DomainFiles) -> bytes:
    """The domain in a folder, with the schemas for editors. The same files always give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in (files.contents | schema_files()).items():
            entry = ZipInfo(f"{folder}/{path}")
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return buffer.getvalue()


def _parts(name: str, entry: ZipInfo) -> list[str]:
    path = entry.orig_filename.replace("\\", "/")  # As Windows PowerShell writes them.
    shown = repr(path[:LONGEST_PATH])
    if ".." in path.split("/") or re.match("/|[A-Za-z]:", path):
        raise refusal(name, f"{shown} reaches outside the domain's folder. Zip the folder itself.")
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise refusal(name, f"{shown} is a link. Put the file itself in its place.")
    if len(path) > LONGEST_PATH or re.search(r"[\x00-\x1f]", path):
        raise refusal(name, f"{shown} is too long a name, or holds a control character. Rename it.")
    return [part for part in path.split("/") if part not in ("", ".")]


def _root(name: str, paths: list[str]) -> str:
    """The folder with domain.yaml in it, or with a misnamed one, which the check then points out."""
    for pattern in r"(.*/)?domain\.yaml", r"(?i)(.*/)?domain\.ya?ml(\.txt)?":
        roots = sorted({match[1] or "" for path in paths if (match := re.fullmatch(pattern, path))}, key=len)
        if beside := [root for root in roots if not root.startswith(roots[0])]:
            raise refusal(name, f"it holds the domains {roots[0]} and {beside[0]}. Zip one at a time.")
        if roots:
            return roots[0]
    raise refusal(name, "it holds no domain.yaml. Zip the folder that has one.")
