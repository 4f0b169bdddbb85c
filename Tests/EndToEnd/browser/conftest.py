import pytest

from browser.chromium import launch_chromium, new_context
from browser.person import Person
from browser.proxy import Proxy


@pytest.fixture(scope="package")
def chromium():
    with launch_chromium(prefers_shell=True) as browser:
        yield browser


@pytest.fixture
def arrive(chromium):
    """Makes people, each in a browser profile of their own. A script error or a breach of the
    page's content security policy fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def arrive(name="Ana", **options):
        context = new_context(chromium, name, **options)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note_breach)
        contexts.append(context)
        return Person(context.new_page())

    yield arrive
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def ana(arrive, board):
    return arrive("Ana").open(board.link())


@pytest.fixture
def ben(arrive, board):
    return arrive("Ben").open(board.link())


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running


@pytest.fixture
def remote_ana(arrive, board, proxy):
    """Ana behind the proxy: on plain http, under a sub-path, on a line that a test can spoil."""
    return arrive("Ana").open(proxy.link(board))
