"""`yaniv` and `python -m game`."""

import os
import sys


def main() -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        if sys.platform == "linux":
            restore_library_path()
        # In a frozen app a worker process starts here too, and must go no further.
        multiprocessing.freeze_support()

    from game.cli.program import run
    from game.cli.streams import prepare_streams

    prepare_streams()
    try:
        return run(sys.argv[1:])
    except Exception as error:
        from game.cli.last_resort import report_crash

        return report_crash(error, in_window=sys.argv[1:2] in ([], ["play"]))


def restore_library_path() -> None:
    """PyInstaller points the loader at the app's libraries, which would break a browser, a file
    manager or any other program that the app starts. This process has already read the path."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # a worker then sets the path for itself


if __name__ == "__main__":
    sys.exit(main())
