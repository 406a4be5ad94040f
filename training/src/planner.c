/* A sparring partner that plans as game/bots/hard.py does, from a table of hands by rank. */
#include "players.h"

enum { HANDS = 116280, SWEEPS = 12 }; /* Every hand of up to seven cards, by kind. */
static const float HAZARD = 0.15f, CALL_GAIN = 14, CALL_RISK = 6;

/* The expected cost of holding a hand after a turn, and of keeping it before the take. */
typedef struct { int hand_size; float held[HANDS], kept[HANDS]; } Table;

static int choose[24][9];
static Cards hands[HANDS];
static int grown[HANDS][KINDS];

static int index_of(Cards cards) {
    int kinds[7], index = cards.count ? choose[KINDS + cards.count - 1][cards.count - 1] : 0;
    for (int i = 0; i < cards.count; i++) {
        int k = i, kind = kind_of(cards.card[i]);
        for (; k > 0 && kinds[k - 1] > kind; k--) kinds[k] = kinds[k - 1];
        kinds[k] = kind;
    }
    for (int i = 0; i < cards.count; i++) index += choose[kinds[i] + i][i + 1];
    return index;
}

static void list_hands(void) {
    for (int n = 0; n < 24; n++)
        for (int k = 0; k < 9; k++) choose[n][k] = !k ? 1 : !n ? 0 : choose[n - 1][k - 1] + choose[n - 1][k];
    for (int i = 0; hands[i].count < 7; i++)
        for (int kind = 0; kind < KINDS; kind++) {
            Cards more = with_card(hands[i], kind ? kind - 1 : JOKER);
            hands[grown[i][kind] = index_of(more)] = more;
        }
}

/* A hand's cost never depends on a larger hand's, so those are left out. */
static void fill(Table *table, const Rules *rules) {
    static float best[HANDS], totals[HANDS];
    float odds[KINDS];
    int size = table->hand_size = rules->hand_size > 5 ? 7 : 5, count = choose[KINDS + size][size], jokers = rules->jokers ? 2 : 0;
    for (int kind = 0; kind < KINDS; kind++) odds[kind] = (kind ? 4.0f : jokers) / (52 + jokers);
    for (int i = 0; i < count; i++) table->held[i] = totals[i] = points_of(rules, hands[i]);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < count; i++) best[i] = 1e9f;
        for (int i = 0; hands[i].count < size; i++) {
            float stock = 0, kept = 0;
            for (int kind = 0; kind < KINDS; kind++) stock += odds[kind] * table->held[grown[i][kind]];
            for (int kind = 0; kind < KINDS; kind++) kept += odds[kind] * MIN(stock, table->held[grown[i][kind]]);
            table->kept[i] = kept;
            for (int kind = 0; kind < KINDS; kind++)
                for (int from = i; hands[from].count < size;) from = grown[from][kind], best[from] = MIN(best[from], kept);
        }
        for (int i = 1; i < count; i++) {
            float next = totals[i] <= rules->call_limit ? CALL_RISK * totals[i] / rules->call_limit - CALL_GAIN : best[i];
            table->held[i] = HAZARD * totals[i] + (1 - HAZARD) * next;
        }
    }
}

static const Table *table_for(const Rules *rules) {
    static Table *tables[CALL_LIMIT_MOST + 1][FACE_VALUES_MOST + 1][2];
    Table **table = &tables[rules->call_limit][rules->face_values][rules->jokers > 0];
    if (!choose[0][0]) list_hands();
    if (!*table) *table = calloc(1, sizeof(Table));
    if ((*table)->hand_size < rules->hand_size) fill(*table, rules);
    return *table;
}

static float hand_cost(const Table *table, const Rules *rules, Cards hand) {
    float cost = table->held[index_of(hand)];
    Cards run = best_run(rules, hand);
    if (!run.count) return cost;
    return MIN(cost, HAZARD * points_of(rules, hand) + (1 - HAZARD) * table->kept[index_of(without(hand, run))]);
}

