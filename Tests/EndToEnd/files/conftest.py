import pytest

from files.places import Folder, Minio, MockS3, use_endpoint


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.fixture
def mock_s3(monkeypatch):
    with MockS3() as store:
        use_endpoint(monkeypatch, store.url)
        yield store


@pytest.fixture
def minio(tmp_path, monkeypatch):
    with Minio(tmp_path) as store:
        use_endpoint(monkeypatch, store.url)
        yield store


@pytest.fixture(params=["folder", pytest.param("minio", marks=pytest.mark.deployment)])
def place(request):
    return request.getfixturevalue(request.param)
