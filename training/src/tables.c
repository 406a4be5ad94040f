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
    case OPTION_joker_penalty: case OPTION_streak_bonus: return below(3) ? least + below(most - least + 1) : 0;
    case OPTION_match_rounds: return below(2) ? least + below(10) : least + below(most - least + 1);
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

/* A variant with a few house rules, as most real tables are. Numbers are often at an extreme. */
static void add_house_rules(Rules *rules, int one_in) {
    Rules other = random_rules();
#define SOMETIMES(name, least, most) \
    if (!below(one_in)) rules->name = most - least < 5 || below(2) ? other.name : below(3) ? most : least;
    EACH_PLAIN_OPTION(SOMETIMES)
}

/* Chooses the rules for one round, and says whether they are a variant's own. */
bool training_table(Rules *rules, int *seats) {
    static const int LARGER[] = {3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 8};
    int lot = below(100);
    *seats = below(100) < 84 ? 2 : LARGER[below(16)];
    if (*seats == 8) *seats -= below(2);
    int variant = lot < (*seats == 2 ? 22 : 42) ? VARIANT_classic : lot < (*seats == 2 ? 44 : 53) ? VARIANT_quick
                  : lot < 64 ? VARIANT_dhumbal : lot < 68 ? VARIANT_hostel : lot < 77 ? VARIANT_classic : below(VARIANT_COUNT);
    *rules = VARIANTS[variant].rules;
    if (lot >= 82) *rules = random_rules();
    else if (lot >= 68) add_house_rules(rules, lot < 77 ? 12 : 6);
    if (*seats > 3 && !below(4)) rules->decks = 2;
    fit_pack(rules, *seats);
    return lot < 68;
}

/* The board as it might stand at any point of a match. */
Board random_board(const Rules *rules, int seats) {
    Board board = {.seats = seats};
    float progress = uniform();
    if (!has_target(rules)) board.rounds = progress * rules->match_rounds * (rules->match_end == MATCH_END_WINS ? seats : 1);
    float middle = has_target(rules) ? progress * 0.9f * rules->target : 10 * board.rounds;
    for (int seat = 0; seat < seats; seat++) {
        do board.scores[seat] = fabsf(middle + 3.8f * sqrtf(middle) * bell());
        while (is_bust(rules, board.scores[seat]));
        float wins = (float)board.rounds / seats;
        do board.wins[seat] = fabsf(wins + 0.7f * sqrtf(wins) * bell());
        while (board.wins[seat] >= rules->match_rounds);
    }
    if (middle > 10) board.streaks[below(seats)] = below(2) ? 1 : below(3) ? 2 : 0;
    return board;
}
