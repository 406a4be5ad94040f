import pytest


@pytest.fixture(autouse=True)
def spare(tmp_path, monkeypatch):
    """The system's temporary folder, where the game falls back to."""
    folder = tmp_path / "spare"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder
