"""Whether the coach ever goes against a move that can be proven best."""

from collections import Counter
from itertools import islice

from tools.provable import is_borne_out, is_contradicted, provable_positions
from tools.prover import Theorem

POSITIONS = 100_000


def proofs(scale: float, seed: int) -> bool:
    cases, contradicted, false = Counter[Theorem](), Counter[Theorem](), Counter[Theorem]()
    for state, proof in islice(provable_positions(seed), round(POSITIONS * scale)):
        cases[proof.theorem] += 1
        contradicted[proof.theorem] += is_contradicted(state.view(state.to_move), proof)
        false[proof.theorem] += not is_borne_out(state, proof)
    print(f"{'':32} positions  verdicts against  proofs that the real cards refute")
    for each in Theorem:
        print(f"{each.value:32} {cases[each]:9} {contradicted[each]:17} {false[each]:10}")
    return not (contradicted.total() or false.total())
