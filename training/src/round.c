/* One round: the deal, a move, and the trail that each seat leaves. */
#include "game.h"

static int copies(const Rules *rules, int card) {
    return rules->decks * (card == JOKER ? rules->jokers : 1);
}

static void shuffle_in(Round *round, int card) {
    int place = below(++round->stock_size);
    round->stock[round->stock_size - 1] = round->stock[place];
    round->stock[place] = card;
}

void deal(Round *round, const Rules *rules, const Board *board, int starter) {
    *round = (Round){.rules = rules, .board = *board, .seats = board->seats, .starter = starter, .to_move = starter,
                     .drawn = STOCK, .caller = -1};
    for (int card = 0; card < FACES; card++)
        for (int i = copies(rules, card); i > 0; i--) shuffle_in(round, card);
    for (int seat = 0; seat < round->seats; seat++) {
        round->trails[seat].lowest_lone = round->trails[seat].last_lone = NO_KIND;
        for (int i = 0; i < rules->hand_size; i++)
            round->hands[seat] = with_card(round->hands[seat], round->stock[--round->stock_size]);
    }
    if (rules->opening_card) {
        round->latest.cards = with_card((Cards){0}, round->stock[--round->stock_size]);
        round->pile[round->latest.cards.card[0]]++;
    }
}

static void note_turn(Round *round, Move move) {
    Trail *trail = &round->trails[round->to_move];
    Cards cards = move.thrown.cards, still_known = without(trail->known, cards);
    int offer = kinds_in(offered(round->rules, round->latest));
    trail->has_melded |= cards.count > 1;
    bool passed = move.take == STOCK && offer && (trail->has_melded || !round->rules->pick_rule);
    Turn turn = {move.thrown.shape, top_kind(cards), points_of(round->rules, cards),
                 still_known.count < trail->known.count,
                 move.take == STOCK ? NO_KIND : kind_of(move.take),
                 passed ? __builtin_ctz(offer) : NO_KIND};
    memmove(trail->recent + 1, trail->recent, 2 * sizeof(Turn));
    trail->recent[0] = turn;
    trail->turns++;
    trail->known = move.take == STOCK ? still_known : with_card(still_known, move.take);
    trail->ever_threw |= kinds_in(cards);
    if (passed) trail->ever_passed |= offer;
    if (cards.count == 1) {
        trail->last_lone = turn.kind;
        trail->lowest_lone = MIN(trail->lowest_lone, turn.kind);
        trail->fresh = 0;
    }
    trail->fresh += move.take == STOCK;
}

static int draw(Round *round) {
    int card = round->stock[--round->stock_size];
    if (!round->stock_size && (round->caller >= 0 || round->rules->empty_stock == EMPTY_STOCK_REFILL)) {
        for (int old = 0; old < FACES; old++)
            for (; round->pile[old]; round->pile[old]--) shuffle_in(round, old);
        round->refills++;
    }
    return card;
}

static void throw_and_take(Round *round, Move move) {
    Cards *hand = &round->hands[round->to_move], cards = move.thrown.cards;
    note_turn(round, move);
    int card = move.take;
    if (card == STOCK) card = draw(round);
    else round->pile[card]--;
    *hand = with_card(without(*hand, cards), card);
    for (int i = 0; i < cards.count; i++) round->pile[cards.card[i]]++;
    round->latest = move.thrown;
    round->throws++;
    bool spared = hand->count > 1 || (round->rules->slap_last_card && round->caller < 0);
    if (move.take == STOCK && spared && mask_of(slap_cards(round->rules, move.thrown)) >> card & 1) round->drawn = card;
}

void play(Round *round, Move move) {
    int seat = round->to_move, drawn = round->drawn;
    round->drawn = STOCK;
    if (move.action == SLAP) round->hands[seat] = without_card(round->hands[seat], drawn);
    if (move.action == CALL || !round->hands[seat].count) {
        round->caller = seat;
        if (move.action == SLAP || !round->rules->last_turn) return show_hands(round);
    } else if (move.action == SLAP) {
        round->latest = slapped(round->latest, drawn);
        round->pile[drawn]++;
        round->trails[seat].fresh--;
    } else if (move.action == PLAY) {
        throw_and_take(round, move);
        if (round->drawn != STOCK) return;
    }
    round->to_move = (seat + 1) % round->seats;
    if (round->caller >= 0 ? round->to_move == round->caller : !round->stock_size || round->throws >= 50 * round->seats)
        show_hands(round);
}

/* The cards that a seat cannot place, counted by card and by kind. */
void count_unseen(const Round *round, int seat, int *cards, int *kinds) {
    for (int card = 0; card < FACES; card++) cards[card] = copies(round->rules, card) - round->pile[card];
    for (int other = 0; other < round->seats; other++) {
        Cards placed = other == seat ? round->hands[seat] : round->trails[other].known;
        for (int i = 0; i < placed.count; i++) cards[placed.card[i]]--;
    }
    kinds[0] = cards[JOKER];
    for (int i = 0; i < 13; i++) kinds[i + 1] = cards[i] + cards[13 + i] + cards[26 + i] + cards[39 + i];
}
