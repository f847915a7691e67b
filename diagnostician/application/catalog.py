"""The domains on offer. An edited file takes effect at once, and a broken one keeps its last good version.

A version published in the studio takes the place of the file. The database says which, so all workers agree.
"""

import logging
import threading
from collections import OrderedDict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from diagnostician.api import Model
from diagnostician.application.settings import Settings
from diagnostician.domain import Domain
from diagnostician.errors import FileError, InputError, suggestion
from diagnostician.formats import Source, bundled, find_models, read_source
from diagnostician.formats.source import model_files
from diagnostician.store import NotFound, Versions
from diagnostician.store.drafts import Publications

KEPT_MODELS = 64

logger = logging.getLogger("diagnostician")


@dataclass(frozen=True)
class Offer:
    """`source` is the last version that loaded, if any did, and `error` is what is wrong with the present one."""

    name: str
    source: Source | None = None
    error: str = ""
    stamp: object = None


class Catalog:
    def __init__(self, settings: Settings, versions: Versions) -> None:
        self.settings, self.versions = settings, versions
        self.publications = Publications(versions.database)
        self._files: dict[str, Offer] = {}
        self._published: dict[str, Offer] = {}
        self._models: OrderedDict[str, Model] = OrderedDict()
        self._lock = threading.Lock()

    def offers(self) -> list[Offer]:
        """The administrator's and the authors' domains, and then the bundled ones."""
        paths, published = self.paths(), self.publications.in_force()
        names = [*(name for name in published if name not in paths), *paths]
        return [self._offer(name, paths.get(name), published.get(name)) for name in names]

    def listing(self) -> dict[str, Any]:
        offers = self.offers()
        return {
            "domains": [
                domain_info(each.name, self.model(each.source.version, each.source).domain)
                for each in offers
                if each.source
            ],
            "broken": [each.name for each in offers if not each.source],
        }

    def prepare(self) -> None:
        """Compile every domain and make it ready for text. Raises NoTextModel if the model cannot be had."""
        for offer in self.offers():
            if offer.source:
                self.model(offer.source.version, offer.source).prepare_reading()

    def current(self, name: str) -> Source:
        """The version that a new session starts on."""
        paths, published = self.paths(), self.publications.in_force()
        if name not in paths and name not in published:
            raise NotFound(f"unknown domain '{name[:80]}'{suggestion(name, [*published, *paths])}")
        source = self._offer(name, paths.get(name), published.get(name)).source
        if source is None:
            raise InputError(f"the domain '{name}' has errors; its author can list them with `diagnostician check`")
        return source

    def model(self, version: str, source: Source | None = None) -> Model:
        """A version, compiled. Without a `source` it comes from the database."""
        with self._lock:
            if version in self._models:
                self._models.move_to_end(version)
                return self._models[version]
        model = Model((source or self.versions.source(version)).compile())
        with self._lock:
            self._models[version] = model
            if len(self._models) > KEPT_MODELS:
                self._models.popitem(last=False)
        return model

    def paths(self) -> dict[str, Path]:
        """Each domain's file or folder, whether or not the studio has taken its place."""
        folder = self.settings.domains
        own = find_models(folder) if folder and folder.is_dir() else {}
        return own | {name: path for name, path in bundled().items() if name not in own}

    def _offer(self, name: str, path: Path | None, version: str | None) -> Offer:
        before, from_file = self._files.get(name), self.file_offer(name, path) if path else Offer(name)
        if version is None:
            return from_file
        if path and before and before is not from_file:
            logger.warning("%s changed, but users get the version published in the studio; resolve it there", path)
        if self._published.get(name, Offer(name)).stamp != version:
            try:
                self._published[name] = Offer(name, self._ready(self.versions.source(version)), "", version)
            except InputError as error:  # A later release may refuse what an earlier one took.
                self._published[name] = Offer(name, None, str(error), version)
        return self._published[name]

    def file_offer(self, name: str, path: Path) -> Offer:
        known, stamp = self._files.get(name, Offer(name)), None
        try:
            stamp = [(file, (status := file.stat()).st_mtime_ns, status.st_size) for file in model_files(path)]
            if stamp == known.stamp:
                return known
            offer = Offer(name, self._load(path), "", stamp)
        except Exception as error:  # Whatever one domain does, the others stay up.
            expected = isinstance(error, InputError | OSError)
            logger.warning("The domain %s did not load:\n%s", name, error, exc_info=not expected)
            offer = replace(known, error=str(error), stamp=stamp)
        self._files[name] = offer
        return offer

    def _load(self, path: Path) -> Source:
        source = read_source(path)
        if path.parent == self.settings.domains and (self.settings.causes or self.settings.findings):
            try:
                return self._ready(replace(source, causes=self.settings.causes, findings=self.settings.findings))
            except FileError:
                raise
            except InputError as error:
                logger.warning("%s keeps its own roles: %s", path.name, error)
        return self._ready(source)

    def _ready(self, source: Source) -> Source:
        """Compile and plan now, so that no user's first turn waits for it or meets an error."""
        self.model(source.version, source).turn()
        return source


def domain_info(name: str, domain: Domain) -> dict[str, Any]:
    words = {key: getattr(domain, key) for key in ("title", "about", "notice", "opening", "language")}
    counts = {"causes": len(domain.causes), "findings": len(domain.findings), "has_repairs": bool(domain.repairs)}
    return {"name": name, **words, **counts, "has_words": domain.has_words}
