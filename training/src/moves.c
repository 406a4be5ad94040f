/* The inputs of one move, and its worth. Mirrors game/bots/expert/moves.py. */
#include "players.h"

static void put_outlook(float *figures, const Outlook *outlook) { memcpy(figures, outlook, 4 * OUTLOOK); }

static int slack_band(const Rules *rules, int total) { return MIN(total - rules->call_limit, 24) + 15; }

/* `drawing` says that a card from the stock is still to join the hand. */
static void hand_inputs(Position *position, Cards hand, int drawing, Inputs *in, float *figures) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    Plan plan = plan_of(rules, hand);
    put(in, HAND_SIZE + 8 * drawing + hand.count);
    put(in, HAND_TOTAL + 56 * drawing + MIN(plan.total, 55));
    put(in, HAND_SLACK + 40 * drawing + slack_band(rules, plan.total));
    put(in, HAND_SLACK_AFTER_ONE + 40 * drawing + slack_band(rules, plan.after_one));
    put(in, HAND_SLACK_AFTER_TWO + 40 * drawing + slack_band(rules, plan.after_two));
    put(in, HAND_SIZE_AFTER_ONE + 8 * drawing + plan.size_after_one);
    put(in, HAND_PLAN + 8 * (TO_GO * drawing + plan.to_go) + plan.throws);
    put_kinds(in, HAND_IN_RUN, kinds_in(plan.run));
    if (hand.count) put(in, HAND_HIGHEST + KINDS * drawing + top_kind(hand));

    Cards coming = round->trails[(round->to_move + round->seats - 1) % round->seats].known;
    int counts[KINDS] = {0}, coming_kinds = kinds_in(coming) & kinds_in(hand);
    uint64_t coming_mask = mask_of(coming);
    for (int i = 0; i < hand.count; i++) {
        int kind = kind_of(hand.card[i]);
        counts[kind]++;
        figures[SET_HOPE] += position->stock[kind] * kind_points(rules, kind) / 2;
        figures[PILE_HOPE] += position->readings[round->seats - 1].holds[kind] * kind_points(rules, kind) / 8;
        figures[SHED_HOPE] += position->readings[round->seats - 1].sheds[kind] * kind_points(rules, kind) / 4;
        uint64_t outs = kind ? run_outs(rules, hand, hand.card[i]) : 0;
        for (uint64_t rest = outs; rest; rest &= rest - 1)
            figures[RUN_HOPE] += position->stock_card[__builtin_ctzll(rest)] * kind_points(rules, kind) / 2;
        int live = __builtin_popcountll(outs & position->unseen_mask);
        if (live) put(in, HAND_RUN_OUTS + 3 * kind + MIN(live, 3) - 1);
        if (outs & coming_mask) coming_kinds |= 1 << kind;
    }
    for (int kinds = kinds_in(hand); kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctz(kinds);
        put(in, HAND_KIND + 3 * kind + MIN(counts[kind], 3) - 1);
        put(in, HAND_MATES + 4 * kind + MIN(position->unseen_kinds[kind], 3));
    }
    put_kinds(in, HAND_COMING, coming_kinds);

    int gap = bonus_gap(rules, position->stakes->board.scores[0]), room = position->stakes->room;
    if (gap < FAR_GAP) {
        put(in, HAND_BONUS_MISS + 29 * drawing + CLAMP(gap - plan.total, -14, 14) + 14);
        put(in, HAND_BONUS_MISS_AFTER_ONE + 29 * drawing + CLAMP(gap - plan.after_one, -14, 14) + 14);
    }
    if (room < FAR_GAP) put(in, HAND_BUST_MARGIN + 26 * drawing + CLAMP(room - plan.total, -10, 15) + 10);
    const Outlooks *outlooks = outlooks_with(position, counts[0]);
    put_outlook(figures, (drawing ? outlooks->drawing : outlooks->held) + plan.total);
    put_outlook(figures + OUTLOOK, outlooks->drawing + plan.after_one);
    figures[PRESSED] = 2 * (1 - position->quiet) * figures[0];
    if (!drawing) return;
    /* A turn later, when the card that was drawn may have been thrown with its mates. */
    Outlook later = {0};
    for (int kind = 0; kind < KINDS; kind++) {
        int points = kind_points(rules, kind);
        later += position->stock[kind] * outlooks->drawing[MIN(plan.after_one + points, plan.total - counts[kind] * points)];
    }
    put_outlook(figures + AFTER_DRAW, &later);
}

/* The chance, roughly, that the next seat holds two cards that make a run with this one. */
static float run_chance(const float *has, int card) {
    float near[5] = {0};
    for (int step = -2; card != JOKER && step <= 2; step++)
        if (card % 13 + step >= 0 && card % 13 + step < 13) near[step + 2] = has[card + step];
    return near[0] * near[1] + near[1] * near[3] + near[3] * near[4];
}

