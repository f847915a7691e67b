"""Whether kill -9 loses or doubles an acknowledged answer: `python -m benchmarks.crash [--rounds N]`."""

import argparse
import http.client
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from diagnostician.store import Sessions, open_database
from tests.support.examples import PRINTER
from tests.support.postgres import MISSING, find_programs, running_cluster
from tests.support.processes import Server

CONVERSATIONS = 8
ANSWERS = 40  # In one session.


def certainty_of(number):
    """Each answer of a session differs, so that a stored one can be recognised."""
    return (number + 1) / 100


class Talker:
    """Answers until the server dies, and sends the unanswered request again to the next server."""

    def __init__(self):
        self.acknowledged = {}  # Session id: how many of its answers.
        self.session = None

    def talk(self, server, more=float("inf")):
        with server.client() as client:
            try:
                while more > 0:
                    more -= self._step(client)
            except (OSError, http.client.HTTPException):
                return

    def _step(self, client):
        if self.session is None or self.acknowledged[self.session] == ANSWERS:
            self.session = client.start("printer").rpartition("/")[2]
            self.acknowledged[self.session] = 0
        number = self.acknowledged[self.session]
        body = {"finding": "light", "state": "red", "certainty": certainty_of(number)}
        path = f"/api/sessions/{self.session}/answers"
        status, turn = client.call("POST", path, body, {"Idempotency-Key": str(number)})
        assert status == 200, turn
        self.acknowledged[self.session] += 1
        return 1


def audit(location, talkers):
    """Counts of answers. One that is `unacknowledged` was stored, but the kill came before its reply."""
    counts = dict.fromkeys(("acknowledged", "lost", "doubled", "unacknowledged"), 0)
    with closing(open_database(location)) as database:
        for session, count in (each for talker in talkers for each in talker.acknowledged.items()):
            stored = [event.answers[0].certainty for event in Sessions(database).get(session).events]
            expected = set(map(certainty_of, range(count)))
            counts["acknowledged"] += count
            counts["lost"] += len(expected - set(stored))
            counts["doubled"] += len(stored) - len(set(stored))
            counts["unacknowledged"] += len(set(stored) - expected)
    return counts


def crash_rounds(location, rounds, cluster=None):
    """Rounds take turns with one worker and two. Every other pair also crashes the PostgreSQL `cluster`."""
    talkers, chance, cut_off = [Talker() for _ in range(CONVERSATIONS)], random.Random(0), 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(CONVERSATIONS) as pool:
        Path(folder, "printer.yaml").write_text(PRINTER)
        for number in range(rounds):
            with Server("--db", location, "--domains", folder, "--workers", 1 + number % 2) as server:
                list(pool.map(lambda talker: talker.talk(server, more=1), talkers))  # The retries.
                assert audit(location, talkers)["unacknowledged"] == 0
                talking = [pool.submit(talker.talk, server) for talker in talkers]
                time.sleep(chance.uniform(0.1, 0.4))
                server.kill()
            if cluster and number % 4 < 2:
                cluster.stop()
                cluster.start()
            for each in talking:
                each.result()
            counts = audit(location, talkers)
            cut_off += counts["unacknowledged"]
            if counts["lost"] or counts["doubled"]:
                break
    return {**counts, "unacknowledged": cut_off}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        print("SQLite", crash_rounds(f"{folder}/crash.db", rounds), flush=True)
    if not find_programs():
        print(MISSING)
        return
    with running_cluster() as cluster:
        print("PostgreSQL", crash_rounds(cluster.new_database(), rounds, cluster))


if __name__ == "__main__":
    main()
