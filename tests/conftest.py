import os
import textwrap

os.environ.setdefault("OMP_NUM_THREADS", "1")

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

import diagnostician
from diagnostician.cli import main
from diagnostician.inference import choose
from diagnostician.server import Settings, create_app
from tests.support import ROOT
from tests.support.chromium import find_chromium
from tests.support.serving import serving


@pytest.fixture(scope="session")
def shared():
    """The folder of public test data, which is not part of the project."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the public test data is not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def medical():
    return diagnostician.load("medical")


@pytest.fixture(scope="session")
def computer():
    return diagnostician.load("computer")


@pytest.fixture(scope="session")
def car():
    return diagnostician.load("car")


@pytest.fixture
def prefer(monkeypatch):
    """prefer(name) offers every call to that strategy first."""

    def prefer(name):
        kind = next(each for each, _ in choose.STRATEGIES if each.name == name)
        first = kind, lambda query: query.method == "lw"
        monkeypatch.setattr(choose, "STRATEGIES", (first, *choose.STRATEGIES))

    return prefer


@pytest.fixture
def write(tmp_path):
    """write(text, name) saves a file and gives its path."""

    def write(text, name="domain.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def model_of(write):
    """model_of(yaml) loads a domain from its text."""
    return lambda text, **roles: diagnostician.load(write(text), **roles)


@pytest.fixture
def cli():
    """cli(*arguments) runs a command. A traceback fails the test."""
    return lambda *arguments, **options: CliRunner().invoke(
        main, list(map(str, arguments)), catch_exceptions=False, **options
    )


@pytest.fixture
def domains(tmp_path):
    """The folder that the app serves as --domains. `write(text, "domains/NAME.yaml")` adds to it."""
    (tmp_path / "domains").mkdir(exist_ok=True)
    return tmp_path / "domains"


@pytest.fixture
def make_app(tmp_path, domains):
    """make_app(**settings) starts an app on this test's database. A second call is a restart."""
    return lambda **settings: create_app(Settings(**{"db": str(tmp_path / "test.db"), "domains": domains, **settings}))


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def address(app):
    with serving(app) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=find_chromium(), args=flags)


@pytest.fixture
def open_page(browser, address):
    """open_page(**context) gives a page in a fresh profile. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        contexts.append(browser.new_context(base_url=address, reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
        return page

    expect.set_options(timeout=20_000)
    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(open_page):
    return open_page()
