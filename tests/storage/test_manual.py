import re
from pathlib import Path

from game.storage.settings.file import read_settings
from game.storage.settings.values import SETTINGS
from game.storage.variants.file import FIELDS, read_variant
from tests.storage.helpers import put

MANUAL = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8")


def test_the_manual_s_examples_are_read_without_a_problem(tmp_path):
    settings, variant = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    read, problems = read_settings(settings.encode(), tmp_path)
    assert (read.house_rules["dhumbal"]["target"], problems) == (150, ())
    read, problems = read_variant(put(tmp_path / "friday.yaml", variant))
    assert (read.rules.call_limit, problems) == (7, ())


def test_the_manual_lists_every_key_with_its_choices():
    for name, field in (SETTINGS | FIELDS).items():
        row = re.search(rf"^\| [^|]*`{name}`.*", MANUAL, re.MULTILINE)
        assert row, name
        assert field.kind != "choice" or ", ".join(field.choices) in row[0]
