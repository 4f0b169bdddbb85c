import functools

import pytest
from harness.cluster import Cluster
from harness.postgres import Postgres
from harness.server import BINARY, Server


def pytest_addoption(parser):
    parser.addoption(
        "--postgres", action="store_true", help="run the servers on PostgreSQL, through pgbouncer"
    )


def pytest_runtest_setup(item):
    if item.config.getoption("--postgres") and item.get_closest_marker("sqlite"):
        pytest.skip("it is about SQLite's data folder")


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL that tests share. A test that stops it takes `own_postgres`."""
    with Postgres() as running:
        yield running


@pytest.fixture
def own_postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session", autouse=True)
def default_database(request):
    if not request.config.getoption("--postgres"):
        return
    postgres = request.getfixturevalue("postgres")
    database_of = functools.cache(lambda _folder: postgres.new_database().pooled_url)

    def new_database(server):
        is_sqlite = server.binary != BINARY or (server.data / "liftboard.sqlite").exists()
        return None if is_sqlite else database_of(server.data)

    Server.new_database = new_database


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


@pytest.fixture
def cluster(tmp_path, postgres):
    with Cluster(tmp_path, postgres.new_database()) as running:
        yield running
