/* The rules, table sizes and scores that training draws from. */
#include "game.h"

static const char *const NAMES[] = {"classic", "quick", "dhumbal", "hostel"};

bool variant_named(const char *name, Rules *rules) {
    *rules = (Rules){.hand_size = 5, .decks = 1, .jokers = 2, .opening_card = 1, .min_run = 3,
                     .call_limit = 5, .tie_is_caught = 1, .penalty = 30, .adds_hand = 1,
                     .bonus_count = 2, .bonus_scores = {50, 100}, .target = 200};
    if (!strcmp(name, "quick")) {
        rules->jokers = 0, rules->pickup = ANY, rules->call_limit = 7, rules->caught_zero = WINNER;
        rules->bonus = HALVE, rules->target = 100, rules->bust_when_passed = 1;
    } else if (!strcmp(name, "dhumbal")) {
        rules->jokers = 0, rules->rank_faces = 1, rules->opening_card = 0, rules->pickup = ANY;
        rules->penalty = 25, rules->caught_zero = CATCHERS, rules->rotate = 1;
        rules->target = 100, rules->first_bust = 1;
    } else if (!strcmp(name, "hostel")) {
        rules->pickup = RUN_ENDS, rules->slapdown = 1, rules->call_limit = 7;
        rules->caught_zero = WINNER, rules->bonus = HALVE, rules->bust_when_passed = 1;
        rules->bonus_scores[0] = 100, rules->bonus_scores[1] = 200;
    } else {
        return !strcmp(name, "classic");
    }
    return true;
}

Rules random_rules(void) {
    Rules rules = {0};
    rules.hand_size = 3 + below(5), rules.decks = 1 + below(2), rules.jokers = below(3);
    rules.rank_faces = below(2), rules.opening_card = below(2), rules.min_run = 2 + below(3);
    rules.high_ace = below(2), rules.joker_in_sets = below(2), rules.pickup = below(3);
    rules.pick_rule = below(5) < 2, rules.slapdown = below(2), rules.call_limit = 3 + below(13);
    rules.tie_is_caught = below(2), rules.penalty = below(2) ? below(101) : 10 + 5 * below(9);
    rules.adds_hand = below(2), rules.caught_zero = below(3), rules.rotate = below(2);
    rules.bonus = below(3), rules.target = below(8) ? 20 + 10 * below(24) : 20 + below(981);
    rules.bust_when_passed = below(2), rules.first_bust = below(2);
    int step = below(3) ? 50 : 10 + below(91);
    rules.bonus_count = 1 + below(5);
    for (int i = 0; i < rules.bonus_count; i++) rules.bonus_scores[i] = step * (i + 1);
    return rules;
}

void fit_pack(Rules *rules, int seats) {
    if (seats * rules->hand_size + 6 > 52 + rules->jokers) rules->decks = 2;
}

/* A variant with a house rule or two, as most real tables are. */
static void add_house_rules(Rules *rules) {
    Rules other = random_rules();
#define SOMETIMES(option) if (!below(6)) rules->option = other.option
    SOMETIMES(hand_size); SOMETIMES(decks); SOMETIMES(jokers); SOMETIMES(rank_faces);
    SOMETIMES(min_run); SOMETIMES(high_ace); SOMETIMES(joker_in_sets); SOMETIMES(pickup);
    SOMETIMES(pick_rule); SOMETIMES(slapdown); SOMETIMES(call_limit); SOMETIMES(tie_is_caught);
    SOMETIMES(penalty); SOMETIMES(caught_zero); SOMETIMES(bonus); SOMETIMES(target);
}

/* Chooses the rules for one round, and returns the number of seats. */
int training_table(Rules *rules) {
    static const int LARGER[] = {3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 8};
    int lot = below(100), seats = below(100) < 62 ? 2 : LARGER[below(16)];
    if (seats == 8) seats -= below(2);
    variant_named(NAMES[lot < 42 ? 0 : lot < 54 ? 1 : lot < 66 ? 2 : lot < 76 ? 3 : below(4)], rules);
    if (lot >= 84) *rules = random_rules();
    else if (lot >= 76) add_house_rules(rules);
    if (seats > 3 && !below(4)) rules->decks = 2;
    fit_pack(rules, seats);
    return seats;
}

/* Scores as they might stand at any point of a match. */
void random_scores(const Rules *rules, int seats, int *scores) {
    float middle = uniform() * 0.9f * rules->target;
    for (int seat = 0; seat < seats; seat++) do
            scores[seat] = fabsf(middle + 3.8f * sqrtf(middle) * bell());
        while (scores[seat] >= bust_score(rules));
}
