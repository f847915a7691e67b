"""Sentences as unit vectors, by a small model that runs on this machine."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from diagnostician.language.model_files import model_files, unusable

Vectors = NDArray[np.float32]  # (texts, dimensions)

MOST_TOKENS = 256  # What the default model was trained for.
_STRANGERS = ("The train leaves at noon", "She painted the fence", "Add two cups of flour", "Prices rose last year")


class Embedder:
    """Threads may share it, and it survives a fork, since it starts no thread of its own."""

    def __init__(self, name: str) -> None:
        files = model_files(name)
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Or the runtime reports on its use to its makers.
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # Requests already fill the cores.
        try:
            self._session = onnxruntime.InferenceSession(files.network, options, providers=["CPUExecutionProvider"])
            tokenizer = Tokenizer.from_file(str(files.tokenizer))
            tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=MOST_TOKENS)
            self._tokenizer = tokenizer.compile()
        except Exception as error:  # Neither library has a class for a damaged file.
            raise unusable(name, f"its files do not load ({str(error)[:200]})") from error
        self._inputs = [each.name for each in self._session.get_inputs()]
        self.digest = files.digest

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array(list(map(self._embed, texts)))

    def embed_many(self, texts: Sequence[str]) -> Vectors:
        """The same vectors, on every core."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.array(list(pool.map(self._embed, texts)))

    def _embed(self, text: str) -> Vectors:
        # One text a run: a quantised model scales by the whole batch, so a text's neighbours would alter its vector.
        ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vectors = self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def nearness(self, some: Vectors, others: Vectors) -> Vectors:
        """(some, others) cosines, scaled so that unrelated sentences are at 0 whatever the model."""
        cosines: Vectors = some @ others.T
        cosines -= self._floor
        cosines /= 1 - self._floor
        return cosines

    @cached_property
    def _floor(self) -> float:
        vectors = self.embed(_STRANGERS)
        return float((vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean())


@cache
def embedder_of(name: str) -> Embedder:
    """One for each process, whatever the number of domains."""
    return Embedder(name)
