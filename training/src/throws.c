/* The legal throws and moves, one order for each throw. */
#include "game.h"

static bool lie_as_run(const Rules *rules, Cards real, int jokers, bool ace_high, Cards *lie) {
    int suit = real.card[0] / 13, ranks = 0, length = MIN(real.count + jokers, 7);
    if (length < rules->min_run) return false;
    for (int i = 0; i < real.count; i++) {
        int rank = real.card[i] % 13;
        if (ace_high && rank == 0) rank = 13;
        if (real.card[i] / 13 != suit || ranks >> rank & 1) return false;
        ranks |= 1 << rank;
    }
    int low = __builtin_ctz(ranks), high = 31 - __builtin_clz(ranks);
    if (high - low + 1 > length) return false;
    low = MIN(low, (ace_high ? 14 : 13) - length);
    lie->count = length;
    for (int i = 0; i < length; i++)
        lie->card[i] = ranks >> (low + i) & 1 ? 13 * suit + (low + i) % 13 : JOKER;
    return true;
}

static bool read_throw(const Rules *rules, Cards cards, Throw *thrown) {
    *thrown = (Throw){cards, cards.count == 1 ? SINGLE : SET};
    Cards real = cards;
    while (real.count && real.card[real.count - 1] == JOKER) real.count--;
    int jokers = cards.count - real.count, kinds = __builtin_popcount(kinds_in(real));
    if (kinds == 0 || (kinds == 1 && !jokers)) return true;
    if (kinds == 1 && rules->joker_in_sets) {
        if (real.count > 1) { /* Jokers go in the middle, out of reach. */
            thrown->cards.card[cards.count - 1] = real.card[real.count - 1];
            thrown->cards.card[real.count - 1] = JOKER;
        }
        return true;
    }
    thrown->shape = RUN;
    return lie_as_run(rules, real, jokers, false, &thrown->cards) ||
           (rules->ace == ACE_LOW_OR_HIGH && lie_as_run(rules, real, jokers, true, &thrown->cards));
}

/* Grows a choice of cards for as long as its real cards share a rank or a suit. */
static int extend(const Rules *rules, Cards hand, int from, Cards chosen, bool one_rank,
                  bool one_suit, Throw *throws) {
    int count = 0;
    for (int i = from; i < hand.count; i++) {
        int card = hand.card[i];
        if (i > from && card == hand.card[i - 1]) continue;
        bool free = !chosen.count || card == JOKER;
        bool rank = one_rank && (free || card % 13 == chosen.card[0] % 13);
        bool suit = one_suit && (free || card / 13 == chosen.card[0] / 13);
        if (!rank && !suit) continue;
        Cards more = with_card(chosen, card);
        count += read_throw(rules, more, throws + count);
        count += extend(rules, hand, i + 1, more, rank, suit, throws + count);
    }
    return count;
}

int list_throws(const Rules *rules, Cards hand, Throw *throws) {
    return extend(rules, hand, 0, (Cards){0}, true, true, throws);
}

Cards offered(const Rules *rules, Throw thrown) {
    bool all = rules->pickup == PICKUP_ANY || (rules->pickup == PICKUP_RUN_ENDS && thrown.shape != RUN);
    Cards cards = {0};
    for (int i = 0; i < thrown.cards.count; i++) {
        int card = thrown.cards.card[i];
        if ((all || i == 0 || i == thrown.cards.count - 1) && !(mask_of(cards) >> card & 1))
            cards = with_card(cards, card);
    }
    return cards;
}

int list_moves(const Round *round, Move *moves) {
    const Rules *rules = round->rules;
    if (round->drawn != STOCK) {
        moves[0] = (Move){.action = SLAP};
        moves[1] = (Move){.action = KEEP};
        return 2;
    }
    Cards hand = round->hands[round->to_move], offer = offered(rules, round->latest);
    bool barred = rules->pick_rule && !round->trails[round->to_move].has_melded;
    Throw throws[MAX_THROWS];
    int count = 0, throw_count = list_throws(rules, hand, throws);
    if (points_of(rules, hand) <= rules->call_limit) moves[count++] = (Move){.action = CALL};
    for (int t = 0; t < throw_count; t++) {
        moves[count++] = (Move){PLAY, throws[t], STOCK};
        if (barred && throws[t].shape == SINGLE) continue;
        for (int i = 0; i < offer.count; i++) moves[count++] = (Move){PLAY, throws[t], offer.card[i]};
    }
    return count;
}

/* Whether the throw would do as well with a joker fewer. */
bool wastes_joker(const Rules *rules, Throw thrown) {
    if (!(kinds_in(thrown.cards) & 1)) return false;
    Cards sorted = {0};
    for (int i = 0; i < thrown.cards.count; i++) sorted = with_card(sorted, thrown.cards.card[i]);
    sorted.count--;
    return read_throw(rules, sorted, &thrown);
}
