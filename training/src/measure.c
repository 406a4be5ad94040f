/* Whole matches of one player against a table of another: a quick signal while training. */
#include "players.h"

typedef struct { double wins, rounds, throws, stalemates, calls, caught, lead, bonuses, starter_lead; } Tally;

static Move choose_move(const Round *round, Player player, const Stakes *stakes) {
    static Position position;
    static Move moves[MAX_MOVES];
    float worths[MAX_MOVES];
    if (player.style != EXPERT) return sparring_move(round, player);
    study(&position, round, stakes, false);
    return moves[best_move(&position, moves, list_moves(round, moves), worths)];
}

static void count_round(Tally *tally, const Round *round) {
    tally->rounds++;
    tally->throws += round->throws;
    tally->stalemates += round->caller < 0;
    tally->calls += round->caller == 0;
    tally->caught += round->caller == 0 && round->winner != 0;
    tally->bonuses += score_after(round->rules, round->scores[0], round->points[0]) < round->scores[0] + round->points[0];
    for (int seat = 0; seat < round->seats; seat++) {
        tally->lead += (round->points[seat] - round->points[0]) / (round->seats - 1.0);
        tally->starter_lead += (round->points[seat] - round->points[round->starter]) / (round->seats - 1.0);
    }
}

/* Seat 0 is the one measured, so the match is dropped once it is out. */
static void play_match(const Rules *rules, int seats, Player first, Player others, Tally *tally) {
    static Stakes stakes[MAX_SEATS];
    int scores[MAX_SEATS] = {0}, starter = below(seats), bust = bust_score(rules);
    for (Round round;;) {
        deal(&round, rules, seats, scores, starter);
        for (int seat = 0; seat < seats; seat++)
            if ((seat ? others : first).style == EXPERT) weigh_stakes(&stakes[seat], &round, seat);
        while (!round.over) play(&round, choose_move(&round, round.to_move ? others : first, &stakes[round.to_move]));
        count_round(tally, &round);
        int lowest = 1 << 20, sharing = 0;
        for (int seat = 0; seat < seats; seat++) {
            scores[seat] = score_after(rules, scores[seat], round.points[seat]);
            lowest = MIN(lowest, scores[seat]);
        }
        if (scores[0] >= bust || match_is_over(rules, seats, scores)) {
            for (int seat = 0; seat < seats; seat++) sharing += scores[seat] == lowest;
            tally->wins += scores[0] == lowest ? 1.0 / sharing : 0;
            return;
        }
        int next = next_starter(&round, scores), alive = 0;
        starter = 0;
        for (int seat = 0; seat < seats; seat++)
            if (scores[seat] < bust) scores[alive++] = scores[seat], starter += seat < next;
        seats = alive;
    }
}

void measure(const char *variant, int seats, Player first, Player others, int matches) {
    Tally tally = {0};
    for (int match = 0; match < matches; match++) {
        Rules rules;
        if (!variant_named(variant, &rules)) rules = random_rules(), rules.target = MIN(rules.target, 250);
        fit_pack(&rules, seats);
        play_match(&rules, seats, first, others, &tally);
    }
    double share = tally.wins / matches;
    printf("%-8s wins %.1f +- %.1f%%, lead %.2f (starter's %.2f), caught %.1f%%, bonuses %.2f, "
           "rounds %.1f, throws %.1f, stalemates %.2f%%\n", variant, 100 * share,
           196 * sqrt(share * (1 - share) / matches), tally.lead / tally.rounds,
           tally.starter_lead / tally.rounds, 100 * tally.caught / MAX(tally.calls, 1), tally.bonuses / matches,
           tally.rounds / matches, tally.throws / tally.rounds, 100 * tally.stalemates / tally.rounds);
}
