/* The rules, table sizes and scores that training draws from. */
#include "game.h"

bool variant_named(const char *name, Rules *rules) {
    for (int variant = 0; variant < VARIANT_COUNT; variant++)
        if (!strcmp(name, VARIANTS[variant].name)) return *rules = VARIANTS[variant].rules, true;
    return false;
}

/* Any value is as likely as another, but for the options whose usual values deserve more practice. */
static int random_value(int option, int least, int most) {
    switch (option) {
    case OPTION_pick_rule: return below(5) < 2;
    case OPTION_caught_penalty: return below(2) ? least + below(most - least + 1) : 10 + 5 * below(9);
    case OPTION_target: return below(8) ? least + 10 * below(24) : least + below(most - least + 1);
    default: return least + below(most - least + 1);
    }
}

Rules random_rules(void) {
    Rules rules = {0};
#define DRAW(name, least, most) rules.name = random_value(OPTION_##name, least, most);
    EACH_PLAIN_OPTION(DRAW)
    int step = below(3) ? 50 : 10 + below(91);
    rules.bonus_scores_count = 1 + below(5);
    for (int i = 0; i < rules.bonus_scores_count; i++) rules.bonus_scores[i] = step * (i + 1);
    return rules;
}

void fit_pack(Rules *rules, int seats) {
    if (seats * rules->hand_size + SPARE_CARDS > 52 + rules->jokers) rules->decks = 2;
}

static bool is_left_as_the_variant_has_it(int option) {
    return option == OPTION_opening_card || option == OPTION_caught_adds_hand ||
           option == OPTION_next_starter || option == OPTION_bust_when || option == OPTION_match_end;
}

/* A variant with a house rule or two, as most real tables are. */
static void add_house_rules(Rules *rules) {
    Rules other = random_rules();
#define SOMETIMES(name, least, most) \
    if (!is_left_as_the_variant_has_it(OPTION_##name) && !below(6)) rules->name = other.name;
    EACH_PLAIN_OPTION(SOMETIMES)
}

/* Chooses the rules for one round, and returns the number of seats. */
int training_table(Rules *rules) {
    static const int LARGER[] = {3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 8};
    int lot = below(100), seats = below(100) < 62 ? 2 : LARGER[below(16)];
    if (seats == 8) seats -= below(2);
    int variant = lot < 42 ? VARIANT_classic : lot < 54 ? VARIANT_quick : lot < 66 ? VARIANT_dhumbal
                  : lot < 76 ? VARIANT_hostel : below(VARIANT_COUNT);
    *rules = VARIANTS[variant].rules;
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
