"""The console's speed with 100 tickets, and with 100,000 tickets that hold a million answers."""

import itertools
import json
import random
import statistics
import tempfile
import time

from diagnostician.server import Settings, create_app
from tests.support.staff import signed_in_client

YEAR = 365 * 86400
WORDS = [f"w{rank}x" for rank in range(5000)]
ZIPF = list(itertools.accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
ANSWER = json.dumps({"kind": "answer", "subject": "no_crank", "answers": [["no_crank", "yes", 1, None]], "text": ""})
SEARCHES = {
    "open tickets": {},
    "my closed tickets": {"owner": "me", "status": "closed"},
    "all unassigned tickets": {"owner": "nobody", "status": "all"},
    "all my tickets": {"owner": "me", "status": "all"},
    "a deep page": {"status": "all", "before": 60},
    "a common word": {"status": "all", "text": "w0x"},
    "a rare word": {"status": "all", "text": "w4000x"},
    "one letter": {"status": "all", "text": "w"},
    "three middling words": {"status": "all", "text": "w100x w150x w200x"},
    "three common words": {"status": "all", "text": "w10x w15x w20x"},
}


def fill(service, count):
    """A year of tickets, each with 10 answers and 15 words. One in a hundred is open."""
    version, now, execute = service.start("car").version, time.time(), service.database.execute
    draw = random.Random(0)
    with service.database.transaction():
        for number in range(1, count + 1):
            session, opened, closed = f"{number:032}", now - YEAR * (1 - number / count), number % 100 > 0
            execute("INSERT INTO sessions VALUES (?, 'car', ?, ?, ?, 1)", (session, version, opened, opened))
            execute(
                f"INSERT INTO events VALUES {', '.join(f'(?1, {place}, NULL, ?2)' for place in range(10))}",
                (session, ANSWER),
            )
            execute(
                "INSERT INTO tickets VALUES (?, ?, 'car', 8, 'T', 'A title', 'operator', ?, ?, ?, 10, 1, 1)",
                (number, session, opened, "closed" if closed else "open", opened if closed else None),
            )
            execute("INSERT INTO ticket_causes VALUES (?, ?, 'A cause')", (number, str(draw.randrange(8))))
            for word in set(draw.choices(WORDS, cum_weights=ZIPF, k=15)):
                execute("INSERT INTO ticket_words VALUES (?, ?)", (word.encode(), number))


def milliseconds(client, path, body=None):
    times = []
    for _ in range(9):
        start = time.perf_counter()
        assert client.open(path, method="GET" if body is None else "POST", json=body).status_code == 200
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def measure(count):
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(db=f"{folder}/bench.db"))
        fill(app.extensions["diagnostician"], count)
        client = signed_in_client(app)
        times = {name: milliseconds(client, "/console/api/search", body) for name, body in SEARCHES.items()}
        return times | {
            f"dashboard, {days} days": milliseconds(client, f"/console/dashboard?days={days}") for days in (30, 365)
        }


if __name__ == "__main__":
    small, large = measure(100), measure(100_000)
    for name in small:
        print(f"| {name} | {small[name]:.1f} | {large[name]:.1f} |")
