/* Whole matches of one player against a table of another: a quick signal while training. */
#include "players.h"

typedef struct { double wins, squares, rounds, throws, stalemates, calls, caught, lead, bonuses; } Tally;

static void count_round(Tally *tally, const Round *round, int own) {
    int score = round->board.scores[own], points = round->points[own];
    tally->rounds++;
    tally->throws += round->throws;
    tally->stalemates += round->caller < 0;
    tally->calls += round->caller == own;
    tally->caught += round->caller == own && round->winner != own;
    tally->bonuses += score_after(round->rules, score, points) < score + points;
    for (int seat = 0; seat < round->seats; seat++) tally->lead += (round->points[seat] - points) / (round->seats - 1.0);
}

/* The share of the win that falls to the seat `own`. The match is dropped once that is out. */
static float play_match(const Rules *rules, int seats, int own, Player first, Player others, uint64_t seed, Tally *tally) {
    static Stakes stakes[MAX_SEATS];
    Board board = {.seats = seats};
    for (int starter = 0;;) {
        Round round;
        seed_chance(seed + board.rounds);
        deal(&round, rules, &board, starter);
        for (int seat = 0; seat < board.seats; seat++)
            if ((seat == own ? first : others).style <= ELDER) weigh_stakes(&stakes[seat], &round, seat);
        for (; !round.over; play_last_turns(&round))
            play(&round, choose_move(&round, round.to_move == own ? first : others, &stakes[round.to_move]));
        count_round(tally, &round, own);
        Board after = board = board_after(&round);
        if (is_bust(rules, after.scores[own]) || match_is_over(rules, &after)) return share_of_win(rules, &after, own);
        int next = next_starter(&round, &after), was = own;
        board.seats = 0;
        for (int seat = 0; seat < after.seats; seat++) {
            if (is_bust(rules, after.scores[seat])) continue;
            int place = board.seats++;
            board.scores[place] = after.scores[seat], board.streaks[place] = after.streaks[seat];
            if (seat == next) starter = place;
            if (seat == was) own = place;
        }
    }
}

/* Each deal is played from every seat. Random rules are for matches to 100, or of ten rounds. */
void measure(const char *variant, int seats, Player first, Player others, int matches) {
    Tally tally = {0};
    uint64_t seed = (uint64_t)any_number() << 32;
    int deals = MAX(1, matches / seats);
    for (int number = 0; number < deals; number++) {
        Rules rules;
        seed_chance(seed += 1000);
        if (!variant_named(variant, &rules))
            rules = random_rules(), rules.target = 100, rules.match_rounds = rules.match_end == MATCH_END_WINS ? 5 : 10;
        fit_pack(&rules, seats);
        double share = 0;
        for (int own = 0; own < seats; own++) share += play_match(&rules, seats, own, first, others, seed + 1, &tally) / seats;
        tally.wins += share, tally.squares += share * share;
    }
    double share = tally.wins / deals, played = deals * seats;
    printf("%-8s wins %.1f +- %.1f%%, lead %.2f, caught %.1f%%, bonuses %.2f, rounds %.1f, throws %.1f, stalemates %.2f%%\n",
           variant, 100 * share, 196 * sqrt(MAX(0, tally.squares / deals - share * share) / deals), tally.lead / tally.rounds,
           100 * tally.caught / MAX(tally.calls, 1), tally.bonuses / played, tally.rounds / played,
           tally.throws / tally.rounds, 100 * tally.stalemates / tally.rounds);
}
