"""How fast a message is answered through HTTP, beside the text model's own time: python -m benchmarks text

The server and this client share one core. The messages are lay complaints of the public Symptom2Disease set.
"""

import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

from huggingface_hub.constants import HF_HOME

import diagnostician
from benchmarks.reading import DATA, rows_of
from diagnostician.language.embedder import Embedder, embedder_of
from diagnostician.text_model import DEFAULT_MODEL
from tests.support.processes import Server

WORDS = 30
MESSAGES = 100
LONG = 20_000  # Characters, the most that a message may have.


def milliseconds(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def answered_in(client, text):
    session = client.start("medical")

    def post():
        status, turn = client.call("POST", f"{session}/messages", {"text": text})
        assert status == 200, turn

    return milliseconds(post)


def embedded_for(model, text):
    """The texts that the reader gives to the text model."""
    with patch.object(Embedder, "embed", autospec=True, side_effect=Embedder.embed) as embed:
        model.message(text)
    return [each for call in embed.call_args_list for each in call.args[1]]


def messages(client):
    texts = [row["text"] for row in rows_of(DATA / "complaints.csv")]
    short = [" ".join(text.split()[:WORDS]) for text in texts if len(text.split()) >= WORDS][:MESSAGES]
    medical = diagnostician.load("medical")
    medical.prepare_reading()
    embed = embedder_of(DEFAULT_MODEL).embed
    times = []
    for text in short:
        runs = (partial(embed, each) for each in ([text], embedded_for(medical, text)))
        times.append((*map(milliseconds, runs), answered_in(client, text)))
    once, own, http = map(statistics.median, zip(*times, strict=True))
    print(f"{WORDS} words through HTTP, median of {len(short)}: {http:.1f} ms")
    print(f"  the model on its clauses and on the whole: {own:.1f} ms ({http / own:.1f} times)")
    print(f"  the model on the whole alone: {once:.1f} ms ({http / once:.1f} times)")
    rng = random.Random(1)
    long = {
        "complaints": lambda: " ".join(rng.sample(texts, 200)),
        "symptom words": lambda: " ".join(rng.choices(["pain", "chest", "back", "no", "and", "rash"], k=LONG)),
        "random letters": lambda: "".join(rng.choices("abcdefghilmnoprstu   ", k=LONG)),
    }
    for name, make in long.items():
        taken = statistics.median(answered_in(client, make()[:LONG]) for _ in range(3))
        print(f"{LONG:,} characters of {name}: {taken:.0f} ms ({taken / http:.0f} times {WORDS} words)")


def worker_megabytes(server):
    """Resident, with what the worker shares with its parent."""
    children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()
    statuses = (Path(f"/proc/{each}/status").read_text() for each in children or [server.process.pid])
    return max(int(re.search(r"VmRSS:\s+(\d+)", each)[1]) for each in statuses) / 1024


def start(folder, *flags):
    began = time.perf_counter()
    flags = ("--db", Path(folder, "text.db"), "--workers", 1, "--log-level", "info", *flags)
    server = Server(*flags, environment={"XDG_CACHE_HOME": folder, "HF_HOME": HF_HOME})
    server.call("GET", "/readyz")
    embedded = sum(map(int, re.findall(r"Embedding (\d+) texts", server.log())))
    return server, f"{time.perf_counter() - began:.1f} s, {embedded:,} texts embedded"


if __name__ == "__main__":
    subprocess.run([sys.executable, "-m", "diagnostician", "text-model"], check=True, capture_output=True)
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder:
        for name, flags in (("first start", ()), ("second start", ()), ("no model", ("--text-model", "none"))):
            server, took = start(folder, *flags)
            with server, server.client() as client:
                answered_in(client, "I have had a haedache and I feel wobbly")
                print(f"{name}: {took}, a worker holds {worker_megabytes(server):.0f} MB")
                if name == "second start":
                    messages(client)
