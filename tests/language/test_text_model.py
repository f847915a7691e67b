"""Getting the sentence-embedding model, doing without it, and teaching it by examples."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import diagnostician
from diagnostician.errors import NoTextModel
from diagnostician.language import embedder, model_files
from tests.support.talking import Talk

GARDEN = """
format: 1
language: {language}
causes_are: exclusive
causes:
  drought: {{prior: 1, leads_to: {{wilting: 90%}}}}
  pests: {{prior: 1, leads_to: {{holes: 90%}}}}
findings:
  wilting:
    also: [wilt]
    examples: [the leaves are drooping, my plant has gone limp and floppy, the stems hang down]
  holes:
    examples: [something is eating the leaves, there are bite marks in the foliage]
"""


def run(*arguments, cwd=None, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], env=os.environ | environment, cwd=cwd, capture_output=True, text=True
    )


@pytest.fixture
def offline(tmp_path):
    """The environment of a machine that has neither the model nor a network."""
    return {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "empty")}


def test_examples_teach_wordings_that_share_no_phrase(model_of):
    model = model_of(GARDEN.format(language="en"))
    talk = Talk(model, "Its leaves have all started to droop")
    assert [*talk.affirmed, *talk.suggested][0] == "wilting"
    denial = Talk(model, "The leaves are not drooping")
    assert (denial.affirmed, denial.suggested) == (set(), [])
    assert Talk(model, "The bus was late").turn.unread == ["The bus was late"]


@pytest.mark.parametrize(("language", "text_model"), [("de", None), ("en", "none")])
def test_phrases_alone_are_used_without_the_model_or_its_language(model_of, language, text_model):
    model = model_of(GARDEN.format(language=language), text_model=text_model)
    assert Talk(model, "wilt").affirmed == {"wilting"}
    assert Talk(model, "the leaves are drooping").data["not_understood"]


def test_start_up_says_how_to_supply_a_missing_model(offline, tmp_path):
    done = run("-m", "diagnostician", "serve", "--port", 0, "--db", tmp_path / "new.db", **offline)
    assert done.returncode == 1
    assert "diagnostician text-model FOLDER" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_copied_folder_or_none_serves_with_no_network(cli, offline, tmp_path):
    assert cli("text-model", tmp_path / "copy").exit_code == 0
    ask = ("-m", "diagnostician", "ask", "car", "--say", "my car won't start", "--text-model")
    assert "Did you mean" in run(*ask, tmp_path / "copy", **offline).stdout
    alone = run(*ask, "none", **offline)
    assert (alone.returncode, "Did you mean" in alone.stdout) == (0, False)


def test_a_file_with_the_wrong_hash_is_refused(monkeypatch, write):
    monkeypatch.setattr(model_files, "_from_hub", lambda name: (write("x", "model.onnx"), write("{}", "words.json")))
    with pytest.raises(NoTextModel, match=r"model\.onnx has the wrong SHA-256"):
        model_files.model_files(model_files.DEFAULT_MODEL)


@pytest.mark.parametrize(("files", "cause"), [((), "must hold"), (("model.onnx", "tokenizer.json"), "do not load")])
def test_a_folder_that_is_no_model_is_refused(tmp_path, files, cause):
    for name in files:
        (tmp_path / name).write_text("x")
    with pytest.raises(NoTextModel, match=cause):
        diagnostician.load("car", text_model=str(tmp_path)).assess(text="it clicks")


@pytest.mark.parametrize("command", ["ask medical --given cough=yes --given fever=101F", "query car", "check umbrella"])
def test_a_command_that_reads_no_text_never_loads_the_model(offline, command):
    done = run("-X", "importtime", "-m", "diagnostician", *command.split(), **offline)
    assert done.returncode == 0
    assert "onnxruntime" not in done.stderr


def test_only_new_texts_are_embedded_and_no_message_is_kept(model_of, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    embedded, embed_many = [], embedder.Embedder.embed_many
    monkeypatch.setattr(
        embedder.Embedder, "embed_many", lambda self, texts: embedded.extend(texts) or embed_many(self, texts)
    )

    def start(text):
        embedded.clear()
        model = model_of(text)
        model.prepare_reading()
        return model

    def cache():
        return {path: path.read_bytes() for path in Path(tmp_path / "cache").rglob("*.npz")}

    start(text := GARDEN.format(language="en"))
    assert "the stems hang down" in embedded
    saved = cache()
    start(text).assess(text="my private words")
    assert (embedded, cache()) == ([], saved)
    start(text.replace("hang down", "sag"))
    assert embedded == ["the stems sag"]
    for path in saved:
        path.write_bytes(b"damaged")
    assert Talk(start(text), "the stems hang down").affirmed == {"wilting"}
