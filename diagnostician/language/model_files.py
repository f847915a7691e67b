"""Where the sentence-embedding model's files are. They are fetched once, and no text is ever sent."""

import hashlib
import logging
import os
from pathlib import Path
from typing import NamedTuple

from diagnostician.errors import NoTextModel
from diagnostician.text_model import DEFAULT_MODEL, NO_MODEL

TOKENIZER = "tokenizer.json"
NETWORKS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")  # The first that a model has is used.

_DEFAULT_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_DEFAULT_SHA256 = (
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
)
_REMEDY = (
    "On a machine with a network, run `diagnostician text-model FOLDER`, copy that folder here, and set "
    f"DIAGNOSTICIAN_TEXT_MODEL to its path. To read by phrases alone, which misses more emergencies, set it "
    f"to {NO_MODEL}."
)

logger = logging.getLogger("diagnostician")


class ModelFiles(NamedTuple):
    network: Path
    tokenizer: Path
    digest: str  # Of both files' content.


def model_files(name: str) -> ModelFiles:
    """The files in a folder, or of a model on the Hugging Face hub."""
    network, tokenizer = _in_folder(Path(name)) if Path(name).is_dir() else _from_hub(name)
    digests = _sha256(network), _sha256(tokenizer)
    for path, found, expected in zip((network, tokenizer), digests, _DEFAULT_SHA256, strict=True):
        if name == DEFAULT_MODEL and found != expected:
            raise unusable(name, f"{path.resolve()} has the wrong SHA-256; delete it, and it is fetched again")
    return ModelFiles(network, tokenizer, hashlib.sha256("".join(digests).encode()).hexdigest())


def unusable(name: str, reason: str) -> NoTextModel:
    return NoTextModel(f"The text model {name} cannot be used: {reason}.\n{_REMEDY}")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _in_folder(folder: Path) -> tuple[Path, Path]:
    network = next((folder / name for name in NETWORKS if (folder / name).is_file()), None)
    if network is None or not (folder / TOKENIZER).is_file():
        raise unusable(str(folder), f"the folder must hold {TOKENIZER} and one of {', '.join(NETWORKS)}")
    return network, folder / TOKENIZER


def _from_hub(name: str) -> tuple[Path, Path]:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError, RemoteEntryNotFoundError

    revision = _DEFAULT_REVISION if name == DEFAULT_MODEL else None

    def first_of(*files: str) -> Path:
        for file in files:  # What is here is used without a word to the hub.
            if isinstance(path := try_to_load_from_cache(name, file, revision=revision), str):
                return Path(path)
        logger.warning("Fetching %s of the text model %s from the Hugging Face hub. This is done once.", files[0], name)
        for file in files:
            try:
                return Path(hf_hub_download(name, file, revision=revision))
            except RemoteEntryNotFoundError:
                continue
        raise unusable(name, f"it has no {' or '.join(files)}")

    try:
        return first_of(*NETWORKS), first_of(TOKENIZER)
    except NoTextModel:
        raise
    except HFValidationError:
        raise unusable(name, "there is no such folder, and it is not the name of a model on the hub") from None
    except Exception as error:  # The hub's client lets errors of its HTTP library through.
        raise unusable(name, f"it could not be fetched from the Hugging Face hub ({type(error).__name__})") from error
