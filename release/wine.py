"""On Linux, builds the Windows app and its installer under Wine, and tests them.

python -m release.wine [--output dist/windows] [--work build/wine] [--no-build] [pytest's options]
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from release.archive import write_checksum
from release.installer import INSTALLER_NAME, make_installer
from release.licences import ROOT

_PROGRAMS = (
    *("chromium", "ip", "localedef", "makensis", "micromamba", "openbox", "uv", "wine"),
    *("wineserver", "wmctrl", "xdotool", "Xvfb", "xwininfo"),
)
_NUMPY = "numpy<2.2"  # later versions call functions that Wine 8 lacks


def wine_environment(work: Path) -> dict[str, str]:
    return {
        "LC_ALL": "C.UTF-8",
        "WINEDEBUG": "-all",
        # Or Wine offers to download .NET and a browser, and adds the shortcuts to Linux's own menu.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "WINEPREFIX": str(work / "prefix"),
    }


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


def stop_wine() -> None:
    """Ends every program of this prefix, and of no other."""
    subprocess.run(["wineserver", "--kill"], check=False)  # it fails if none is running
    subprocess.run(["wineserver", "--wait"], check=True)


def prepare(python: Path) -> None:
    """A Python for Windows with the locked dependencies. It is quick once they are there."""
    if not (python / "python.exe").exists():
        create = "create --quiet --yes --platform win-64 --channel conda-forge python=3.11"
        subprocess.run(["micromamba", *create.split(), "--prefix", python], check=True)
    export = "export -q --locked --no-dev --group build --no-emit-project --no-emit-package numpy"
    locked = subprocess.check_output(["uv", *export.split(), "--no-hashes"], cwd=ROOT)
    install = "pip install --quiet --python-platform windows --python-version 3.11 -r -"
    target = "--target", python / "Lib" / "site-packages"
    subprocess.run(["uv", *install.split(), *target, _NUMPY], input=locked, check=True)


def build(python: Path, output: Path) -> None:
    libraries = ";".join(map(windows_path, (python, python / "Library" / "bin")))
    release = "-m", "release", "--folder-only", "--output", windows_path(output)
    built = subprocess.run(
        ["wine", python / "python.exe", *release],
        cwd=ROOT,
        env=os.environ | {"WINEPATH": libraries},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if built.returncode:
        raise SystemExit(built.stdout.decode(errors="replace"))
    installer = make_installer(output / "Yaniv", output / INSTALLER_NAME)
    print(installer, write_checksum(installer), sep="\n", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0], allow_abbrev=False)
    add = parser.add_argument
    add("--output", type=Path, default=ROOT / "dist" / "windows")
    add("--work", type=Path, default=ROOT / "build" / "wine", help="kept for the next time")
    add("--no-build", action="store_true", help="test what was built last")
    args, for_pytest = parser.parse_known_args()
    output, work = args.output.resolve(), args.work.resolve()
    if missing := [name for name in _PROGRAMS if not shutil.which(name)]:
        raise SystemExit(f"Not on the PATH: {', '.join(missing)}. See docs/building.md.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that Wine is still stopped
    work.mkdir(parents=True, exist_ok=True)
    os.environ.update(wine_environment(work), YANIV_WINDOWS_BUILD=str(output))
    try:
        if not args.no_build:
            print("Building the app. This takes a minute or two.", flush=True)
            prepare(work / "python")
            build(work / "python", output)
            stop_wine()  # the tests start it again, on their own network and screen
        tests = "-m", "pytest", "tests/windows", "--numprocesses=0", "--verbose", *for_pytest
        return subprocess.run([sys.executable, *tests], cwd=ROOT, check=False).returncode
    finally:
        stop_wine()


if __name__ == "__main__":
    sys.exit(main())
