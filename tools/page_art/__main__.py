"""Writes assets/page/art/ and assets/page/fonts/. Run it after changing the art or the theme.

python -m tools.page_art
"""

from game.resources import resource
from tools.page_art.fonts import SUBSETS, font_file, text_files
from tools.page_art.pictures import pictures


def main() -> None:
    folder = resource("assets/page")
    files = {path: text.encode() for path, text in (pictures() | text_files()).items()}
    files |= {subset.path: font_file(subset) for subset in SUBSETS}
    for path, content in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(content)


if __name__ == "__main__":
    main()
