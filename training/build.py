"""Compiles the trainer, with a header made from the networks' layout."""

import shutil
import subprocess
from pathlib import Path

from game.bots.expert import layout

SOURCES = Path(__file__).parent / "src"
FAST = ("-O3", "-march=native", "-ffast-math", "-flto")


def find_compiler() -> str | None:
    return shutil.which("gcc") or shutil.which("clang")


def build(compiler: str, folder: Path, flags: tuple[str, ...] = FAST) -> Path:
    """Builds in the folder, and returns the program."""
    numbers = {name: value for name, value in vars(layout).items() if name.isupper()}
    (folder / "layout.h").write_text(
        "".join(
            f"#define {name} {value}{'f' if isinstance(value, float) else ''}\n"
            for name, value in numbers.items()
        )
    )
    program = folder / "trainer"
    sources = sorted(str(source) for source in SOURCES.glob("*.c"))
    command = [compiler, "-std=gnu11", "-Wall", *flags, f"-I{folder}", *sources, "-lm"]
    subprocess.run([*command, "-o", str(program)], check=True)
    return program
