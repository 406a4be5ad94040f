"""The examples in docs/commands.md."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def examples(language):
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)
