"""A private PostgreSQL server for tests and benchmarks. It listens only on a socket in its own folder."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

MISSING = "PostgreSQL's server programs (initdb, pg_ctl) were not found on PATH or in /usr/lib/postgresql"


def find_programs():
    folders = [*os.get_exec_path(), *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
    return next((Path(folder) for folder in folders if shutil.which("postgres", path=folder)), None)


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=tester", "--encoding=UTF8", "--no-locale")

    def _run(self, program, *arguments, check=True):
        command = [find_programs() / program, "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, text=True)
        if check and done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr}")

    def start(self):
        self._run("pg_ctl", "start", "--log=log", "-o", f"-h '' -k {self.folder} -p 5432")

    def stop(self, mode="immediate"):
        """`immediate` is a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", f"--mode={mode}", check=False)

    def new_database(self):
        """The URL of an empty database."""
        name, url = f"test_{secrets.token_hex(6)}", f"postgresql://tester@/{{}}?host={self.folder}&port=5432"
        with psycopg.connect(url.format("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return url.format(name)


@contextmanager
def running_cluster():
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        cluster = Cluster(folder)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


@pytest.fixture(scope="module")
def cluster():
    if not find_programs():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(MISSING)
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """An empty database of each kind in turn, as --db takes it."""
    if request.param == "sqlite":
        return str(tmp_path / "test.db")
    return request.getfixturevalue("cluster").new_database()
