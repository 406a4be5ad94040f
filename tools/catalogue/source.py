"""Finds words in the code that no catalogue can reach, or that would outlast their language."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from game.core.notation import RANK_NAMES
from tools.catalogue.messages import marked_parts

EXCUSE = "# untranslated"  # at the end of a line, or on its own line above a statement

# What shows text, and which of its arguments.
_SHOWS = {
    **dict.fromkeys(("text", "paragraph", "wrap", "notify", "print", "complain"), (0,)),
    **dict.fromkeys(("Failure", "Explained", "Notice", "Prompt", "Answer"), (0,)),
    **dict.fromkeys(("heading", "page", "card_text", "PauseEntry"), (1,)),
    "Dialog": (1, 2),
    "button": (3,),
    "icon_button": (4,),
}
_NOT_FOR_PLAYERS = ("TypeVar", "TypeVarTuple", "ParamSpec", "NewType", "cast", "exception")
# Their words are SVG, Unicode's names, and a log.
_NO_PROSE = ("game/ui/art/", "game/ui/paint/", "game/ui/typography/", "game/storage/disk/crash_log")
_CAPITAL = re.compile(r"(?:^|[.!?:] )[A-Z][a-z’']+(?:[ .,:!?…]|$)")
_TWO_WORDS = re.compile(r"[a-z]{2,}[,:]? [a-z]{2,}|\{\} [a-z]{2,}|[a-z]{2,} \{\}")


def faults(root: Path) -> Iterator[str]:
    for path in sorted((root / "game").rglob("*.py")):
        yield from faults_in(path.relative_to(root).as_posix(), path.read_text("utf-8"))


def faults_in(file: str, source: str) -> Iterator[str]:
    tree, lines = ast.parse(source), ["", *source.splitlines()]
    for node, text in _unmarked(tree, file, lines, is_shown=False):
        yield f"{file}:{node.lineno}: unmarked: {text!r}"
    for line, why in _frozen_inside(tree) if _is_text(file) else _frozen_outside(tree):
        yield f"{file}:{line}: frozen: {why}"


def _is_text(file: str) -> bool:
    return file.startswith("game/text/")


def _unmarked(
    node: ast.AST, file: str, lines: list[str], is_shown: bool
) -> Iterator[tuple[ast.expr, str]]:
    if _is_not_for_players(node, lines):
        return
    if isinstance(node, ast.expr) and (text := _literal(node)) is not None:
        if _is_wording(text, file, is_shown) and EXCUSE not in lines[node.lineno]:
            yield node, text
        return
    skipped: list[object] = [getattr(node, name, None) for name in ("annotation", "returns")]
    skipped += marked_parts(node).values() if _is_text(file) else ()
    if isinstance(node, ast.Dict):
        skipped += node.keys
    elif isinstance(node, ast.Subscript):
        skipped.append(node.slice)
    shown: list[ast.expr] = []
    if isinstance(node, ast.Call):
        shown = [each for at, each in enumerate(node.args) if at in _SHOWS.get(_called(node), ())]
    passes_on = is_shown and isinstance(node, ast.IfExp | ast.BoolOp | ast.BinOp)
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from _unmarked(child, file, lines, passes_on or child in shown)


def _is_not_for_players(node: ast.AST, lines: list[str]) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.Compare() | ast.pattern():
            return True
        case ast.Assign(targets=[ast.Name("__all__")]):
            return True
        case ast.Raise(ast.Call() as error) if _called(error) not in _SHOWS:
            return True
        case ast.Call():
            return _called(node) in _NOT_FOR_PLAYERS or _called(node).endswith("Error")
        case ast.stmt():
            return lines[node.lineno - 1].strip().startswith(EXCUSE)
    return False


def _literal(node: ast.expr) -> str | None:
    if isinstance(node, ast.JoinedStr):
        return "".join(_literal(part) or "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _is_wording(text: str, file: str, is_shown: bool) -> bool:
    """Outside game/text, words in lower case are the keys of controls unless they are shown."""
    text = re.sub(r"\{[^{}]*\}", "{}", text)
    if is_shown:
        return text not in RANK_NAMES and any(map(str.isalpha, text))
    if file.startswith(_NO_PROSE) or text.startswith("yaniv "):  # an example of a command
        return False
    return bool(_CAPITAL.search(text) or (_is_text(file) and _TWO_WORDS.search(text)))


def _called(call: ast.Call) -> str:
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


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
        for part in (node,) if cached else defaults:
            yield from ast.walk(part)
        return
    yield node
    for child in ast.iter_child_nodes(node):
        yield from _run_once(child)
