import subprocess
import sys

import pytest

from tests.cli.manual import ROOT

COUNT_CHILDREN = """
import psutil
from game.ui.launch import new_loop
app = new_loop()
print(app.worker.submit(abs, -7).result(), len(psutil.Process().children(recursive=True)))
app.close()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="a venv's Python starts another there")
def test_the_worker_is_the_windows_only_other_process():
    ran = subprocess.run(
        [sys.executable, "-c", COUNT_CHILDREN], cwd=ROOT, capture_output=True, text=True
    )
    assert (ran.stdout.split(), ran.stderr) == (["7", "1"], "")
