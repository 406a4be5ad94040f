"""Whether play-outs bear out every drill that ships, on other seeds than those that chose it."""

from statistics import median

from game.career.drills.shipped import Theme, shipped_drills
from game.coach.drill import Drill
from game.core.notation import move_text
from tools.drills.proof import SURE, Lead, lead_over, refused_moves
from training.playouts import Playouts, built_playouts

LEAST_DRILLS = 100
MOST_PLAYOUTS = 12_000


def drills(scale: float, seed: int) -> bool:
    """An answer is ahead only if its lead is surely over 0. A `scale` under 1 checks a sample."""
    sample, doubted = shipped_drills()[:: max(1, round(1 / scale))], 0
    print("theme    drills  refused moves  play-outs  least lead    median of each drill's least")
    with built_playouts(seed) as trainer:
        for theme in Theme:
            leads = {
                each.key: _leads(trainer, each.drill) for each in sample if each.theme is theme
            }
            doubted += _report(theme, leads) if leads else 0
    print(f"{len(sample) - doubted} of {len(sample)} lead every refused move by {SURE} errors")
    return not doubted and len(shipped_drills()) >= LEAST_DRILLS


def _leads(trainer: Playouts, drill: Drill) -> list[Lead]:
    return [lead_over(trainer, drill, move, 0, MOST_PLAYOUTS) for move in refused_moves(drill)]


def _report(theme: Theme, leads: dict[str, list[Lead]]) -> int:
    """Returns how many drills are in doubt."""
    every = [lead for each in leads.values() for lead in each]
    least = min(every, key=lambda lead: lead.points)
    usual = median(min(lead.points for lead in each) for each in leads.values())
    print(
        f"{theme.value:8} {len(leads):6} {len(every):14} {sum(each.playouts for each in every):10}"
        f" {least.points:6.2f} ± {1.96 * least.error:.2f} {usual:6.2f}",
        flush=True,
    )
    doubts = [(key, lead) for key, each in leads.items() for lead in each if lead.at_least <= 0]
    for key, lead in doubts:
        print(f"MISSED {key}: {lead.points:.2f} ± {1.96 * lead.error:.2f}, {move_text(lead.move)}")
    return len(dict(doubts))
