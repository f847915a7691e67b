"""One domain in the studio: its draft, its file and its published versions, kept in step without losing an edit."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from diagnostician.application.catalog import Offer
from diagnostician.application.service import Service
from diagnostician.authoring import differences, edits
from diagnostician.authoring.checking import check, errors_in
from diagnostician.authoring.draft import CASES_ENDING, Data, Draft, Files, draft_of
from diagnostician.authoring.node_listing import outline
from diagnostician.authoring.starting import from_source
from diagnostician.errors import InputError
from diagnostician.formats import Source
from diagnostician.learning.evaluating.saved_cases import cases_path
from diagnostician.store import NotFound
from diagnostician.store.drafts import Drafts, Publication, Publications, Revision, Stale

THE_FILE = "the file"

_converted = lru_cache(maxsize=16)(from_source)


class Workshop:
    """Serves one request. Every write names the revision that its author saw, and fails if that is not the latest."""

    def __init__(self, service: Service, name: str, author: str, paths: Mapping[str, Path] | None = None) -> None:
        """`paths` are the catalog's, where the caller has them already."""
        if not name.isprintable():
            raise NotFound("there is no such domain")
        self.service, self.name, self.author = service, name, author
        self.drafts, self.publications = Drafts(service.database), Publications(service.database)
        self.path = (paths or service.catalog.paths()).get(name)

    @cached_property
    def file_offer(self) -> Offer:
        return self.service.catalog.file_offer(self.name, self.path) if self.path else Offer(self.name)

    @cached_property
    def on_disk(self) -> Files:
        """The file's last good version and its saved cases, as a draft would hold them. Empty if there is none."""
        if not self.path or not self.file_offer.source:
            return {}
        cases = cases_path(self.path)
        return _converted(self.name, self.file_offer.source, cases.read_bytes() if cases.is_file() else b"")

    def published(self, number: int) -> Files:
        """The files of one version in the history."""
        history = self.publications.history(self.name)
        if not 0 < number <= len(history):
            raise NotFound(f"there is no version {number}")
        if (version := history[number - 1].version) is None:
            return self.on_disk
        cases = self.publications.cases(self.name, number)
        return self._stored(version) | ({self.name + CASES_ENDING: cases} if cases else {})

    def history(self) -> Data:
        """The published versions, latest first, and what publishing the draft would change."""
        versions = [each._asdict() for each in reversed(self.publications.history(self.name))]
        return {"versions": versions, **_compared(self.live(), self.draft().files)}

    def changes_in(self, number: int) -> Data:
        """What one version changed for users."""
        after, replaced = self.published(number), self.publications.history(self.name)[number - 1].replaced_file
        return _compared(
            self._stored(replaced) if replaced else self.published(number - 1) if number > 1 else {}, after
        )

    def live(self) -> Files:
        """What users get now."""
        latest = len(self.publications.history(self.name))
        return self.published(latest) if latest else self.on_disk

    def holder(self) -> str | None:
        return "studio" if self.name in self.publications.in_force() else "file" if self.path else None

    def head(self) -> Revision:
        return max(self.drafts.revisions(self.name).values())

    def draft(self, revision: int | None = None) -> Draft:
        """The latest. Raises Stale if `revision` is given and is another."""
        latest = self.head().number
        if revision not in (None, latest):
            raise Stale("somebody else has changed this draft since you last saw it")
        return draft_of(self.name, self.drafts.files(self.name, latest))

    def text(self, file: str) -> Data:
        revision = self.head().number
        return {"revision": revision, "text": self.drafts.files(self.name, revision).get(file, "")}

    def open(self) -> None:
        """Start a draft from what users get, unless there is one. One with no edits of its own follows its file."""
        if self.name not in self.drafts.names():
            if not (files := self.live()):
                raise NotFound(self.file_offer.error or f"unknown domain '{self.name[:80]}'")
            self.drafts.create(self.name, draft_of(self.name, files).files, self.author, self._keep_file())
        elif self.diverged():
            head = self.head().number
            mine = self.drafts.files(self.name, head)
            if mine == self.on_disk or (self.holder() == "file" and mine == self.file_before()):
                with suppress(Stale):
                    self._take_file(head, self.on_disk, THE_FILE, "Follow the file")

    def delete(self, revision: int) -> None:
        if self.publications.history(self.name):
            raise InputError(
                "a domain that has been published keeps its draft; withdraw it or undo your changes instead"
            )
        self.drafts.delete(self.name, revision)

    def diverged(self) -> bool:
        """Whether the file has edits that the draft has not taken account of."""
        return bool(self.on_disk) and self.drafts.file_version(self.name) != self._snapshot.version

    def file_before(self) -> Files:
        version = self.drafts.file_version(self.name)
        return self._stored(version) if version else {}

    def changes_in_file(self) -> Data:
        return _compared(self.file_before(), self.on_disk)

    def resolve(self, revision: int, keep: str) -> None:
        mine = self.draft(revision).files
        if not self.diverged():
            raise InputError("the file has no new edits")
        both = differences.merged(self.file_before(), self.on_disk, mine, THE_FILE)
        files = {"both": both, "file": self.on_disk, "draft": mine}[keep]
        self._take_file(revision, files, self.author, "Take in the file's edits")

    def edit(self, revision: int, changes: Sequence[Mapping[str, Any]]) -> None:
        draft, summary = edits.apply(self.draft(revision), changes)
        self._save(revision, draft.files, summary)

    def write(self, revision: int, file: str, text: str | None, base: str | None) -> None:
        """Replace one file's text, errors and all, or remove it. Given the `base` that was edited, merge into it."""
        files = self.draft(revision).files
        if base is not None and text is not None:
            files.setdefault(file, "")
            files = differences.merged(files | {file: base}, files, files | {file: text}, self.head().author)
        elif text is None:
            files.pop(file, None)
        else:
            files[file] = text
        self._save(revision, files, f"{'Remove' if text is None else 'Edit'} {file}")

    def step(self, revision: int, forward: bool) -> None:
        """Undo and redo are revisions too, so other authors see them like any edit."""
        self.draft(revision)
        kept = self.drafts.revisions(self.name)
        target = kept.get((kept[revision].redo_to if forward else kept[revision].undo_to) or 0)
        if target is None:
            raise InputError(f"there is nothing to {'redo' if forward else 'undo'}")
        steps = (revision, target.redo_to) if forward else (target.undo_to, revision)
        files = self.drafts.files(self.name, target.number)
        self.drafts.save(self.name, revision, files, self.author, target.summary, steps)

    def restore(self, revision: int, number: int | None) -> None:
        """Put a published version, or else the current one, in the draft."""
        files = self.live() if number is None else self.published(number)
        self._save(revision, files, f"Go back to {f'version {number}' if number else 'what users get'}")
        self.open()

    def publish(self, revision: int, after: int, note: str) -> Data:
        """The result of `check`. Nothing is published unless it passes."""
        draft = self.draft(revision)
        if self.diverged():
            raise InputError("the file was edited outside the studio; decide what to do with those edits first")
        if (result := check(draft))["ok"]:
            with self.service.database.transaction():
                self.drafts.hold(self.name, revision)
                self.service.versions.keep(draft.source)
                cases = draft.files.get(draft.cases_file, "")
                self._record(after, draft.source.version, note, cases)
        return result

    def roll_back(self, revision: int, after: int, number: int | None) -> None:
        """Give users an earlier version, or with no `number` the file. A draft with no edits of its own follows."""
        untouched = self.draft(revision).files == self.live()
        files, version, note = self.on_disk, None, "Hand back to the file" if self.path else "Withdraw"
        if number is not None:
            files, note = self.published(number), f"Roll back to version {number}"
            version = self.publications.history(self.name)[number - 1].version
        with self.service.database.transaction():
            cases = files.get(self.name + CASES_ENDING, "")
            self._record(after, version, note, cases)
            if untouched and files:
                self._save(revision, files, note)

    def state(self) -> Data:
        """What the editor shows around its views."""
        kept = self.drafts.revisions(self.name)
        head = max(kept.values())
        draft, redo = draft_of(self.name, self.drafts.files(self.name, head.number)), kept.get(head.redo_to or 0)
        return {
            "name": self.name,
            "revision": head.number,
            "undo": head.summary if head.undo_to in kept else None,
            "redo": redo.summary if redo else None,
            "files": list(dict.fromkeys([*(file for file, _ in draft.source.files), draft.cases_file])),
            "problems": [] if draft.is_empty else [problem._asdict() for problem in errors_in(draft)],
            "editable": draft.is_editable,
            **outline(draft),
            **self.status(draft.files),
        }

    def status(self, files: Files | None) -> Data:
        """Who holds the current version, and what waits for attention. `files` are the draft's, if there is one."""
        holder = self.holder()
        idle = files is None or (holder == "file" and files == self.file_before())
        return {
            "holder": holder,
            "file": f"the {'folder' if self.path.is_dir() else 'file'} {self.path.name}" if self.path else None,
            "file_error": self.file_offer.error,
            "version": len(self.publications.history(self.name)),
            "unpublished": not idle and files != self.live(),
            "diverged": not idle and self.diverged(),
        }

    def missed(self, revision: int) -> Data:
        """What others did after this revision."""
        kept = self.drafts.revisions(self.name)
        later = [each for each in kept.values() if each.number > revision]
        before, after = self.drafts.files(self.name, revision), self.drafts.files(self.name, max(kept))
        shown = _compared(before, after) if before else {"changes": [each.summary for each in later], "lines": ""}
        return {"authors": sorted({each.author for each in later}), **shown}

    def _record(self, after: int, version: str | None, note: str, cases: str) -> None:
        replaced = self._keep_file() if self.holder() == "file" else None
        self.publications.add(
            self.name, Publication(after + 1, version, self.author, time.time(), note, replaced), cases
        )

    def _save(self, revision: int, files: Files, summary: str) -> None:
        if (files := draft_of(self.name, files).files) != self.draft(revision).files:
            self.drafts.save(self.name, revision, files, self.author, summary)

    def _take_file(self, revision: int, files: Files, author: str, summary: str) -> None:
        with self.service.database.transaction():
            self.drafts.hold(self.name, revision)
            if files != self.drafts.files(self.name, revision):
                self.drafts.save(self.name, revision, draft_of(self.name, files).files, author, summary)
            self.drafts.set_file_version(self.name, self._keep_file())

    @cached_property
    def _snapshot(self) -> Source:
        return Source(self.name, tuple(sorted((file, text.encode()) for file, text in self.on_disk.items())))

    def _keep_file(self) -> str | None:
        """Store the file as it is now, to tell later what was edited in it."""
        if not self.on_disk:
            return None
        self.service.versions.keep(self._snapshot)
        return self._snapshot.version

    def _stored(self, version: str) -> dict[str, str]:
        return {file: data.decode() for file, data in self.service.versions.source(version).files}


def _compared(before: Files, after: Files) -> Data:
    return {"changes": differences.changes(before, after), "lines": differences.changed_lines(before, after)}
