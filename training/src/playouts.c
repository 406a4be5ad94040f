/* What one move costs against another: both are played to the end of the round, many times over,
   with the learner in every seat. training/playouts.py sends the positions. */
#include "players.h"

enum { TRIES = 300 }; /* For a hand of the wanted total, before one that is a point further off will do. */

static Cards read_cards(void) {
    Cards cards = {0};
    for (int count = read_number(); cards.count < MIN(count, HAND_SIZE_MOST);) cards.card[cards.count++] = read_number();
    return cards;
}

static Move read_move(void) {
    Move move = {0};
    move.action = read_number(), move.take = read_number(), move.thrown.shape = read_number();
    move.thrown.cards = read_cards();
    return move;
}

static void swap_in_stock(Round *round, int one, int other) {
    int8_t card = round->stock[one];
    round->stock[one] = round->stock[other], round->stock[other] = card;
}

/* The deal, then the moves so far, each with the card that topped the stock. */
static void read_round(Round *round, const Rules *rules, const Board *board) {
    deal(round, rules, board, read_number());
    for (int seat = 0; seat < round->seats; seat++) round->hands[seat] = read_cards();
    round->latest.cards = read_cards();
    memset(round->pile, 0, sizeof round->pile);
    if (round->latest.cards.count) round->pile[round->latest.cards.card[0]] = 1;
    for (int i = 0, count = read_number(); i < count; i++) round->stock[i] = read_number();
    for (int moves = read_number(); moves > 0; moves--) {
        Move move = read_move();
        int8_t *top = memchr(round->stock, read_number(), round->stock_size);
        swap_in_stock(round, top - round->stock, round->stock_size - 1);
        play(round, move);
    }
}

/* Moves cards to the top of the stock, each as likely as the reader finds it, and returns their points. */
static int lift_likely(Round *round, const Position *position, const Reading *reading, int count) {
    float weights[KINDS], heaviest = 1e-6f;
    for (int kind = 0; kind < KINDS; kind++) {
        weights[kind] = reading->holds[kind] / MAX(position->unseen_kinds[kind], 1);
        heaviest = MAX(heaviest, weights[kind]);
    }
    int points = 0;
    for (int left = round->stock_size; left > round->stock_size - count; left--) {
        int place;
        do place = below(left);
        while (uniform() > 0.01f + weights[kind_of(round->stock[place])] / heaviest);
        points += kind_points(round->rules, kind_of(round->stock[place]));
        swap_in_stock(round, place, left - 1);
    }
    return points;
}

/* Deals the rivals' hidden cards afresh. Each total is as likely as the reader finds it. */
static void redeal(Round *round, const Position *position) {
    int hidden[MAX_SEATS];
    for (int place = 1; place < round->seats; place++) {
        int seat = (round->to_move + place) % round->seats;
        Cards cards = without(round->hands[seat], round->trails[seat].known);
        for (int i = 0; i < cards.count; i++) round->stock[round->stock_size++] = cards.card[i];
        hidden[place] = cards.count, round->hands[seat] = round->trails[seat].known;
    }
    for (int place = 1; place < round->seats; place++) {
        const Reading *reading = &position->readings[place];
        Cards *hand = &round->hands[(round->to_move + place) % round->seats];
        int total = 0;
        for (float lot = uniform(); total < CURVE - 1 && (lot -= reading->totals[total]) > 0;) total++;
        int wanted = total - points_of(round->rules, *hand);
        for (int tries = 0; abs(lift_likely(round, position, reading, hidden[place]) - wanted) > tries / TRIES;) tries++;
        for (int i = 0; i < hidden[place]; i++) *hand = with_card(*hand, round->stock[--round->stock_size]);
    }
}

static float played_out(Round round, Move move, const Stakes *stakes, uint32_t seed) {
    int seat = round.to_move;
    seed_chance(seed);
    for (advance(&round, move); !round.over;)
        advance(&round, choose_move(&round, (Player){.style = EXPERT}, &stakes[round.to_move]));
    return worth_of_result(&stakes[seat], &round, seat);
}

/* For each position that it reads, prints the mean lead of the first move over the second. */
void compare_moves(void) {
    static Stakes stakes[MAX_SEATS];
    static Position position;
    for (;;) {
        Rules rules = read_rules();
        Board board = read_board();
        Round round;
        read_round(&round, &rules, &board);
        Move first = read_move(), second = read_move();
        int times = read_number(), redealt = read_number();
        for (int seat = 0; seat < board.seats; seat++) weigh_stakes(&stakes[seat], &round, seat);
        if (redealt) study(&position, &brains[EXPERT], &round, &stakes[round.to_move], false);
        double lead = 0;
        for (int time = 0; time < times; time++) {
            Round world = round;
            if (redealt) redeal(&world, &position);
            for (int left = world.stock_size; left > 1; left--) swap_in_stock(&world, below(left), left - 1);
            uint32_t refills = any_number(), onward = any_number();
            lead += played_out(world, first, stakes, refills) - played_out(world, second, stakes, refills);
            seed_chance((uint64_t)refills << 32 | onward);
        }
        printf("%f\n", lead / times);
        fflush(stdout);
    }
}
