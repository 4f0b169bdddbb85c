import pytest

from terminal.user import User


@pytest.fixture
def user(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    someone = User(home)
    yield someone
    someone.close()


@pytest.fixture
def ana(user, board):
    """Ana's terminal, open on the board."""
    return user.tui(board.link())


@pytest.fixture
def link(board):
    return board.link()
