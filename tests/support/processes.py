"""`diagnostician serve` as a real process on loopback, and a small client for it."""

import http.client
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path


class Client:
    """One connection, kept open."""

    def __init__(self, port):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)

    def call(self, method, path, body=None, headers=None):
        """The status, and the answer as data or text. A dict goes as JSON, and an iterator of bytes in chunks."""
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        self.connection.request(method, path, data, {"Content-Type": "application/json", **(headers or {})})
        response = self.connection.getresponse()
        text = response.read().decode()
        return response.status, json.loads(text) if response.getheader("Content-Type") == "application/json" else text

    def start(self, domain):
        """The path of a new session."""
        status, turn = self.call("POST", "/api/sessions", {"domain": domain})
        assert status == 201, turn
        return f"/api/sessions/{turn['id']}"

    def close(self):
        self.connection.close()


class Server:
    """A context manager. It takes a free port, and leads a process group of its own."""

    def __init__(self, *flags, program=(sys.executable, "-m", "diagnostician"), environment=None, cwd=None):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("DIAGNOSTICIAN_")}
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*program, "serve", "--port", "0", *map(str, flags)],
                stdout=subprocess.PIPE,
                stderr=log,
                env={**inherited, "XDG_RUNTIME_DIR": self._folder.name, **(environment or {})},
                cwd=cwd,
                start_new_session=True,
            )
        self.greeting = self.process.stdout.read1().decode()
        found = re.search(r"is at http://127.0.0.1:(\d+)", self.greeting)
        assert found, self.log()
        self.port = int(found[1])

    def client(self):
        return closing(Client(self.port))

    def call(self, *request):
        with self.client() as client:
            return client.call(*request)

    def start(self, domain):
        with self.client() as client:
            return client.start(domain)

    def log(self):
        return self._log.read_text()

    def stop(self):
        self.process.terminate()
        return self.process.wait(40)

    def kill(self):
        """kill -9, workers and all."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self.process.stdout.close()
        self._folder.cleanup()
