import pytest
from harness.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server that tests share. A test that stops it or needs flags takes `own_server`."""
    with Server(tmp_path_factory.mktemp("shared")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def board(server):
    return server.new_board(todo=["a", "b", "c"], doing=[], done=["x", "y"])
