"""What the commands print, apart from their help and a match's story."""

import errno
from collections.abc import Sequence
from math import ceil

from game.arena.tally import Tally
from game.text.language import _, ngettext, pgettext
from game.text.quoting import one_line, quoted
from game.text.variants import translated

_LONGEST_MISUSE = 300


def complaint(message: str) -> str:
    return _("yaniv: {message}").format(message=message)


def misuse(message: str, program: str) -> str:
    return _("{message}\nFor help and an example, run: {program} --help").format(
        message=one_line(message[:_LONGEST_MISUSE]), program=program
    )


def no_command() -> str:
    return _("No command was given.")


def not_an_assignment(text: str) -> str:
    return _("--set needs OPTION=VALUE, as in --set call_limit=7, not {text}.").format(
        text=quoted(text)
    )


def not_in_range(text: str, low: int, high: int | None) -> str:
    if high is None:
        sentence = _("{text} is not a whole number of {low} or more.")
    else:
        sentence = _("{text} is not a whole number from {low} to {high}.")
    return sentence.format(text=quoted(text), low=low, high=high)


def first_problems(problems: Sequence[str]) -> str:
    """Two lines at most."""
    if len(problems) <= 2:
        return "\n".join(problems)
    others = len(problems) - 1
    return ngettext(
        "{first}\nThere is {count} more problem. Fix this one to see it.",
        "{first}\nThere are {count} more problems. Fix this one to see the next.",
        others,
    ).format(first=problems[0], count=others)


def in_file(path: str, problem: str) -> str:
    return _("{path}: {problem}").format(path=one_line(path), problem=problem)


def cannot_read(path: str, error: OSError) -> str:
    return _("{path} cannot be read: {cause}.").format(path=one_line(path), cause=_cause(error))


def cannot_write_records(path: str, error: OSError) -> str:
    cause = _("it is not a folder") if isinstance(error, FileExistsError) else _cause(error)
    return _("Records cannot be written to {path}: {cause}.").format(
        path=one_line(path), cause=cause
    )


def system_refused(error: OSError) -> str:
    return _("The command could not finish: {cause}.").format(cause=_cause(error))


def house_rules_title() -> str:
    return _("House rules")


def house_rule(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value)


def progress(done: int, total: int, seconds_left: float | None) -> str:
    if seconds_left is None:
        return ngettext("{done} of {total} match", "{done} of {total} matches", total).format(
            done=done, total=total
        )
    minutes, seconds = divmod(ceil(seconds_left), 60)
    return ngettext(
        "{done} of {total} match, {minutes}:{seconds:02} left",
        "{done} of {total} matches, {minutes}:{seconds:02} left",
        total,
    ).format(done=done, total=total, minutes=minutes, seconds=seconds)


def stopped_early(done: int, total: int) -> str:
    return ngettext(
        "Stopped after {done} of {total} match.", "Stopped after {done} of {total} matches.", total
    ).format(done=done, total=total)


def contest_result(title: str, names: Sequence[str], tally: Tally, seconds: float) -> str:
    heading = ngettext(
        "{title}: {matches:,} match in {seconds:.1f} s",
        "{title}: {matches:,} matches in {seconds:.1f} s",
        tally.matches,
    ).format(title=translated(title), matches=tally.matches, seconds=seconds)
    counts = _("Rounds: {rounds:,}. Turns: {turns:,}. Stalemates: {stalemates:,}.").format(
        rounds=tally.rounds, turns=tally.turns, stalemates=tally.stalemates
    )
    rows = [_column_titles(), *(_row(name, place, tally) for place, name in enumerate(names))]
    return "\n".join([heading, counts, "", *_aligned(rows)])


def _column_titles() -> list[str]:
    return [
        _("Player"),
        pgettext("column of a bot's figures", "Won"),
        _("95% interval"),
        pgettext("column of a bot's figures", "Calls"),
        pgettext("column of a bot's figures", "Caught"),
        _("Median ms"),
        _("p99 ms"),
    ]


def _row(name: str, place: int, tally: Tally) -> list[str]:
    player = tally.players[place]
    low, high = tally.interval(place)
    return [
        one_line(name),
        f"{tally.win_rate(place):.1%}",
        _("{low:.1%} to {high:.1%}").format(low=low, high=high),
        f"{player.calls:,}",
        f"{player.caught:,}",
        f"{player.decision_ms(0.5):.2f}",
        f"{player.decision_ms(0.99):.2f}",
    ]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in rows]


def _cause(error: OSError) -> str:
    common = {
        errno.ENOENT: _("No such file or directory"),
        errno.EACCES: _("Permission denied"),
        errno.EISDIR: _("Is a directory"),
        errno.ENOTDIR: _("Not a directory"),
        errno.ENOSPC: _("No space left on device"),
    }
    return common.get(error.errno or 0) or one_line(error.strerror or str(error))