static float draw_cost(const Table *table, const Rules *rules, Cards kept, Throw thrown, const int *unseen) {
    Cards run = best_run(rules, kept);
    int index = index_of(kept), rest = index_of(without(kept, run)), total = points_of(rules, kept), count = 0;
    int slap = rules->slapdown && kept.count && thrown.shape != RUN ? top_kind(thrown.cards) : 0;
    float sum = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        float cost = table->held[kind && kind == slap ? index : grown[index][kind]];
        if (run.count)
            cost = MIN(cost, HAZARD * (total + kind_points(rules, kind)) + (1 - HAZARD) * table->kept[grown[rest][kind]]);
        sum += unseen[kind] * cost;
        count += unseen[kind];
    }
    return sum / MAX(count, 1);
}

static float feed_cost(const Round *round, Throw thrown) {
    int offer = kinds_in(offered(round->rules, thrown));
    int wanted = kinds_in(round->trails[(round->to_move + 1) % round->seats].known);
    return ((offer & wanted ? 1.5f : 0) + (offer & 1 ? 2.0f : 0)) / (round->seats - 1);
}

/* A rival's hidden cards are seldom higher than the last card that it threw alone. */
static float catch_chance(const Round *round, const int *unseen, int own) {
    const Rules *rules = round->rules;
    float safe = 1;
    for (int seat = 0; seat < round->seats; seat++) {
        const Trail *trail = &round->trails[seat];
        int room = MIN(16, own + rules->tie_is_caught + 3 * rules->last_turn - points_of(rules, trail->known));
        if (seat == round->to_move || room <= 0) continue;
        float sums[17] = {1}, under = 0;
        for (int card = 0; card < round->hands[seat].count - trail->known.count; card++) {
            float next[17] = {0}, weights[KINDS], all = 1e-9f;
            for (int kind = 0; kind < KINDS; kind++)
                all += weights[kind] = unseen[kind] * (card < trail->fresh || kind <= trail->last_lone ? 1 : 0.05f);
            for (int kind = 0; kind < KINDS; kind++)
                for (int sum = 0; sum + kind_points(rules, kind) < room; sum++)
                    next[sum + kind_points(rules, kind)] += sums[sum] * weights[kind] / all;
            memcpy(sums, next, sizeof sums);
        }
        for (int sum = 0; sum < room; sum++) under += sums[sum];
        safe *= 1 - under;
    }
    return 1 - safe;
}

Move planner_move(const Round *round, Player player) {
    const Rules *rules = round->rules;
    const Table *table = table_for(rules);
    Move moves[MAX_MOVES], best = {0};
    int count = list_moves(round, moves), cards[FACES], unseen[KINDS];
    int turns = round->trails[round->to_move].turns;
    Cards hand = round->hands[round->to_move];
    if (moves[0].action == SLAP) return moves[0];
    count_unseen(round, round->to_move, cards, unseen);
    if (moves[0].action == CALL && turns >= player.patience) {
        float nerve = player.nerve * 43 / (13 + rules->caught_penalty) + 0.05f * MAX(0, turns - 15);
        if (catch_chance(round, unseen, points_of(rules, hand)) < nerve) return moves[0];
    }
    float best_cost = 1e9f;
    for (int i = moves[0].action == CALL; i < count; i++) {
        Cards kept = without(hand, moves[i].thrown.cards);
        float cost = moves[i].take == STOCK ? draw_cost(table, rules, kept, moves[i].thrown, unseen)
                                            : hand_cost(table, rules, with_card(kept, moves[i].take));
        cost += feed_cost(round, moves[i].thrown) + 100 * wastes_joker(rules, moves[i].thrown);
        cost += HAZARD * rules->joker_penalty * (jokers_in(kept) + (moves[i].take == JOKER));
        if (player.sloppiness) cost += player.sloppiness * bell();
        if (cost < best_cost) best = moves[i], best_cost = cost;
    }
    return best;
}
