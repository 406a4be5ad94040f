# PyInstaller's recipe for the one-folder, windowed app. `python -m release` runs it and packs the
# result.
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import __version__
from game.text import language
from game.text.online import WHY_LOCAL_NETWORK
from release.licences import unlicensed_modules

ROOT = Path(SPECPATH)
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
NAME = "Yaniv" if WINDOWS or MACOS else "yaniv"
DESCRIPTION = "Yaniv, the card game"
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text().splitlines() if "(c)" in line)

# Reached only by imports that the game never runs. Without _hashlib, hashlib uses Python's own code.
# xml and pyexpat must stay: truststore needs the version of macOS, which is in a property list.
UNUSED = """
    _hashlib _bz2 _lzma _zstd _uuid _decimal readline curses sqlite3 tkinter
    xmlrpc unittest doctest pdb pydoc
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw
    numpy.f2py numpy.fft numpy.ma numpy.polynomial numpy.random numpy.testing
    pygame.camera pygame.midi pygame.pypm pygame.freetype pygame._freetype pygame.ftfont
""".split()
if WINDOWS:  # its own code page may be one of these
    UNUSED = [name for name in UNUSED if not name.startswith("_codecs")]
# Every Linux desktop has its own, which its graphics and sound drivers need in place of ours.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so")


def version_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    fields = {
        "FileDescription": DESCRIPTION,
        "FileVersion": __version__,
        "InternalName": name,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(ffi=fixed, kids=[info.StringFileInfo([table]), english])


def oldest_macos(binaries):
    """The oldest macOS on which all of these can load. It depends on which wheels are installed."""
    from PyInstaller.utils.osx import macosx_version_min

    needs = (macosx_version_min(file) for _, file, kind in binaries if kind != "SYMLINK")
    return "{}.{}".format(*max(needs))


found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / folder), f"game/_data/{folder}") for folder in ("assets", "config")],
    excludes=[*UNUSED, *unlicensed_modules()],
)
libraries = [each for each in found.binaries if not each[0].startswith(SYSTEM_LIBRARIES)]
files = [each for each in found.datas if not each[0].endswith(("freesansbold.ttf", ".po"))]
if WINDOWS:  # pygame's hook puts all of its DLLs at the top, and some are then found again
    on_top = {name for name, _, _ in libraries}
    libraries = [each for each in libraries if each[0].partition("pygame\\")[2] not in on_top]
modules = PYZ(found.pure)


def program(name, console):
    return EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=str(ROOT / "assets" / "icon" / "yaniv.ico") if WINDOWS else None,
        version=version_details(name) if WINDOWS else None,
    )


programs = [program(NAME, console=False)]
if WINDOWS:  # where a prompt does not wait for a windowed program, and shows nothing that it prints
    programs.append(program("yaniv-cli", console=True))
folder = COLLECT(*programs, libraries, files, name="Yaniv", upx=False)
if sys.platform == "linux":
    # Stripping can break a wheel's files where they were patched to find the wheel's own libraries.
    # These wheels bring none.
    inside = Path(folder.name) / "_internal"
    own = [*inside.glob("libpython*"), *inside.glob("python3*/lib-dynload/*.so")]
    own += [so for name in ("msgspec", "regex", "yaml") for so in inside.glob(f"{name}/*.so")]
    if own:
        subprocess.run(["strip", "--strip-debug", *own], check=True)
if MACOS:
    with language.speaking(language.named("en")):
        why_local_network = str(WHY_LOCAL_NETWORK)
    BUNDLE(
        folder,
        name="Yaniv.app",
        icon=str(ROOT / "assets" / "icon" / "yaniv.icns"),
        bundle_identifier="game.yaniv.Yaniv",
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": oldest_macos(libraries),
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
            "NSLocalNetworkUsageDescription": why_local_network,
        },
    )
