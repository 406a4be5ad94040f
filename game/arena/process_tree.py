"""A command started so that it, and all that it starts in turn, can be ended together."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _CREATE_SUSPENDED = 0x4
    _START_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | _CREATE_SUSPENDED
    _ALL_ACCESS = 0x1F0FFF

    class _Group:
        """A job object. The process starts suspended, so that no child is born outside it."""

        def __init__(self, pid: int) -> None:
            kernel = self._kernel = ctypes.WinDLL("kernel32", use_last_error=True)
            kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
            self._job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
            process = wintypes.HANDLE(kernel.OpenProcess(_ALL_ACCESS, False, pid))
            try:
                if not kernel.AssignProcessToJobObject(self._job, process):
                    raise ctypes.WinError(ctypes.get_last_error())
                ctypes.WinDLL("ntdll").NtResumeProcess(process)
            finally:
                kernel.CloseHandle(process)

        def kill(self) -> None:
            self._kernel.TerminateJobObject(self._job, 1)
            self._kernel.CloseHandle(self._job)

else:
    _START_FLAGS = 0

    class _Group:
        """The process group of a new session."""

        def __init__(self, pid: int) -> None:
            self._leader = pid

        def kill(self) -> None:
            # macOS reports a group of zombies as not permitted.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._leader, signal.SIGKILL)


class ProcessTree:
    def __init__(self, words: Sequence[str]) -> None:
        """Raises OSError. Standard error is shared, so that a player's author can debug."""
        with _usual_dll_search():
            self.process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL if sys.stderr is None else None,
                start_new_session=sys.platform != "win32",
                creationflags=_START_FLAGS,
            )
        try:
            self._group: _Group | None = _Group(self.process.pid)
        except OSError:
            self.process.kill()
            raise

    def end(self, grace: float) -> None:
        try:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(grace)
        finally:
            if group := self._group:
                self._group = None
                group.kill()
            self.process.wait()


@contextmanager
def _usual_dll_search() -> Iterator[None]:
    """Keeps a frozen Windows app's folder of libraries from a program that is started meanwhile."""
    if sys.platform == "win32" and (bundled := getattr(sys, "_MEIPASS", None)):
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundled)  # the app may have more to load
    else:
        yield
