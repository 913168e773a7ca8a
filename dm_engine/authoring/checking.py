"""Checks every file of a domain without training, and goes on past a mistake wherever it can."""

from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from random import Random

from dm_engine.authoring import layout
from dm_engine.authoring.archives import read_archive
from dm_engine.authoring.rehearsal import Rehearsal
from dm_engine.backends import Backends, read_backends
from dm_engine.backends.spec import FILE as BACKENDS
from dm_engine.backends.tables import read_table, table_files
from dm_engine.domain import BUNDLED, Domain, DomainError, DomainFiles, limits
from dm_engine.domain.mistakes import Mistake, Mistakes, Place, refusal
from dm_engine.domain.schema import DomainFile
from dm_engine.graph import rule_graph
from dm_engine.understanding.lexicon import Lexicon
from dm_engine.understanding.reading import Reader
from dm_engine.understanding.schema import DomainWords, Language
from dm_engine.understanding.templates import MOST_WORDINGS, sample
from dm_engine.wording import Wording

SENTENCES = ("examples", "answers", "patterns", "openers", "requests", "out_of_scope")
"""The keys of understanding files whose choices are drawn from, and never all written out."""


@dataclass(frozen=True)
class Report:
    domain: Domain | None
    """None if there are errors."""
    errors: tuple[Mistake, ...]
    warnings: tuple[Mistake, ...] = ()

    def accepted(self) -> Domain:
        if self.domain is None:
            raise DomainError(*self.errors)
        return self.domain

    @property
    def summary(self) -> str:
        warnings = f", {_count(self.warnings, 'warning')}" if self.warnings else ""
        if self.domain is None:
            return f"{_count(self.errors, 'error')}{warnings}."
        domain = self.domain
        sizes = f"{_count(domain.tasks, 'task')} and {_count(domain.scenarios, 'scenario')}"
        return f"{domain.name} is ready: {sizes} in {', '.join(domain.languages)}{warnings}."


def check_source(source: str, today: date) -> Report:
    """Check a folder, a zip file, or a bundled domain by its name."""
    path = Path(source)
    try:
        if path.is_file() and path.name != "domain.yaml":
            with path.open("rb") as file:
                return check(read_archive(path.name, file.read(limits.ARCHIVE_BYTES + 1)), today)
        folder = path.parent if path.is_file() else path if path.is_dir() else BUNDLED.get(source)
        if folder is None:
            raise refusal(source, "there is no such folder or file. `turnlab domain new` starts a domain.")
        return check(DomainFiles.from_folder(folder), today)
    except OSError as error:
        return Report(None, (Mistake(source, None, f"this cannot be read: {error.strerror}."),))
    except DomainError as error:
        return Report(None, error.mistakes)


def check(files: DomainFiles, today: date) -> Report:
    errors, warnings = Mistakes(), Mistakes()
    expected = layout.expected_files(
        _declared(files, "domain", "languages"), _declared(files, "backends", "tables")
    )
    misses = dict(layout.near_misses(files, expected))
    errors += misses
    for name in files.contents:
        if name in expected and (kind := layout.kind_of_file(name)):
            with errors.gathering():
                files.read(name, layout.KINDS[kind])
    domain = None
    with errors.gathering():
        domain = _sound_part(files, errors)
        _check_layers(domain, today, errors, warnings)
    # A file that is misnamed is also missing, which would say the same again.
    errors = Mistakes(error for error in errors if _subject(error) not in misses.values())
    if not errors:
        warnings += layout.unread(files, expected)
    return Report(None if errors else domain, _ordered(errors), _ordered(warnings))


def _subject(error: Mistake) -> str:
    """The file that an error is about. A missing table is reported where it is declared."""
    if error.file == BACKENDS and len(error.place) == 2 and error.place[0] == "tables":
        return table_files(str(error.place[1]))[0]
    return error.file


def _declared(files: DomainFiles, kind: str, key: str) -> list[str]:
    """The names under a top-level key, even if the rest of the file is wrong."""
    with Mistakes().gathering():
        content = files.document(f"{kind}.yaml").value
        if isinstance(content, dict) and isinstance(names := content.get(key), list | dict):
            return [name for name in names if isinstance(name, str)][: limits.FILES]
    return []


def _sound_part(files: DomainFiles, errors: Mistakes) -> Domain:
    """The domain without its faulty names files and scenarios, so that the rest can still be checked."""
    spec = files.read("domain.yaml", DomainFile)
    files.refuse("domain.yaml", spec.mistakes())
    while True:
        try:
            return Domain(files)
        except DomainError as error:
            errors += error.mistakes
            faulty = {mistake.file for mistake in error.mistakes}
            files = DomainFiles({name: data for name, data in files.contents.items() if name not in faulty})


def _check_layers(domain: Domain, today: date, errors: Mistakes, warnings: Mistakes) -> None:
    graph = backends = None
    wordings = []
    with errors.gathering():
        graph = rule_graph(domain)
    with errors.gathering():
        try:
            backends = Backends(domain)
        except DomainError:
            for table, columns in read_backends(domain).tables.items():
                with errors.gathering():
                    read_table(domain, table, columns)
            raise
    for language in domain.languages:
        with errors.gathering():
            wordings.append(Wording(domain, language))
        with errors.gathering():
            _check_understanding(domain, language)
    if graph:
        Rehearsal(domain, graph, backends, wordings, today, errors, warnings).run()


def _check_understanding(domain: Domain, language: str) -> None:
    rng = Random(0)
    for folder, model in ("understanding", DomainWords), ("languages", Language):
        if (name := f"{folder}/{language}.yaml") not in domain.files:
            continue
        count = 0
        for place, phrase in _phrases(domain.files.read(name, model).model_dump(), ()):
            if (count := count + len(sample(phrase, MOST_WORDINGS, rng))) > limits.WORDINGS:
                message = f"by here the file's choices make over {limits.WORDINGS:,} phrases. Use fewer."
                raise domain.files.error(name, place, message)
    Reader(Lexicon(domain, language), (), ())


def _phrases(value: object, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if isinstance(inner, dict) or key not in SENTENCES or len(place) > 2 or place == ("slots",):
                yield from _phrases(inner, (*place, key))
    elif isinstance(value, tuple):
        yield from ((place, phrase) for phrase in value)


def _count(things: Sized, noun: str) -> str:
    return f"{len(things)} {noun}{'' if len(things) == 1 else 's'}"


def _ordered(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    return tuple(
        sorted(dict.fromkeys(mistakes), key=lambda m: (m.file != "domain.yaml", m.file, m.line or 0))
    )
