/* The inputs that all moves of one decision share. Mirrors game/bots/expert/position.py. */
#include "players.h"

static int room_band(int room) {
    return room <= 12 ? (room - 1) / 2 : room <= 52 ? 6 + (room - 13) / 5 : MIN(19, 14 + (room - 53) / 25);
}

/* What each total of the seat's own hand would mean: for a call, and for a rival's call. */
static void look_out(Position *position, float *figures) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    const Stakes *stakes = position->stakes;
    int seats = round->seats, limit = rules->call_limit, tie = rules->tie_is_caught;
    float safe[16], gain[16] = {0}, ambush[16] = {0}, quiet = 1, all_gain = 0;
    for (int own = 0; own < 16; own++) safe[own] = 1;
    for (int place = 1; place < seats; place++) {
        const Reading *reading = &position->readings[place];
        float under[17] = {0}, gain_under[17] = {0}, mean = 0, whole_gain = 0;
        for (int total = 0; total < CURVE; total++) {
            mean += total * reading->totals[total];
            whole_gain += reading->totals[total] * stakes->curves[place][total];
        }
        for (int total = 0; total <= limit; total++) {
            under[total + 1] = under[total] + reading->totals[total];
            gain_under[total + 1] = gain_under[total] + reading->totals[total] * stakes->curves[place][total];
        }
        for (int own = 0; own <= limit; own++) {
            float above = MAX(1 - under[own + tie], 0);
            safe[own] *= above;
            gain[own] += (whole_gain - gain_under[own + tie]) / MAX(above, 0.001f);
            ambush[own] += under[limit + 1] - under[own + 1 - tie];
        }
        quiet *= 1 - under[limit + 1];
        all_gain += whole_gain;
        float *summary = figures + SUMMARY * (place == 1 ? 0 : place == seats - 1 ? 1 : 2);
        for (int i = 0; i < TO_GO; i++) summary[i] += reading->to_go[i];
        summary[5] += mean / POINT_SCALE;
        summary[6] += under[limit + 1];
        summary[7] += under[limit / 2 + 1];
        summary[8] += whole_gain / POINT_SCALE;
    }
    figures[3 * SUMMARY + KINDS] = quiet;
    figures[3 * SUMMARY + KINDS + 1] = all_gain / POINT_SCALE;

    memset(position->outlook, 0, sizeof position->outlook);
    for (int own = 0; own < CURVE; own++) {
        int score = score_after(rules, stakes->scores[0], own);
        position->outlook[own][0] = stakes->curves[0][own] / POINT_SCALE;
        position->outlook[own][1] = (stakes->scores[0] + own - score) / POINT_SCALE;
        position->outlook[own][2] = score >= bust_score(rules);
    }
    for (int own = 0; own <= limit; own++) {
        float caught = stakes->curves[0][rules->caught_penalty + rules->caught_adds_hand * own] + all_gain * (seats - 2) / (seats - 1);
        position->catch_chance[own] = 1 - safe[own];
        position->call_worth[own] = safe[own] * gain[own] + (1 - safe[own]) * caught;
        position->outlook[own][3] = 1;
        position->outlook[own][4] = safe[own];
        position->outlook[own][5] = position->call_worth[own] / POINT_SCALE;
        position->outlook[own][6] = 2 * ambush[own];
    }
}

/* The stock is what is unseen, less what the rivals are likely to be holding. */
static void guess_stock(Position *position) {
    float sum = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        float left = position->unseen_kinds[kind];
        for (int place = 1; place < position->round->seats; place++) left -= position->readings[place].holds[kind];
        sum += position->stock[kind] = MAX(left, 0.05f * position->unseen_kinds[kind]);
    }
    for (int kind = 0; kind < KINDS; kind++) position->stock[kind] /= sum;
}

static void table_inputs(const Position *position, Inputs *in) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    const int *scores = position->stakes->scores;
    int seat = round->to_move, next = (seat + 1) % round->seats, highest = 0;
    const Trail *trail = &round->trails[next];
    for (int place = 1; place < round->seats; place++) highest = MAX(highest, scores[place]);
    put_rules(in, round);
    put(in, TABLE_TURNS + turn_band(round->trails[seat].turns));
    put(in, TABLE_ROOM + room_band(bust_score(rules) - scores[0]));
    put(in, TABLE_LEAST_ROOM + room_band(bust_score(rules) - highest));
    put(in, TABLE_STANDING + MIN(9, (int)(9.99f * position->stakes->chance)));
    put(in, TABLE_BONUS_GAP + bonus_gap(rules, scores[0]));
    for (int place = 2; place < round->seats; place++)
        put(in, TABLE_OTHER_SIZE + round->hands[(seat + place) % round->seats].count);
    put(in, NEXT_SIZE + 9 * round->hands[next].count - trail->known.count);
    put_kinds(in, NEXT_KNOWN, kinds_in(trail->known));
    if (trail->turns) {
        put(in, NEXT_THROW + KINDS * trail->recent[0].shape + trail->recent[0].kind);
        put(in, NEXT_TOOK + trail->recent[0].took);
    }
    put(in, NEXT_LOWEST_LONE + trail->lowest_lone);
    put(in, NEXT_BONUS_GAP + bonus_gap(rules, scores[1]));
    put(in, NEXT_BARRED + (rules->pick_rule && !trail->has_melded));
}

void study(Position *position, const Round *round, const Stakes *stakes, bool learn) {
    position->round = round;
    position->stakes = stakes;
    count_unseen(round, round->to_move, position->unseen, position->unseen_kinds);
    position->unseen_mask = 0;
    for (int card = 0; card < FACES; card++) position->unseen_mask |= (uint64_t)(position->unseen[card] > 0) << card;
    /* Calls are rare and their odds matter most, so the reader never skips one. */
    bool may_call = points_of(round->rules, round->hands[round->to_move]) <= round->rules->call_limit;
    for (int place = 1; place < round->seats; place++)
        read_rival(position, place, learn && (may_call || !below(round->seats)));

    float figures[3 * SUMMARY + KINDS + 2] = {0};
    look_out(position, figures);
    guess_stock(position);
    for (int kind = 0; kind < KINDS; kind++) figures[3 * SUMMARY + kind] = 4 * position->stock[kind];
    position->inputs.count = 0;
    table_inputs(position, &position->inputs);
    for (int i = 0; i < 3 * SUMMARY + KINDS + 2; i++) put_amount(&position->inputs, TABLE_FIGURES + i, figures[i]);
    add_rows(VALUER, &valuer, &position->inputs, first_bias(VALUER, &valuer), position->sums);
}