static void throw_inputs(const Position *position, Throw thrown, Inputs *in, float *figures) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    Cards offer = offered(rules, thrown), wanted = round->trails[(round->to_move + 1) % round->seats].known;
    int kinds = kinds_in(offer), near = 0;
    for (int i = 0; i < offer.count; i++)
        for (int k = 0; k < wanted.count; k++) {
            int card = offer.card[i], other = wanted.card[k];
            if (card / 13 == other / 13 && card != other && abs(card - other) <= 2) near |= 1 << kind_of(card);
        }
    for (int i = 0; i < offer.count; i++) figures[FEED_RUN] += 8 * run_chance(position->next_has, offer.card[i]);
    Cards swaps = swap_cards(rules, thrown);
    for (int i = 0; i < swaps.count; i++) figures[FEED_SWAP] += position->next_has[swaps.card[i]];
    figures[FEED_CLOSES] = 2 * position->closes[__builtin_ctz(kinds)];
    put(in, THROW_SHAPE + KINDS * thrown.shape + top_kind(thrown.cards));
    put_kinds(in, THROW_OFFERS, kinds);
    put_kinds(in, THROW_FEEDS_SET, kinds & kinds_in(wanted));
    put_kinds(in, THROW_FEEDS_RUN, near);
    for (; kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctz(kinds);
        figures[FEED_CHANCE] += 2 * position->readings[1].holds[kind];
        figures[FEED_POINTS] += position->readings[1].holds[kind] * kind_points(rules, kind) / 4;
        figures[FEED_SHED] += 2 * position->readings[1].sheds[kind];
    }
}

static void turn_inputs(Position *position, Move move, Inputs *in, float *figures) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    const Trail *trail = &round->trails[round->to_move];
    Cards hand = round->hands[round->to_move], shown = trail->known;
    Throw thrown = move.action == PLAY ? move.thrown : round->latest;
    int drawing = move.action == PLAY && move.take == STOCK, took = NO_KIND, lone = trail->lowest_lone;
    bool melded = trail->has_melded;
    if (move.action == PLAY) {
        hand = without(hand, thrown.cards), shown = without(shown, thrown.cards);
        if (!drawing) hand = with_card(hand, move.take), shown = with_card(shown, move.take), took = kind_of(move.take);
        if (thrown.shape == SINGLE) lone = MIN(lone, top_kind(thrown.cards));
        else melded = true;
    } else if (move.action == SLAP) {
        hand = without_card(hand, round->drawn);
        thrown = slapped(thrown, round->drawn);
    }
    hand_inputs(position, hand, drawing, in, figures);
    throw_inputs(position, thrown, in, figures);
    if (rules->pick_rule && !melded) put(in, THROW_BARRED);
    put(in, SHOWN_TOOK + took);
    put(in, SHOWN_POINTS + MIN(points_of(rules, shown), 20));
    put(in, SHOWN_LOWEST_LONE + 5 * lone + MIN(hand.count + drawing - shown.count, 4));
    put(in, SHOWN_SIZE + 9 * (hand.count + drawing) - shown.count);
    put_kinds(in, SHOWN_KINDS, kinds_in(shown));
    if (!drawing) return;
    int offer = kinds_in(offered(rules, round->latest));
    if (offer && (melded || !rules->pick_rule)) put(in, SHOWN_PASSED + __builtin_ctz(offer));
    Cards slaps = hand.count || rules->slap_last_card ? slap_cards(rules, thrown) : (Cards){0};
    for (int i = 0; i < slaps.count; i++) figures[hand.count ? SLAP_CHANCE : SLAP_OUT] += 10 * position->stock_card[slaps.card[i]];
}

/* A call, or the slap of a last card. */
bool ends_round(const Round *round, Move move) {
    return move.action == CALL || (move.action == SLAP && round->hands[round->to_move].count == 1);
}

/* Leaves the move's own inputs and the pass, to learn from. For a move that ends the round, the
   network only corrects what the readings already give. */
float value_move(Position *position, Move move, Inputs *inputs, Pass *pass) {
    const Round *round = position->round;
    Cards hand = round->hands[round->to_move];
    float figures[MOVE_FIGURE_COUNT] = {0}, estimate = 0;
    clear(inputs);
    if (move.action == CALL) {
        int total = points_of(round->rules, hand);
        put(inputs, CALL_TOTAL + total);
        put_outlook(figures, outlooks_with(position, jokers_in(hand))->held + total);
        estimate = position->call_worth[total];
    } else if (ends_round(round, move)) {
        put(inputs, CALL_TOTAL + CALLS);
        estimate = position->last_card_worth;
    } else {
        turn_inputs(position, move, inputs, figures);
    }
    put_figures(inputs, MOVE_FIGURES, figures, MOVE_FIGURE_COUNT);
    forward(VALUER, &position->brain->valuer, inputs, position->sums, pass);
    return estimate + POINT_SCALE * pass->out[ends_round(round, move) ? OUT_CALL : OUT_PLAY];
}

/* Fills in every worth. The choice itself leans to a call as the round drags on. */
int best_move(Position *position, const Move *moves, int count, float *worths) {
    int best = 0, late = MAX(0, position->round->trails[position->round->to_move].turns - 15);
    float best_worth = -1e9f;
    Cards hand = position->round->hands[position->round->to_move];
    bool may_spare = jokers_in(hand) < hand.count;
    for (int i = 0; i < count; i++) {
        Inputs inputs;
        Pass pass;
        float worth = worths[i] = value_move(position, moves[i], &inputs, &pass);
        if (moves[i].action == CALL) worth += 0.2f * late * late;
        if (may_spare && moves[i].action == PLAY && wastes_joker(position->round->rules, moves[i].thrown))
            worth -= 1000;
        if (worth > best_worth) best = i, best_worth = worth;
    }
    return best;
}
