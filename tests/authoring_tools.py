"""The starter domain with changes, zips and workbooks, for the tests of authoring."""

import io
import zipfile
from datetime import date

import openpyxl

from dm_engine.authoring import check
from dm_engine.authoring.starting import STARTER
from dm_engine.domain import DomainFiles

TODAY = date(2027, 3, 1)
FILES = DomainFiles.from_folder(STARTER).contents


def starter(*edits):
    """Each edit is (file, old, new). With no old, new is the whole file, or None to remove it."""
    files = dict(FILES)
    for name, old, new in edits:
        if old is None:
            files[name] = new.encode() if isinstance(new, str) else new
        else:
            assert old.encode() in files[name], old
            files[name] = files[name].replace(old.encode(), new.encode(), 1)
    return {name: content for name, content in files.items() if content is not None}


def checked(*edits):
    files = starter(*edits)
    sizes = {name: len(content) for name, content in files.items()}
    return check(DomainFiles.from_listing("test", sizes, files.get), TODAY)


def zipped(files, folder="", method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(folder + name if isinstance(name, str) else name, content)
    return buffer.getvalue()


def workbook(*sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()
