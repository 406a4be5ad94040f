/* What a rival holds, judged from its trail. Mirrors game/bots/expert/reading.py. */
#include "players.h"

void put_rules(Inputs *in, const Round *round) {
    const Rules *rules = round->rules;
    put(in, RULE_CALL_LIMIT + rules->call_limit - 3);
    put(in, RULE_HAND_SIZE + rules->hand_size - 3);
    put(in, RULE_DECKS + rules->decks - 1);
    put(in, RULE_JOKERS + rules->jokers);
    put(in, RULE_RANK_FACES + (rules->face_values == FACE_VALUES_RANK));
    put(in, RULE_MIN_RUN + rules->min_run - 2);
    put(in, RULE_HIGH_ACE + (rules->ace != ACE_LOW));
    put(in, RULE_JOKER_IN_SETS + rules->joker_in_sets);
    put(in, RULE_PICKUP + rules->pickup);
    put(in, RULE_PICK_RULE + rules->pick_rule);
    put(in, RULE_SLAPDOWN + rules->slapdown);
    put(in, RULE_TIE_IS_CAUGHT + rules->tie_is_caught);
    put(in, RULE_PENALTY + (rules->caught_penalty + 4) / 10);
    put(in, RULE_ADDS_HAND + rules->caught_adds_hand);
    put(in, RULE_CAUGHT_ZERO + rules->caught_zero);
    put(in, RULE_FIRST_BUST + (rules->match_end == MATCH_END_FIRST_BUST));
    put(in, RULE_SEATS + round->seats - 2);
}

int turn_band(int turns) { return turns < 10 ? turns : MIN(15, 10 + (turns - 10) / 3); }

static void rival_inputs(const Position *position, int seat, Inputs *in) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    const Trail *trail = &round->trails[seat];
    int size = round->hands[seat].count, hidden = size - trail->known.count, few = MIN(hidden, 4);
    int slack = rules->call_limit - points_of(rules, trail->known), shortest = 7;
    for (int other = 0; other < round->seats; other++)
        if (other != seat) shortest = MIN(shortest, round->hands[other].count);
    put_rules(in, round);
    put(in, READ_SIZE + 8 * size + hidden);
    put_kinds(in, READ_KNOWN, kinds_in(trail->known));
    put(in, READ_SLACK + MAX(slack, -10) + 10);
    put(in, READ_TURNS + turn_band(trail->turns));
    put(in, READ_LOWEST_LONE + 5 * trail->lowest_lone + few);
    put(in, READ_LAST_LONE + 5 * trail->last_lone + few);
    put(in, READ_FRESH + 5 * MIN(trail->fresh, 3) + few);
    if (trail->turns) put(in, READ_EARLIER_SLACK + MAX(slack - trail->recent[0].points, -1) + 1);
    for (int age = 0; age < MIN(trail->turns, 3); age++) {
        Turn turn = trail->recent[age];
        put(in, READ_THROW + 84 * age + 42 * turn.was_known + KINDS * turn.shape + turn.kind);
        put(in, READ_TOOK + 15 * age + turn.took);
        put(in, READ_PASSED + 15 * age + turn.passed);
    }
    put_kinds(in, READ_EVER_THREW, trail->ever_threw);
    put_kinds(in, READ_EVER_PASSED, trail->ever_passed);
    for (int kind = 0; kind < 7; kind++) put(in, READ_UNSEEN + 5 * kind + MIN(position->unseen_kinds[kind], 4));
    put(in, READ_BONUS_GAP + bonus_gap(rules, round->scores[seat]));
    put(in, READ_SHORTEST_OTHER + shortest);
    put(in, READ_BARRED + (rules->pick_rule && !trail->has_melded));
}

/* Turns scores into chances, each in proportion to its prior. */
static void softmax(float *values, const float *priors, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) sum += values[i] = priors[i] * expf(CLAMP(values[i], -30, 30));
    for (int i = 0; i < count; i++) values[i] /= sum;
}

/* The total of the `hidden` lowest unseen cards, or with a step of -1 the highest. */
static int extreme_sum(const Position *position, int hidden, int step) {
    int sum = 0;
    for (int kind = step > 0 ? 0 : KINDS - 1; hidden; kind += step) {
        int count = MIN(hidden, position->unseen_kinds[kind]);
        sum += count * kind_points(position->round->rules, kind);
        hidden -= count;
    }
    return MIN(sum, SUMS - 1);
}

static void learn_truth(const Round *round, int seat, const Inputs *inputs, Pass *pass) {
    Cards hidden = without(round->hands[seat], round->trails[seat].known);
    pass->out[MIN(points_of(round->rules, hidden), SUMS - 1)]--;
    for (int kind = 0; kind < KINDS; kind++) pass->out[OUT_KINDS + kind] *= 0.5f * hidden.count;
    for (int i = 0; i < hidden.count; i++) pass->out[OUT_KINDS + kind_of(hidden.card[i])] -= 0.5f;
    pass->out[OUT_TO_GO + plan_of(round->rules, round->hands[seat]).to_go]--;
    for (int i = OUT_TO_GO + TO_GO; i < READ_OUTPUTS; i++) pass->out[i] = 0;
    backward(READER, &reader, inputs, pass);
}

void read_rival(Position *position, int place, bool learn) {
    const Round *round = position->round;
    int seat = (round->to_move + place) % round->seats;
    Cards known = round->trails[seat].known;
    int hidden = round->hands[seat].count - known.count, shown = points_of(round->rules, known);
    Inputs inputs;
    Pass pass;
    inputs.count = 0;
    rival_inputs(position, seat, &inputs);
    forward(READER, &reader, &inputs, first_bias(READER, &reader), &pass);

    float priors[READ_OUTPUTS];
    int least = extreme_sum(position, hidden, 1), most = extreme_sum(position, hidden, -1);
    for (int sum = 0; sum < SUMS; sum++) priors[sum] = least <= sum && sum <= most;
    for (int kind = 0; kind < KINDS; kind++) priors[OUT_KINDS + kind] = position->unseen_kinds[kind];
    for (int i = 0; i < TO_GO; i++) priors[OUT_TO_GO + i] = 1;
    softmax(pass.out, priors, SUMS);
    softmax(pass.out + OUT_KINDS, priors + OUT_KINDS, KINDS);
    softmax(pass.out + OUT_TO_GO, priors + OUT_TO_GO, TO_GO);

    Reading *reading = &position->readings[place];
    memset(reading->totals, 0, sizeof reading->totals);
    memcpy(reading->totals + MIN(shown, CURVE - SUMS), pass.out, 4 * SUMS);
    for (int kind = 0; kind < KINDS; kind++) reading->holds[kind] = hidden * pass.out[OUT_KINDS + kind];
    memcpy(reading->to_go, pass.out + OUT_TO_GO, sizeof reading->to_go);
    if (learn) learn_truth(round, seat, &inputs, &pass);
}
