/* Plays a round at each table that it is given, and prints it as a line of JSON, so that a test can
   hold this copy of the game to the real one. */
#include "players.h"

#define PRINT_LIST(format, values, count) do { \
        putchar('['); \
        for (int item = 0; item < (count); item++) printf("%s" format, item ? "," : "", (values)[item]); \
        putchar(']'); \
    } while (0)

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

/* Values every legal move, and plays the best, or now and then any. A last turn is not valued. */
static void print_turn(Round *round, const Stakes *stakes) {
    static Position position;
    static Move moves[MAX_MOVES];
    float worths[MAX_MOVES] = {0};
    int count = list_moves(round, moves), refills = round->refills;
    int chosen = below(count);
    if (round->caller < 0) {
        study(&position, &brains[EXPERT], round, &stakes[round->to_move], false);
        int best = best_move(&position, moves, count, worths);
        if (below(4)) chosen = best;
    }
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

static void print_result(const Round *round, const Stakes *stakes) {
    Board after = board_after(round);
    printf("\"winner\":%d,\"worth\":%.5f,\"after\":", round->winner, worth_of_result(stakes, round, 0));
    PRINT_LIST("%d", after.scores, after.seats);
    bool over = match_is_over(round->rules, &after);
    printf(",\"out\":[");
    for (int seat = 0, count = 0; seat < after.seats; seat++)
        if (is_bust(round->rules, after.scores[seat])) printf("%s%d", count++ ? "," : "", seat);
    printf("],\"winners\":[");
    for (int seat = 0, count = 0; over && seat < after.seats; seat++)
        if (share_of_win(round->rules, &after, seat)) printf("%s%d", count++ ? "," : "", seat);
    if (over) puts("],\"next_starter\":null}");
    else printf("],\"next_starter\":%d}\n", next_starter(round, &after));
}

/* Reads tables until the input ends: the rules, then the board. */
void trace(void) {
    static Stakes stakes[MAX_SEATS];
    for (;;) {
        Rules rules = read_rules();
        Board board = read_board();
        Round round;
        deal(&round, &rules, &board, below(board.seats));
        for (int seat = 0; seat < board.seats; seat++) weigh_stakes(&stakes[seat], &round, seat);
        print_deal(&round);
        printf(",\"turns\":[");
        for (bool first = true; !round.over; first = false) {
            if (!first) putchar(',');
            print_turn(&round, stakes);
        }
        printf("],");
        print_result(&round, stakes);
        fflush(stdout);
    }
}
