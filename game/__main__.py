"""`yaniv` and `python -m game`."""

import sys


def main() -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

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


if __name__ == "__main__":
    sys.exit(main())
