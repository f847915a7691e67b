"""Follows the Dockerfile without a Docker engine, in a new folder, and then runs its command and its health check.

The machine's Python stands in for the base image, and the steps run as the present user.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from string import Template

CONTEXT = Path(__file__).resolve().parent.parent
FOLDERS = re.compile(r"(?<![\w/])(?=/(?:source|opt|data)\b)")  # These move under the new folder.
KEPT_VARIABLES = re.compile(r"HOME|PIP_.*|HF_HUB_.*|SSL_.*|.*_CA_BUNDLE|.*_proxy", re.IGNORECASE)  # For downloads.


def instructions(root):
    text = (CONTEXT / "Dockerfile").read_text().replace("\\\n", " ")
    return re.findall(r"^([A-Z]+) +(.*)", FOLDERS.sub(str(root), text), re.MULTILINE)


def copy(names, folder, earlier_stage):
    *sources, destination = names
    admitted = (CONTEXT / ".dockerignore").read_text().split()
    for source in sources:
        if source.startswith("--from="):
            shutil.move(earlier_stage / sources[1].lstrip("/"), destination)
            return
        assert f"!{source}" in admitted, f".dockerignore leaves out {source}"
        if (CONTEXT / source).is_dir():
            shutil.copytree(CONTEXT / source, folder / destination, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(CONTEXT / source, folder / destination)


def build(scratch):
    """The last stage's environment, working folder and other instructions."""
    root, earlier, base = scratch / "root", scratch / "earlier", scratch / "base"
    base.mkdir()
    (base / "python").symlink_to(Path(sys.executable).resolve())
    for name, rest in instructions(root):
        if name == "FROM":
            if root.exists():  # A stage starts empty.
                (earlier / root.relative_to("/")).parent.mkdir(parents=True)
                root.rename(earlier / root.relative_to("/"))
            root.mkdir()
            variables = {key: value for key, value in os.environ.items() if KEPT_VARIABLES.fullmatch(key)}
            variables["PATH"], folder, image = f"{base}:{os.defpath}", root, {}
        elif name == "WORKDIR":
            (folder := Path(rest)).mkdir(exist_ok=True)
        elif name == "COPY":
            copy(rest.split(), folder, earlier)
        elif name == "RUN":
            command = rest if os.geteuid() == 0 else re.sub(r"--(owner|group) \d+", "", rest)
            subprocess.run(command, shell=True, check=True, cwd=folder, env=variables)
        elif name == "ENV":
            variables |= dict(each.split("=", 1) for each in Template(rest).substitute(variables).split())
        else:
            image[name] = rest
    shutil.rmtree(earlier)
    return variables, folder, image


def run(variables, folder, image):
    assert int(image["USER"].split(":")[0]) != 0
    with socket.create_server(("127.0.0.1", 0)) as probe:
        variables |= {"HF_HUB_OFFLINE": "1"}  # The image must hold all that it needs.
        variables |= {"DIAGNOSTICIAN_HOST": "127.0.0.1", "DIAGNOSTICIAN_PORT": str(probe.getsockname()[1])}
    check = json.loads(image["HEALTHCHECK"].partition("CMD")[2])

    def healthy():
        return subprocess.run(check, env=variables, capture_output=True).returncode == 0

    assert not healthy()
    with subprocess.Popen(json.loads(image["CMD"]), cwd=folder, env=variables) as server:
        try:
            deadline = time.monotonic() + 60
            while not healthy():
                assert server.poll() is None and time.monotonic() < deadline, "the server did not become healthy"
                time.sleep(0.5)
        finally:
            server.terminate()
    assert server.returncode == 0
    assert Path(image["VOLUME"], "diagnostician.db").exists()
    subprocess.run(["python", "-c", "import diagnostician.store.postgres"], cwd=folder, env=variables, check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(*build(Path(scratch)))
    print("The Dockerfile's steps give a healthy server.")
