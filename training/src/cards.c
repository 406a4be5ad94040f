/* Hands, kept in pack order, and what can be made of them. Mirrors game/bots/hands.py. */
#include "game.h"

int points_of(const Rules *rules, Cards cards) {
    int points = 0, most = kind_points(rules, 13);
    for (int i = 0; i < cards.count; i++) points += MIN(kind_of(cards.card[i]), most);
    return points;
}

Cards with_card(Cards cards, int card) {
    int i = cards.count++;
    for (; i > 0 && cards.card[i - 1] > card; i--) cards.card[i] = cards.card[i - 1];
    cards.card[i] = card;
    return cards;
}

Cards without_card(Cards cards, int card) {
    for (int i = 0; i < cards.count; i++)
        if (cards.card[i] == card) {
            for (cards.count--; i < cards.count; i++) cards.card[i] = cards.card[i + 1];
            cards.card[cards.count] = 0;
            break;
        }
    return cards;
}

Cards without(Cards cards, Cards gone) {
    for (int i = 0; i < gone.count; i++) cards = without_card(cards, gone.card[i]);
    return cards;
}

int kinds_in(Cards cards) {
    int kinds = 0;
    for (int i = 0; i < cards.count; i++) kinds |= 1 << kind_of(cards.card[i]);
    return kinds;
}

uint64_t mask_of(Cards cards) {
    uint64_t mask = 0;
    for (int i = 0; i < cards.count; i++) mask |= 1ull << cards.card[i];
    return mask;
}

int top_kind(Cards cards) { return 31 - __builtin_clz(kinds_in(cards)); }

int jokers_in(Cards cards) {
    int jokers = 0;
    for (int i = 0; i < cards.count; i++) jokers += cards.card[i] == JOKER;
    return jokers;
}

/* The run of two or more real cards that is worth most, with the jokers that it needs. */
Cards best_run(const Rules *rules, Cards hand) {
    Cards best = {0};
    int best_points = 0, jokers = rules->joker_in_runs == JOKER_IN_RUNS_NEVER ? 0 : jokers_in(hand);
    uint64_t mask = mask_of(hand);
    for (int suit = 0; suit < 4; suit++) {
        int ranks = mask >> 13 * suit & 0x1FFF, held = __builtin_popcount(ranks);
        if (held < 2 || held + jokers < rules->min_run) continue;
        if (rules->ace == ACE_LOW_OR_HIGH) ranks |= (ranks & 1) << 13;
        if (rules->ace == ACE_WRAPS) ranks |= ranks << 13;
        for (int lows = ranks; lows; lows &= lows - 1) {
            int low = __builtin_ctz(lows);
            Cards run = {0};
            for (int highs = lows; highs; highs &= highs - 1) {
                int high = __builtin_ctz(highs), length = high - low + 1;
                if (length - run.count - 1 > jokers || MAX(length, rules->min_run) > rules->max_run) break;
                run.card[run.count++] = 13 * suit + high % 13;
                int needed = MAX(length, rules->min_run) - run.count;
                if (run.count < 2 || needed > jokers) continue;
                if (length < rules->min_run && rules->joker_in_runs == JOKER_IN_RUNS_GAPS) continue;
                int points = points_of(rules, run);
                if (points <= best_points) continue;
                best_points = points;
                best = run;
                while (needed--) best.card[best.count++] = JOKER;
            }
        }
    }
    return best;
}

static Cards best_set(const Rules *rules, Cards hand) {
    int counts[KINDS] = {0}, best = 0, best_points = 0;
    for (int i = 0; i < hand.count; i++) counts[kind_of(hand.card[i])]++;
    for (int kinds = kinds_in(hand); kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctz(kinds), points = counts[kind] * kind_points(rules, kind);
        if (points >= best_points) best = kind, best_points = points;
    }
    Cards set = {0};
    for (int i = 0; i < hand.count; i++)
        if (kind_of(hand.card[i]) == best) set.card[set.count++] = hand.card[i];
    return set;
}

Plan plan_of(const Rules *rules, Cards hand) {
    Plan plan = {.total = points_of(rules, hand), .size_after_one = hand.count};
    bool may_run = true;
    for (int left = plan.total; left > 0;) {
        Cards shed = best_set(rules, hand), run = may_run ? best_run(rules, hand) : (Cards){0};
        may_run = run.count;
        if (points_of(rules, run) > points_of(rules, shed)) shed = run;
        plan.to_go += left > rules->call_limit;
        left -= points_of(rules, shed);
        hand = without(hand, shed);
        if (++plan.throws == 1) plan.after_one = left, plan.size_after_one = hand.count;
        if (plan.throws == 1) plan.first_kind = top_kind(shed), plan.run = run;
        if (plan.throws == 2) plan.after_two = left;
    }
    plan.to_go = MIN(plan.to_go, TO_GO - 1);
    return plan;
}

/* The cards that would each complete a shortest run through this one. */
uint64_t run_outs(const Rules *rules, Cards hand, int card) {
    int suit = card / 13, rank = card % 13, length = rules->min_run, outs = 0;
    int ranks = mask_of(hand) >> 13 * suit & 0x1FFF, jokers = jokers_in(hand);
    if (length > rules->max_run) return 0;
    if (rules->joker_in_runs != JOKER_IN_RUNS_ANYWHERE)
        jokers = rules->joker_in_runs == JOKER_IN_RUNS_NEVER ? 0 : MIN(jokers, length - 2);
    if (__builtin_popcount(ranks) + jokers + 1 < length) return 0;
    for (int low = rank - length + 1; low <= rank; low++) {
        if (rules->ace != ACE_WRAPS && (low < 0 || low > 13 - length)) continue;
        int first = (low + 13) % 13, window = ((1 << length) - 1) << first;
        int missing = (window | window >> 13) & 0x1FFF & ~ranks, count = __builtin_popcount(missing);
        int open_ends = missing & (1 << first | 1 << (first + length - 1) % 13);
        if (rules->joker_in_runs == JOKER_IN_RUNS_GAPS && open_ends) {
            if (__builtin_popcount(open_ends) == 1 && count <= jokers + 1) outs |= open_ends;
        } else if (count == jokers + 1) {
            outs |= missing;
        }
    }
    return (uint64_t)outs << 13 * suit;
}
