/* Prints rounds as JSON lines, so that a test can hold this copy of the game to the real one. */
#include "players.h"

#define PRINT_LIST(format, values, count) do { \
        putchar('['); \
        for (int item = 0; item < (count); item++) printf("%s" format, item ? "," : "", (values)[item]); \
        putchar(']'); \
    } while (0)

static const char *flag(int value) { return value ? "true" : "false"; }

static void print_rules(const Rules *r) {
    printf("{\"hand_size\":%d,\"decks\":%d,\"jokers\":%d,\"face_values\":\"%s\",\"opening_card\":%s,"
           "\"min_run\":%d,\"ace\":\"%s\",\"joker_in_sets\":%s,\"pickup\":\"%s\",\"pick_rule\":%s,",
           r->hand_size, r->decks, r->jokers, r->rank_faces ? "rank" : "ten", flag(r->opening_card),
           r->min_run, r->high_ace ? "low_or_high" : "low", flag(r->joker_in_sets),
           (const char *[]){"ends", "run_ends", "any"}[r->pickup], flag(r->pick_rule));
    printf("\"slapdown\":%s,\"call_limit\":%d,\"tie_is_caught\":%s,\"caught_penalty\":%d,"
           "\"caught_adds_hand\":%s,\"caught_zero\":\"%s\",\"next_starter\":\"%s\",\"bonus\":\"%s\",",
           flag(r->slapdown), r->call_limit, flag(r->tie_is_caught), r->penalty, flag(r->adds_hand),
           (const char *[]){"nobody", "winner", "catchers"}[r->caught_zero], r->rotate ? "rotate" : "winner",
           (const char *[]){"none", "halve", "minus_50"}[r->bonus]);
    printf("\"target\":%d,\"bust_when\":\"%s\",\"match_end\":\"%s\",\"bonus_scores\":", r->target,
           r->bust_when_passed ? "passed" : "reached", r->first_bust ? "first_bust" : "last_standing");
    PRINT_LIST("%d", r->bonus_scores, r->bonus_count);
    putchar('}');
}

static void print_deal(const Round *round) {
    printf("{\"rules\":"), print_rules(round->rules);
    printf(",\"starter\":%d,\"scores\":", round->starter);
    PRINT_LIST("%d", round->scores, round->seats);
    printf(",\"pile\":");
    PRINT_LIST("%d", round->latest.cards.card, round->latest.cards.count);
    printf(",\"stock\":");
    PRINT_LIST("%d", round->stock, round->stock_size);
    printf(",\"hands\":[");
    for (int seat = 0; seat < round->seats; seat++) {
        if (seat) putchar(',');
        PRINT_LIST("%d", round->hands[seat].card, round->hands[seat].count);
    }
    putchar(']');
}

/* Values every legal move, and plays the best, or now and then any. */
static void print_turn(Round *round) {
    static Position position;
    static Stakes stakes;
    static Move moves[MAX_MOVES];
    float worths[MAX_MOVES];
    int count = list_moves(round, moves), refills = round->refills;
    weigh_stakes(&stakes, round, round->to_move);
    study(&position, round, &stakes, false);
    int chosen = best_move(&position, moves, count, worths);
    if (!below(4)) chosen = below(count);
    printf("{\"chosen\":%d,\"moves\":[", chosen);
    for (int i = 0; i < count; i++) {
        printf("%s{\"action\":\"%s\",\"take\":%d,\"worth\":%.5f,\"throw\":", i ? "," : "",
               (const char *[]){"play", "call", "slap", "keep"}[moves[i].action], moves[i].take, worths[i]);
        PRINT_LIST("%d", moves[i].thrown.cards.card, moves[i].thrown.cards.count);
        putchar('}');
    }
    play(round, moves[chosen]);
    printf("],\"refill\":");
    PRINT_LIST("%d", round->stock, round->refills > refills ? round->stock_size : 0);
    putchar('}');
}

void trace(int rounds) {
    while (rounds--) {
        Rules rules = random_rules();
        Round round;
        int seats = below(2) ? 2 : 2 + below(7), scores[MAX_SEATS];
        fit_pack(&rules, seats);
        random_scores(&rules, seats, scores);
        deal(&round, &rules, seats, scores, below(seats));
        print_deal(&round);
        printf(",\"turns\":[");
        for (bool first = true; !round.over; first = false) {
            if (!first) putchar(',');
            print_turn(&round);
        }
        for (int seat = 0; seat < seats; seat++) scores[seat] = score_after(&rules, scores[seat], round.points[seat]);
        printf("],\"winner\":%d,\"after\":", round.winner);
        PRINT_LIST("%d", scores, seats);
        puts("}");
    }
}
