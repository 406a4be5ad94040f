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
    put(in, RULE_HIGH_ACE + rules->ace);
    put(in, RULE_JOKER_IN_SETS + rules->joker_in_sets);
    put(in, RULE_PICKUP + rules->pickup);
    put(in, RULE_PICK_RULE + rules->pick_rule);
    put(in, RULE_SLAPDOWN + rules->slapdown);
    put(in, RULE_TIE_IS_CAUGHT + rules->tie_is_caught);
    put(in, RULE_PENALTY + (rules->caught_penalty + 4) / 10);
    put(in, RULE_ADDS_HAND + rules->caught_adds_hand);
    put(in, RULE_CAUGHT_ZERO + rules->caught_zero);
    put(in, RULE_MATCH_END + rules->match_end);
    put(in, RULE_SEATS + round->seats - 2);
    if (rules->max_run < 6) put(in, RULE_MAX_RUN + rules->max_run - 3);
    if (rules->joker_in_runs) put(in, RULE_JOKER_IN_RUNS + rules->joker_in_runs - 1);
    if (rules->joker_swap) put(in, RULE_JOKER_SWAP);
    if (rules->empty_stock) put(in, RULE_EMPTY_STOCK);
    if (rules->slapdown && rules->slap_on_runs) put(in, RULE_SLAP_ON_RUNS);
    if (rules->slapdown && rules->slap_last_card) put(in, RULE_SLAP_LAST_CARD);
    if (rules->last_turn) put(in, RULE_LAST_TURN);
    if (rules->penalty_per_catcher && round->seats > 2) put(in, RULE_PER_CATCHER);
    if (rules->jokers && rules->joker_penalty) put(in, RULE_JOKER_PENALTY + (int)sqrt(rules->joker_penalty) - 1);
    if (rules->next_starter) put(in, RULE_NEXT_STARTER + rules->next_starter - 1);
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
    clear(in);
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
    put(in, READ_BONUS_GAP + bonus_gap(rules, round->board.scores[seat]));
    put(in, READ_SHORTEST_OTHER + shortest);
    put(in, READ_BARRED + (rules->pick_rule && !trail->has_melded));
    if (trail->turns < rules->first_call_turn && rules->first_call_turn > 1) put(in, READ_WAIT + rules->first_call_turn - 1 - trail->turns);
}

/* Only the next seat is offered a card that is known now. */
static void ask_after_last_turn(const Round *round, int place, Inputs *in) {
    int offer = place == 1 ? kinds_in(offered(round->rules, round->latest)) : 0;
    put(in, READ_LAST_TURN + (offer ? __builtin_ctz(offer) : NO_KIND));
}

/* Turns odds into chances. */
static void share_out(float *odds, int count) {
    float sum = 1e-30f;
    for (int i = 0; i < count; i++) sum += odds[i];
    for (int i = 0; i < count; i++) odds[i] /= sum;
}

static void find_odds(const Position *position, const Inputs *inputs, Pass *pass) {
    const Network *reader = &position->brain->reader;
    forward(READER, reader, inputs, first_bias(READER, reader), pass);
    for (int i = 0; i < READ_OUTPUTS; i++) pass->out[i] = expf(CLAMP(pass->out[i], -30, 30));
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

static void learn_truth(const Position *position, int seat, const Inputs *inputs, Pass *pass) {
    const Round *round = position->round;
    Cards hidden = without(round->hands[seat], round->trails[seat].known);
    Plan plan = plan_of(round->rules, round->hands[seat]);
    pass->out[MIN(points_of(round->rules, hidden), SUMS - 1)]--;
    for (int kind = 0; kind < KINDS; kind++) pass->out[OUT_KINDS + kind] *= 0.5f * hidden.count;
    for (int i = 0; i < hidden.count; i++) pass->out[OUT_KINDS + kind_of(hidden.card[i])] -= 0.5f;
    pass->out[OUT_TO_GO + plan.to_go]--;
    pass->out[OUT_SHEDS + plan.first_kind]--;
    pass->out[OUT_LEFT + MIN(plan.after_one, LEFT - 1)]--;
    for (int i = OUT_SHEDS; i < READ_OUTPUTS; i++) pass->out[i] *= i < OUT_LEFT + LEFT ? 0.5f : 0;
    backward(READER, &position->brain->reader, inputs, pass);
}

/* `shown` is how the round ended after a call from this position. */
void learn_last_turns(const Position *position, const Round *shown) {
    for (int place = 1; place < shown->seats; place++) {
        int seat = (position->round->to_move + place) % shown->seats;
        Inputs inputs;
        Pass pass;
        rival_inputs(position, seat, &inputs);
        ask_after_last_turn(position->round, place, &inputs);
        find_odds(position, &inputs, &pass);
        share_out(pass.out, SUMS);
        pass.out[MIN(points_of(shown->rules, shown->hands[seat]), SUMS - 1)]--;
        for (int i = SUMS; i < READ_OUTPUTS; i++) pass.out[i] = 0;
        backward(READER, &position->brain->reader, &inputs, &pass);
    }
}

void read_rival(Position *position, int place, bool learn) {
    const Round *round = position->round;
    int seat = (round->to_move + place) % round->seats;
    Cards known = round->trails[seat].known;
    int hidden = round->hands[seat].count - known.count, shown = points_of(round->rules, known);
    int least = extreme_sum(position, hidden, 1), most = extreme_sum(position, hidden, -1);
    Inputs inputs;
    Pass pass;
    rival_inputs(position, seat, &inputs);
    find_odds(position, &inputs, &pass);
    for (int sum = 0; sum < SUMS; sum++) pass.out[sum] *= least <= sum && sum <= most;
    for (int kind = 0; kind < KINDS; kind++) pass.out[OUT_KINDS + kind] *= position->unseen_kinds[kind];
    share_out(pass.out, SUMS);
    share_out(pass.out + OUT_KINDS, KINDS);
    share_out(pass.out + OUT_TO_GO, TO_GO);
    share_out(pass.out + OUT_SHEDS, KINDS);
    share_out(pass.out + OUT_LEFT, LEFT);

    Reading *reading = &position->readings[place];
    memset(reading->totals, 0, sizeof reading->totals);
    memcpy(reading->totals + MIN(shown, CURVE - SUMS), pass.out, 4 * SUMS);
    memcpy(reading->finals, reading->totals, sizeof reading->totals);
    for (int kind = 0; kind < KINDS; kind++) reading->holds[kind] = hidden * pass.out[OUT_KINDS + kind];
    memcpy(reading->to_go, pass.out + OUT_TO_GO, sizeof reading->to_go);
    memcpy(reading->sheds, pass.out + OUT_SHEDS, sizeof reading->sheds);
    memcpy(reading->left, pass.out + OUT_LEFT, sizeof reading->left);
    if (learn) learn_truth(position, seat, &inputs, &pass);
    if (!round->rules->last_turn) return;
    ask_after_last_turn(round, place, &inputs);
    find_odds(position, &inputs, &pass);
    share_out(pass.out, SUMS);
    memset(reading->finals, 0, sizeof reading->finals);
    memcpy(reading->finals, pass.out, 4 * SUMS);
}
