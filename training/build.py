"""Compiles the trainer, with headers made from the game's declarations."""

import shutil
import subprocess
from pathlib import Path

from training.headers import layout_header, options_header

SOURCES = Path(__file__).parent / "src"
FAST = ("-O3", "-march=native", "-ffast-math", "-flto=auto")


def find_compiler() -> str | None:
    return shutil.which("gcc") or shutil.which("clang")


def build(compiler: str, folder: Path, flags: tuple[str, ...] = FAST) -> Path:
    """Builds in the folder, and returns the program."""
    (folder / "layout.h").write_text(layout_header(), encoding="utf-8")
    (folder / "options.h").write_text(options_header(), encoding="utf-8")
    program = folder / "trainer"
    sources = sorted(str(source) for source in SOURCES.glob("*.c"))
    command = [compiler, "-std=gnu11", "-Wall", *flags, f"-I{folder}", *sources, "-lm"]
    subprocess.run([*command, "-o", str(program)], check=True)
    return program
