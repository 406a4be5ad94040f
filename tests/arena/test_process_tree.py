import ctypes
import subprocess
import sys

import pytest

from game.arena.process_tree import ProcessTree


def dll_directory():
    text = ctypes.create_unicode_buffer(1000)
    ctypes.windll.kernel32.GetDllDirectoryW(len(text), text)
    return text.value


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a DLL directory")
def test_a_frozen_app_keeps_its_dll_directory_but_does_not_pass_it_on(tmp_path, monkeypatch):
    def refuse(*_, **__):
        inherited.append(dll_directory())
        raise FileNotFoundError

    inherited = []
    monkeypatch.setattr(subprocess, "Popen", refuse)
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    ctypes.windll.kernel32.SetDllDirectoryW(str(tmp_path))
    try:
        with pytest.raises(FileNotFoundError):
            ProcessTree(["player"])
        assert (inherited, dll_directory()) == ([""], str(tmp_path))
    finally:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
