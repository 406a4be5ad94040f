/* Plays a round at each table that it is given, and prints it as a line of JSON, so that a test can
   hold this copy of the game to the real one. */
#include "players.h"

#define PRINT_LIST(format, values, count) do { \
        putchar('['); \
        for (int item = 0; item < (count); item++) printf("%s" format, item ? "," : "", (values)[item]); \
        putchar(']'); \
    } while (0)

static int read_number(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(feof(stdin) ? 0 : 2);
    return number;
}

/* A list is its length, then its numbers. */
static int read_list(int *numbers) {
    int count = read_number();
    for (int i = 0; i < count; i++) numbers[i] = read_number();
    return count;
}

static Rules read_rules(void) {
    Rules rules = {0};
#define READ_PLAIN(name, least, most) rules.name = read_number();
#define READ_LIST(name) rules.name##_count = read_list(rules.name);
    EACH_PLAIN_OPTION(READ_PLAIN)
    EACH_LIST_OPTION(READ_LIST)
    return rules;
}

static void print_deal(const Round *round) {
    printf("{\"starter\":%d", round->starter);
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

/* Reads tables until the input ends: the rules, then the list of scores. */
void trace(void) {
    for (;;) {
        Rules rules = read_rules();
        Round round;
        int scores[MAX_SEATS], seats = read_list(scores);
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
        printf(",\"out\":[");
        for (int seat = 0, out = 0; seat < seats; seat++)
            if (scores[seat] >= bust_score(&rules)) printf("%s%d", out++ ? "," : "", seat);
        if (match_is_over(&rules, seats, scores)) puts("],\"next_starter\":null}");
        else printf("],\"next_starter\":%d}\n", next_starter(&round, scores));
        fflush(stdout);
    }
}
