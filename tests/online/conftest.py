import pytest

from tests.online.world import World


@pytest.fixture
def world(tmp_path):
    return World(tmp_path)
