"""What else users wait for: a command's start-up, the page, and exclusive domains and general networks as they grow."""

import compileall
import logging
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import diagnostician
from diagnostician.formats.generate import random_domain, random_network
from diagnostician.formats.yaml_writer import dump
from diagnostician.interview.view import turn_data


def milliseconds(call, *arguments, **options):
    start = time.perf_counter()
    result = call(*arguments, **options)
    return 1000 * (time.perf_counter() - start), result


def start_up():
    compileall.compile_dir(Path(diagnostician.__file__).parent, quiet=1)  # As pip does, and has done for numpy.
    ask = [str(Path(sys.executable).with_name("diagnostician")), "ask", "medical"]
    commands = {"import numpy, yaml": [sys.executable, "-c", "import numpy, yaml"], "ask medical": ask}
    commands["ask medical --say"] = [*ask, "--say", "I'm 34, bad headache since yesterday, felt hot, no cough"]
    runs = [
        [milliseconds(subprocess.run, each, capture_output=True, check=True)[0] for each in commands.values()]
        for _ in range(15)
    ]
    for name, took in zip(commands, medians := np.median(runs, axis=0), strict=True):
        print(f"{name}: {took:.0f} ms, {took / medians[0]:.1f} times")


def page():
    """Each visit has an empty cache. The imports are here so that they do not count against `measure`'s memory."""
    from playwright.sync_api import sync_playwright

    from diagnostician.server import Settings, create_app
    from tests.support.chromium import find_chromium
    from tests.support.serving import serving

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        app = create_app(Settings(db=f"{folder}/page.db"))
        app.extensions["diagnostician"].catalog.offers()
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-background-networking"])
        with serving(app) as address:
            for name in ("medical", "computer"):
                paints, ready = np.median([visit(browser, f"{address}/#d={name}") for _ in range(7)], axis=0)
                print(f"the page on {name}: first paint {paints:.0f} ms, ready to type {ready:.0f} ms")


def visit(browser, address):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(address)
        ready = tab.wait_for_function("() => document.querySelector('textarea') && performance.now()").json_value()
        paint = tab.wait_for_function("() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime")
        return paint.json_value(), ready


def measure(path):
    """Runs in a process of its own. Prints milliseconds to load, the median full turn's, and peak megabytes."""
    loading, model = milliseconds(diagnostician.load, path)
    loading += milliseconds(model.assess)[0]
    random, events, times = np.random.default_rng(0), [], []
    for _ in range(15):
        took, turn = milliseconds(lambda: turn_data(model.turn(events)))
        times.append(took)
        events.append(
            model.answer(
                turn["question"]["id"], str(random.choice([each["state"] for each in turn["question"]["options"]]))
            )
        )
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    print(loading, np.median(times), int(peak.split()[1]) / 1024)


def growth(title, small, large):
    with tempfile.TemporaryDirectory() as folder:
        figures = []
        for document in (small, large):
            (path := Path(folder, "random.yaml")).write_text(dump(document))
            figures.append(map(float, subprocess.check_output([sys.executable, __file__, path]).split()))
    print(title)
    for name, one, ten in zip(("loading, ms", "median full turn, ms", "peak memory, MB"), *figures, strict=True):
        print(f"  {name}: {one:.1f} and {ten:.1f} ({ten / one:.1f} times)")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1])
    else:
        start_up()
        page()
        for kind in ("exclusive", "independent"):
            sizes = (random_domain(600 * scale, 4000 * scale, 42_000 * scale, kind) for scale in (1, 10))
            growth(f"{kind}, 600 and 6,000 causes", *sizes)
        growth("general networks, 60 and 600 nodes", random_network(60, 90, 3), random_network(600, 900, 3))
