"""Gathers the licence of everything in a built app. A library with none stops the build."""

import re
import shutil
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

NOTICES = Path(__file__).resolve().parent / "notices"
ROOT = NOTICES.parents[1]


class UnknownLibrary(Exception):
    pass


class Part(NamedTuple):
    name: str
    libraries: str  # matches the start of each of its files' names, less any "lib"
    notices: tuple[str, ...]


# These bring their own licence files.
TYPEFACES = ("Rubik", "Noto Sans Devanagari")
PACKAGES = (
    *("filelock", "msgspec", "numpy", "platformdirs", "psutil", "PyInstaller", "PyYAML"),
    *("regex", "segno", "truststore", "websockets"),
)
# These do not. The ones whose pattern fits an empty name may be compiled into
# others, and so are always listed.
PARTS = (
    Part("Python", r"python3|$", ("python",)),
    Part("pygame-ce", "", ("lgpl-2.1", "sdl-gfx", "sse2neon")),
    Part("LibYAML", "", ("libyaml",)),
    Part("OpenBLAS and the GCC runtime", "scipy_openblas|gfortran|quadmath|gcc_s", ()),
    Part("Microsoft's C runtime", "api-ms-win-|ucrtbase|vcruntime|msvcp", ("microsoft",)),
    Part("Expat", "expat|$", ("python",)),
    Part("libffi", "ffi", ("libffi",)),
    Part("OpenSSL", "ssl|crypto", ("apache-2.0",)),
    Part("zlib", r"zlib|z\.|$", ("zlib",)),
    Part("SDL", r"sdl2[-.]", ("sdl2",)),
    Part("SDL_image", "sdl2_image", ("sdl2-image", "sdl2-image-parts")),
    Part("SDL_mixer", "sdl2_mixer", ("sdl2-mixer",)),
    Part("SDL_ttf", "sdl2_ttf", ("sdl2-ttf",)),
    Part("FreeType", "freetype|sdl2_ttf", ("freetype",)),
    Part("HarfBuzz", "harfbuzz|sdl2_ttf", ("harfbuzz",)),
    Part("Brotli", "brotli", ("brotli",)),
    Part("libjpeg-turbo", "jpeg", ("jpeg",)),
    Part("libpng", "png", ("png",)),
    Part("LibTIFF", "tiff", ("tiff",)),
    Part("WebP", "webp|sharpyuv", ("webp",)),
    Part("FLAC", "flac", ("flac",)),
    Part("FluidSynth", "fluidsynth", ("lgpl-2.1",)),
    Part("libsndfile", "sndfile", ("lgpl-2.1",)),
    Part("libxmp", "xmp", ("libxmp",)),
    Part("mpg123", "mpg123", ("mpg123",)),
    Part("Ogg and Vorbis", "ogg|vorbis", ("ogg-vorbis",)),
    Part("Opus", "opus", ("opus", "opusfile")),
    Part("PortMidi", "portmidi", ("portmidi",)),
    Part("WavPack", "wavpack", ("wavpack",)),
)
_PREFACE = """\
Yaniv is under the MIT licence: see yaniv.txt. It comes with the work listed below.
Portions are copyright The FreeType Project (freetype.org), and are based in part on the work of
the Independent JPEG Group. The libraries under the LGPL are unchanged, and are separate files that
you may replace; their source is published by their own projects.

"""


def unlicensed_modules() -> list[str]:
    """The rest of what is installed, such as pytest. A package's optional import would pack it."""
    licensed = {name.lower() for name in ("yaniv", *PACKAGES, "pygame-ce")}
    return sorted(
        module
        for module, packages in metadata.packages_distributions().items()
        if module.isidentifier() and licensed.isdisjoint(map(str.lower, packages))
    )


def parts_in(app: Path) -> list[Part]:
    """Raises UnknownLibrary. Python's modules are not libraries: they go with their packages."""
    found = {part for part in PARTS if re.match(part.libraries, "")}
    for path in sorted(app.rglob("*")):
        name = path.name.lower()
        if name.endswith((".dll", ".dylib")) or re.match(r"lib.*\.so", name):
            name = name.removeprefix("lib")
            owners = {part for part in PARTS if part.libraries and re.match(part.libraries, name)}
            if not owners:
                raise UnknownLibrary(path.name)
            found |= owners
    return [part for part in PARTS if part in found]


def write_licences(app: Path, packages: tuple[str, ...] = PACKAGES) -> None:
    parts, folder = parts_in(app), app / "licences"
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "yaniv.txt")
    index = {}
    for typeface in TYPEFACES:
        index[typeface] = f"{typeface.lower().replace(' ', '-')}.txt"
        source = ROOT / "assets" / "fonts" / f"{typeface.replace(' ', '')}-OFL.txt"
        shutil.copy(source, folder / index[typeface])
    for package in packages:
        index[package] = f"{package.lower()}.txt"
        (folder / index[package]).write_bytes(_licence_of(package))
    for part in parts:
        index[part.name] = ", ".join(f"{notice}.txt" for notice in part.notices) or "numpy.txt"
        for notice in part.notices:
            shutil.copy(NOTICES / f"{notice}.txt", folder)
    lines = (f"{name:30} {files}\n" for name, files in index.items())
    (folder / "README.txt").write_text(_PREFACE + "".join(lines), encoding="utf-8")


def _licence_of(package: str) -> bytes:
    described = (f for f in metadata.files(package) or () if f.parts[0].endswith(".dist-info"))
    files = [file for file in described if re.match("(?i)licen|copying", file.parts[1])]
    if not files:
        raise UnknownLibrary(package)
    files.sort(key=lambda file: len(file.parts))
    return b"\n\n".join(f"== {'/'.join(f.parts[1:])}\n\n".encode() + f.read_binary() for f in files)
