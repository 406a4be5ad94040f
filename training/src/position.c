/* The inputs that all moves of one decision share. Mirrors game/bots/expert/position.py. */
#include "players.h"

static int room_band(int room) {
    return room <= 12 ? (room - 1) / 2 : room <= 52 ? 6 + (room - 13) / 5 : MIN(19, 14 + (room - 53) / 25);
}

enum { STOCK_ODDS = 3 * SUMMARY, QUIET = STOCK_ODDS + KINDS, ALL_GAIN, OWN_PRIZE, RIVALS_PRIZE, WIN_WORTH, LOSS_WORTH,
       NEXT_CLOSES, NEXT_LEFT, NEXT_NEARLY, COMING_LOW, COMING_MIDDLE, COMING_POINTS, STOCK_POINTS };

/* The chance that a total is under each number up to the limit, and the gain from those totals. */
typedef struct { float under[CALLS + 1], gain_under[CALLS + 1], whole_gain; } Sums;

static Sums sum_up(const float *totals, const float *curve, int limit) {
    Sums sums = {0};
    for (int total = 0; total < CURVE; total++) sums.whole_gain += totals[total] * curve[total];
    for (int total = 0; total <= limit; total++) {
        sums.under[total + 1] = sums.under[total] + totals[total];
        sums.gain_under[total + 1] = sums.gain_under[total] + totals[total] * curve[total];
    }
    return sums;
}

/* What each total of the seat's own hand would mean: for a call, and for a rival's call. */
static void look_out(Position *position, float *figures) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    const Stakes *stakes = position->stakes;
    int seats = round->seats, limit = rules->call_limit, tie = rules->tie_is_caught;
    float safe[CALLS], gain[CALLS] = {0}, ambush[CALLS] = {0}, quiet = 1, all_gain = 0, final_gain = 0, prizes = 0;
    for (int own = 0; own < CALLS; own++) safe[own] = 1;
    for (int place = 1; place < seats; place++) {
        const Reading *reading = &position->readings[place];
        Sums now = sum_up(reading->totals, stakes->curves[place], limit);
        Sums met = rules->last_turn ? sum_up(reading->finals, stakes->curves[place], limit) : now;
        float mean = 0;
        for (int total = 0; total < CURVE; total++) mean += total * reading->totals[total];
        for (int own = 0; own <= limit; own++) {
            float above = MAX(1 - met.under[own + tie], 0);
            safe[own] *= above;
            gain[own] += (met.whole_gain - met.gain_under[own + tie]) / MAX(above, 0.001f);
            ambush[own] += now.under[limit + 1] - now.under[own + 1 - tie];
        }
        quiet *= 1 - now.under[limit + 1];
        all_gain += now.whole_gain, final_gain += met.whole_gain, prizes += stakes->prizes[place] / (seats - 1);
        float *summary = figures + SUMMARY * (place == 1 ? 0 : place == seats - 1 ? 1 : 2);
        for (int i = 0; i < TO_GO; i++) summary[i] += reading->to_go[i];
        summary[5] += mean / POINT_SCALE;
        summary[6] += now.under[limit + 1];
        summary[7] += now.under[limit / 2 + 1];
        summary[8] += now.whole_gain / POINT_SCALE;
    }
    figures[QUIET] = position->quiet = quiet;
    figures[ALL_GAIN] = all_gain / POINT_SCALE;
    figures[OWN_PRIZE] = stakes->prizes[0] / POINT_SCALE;
    figures[RIVALS_PRIZE] = prizes / POINT_SCALE;
    figures[WIN_WORTH] = stakes->curves[1][12] / POINT_SCALE;
    figures[LOSS_WORTH] = stakes->curves[0][12] / POINT_SCALE;
    position->last_card_worth = all_gain + stakes->prizes[0];

    int for_jokers = rules->joker_penalty * jokers_in(round->hands[round->to_move]);
    for (int own = 0; own <= limit; own++) {
        int scored = MIN(rules->caught_penalty + rules->caught_adds_hand * (own + for_jokers), CURVE - 1);
        float caught = stakes->curves[0][scored] + final_gain * (seats - 2) / (seats - 1) + prizes;
        position->call_worth[own] = safe[own] * (gain[own] + stakes->prizes[0]) + (1 - safe[own]) * caught;
        position->call_outlook[own] = (Outlook){0, 0, 0, 1, safe[own], position->call_worth[own] / POINT_SCALE, 2 * ambush[own]};
    }
}

static void fill_outlook(const Position *position, int jokers, Outlook *outlook, int count) {
    const Rules *rules = position->round->rules;
    for (int total = 0; total < count; total++)
        outlook[total] = position->stakes->own_outlook[MIN(total + jokers * rules->joker_penalty, CURVE - 1)];
    for (int total = 0; total <= rules->call_limit; total++) outlook[total] += position->call_outlook[total];
}

/* Made when first needed, and only for the totals that this turn can reach. */
const Outlooks *outlooks_with(Position *position, int jokers) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    Outlooks *outlooks = &position->outlooks[rules->joker_penalty ? jokers : 0];
    if (outlooks->ready) return outlooks;
    int count = points_of(rules, round->hands[round->to_move]) + KINDS;
    Outlook with_joker[CURVE];
    fill_outlook(position, jokers, outlooks->held, count + KINDS);
    fill_outlook(position, jokers + 1, with_joker, count);
    for (int total = 0; total < count; total++) {
        Outlook sum = position->stock[0] * with_joker[total];
        EACH(i, KINDS - 1) sum += position->stock[i + 1] * outlooks->held[total + kind_points(rules, i + 1)];
        outlooks->drawing[total] = sum;
    }
    outlooks->ready = true;
    return outlooks;
}

