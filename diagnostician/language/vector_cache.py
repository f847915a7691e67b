"""The vectors of a domain's texts, kept on disk by content. Users' messages never come here."""

import hashlib
import logging
import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from platformdirs import user_cache_path

from diagnostician.language.embedder import Embedder, Vectors

SPARE = 5000  # Vectors kept for a domain's other versions and drafts.
NOTICEABLE = 1000  # So many texts take seconds, and whoever waits is told why.

logger = logging.getLogger("diagnostician")


def vectors_of(texts: Sequence[str], embedder: Embedder, domain_name: str) -> Vectors:
    """Only texts that no version of this domain had before are embedded."""
    name = _key(embedder.digest + domain_name)
    path = user_cache_path("diagnostician", appauthor=False) / "vectors" / f"{name:016x}.npz"
    keys, known = list(map(_key, texts)), _load(path)
    missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    if missing:
        level = logging.WARNING if len(missing) >= NOTICEABLE else logging.INFO
        logger.log(level, "Embedding %d texts of %s. This is done once.", len(missing), domain_name)
        # Rounded as on disk, so that a first start reads as every later one does.
        known |= zip(missing, embedder.embed_many(list(missing.values())).astype(np.float16), strict=True)
        kept = list(dict.fromkeys([*keys, *known]))[: len(keys) + SPARE]
        try:
            _save(path, {key: known[key] for key in kept})
        except OSError as error:
            logger.warning("The next start will be slow too, since %s cannot be written: %s", path, error.strerror)
    return np.array([known[key] for key in keys], np.float32)


def _key(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())


def _load(path: Path) -> dict[int, Vectors]:
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(path) as saved:
        return dict(zip(saved["keys"].tolist(), saved["vectors"], strict=True))
    return {}


def _save(path: Path, vectors: dict[int, Vectors]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:  # Another worker may be reading.
        np.savez(Path(folder, path.name), keys=np.array(list(vectors), np.uint64), vectors=list(vectors.values()))
        os.replace(Path(folder, path.name), path)
