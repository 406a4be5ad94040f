"""python -m benchmarks.friends load | breaks | delay | page"""

import argparse
import os
import tempfile
from importlib import import_module
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", choices=("load", "breaks", "delay", "page"))
    which = parser.parse_args().which
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(YANIV_HOME=scratch, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        import_module(f"benchmarks.friends.{which}").run(Path(scratch))


if __name__ == "__main__":
    main()