/* The stock is what is unseen, less what the rivals are likely to be holding. */
static void guess_stock(Position *position) {
    float sum = 1e-30f;
    for (int kind = 0; kind < KINDS; kind++) {
        float left = position->unseen_kinds[kind];
        for (int place = 1; place < position->round->seats; place++) left -= position->readings[place].holds[kind];
        sum += position->stock[kind] = MAX(left, 0.05f * position->unseen_kinds[kind]);
    }
    for (int kind = 0; kind < KINDS; kind++) position->stock[kind] /= sum;
}

/* The cards that may come from the stock and from the previous seat, and what the next one needs. */
static void weigh_cards(Position *position, float *figures) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    const Reading *next = &position->readings[1], *previous = &position->readings[round->seats - 1];
    Cards known = round->trails[(round->to_move + 1) % round->seats].known;
    float from_stock[KINDS], with_next[KINDS], at_most[LEFT], sum = 0;
    for (int left = 0; left < LEFT; left++)
        at_most[left] = sum += next->left[left], figures[NEXT_LEFT] += left * next->left[left] / 10;
    for (int kind = 0; kind < KINDS; kind++) {
        int points = kind_points(rules, kind), copies = MAX(position->unseen_kinds[kind], 1);
        from_stock[kind] = position->stock[kind] / copies, with_next[kind] = next->holds[kind] / copies;
        position->closes[kind] = points <= rules->call_limit ? at_most[rules->call_limit - points] : 0;
        figures[STOCK_ODDS + kind] = 4 * position->stock[kind];
        figures[STOCK_POINTS] += position->stock[kind] * (points - 7) / 2;
        figures[NEXT_CLOSES] += 2 * position->stock[kind] * position->closes[kind];
        figures[COMING_POINTS] += previous->sheds[kind] * points / 10;
        if (kind <= 6) figures[kind <= 3 ? COMING_LOW : COMING_MIDDLE] += 2 * previous->sheds[kind];
    }
    figures[NEXT_NEARLY] = at_most[rules->call_limit];
    for (int card = 0; card < FACES; card++) {
        position->stock_card[card] = position->unseen[card] * from_stock[kind_of(card)];
        position->next_has[card] = position->unseen[card] * with_next[kind_of(card)];
    }
    for (int i = 0; i < known.count; i++) position->next_has[known.card[i]] = 1;
}

static void table_inputs(const Position *position, Inputs *in) {
    const Round *round = position->round;
    const Rules *rules = round->rules;
    const int *scores = position->stakes->board.scores;
    int seat = round->to_move, next = (seat + 1) % round->seats;
    const Trail *trail = &round->trails[next], *own = &round->trails[seat];
    put_rules(in, round);
    put(in, TABLE_TURNS + turn_band(own->turns));
    put(in, TABLE_ROOM + room_band(position->stakes->room));
    put(in, TABLE_LEAST_ROOM + room_band(position->stakes->least_room));
    put(in, TABLE_STANDING + MIN(9, (int)(9.99 * position->stakes->chance)));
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
    if (turns_to_wait(round, seat)) put(in, TABLE_WAIT + turns_to_wait(round, seat) - 1);
    if (rules->empty_stock && round->stock_size < 4 * round->seats) put(in, TABLE_STOCK + 2 * round->stock_size / round->seats);
    if (own->turns) {
        put(in, OWN_THROW + KINDS * own->recent[0].shape + own->recent[0].kind);
        put(in, OWN_TOOK + own->recent[0].took);
    }
    if (own->ever_passed) put(in, OWN_LOWEST_PASSED + __builtin_ctz(own->ever_passed));
}

/* Not for a last turn, which the game counts and no network values. */
void study(Position *position, Brain *brain, const Round *round, const Stakes *stakes, bool learn) {
    position->brain = brain;
    position->round = round;
    position->stakes = stakes;
    count_unseen(round, round->to_move, position->unseen, position->unseen_kinds);
    position->unseen_mask = 0;
    for (int card = 0; card < FACES; card++) position->unseen_mask |= (uint64_t)(position->unseen[card] > 0) << card;
    /* Calls are rare and their odds matter most, so the reader never skips one. */
    bool may_call = points_of(round->rules, round->hands[round->to_move]) <= round->rules->call_limit;
    for (int place = 1; place < round->seats; place++)
        read_rival(position, place, learn && (may_call || (round->throws / round->seats + place) % (round->seats - 1) == 0));

    float figures[TABLE_FIGURE_COUNT] = {0};
    look_out(position, figures);
    guess_stock(position);
    weigh_cards(position, figures);
    for (int jokers = 0; jokers <= MOST_JOKERS; jokers++) position->outlooks[jokers].ready = false;
    clear(&position->inputs);
    table_inputs(position, &position->inputs);
    put_figures(&position->inputs, TABLE_FIGURES, figures, TABLE_FIGURE_COUNT);
    add_rows(VALUER, &brain->valuer, &position->inputs, first_bias(VALUER, &brain->valuer), position->sums);
}
