"""Finds sentences that the code would keep after the language has changed."""

import ast
from collections.abc import Iterator
from pathlib import Path

from tools.catalogue.messages import is_text, marked_parts, sources


def faults(root: Path) -> Iterator[str]:
    for file, source in sources(root):
        if is_text(file) or "game.text" in source:
            find = _frozen_inside if is_text(file) else _frozen_outside
            yield from (f"{file}:{line}: frozen: {why}" for line, why in find(ast.parse(source)))


def _frozen_outside(tree: ast.Module) -> Iterator[tuple[int, str]]:
    imported = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("game.text"):
            for alias in node.names:
                if alias.name.isupper():
                    yield node.lineno, f"import the module, and read {alias.name} when it is needed"
                elif node.module != "game.text.language" and alias.name != "language":
                    imported.add(alias.asname or alias.name)
    for node in _run_once(tree):
        match node:
            case ast.Attribute(ast.Name(name), attr) if name in imported and not attr.istitle():
                yield node.lineno, f"{name}.{attr} is read only once"
            case ast.Call(ast.Name(name)) if name in imported:
                yield node.lineno, f"{name} is called only once"


def _frozen_inside(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Constants are made again. Other modules keep the classes and functions that they imported."""
    for statement in tree.body:
        if isinstance(statement, ast.ClassDef) and any(
            ast.unparse(base).endswith(("Enum", "Flag")) for base in statement.bases
        ):
            yield statement.lineno, "an enum's members would not survive a change of language"
        if isinstance(statement, ast.ClassDef | ast.FunctionDef) and statement.name[0] != "_":
            for node in _run_once(statement):
                if isinstance(node, ast.Call) and marked_parts(node):
                    yield node.lineno, "this is translated only once"


def _run_once(node: ast.AST) -> Iterator[ast.AST]:
    """All that runs at import, and the bodies of cached functions."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        defaults = filter(None, (*node.args.defaults, *node.args.kw_defaults))
        cached = any("cache" in ast.unparse(each) for each in getattr(node, "decorator_list", ()))
        if cached:
            yield from ast.walk(node)
        else:
            yield from (each for default in defaults for each in _run_once(default))
        return
    yield node
    for child in ast.iter_child_nodes(node):
        yield from _run_once(child)
