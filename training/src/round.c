/* One round: the deal, a move, the scoring, and the trail that each seat leaves. */
#include "game.h"

static int copies(const Rules *rules, int card) {
    return rules->decks * (card == JOKER ? rules->jokers : 1);
}

static void shuffle_in(Round *round, int card) {
    int place = below(++round->stock_size);
    round->stock[round->stock_size - 1] = round->stock[place];
    round->stock[place] = card;
}

void deal(Round *round, const Rules *rules, int seats, const int *scores, int starter) {
    *round = (Round){.rules = rules, .seats = seats, .starter = starter, .to_move = starter,
                     .drawn = STOCK, .caller = -1};
    for (int card = 0; card < FACES; card++)
        for (int i = copies(rules, card); i > 0; i--) shuffle_in(round, card);
    for (int seat = 0; seat < seats; seat++) {
        round->scores[seat] = scores[seat];
        round->trails[seat].lowest_lone = round->trails[seat].last_lone = NO_KIND;
        for (int i = 0; i < rules->hand_size; i++)
            round->hands[seat] = with_card(round->hands[seat], round->stock[--round->stock_size]);
    }
    if (rules->opening_card) {
        round->latest.cards = with_card((Cards){0}, round->stock[--round->stock_size]);
        round->pile[round->latest.cards.card[0]]++;
    }
}

int bust_score(const Rules *rules) { return rules->target + (rules->bust_when == BUST_WHEN_PASSED); }

bool match_is_over(const Rules *rules, int seats, const int *scores) {
    int alive = 0;
    for (int seat = 0; seat < seats; seat++) alive += scores[seat] < bust_score(rules);
    return alive <= 1 || (rules->match_end == MATCH_END_FIRST_BUST && alive < seats);
}

/* For a match that goes on, from the scores after the round. */
int next_starter(const Round *round, const int *scores) {
    int seat = round->rules->next_starter == NEXT_STARTER_ROTATE ? (round->starter + 1) % round->seats : round->winner;
    while (scores[seat] >= bust_score(round->rules)) seat = (seat + 1) % round->seats;
    return seat;
}

int score_after(const Rules *rules, int score, int points) {
    score += points;
    for (int i = 0; rules->bonus != BONUS_NONE && points > 0 && i < rules->bonus_scores_count; i++)
        if (score == rules->bonus_scores[i]) return rules->bonus == BONUS_HALVE ? score / 2 : MAX(0, score - 50);
    return score;
}

int bonus_gap(const Rules *rules, int score) {
    int gap = FAR_GAP;
    for (int i = 0; rules->bonus != BONUS_NONE && i < rules->bonus_scores_count; i++)
        if (rules->bonus_scores[i] > score) gap = MIN(gap, rules->bonus_scores[i] - score);
    return gap;
}

/* Ends the round on a call, or on a stalemate if the caller is -1. */
void show_hands(Round *round, int caller) {
    const Rules *rules = round->rules;
    int *points = round->points, seats = round->seats;
    for (int seat = 0; seat < seats; seat++) points[seat] = points_of(rules, round->hands[seat]);
    int first = caller < 0 ? round->starter : (caller + 1) % seats, lowest = first;
    for (int i = 1; i < seats; i++) {
        int seat = (first + i) % seats;
        if (seat != caller && points[seat] < points[lowest]) lowest = seat;
    }
    round->over = true;
    round->caller = caller;
    round->winner = lowest;
    if (caller < 0) return;
    int hand = points[caller], bar = hand + rules->tie_is_caught;
    if (points[lowest] >= bar) {
        round->winner = caller;
        points[caller] = 0;
        return;
    }
    for (int seat = 0; seat < seats; seat++)
        if (rules->caught_zero == CAUGHT_ZERO_CATCHERS ? points[seat] < bar
                                                       : rules->caught_zero == CAUGHT_ZERO_WINNER && seat == lowest)
            points[seat] = 0;
    points[caller] = rules->caught_penalty + rules->caught_adds_hand * hand;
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
    if (!round->stock_size) {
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
    if (round->rules->slapdown && move.take == STOCK && move.thrown.shape != RUN && card != JOKER &&
        kind_of(card) == top_kind(cards) && hand->count > 1)
        round->drawn = card;
}

void play(Round *round, Move move) {
    int seat = round->to_move;
    if (move.action == CALL) {
        show_hands(round, seat);
        return;
    }
    if (move.action == SLAP) {
        round->hands[seat] = without_card(round->hands[seat], round->drawn);
        round->latest.cards.card[round->latest.cards.count++] = round->drawn;
        round->latest.shape = SET;
        round->pile[round->drawn]++;
        round->trails[seat].fresh--;
    }
    round->drawn = STOCK;
    if (move.action == PLAY) throw_and_take(round, move);
    if (round->drawn != STOCK) return;
    round->to_move = (seat + 1) % round->seats;
    if (round->throws >= 50 * round->seats) show_hands(round, -1);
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
