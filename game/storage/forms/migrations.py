"""The number of each stored format, and the steps that bring an older file up to date.

To change a format, add the step from its last number to the list, which raises the number, and
add a fixture of the new form beside the old ones. A file on disk changes only when next saved.
The steps for a match are in game.match.record_reader.
"""

from collections.abc import Callable

from game.storage.forms.typed_yaml import Node

Keys = dict[str, list[tuple[Node, Node]]]  # each time that a key is given, and its value
Steps = list[Callable[[Keys], Keys]]

# Step 0 turns format 1 into format 2, and so on.
SETTINGS_STEPS: Steps = []
VARIANT_STEPS: Steps = []


def current_format(steps: Steps) -> int:
    return len(steps) + 1


def migrated(keys: Keys, stored_format: int, steps: Steps) -> Keys:
    for step in steps[stored_format - 1 :]:
        keys = step(keys)
    return keys
