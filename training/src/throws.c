/* The legal throws and moves, one order for each throw. */
#include "game.h"

/* The highest place that a run may reach, counting from the ace at 0 and on past the king. */
static int top_place(const Rules *rules, int length) {
    return rules->ace == ACE_LOW ? 12 : rules->ace == ACE_LOW_OR_HIGH ? 13 : 11 + length;
}

static bool lie_as_run(const Rules *rules, Cards real, int jokers, Cards *lie) {
    int suit = real.card[0] / 13, ranks = 0, length = real.count + jokers, found = -1;
    if (length < rules->min_run || length > rules->max_run) return false;
    if (jokers && rules->joker_in_runs == JOKER_IN_RUNS_NEVER) return false;
    if (real.count < 2 && rules->joker_in_runs == JOKER_IN_RUNS_TWO_REAL) return false;
    for (int i = 0; i < real.count; i++) {
        if (real.card[i] / 13 != suit) return false;
        ranks |= (1 | 1 << 13) << real.card[i] % 13;
    }
    for (int low = 0; low + length - 1 <= top_place(rules, length); low++) {
        int window = ranks >> low & ((1 << length) - 1);
        if (__builtin_popcount(window) != real.count) continue;
        if (rules->joker_in_runs == JOKER_IN_RUNS_GAPS && !(window & 1 && window >> (length - 1))) continue;
        found = low;
        if (window & 1) break;
    }
    if (found < 0) return false;
    lie->count = length;
    for (int i = 0; i < length && i < HAND_SIZE_MOST; i++)
        lie->card[i] = ranks >> (found + i) & 1 ? 13 * suit + (found + i) % 13 : JOKER;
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
    return lie_as_run(rules, real, jokers, &thrown->cards);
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
        if ((all || (i == 0 && rules->pickup != PICKUP_TOP) || i == thrown.cards.count - 1) && !(mask_of(cards) >> card & 1))
            cards = with_card(cards, card);
    }
    return cards;
}

/* The card that belongs at a place in a run, or next to it. */
static int card_at(Cards run, int place) {
    int real = 0;
    while (run.card[real] == JOKER) real++;
    return run.card[real] / 13 * 13 + (run.card[real] + place - real + 13) % 13;
}

/* The cards that may each be thrown alone for a joker of this throw. */
Cards swap_cards(const Rules *rules, Throw thrown) {
    Cards cards = {0};
    for (int i = 0; rules->joker_swap && thrown.shape == RUN && i < thrown.cards.count; i++)
        if (thrown.cards.card[i] == JOKER) cards = with_card(cards, card_at(thrown.cards, i));
    return cards;
}

/* The cards that could be slapped onto a throw, were one of them drawn. */
Cards slap_cards(const Rules *rules, Throw thrown) {
    Cards cards = {0};
    int length = thrown.cards.count;
    if (!rules->slapdown) return cards;
    if (thrown.shape != RUN) {
        for (int card = top_kind(thrown.cards) - 1; card >= 0 && card < JOKER; card += 13) cards = with_card(cards, card);
    } else if (rules->slap_on_runs && length < rules->max_run) {
        int low = card_at(thrown.cards, 0) % 13;
        if (low > 0 || rules->ace == ACE_WRAPS) cards = with_card(cards, card_at(thrown.cards, -1));
        if (low + length <= top_place(rules, length) || rules->ace == ACE_WRAPS)
            cards = with_card(cards, card_at(thrown.cards, length));
    }
    return cards;
}

/* Not for the last card of a hand, for which a throw may have no room. */
Throw slapped(Throw thrown, int card) {
    Cards *cards = &thrown.cards;
    int place = thrown.shape == RUN && card == card_at(*cards, -1) ? 0 : cards->count;
    for (int i = cards->count++; i > place; i--) cards->card[i] = cards->card[i - 1];
    cards->card[place] = card;
    if (thrown.shape == SINGLE) thrown.shape = SET;
    return thrown;
}

int turns_to_wait(const Round *round, int seat) {
    return MAX(0, round->rules->first_call_turn - 1 - round->trails[seat].turns);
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
    if (points_of(rules, hand) <= rules->call_limit && round->caller < 0 && !turns_to_wait(round, round->to_move))
        moves[count++] = (Move){.action = CALL};
    for (int t = 0; t < throw_count; t++) {
        moves[count++] = (Move){PLAY, throws[t], STOCK};
        if (barred && throws[t].shape == SINGLE) continue;
        for (int i = 0; i < offer.count; i++) moves[count++] = (Move){PLAY, throws[t], offer.card[i]};
    }
    Cards swaps = swap_cards(rules, round->latest);
    for (int i = 0; i < swaps.count && (barred || !jokers_in(offer)); i++)
        if (mask_of(hand) >> swaps.card[i] & 1) moves[count++] = (Move){PLAY, {{1, {swaps.card[i]}}, SINGLE}, JOKER};
    return count;
}

/* Whether the throw would do as well with a joker fewer. */
bool wastes_joker(const Rules *rules, Throw thrown) {
    if (!jokers_in(thrown.cards) || rules->joker_penalty) return false;
    Cards sorted = {0};
    for (int i = 0; i < thrown.cards.count; i++) sorted = with_card(sorted, thrown.cards.card[i]);
    sorted.count--;
    return read_throw(rules, sorted, &thrown);
}
