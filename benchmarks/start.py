"""The English launch of this checkout, beside that of another. Linux only, with Xvfb installed.

python -m benchmarks.start OTHER_CHECKOUT
"""

import argparse
import sys
from pathlib import Path

from benchmarks.app import median_launches


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    folders = Path.cwd(), parser.parse_args().other
    own, other = median_launches(
        *(["env", "-C", str(each), "LANGUAGE=en", sys.executable, "-m", "game"] for each in folders)
    )
    print(f"Launch: this {own:.0f} ms, the other {other:.0f} ms, {own / other:.2f} times")


if __name__ == "__main__":
    main()
