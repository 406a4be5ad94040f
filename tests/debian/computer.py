"""A clean Debian 12 in a folder. Each command has mounts of its own, which end with it."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from platformdirs import user_cache_path

CLEAN_ROOT = user_cache_path("yaniv-debian-12")  # made once, and copied for each run
PLAYER = "1000:1000"
PATIENCE = 120

_ENTER = """set -e
mount --bind "$0" "$0"
mount -t proc proc "$0/proc"
mount -t tmpfs tmpfs "$0/dev/shm"
mount -t tmpfs tmpfs "$0/tmp"
{}
exec "$@"
"""


def clean_root():
    if not CLEAN_ROOT.exists():
        unfinished = CLEAN_ROOT.with_suffix(".unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        options = "--variant=minbase", "--include=systemd", "bookworm", unfinished
        subprocess.run(["unshare", "--mount", "debootstrap", *options], check=True)
        unfinished.rename(CLEAN_ROOT)
    return CLEAN_ROOT


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


class Computer:
    def __init__(self, root: Path):
        self.root, self.home = root, root / "home" / "player"
        subprocess.run(["cp", "-a", clean_root(), root], check=True)
        for name in ("hosts", "resolv.conf"):
            shutil.copy(f"/etc/{name}", root / "etc")
        self.run("useradd", "--create-home", "--uid=1000", "player")
        self.apt("update")
        self.files_when_clean = self.files()

    def files(self):
        return {f"/{path.relative_to(self.root)}" for path in self.root.rglob("*")}

    def install(self, deb):
        copy = shutil.copy(deb, self.root / "srv")
        self.apt("install", "--no-install-recommends", f"/srv/{deb.name}")
        os.remove(copy)

    def apt(self, *arguments):
        proxies = {name: value for name, value in os.environ.items() if name.endswith("_proxy")}
        self.run("apt-get", "-qy", *arguments, DEBIAN_FRONTEND="noninteractive", **proxies)

    def command(self, words, user="0:0", preparation="", **variables):
        """Nothing of this computer's environment goes in."""
        variables = {"PATH": "/usr/sbin:/usr/bin", "LANG": "C.UTF-8"} | variables
        inside = "env", "-i", *(f"{name}={value}" for name, value in variables.items()), *words
        enter = "sh", "-c", _ENTER.format(preparation), self.root
        return ["unshare", "--mount", *enter, "chroot", f"--userspec={user}", self.root, *inside]

    def run(self, *words, **options):
        command = self.command(words, **options)
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        assert done.returncode == 0, done.stdout
        return done.stdout


@contextmanager
def running(command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                for each in (*psutil.Process(process.pid).children(recursive=True), process):
                    with suppress(psutil.NoSuchProcess):
                        each.kill()
