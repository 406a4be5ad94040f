import ast
from pathlib import Path

import game


def test_no_package_imports_anything_as_it_opens():
    # import-linter cannot see a circle between a package and one of its own modules.
    files = list(Path(game.__file__).parent.rglob("__init__.py"))
    importing = [
        file
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert files and importing == []
