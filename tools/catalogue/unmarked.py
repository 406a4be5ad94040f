"""Finds words in the code that no catalogue can reach."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from game.core.notation import RANK_NAMES
from tools.catalogue.messages import is_text, marked_parts, sources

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
    for file, source in sources(root):
        lines = ["", *source.splitlines()]
        for node, text in _unmarked(ast.parse(source), file, lines, is_shown=False):
            yield f"{file}:{node.lineno}: unmarked: {text!r}"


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
    skipped += marked_parts(node).values() if is_text(file) else ()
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
    return bool(_CAPITAL.search(text) or (is_text(file) and _TWO_WORDS.search(text)))


def _called(call: ast.Call) -> str:
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")
