/* The inputs of one move, and its worth. Mirrors game/bots/expert/moves.py. */
#include "players.h"

enum { AFTER_ONE = OUTLOOK, SET_HOPE = 2 * OUTLOOK, PILE_HOPE, FEED_CHANCE, FEED_POINTS, SLAP_CHANCE };

static void add_outlook(const Position *position, int total, bool drawing, float *figures) {
    float sum[OUTLOOK + 1] = {0};
    if (!drawing) add_scaled(sum, position->outlook[total], 1, OUTLOOK + 1);
    for (int kind = 0; drawing && kind < KINDS; kind++)
        add_scaled(sum, position->outlook[total + kind_points(position->round->rules, kind)],
                   position->stock[kind], OUTLOOK + 1);
    memcpy(figures, sum, 4 * OUTLOOK);
}

static int slack_band(const Rules *rules, int total) { return MIN(total - rules->call_limit, 24) + 15; }

/* `drawing` says that a card from the stock is still to join the hand. */
static void hand_inputs(const Position *position, Cards hand, int drawing, Inputs *in, float *figures) {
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
    put_kinds(in, HAND_IN_RUN, kinds_in(best_run(rules, hand)));

    Cards coming = round->trails[(round->to_move + round->seats - 1) % round->seats].known;
    int counts[KINDS] = {0}, coming_kinds = kinds_in(coming) & kinds_in(hand);
    uint64_t coming_mask = mask_of(coming);
    for (int i = 0; i < hand.count; i++) {
        int kind = kind_of(hand.card[i]);
        counts[kind]++;
        figures[SET_HOPE] += position->stock[kind] * kind_points(rules, kind) / 2;
        figures[PILE_HOPE] += position->readings[round->seats - 1].holds[kind] * kind_points(rules, kind) / 8;
        uint64_t outs = kind ? run_outs(rules, hand, hand.card[i]) : 0;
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

    int score = position->stakes->scores[0], gap = bonus_gap(rules, score);
    if (gap < FAR_GAP) {
        put(in, HAND_BONUS_MISS + 29 * drawing + CLAMP(gap - plan.total, -14, 14) + 14);
        put(in, HAND_BONUS_MISS_AFTER_ONE + 29 * drawing + CLAMP(gap - plan.after_one, -14, 14) + 14);
    }
    int room = bust_score(rules) - score;
    if (room < FAR_GAP) put(in, HAND_BUST_MARGIN + 26 * drawing + CLAMP(room - plan.total, -10, 15) + 10);
    add_outlook(position, plan.total, drawing, figures);
    add_outlook(position, plan.after_one, true, figures + AFTER_ONE);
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
    put(in, THROW_SHAPE + KINDS * thrown.shape + top_kind(thrown.cards));
    put_kinds(in, THROW_OFFERS, kinds);
    put_kinds(in, THROW_FEEDS_SET, kinds & kinds_in(wanted));
    put_kinds(in, THROW_FEEDS_RUN, near);
    for (; kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctz(kinds);
        figures[FEED_CHANCE] += 2 * position->readings[1].holds[kind];
        figures[FEED_POINTS] += position->readings[1].holds[kind] * kind_points(rules, kind) / 4;
    }
}

static void turn_inputs(const Position *position, Move move, Inputs *in, float *figures) {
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
        thrown.cards.card[thrown.cards.count++] = round->drawn;
        thrown.shape = SET;
    }
    hand_inputs(position, hand, drawing, in, figures);
    throw_inputs(position, thrown, in, figures);
    if (rules->pick_rule && !melded) put(in, THROW_BARRED);
    put(in, SHOWN_TOOK + took);
    put(in, SHOWN_POINTS + MIN(points_of(rules, shown), 20));
    put(in, SHOWN_LOWEST_LONE + 5 * lone + MIN(hand.count + drawing - shown.count, 4));
    if (rules->slapdown && drawing && hand.count && thrown.shape != RUN && top_kind(thrown.cards))
        figures[SLAP_CHANCE] = 10 * position->stock[top_kind(thrown.cards)];
}

/* Adds the move's own inputs to those already there. */
void move_inputs(const Position *position, Move move, Inputs *in) {
    float figures[MOVE_FIGURE_COUNT] = {0};
    if (move.action == CALL) {
        int total = points_of(position->round->rules, position->round->hands[position->round->to_move]);
        put(in, CALL_TOTAL + total);
        add_outlook(position, total, false, figures);
    } else {
        turn_inputs(position, move, in, figures);
    }
    for (int i = 0; i < MOVE_FIGURE_COUNT; i++) put_amount(in, MOVE_FIGURES + i, figures[i]);
}

/* For a call, the network only corrects what the readings already give. */
float move_worth(const Position *position, Move move) {
    const Round *round = position->round;
    Inputs inputs;
    Pass pass;
    inputs.count = 0;
    move_inputs(position, move, &inputs);
    forward(VALUER, &valuer, &inputs, position->sums, &pass);
    if (move.action != CALL) return POINT_SCALE * pass.out[OUT_PLAY];
    return POINT_SCALE * pass.out[OUT_CALL] + position->call_worth[points_of(round->rules, round->hands[round->to_move])];
}

/* Fills in every worth. The choice itself leans to a call as the round drags on. */
int best_move(const Position *position, const Move *moves, int count, float *worths) {
    int best = 0, late = MAX(0, position->round->trails[position->round->to_move].turns - 15);
    float best_worth = -1e9f;
    for (int i = 0; i < count; i++) {
        float worth = worths[i] = move_worth(position, moves[i]);
        if (moves[i].action == CALL) worth += 0.2f * late * late;
        if (moves[i].action == PLAY && wastes_joker(position->round->rules, moves[i].thrown)) worth -= 1000;
        if (worth > best_worth) best = i, best_worth = worth;
    }
    return best;
}
