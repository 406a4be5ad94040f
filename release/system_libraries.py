"""The Debian packages that a built Linux app needs. A library with none stops the build."""

import platform
import re
import subprocess
from pathlib import Path

# Each library's name, less "lib" and all from ".so" on, and the package that has it.
NEEDED = {
    "gcc_s": "libgcc-s1",
    "stdc++": "libstdc++6",
    "z": "zlib1g",
    # SDL loads the rest as it runs. It has no window without X11's, and no sound without these two.
    "X11": "libx11-6",
    "Xcursor": "libxcursor1",
    "Xext": "libxext6",
    "Xfixes": "libxfixes3",
    "Xi": "libxi6",
    "Xrandr": "libxrandr2",
    "Xss": "libxss1",
    "asound": "libasound2t64 | libasound2",  # in Ubuntu 24.04 the old name may bring an imitation
    "pulse": "libpulse0",
    "dbus-1": "libdbus-1-3",  # for input methods
}
# SDL does without these. It turns to Wayland only where there is no X11, not even Xwayland.
SUGGESTED = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "GLESv2": "libgles2",
    "OpenGL": "libopengl0",
    "decor-0": "libdecor-0-0",
    "pipewire-0.3": "libpipewire-0.3-0",
    "wayland-client": "libwayland-client0",
    "wayland-cursor": "libwayland-cursor0",
    "wayland-egl": "libwayland-egl1",
    "xkbcommon": "libxkbcommon0",
}
_GLIBC = "c|dl|m|pthread|rt|util|ld-linux.*"
# For joysticks, a console with no desktop, OpenGL ES 1, and finer resampling.
_UNUSED = "udev|drm|gbm|GLES_CM|GLESv1_CM|samplerate"
# The certificates that `wss://` trusts, and `xdg-open` for a folder or the browser.
_OTHER_NEEDS = ("ca-certificates", "xdg-utils")


def relations(app: Path) -> dict[str, str]:
    """The fields for a .deb's control file."""
    wanted = _wanted_from_the_system(app)
    for name in wanted - NEEDED.keys() - SUGGESTED.keys():
        if not re.fullmatch(f"{_GLIBC}|{_UNUSED}", name):
            raise SystemExit(f"No package is known for lib{name}. Add it to {__file__}.")
    needed = sorted(NEEDED[name] for name in wanted & NEEDED.keys())
    glibc = f"libc6 (>= {platform.libc_ver()[1]})"  # the builder's Python and OpenSSL are packed
    return {
        "Depends": ", ".join((glibc, *needed, *_OTHER_NEEDS)),
        "Suggests": ", ".join(sorted(SUGGESTED[name] for name in wanted & SUGGESTED.keys())),
    }


def _wanted_from_the_system(app: Path) -> set[str]:
    files = [app / "yaniv", *app.rglob("*.so"), *app.rglob("*.so.*")]
    headers = subprocess.check_output(["objdump", "--private-headers", *files], text=True)
    wanted = set(re.findall(r"NEEDED +(\S+)", headers)) - {file.name for file in files}
    for sdl in app.rglob("libSDL2-*"):
        named = re.findall(rb"(?<=\0)lib(?!SDL2)[-\w.]+\.so[.\d]+(?=\0)", sdl.read_bytes())
        wanted |= set(map(bytes.decode, named))
    return {name.removeprefix("lib").partition(".so")[0] for name in wanted}
