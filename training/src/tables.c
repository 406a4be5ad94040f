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
    case OPTION_match_end: return below(8) ? below(MATCH_END_WINS) : MATCH_END_WINS;
    case OPTION_joker_penalty: case OPTION_streak_bonus: return below(5) ? least + below(most - least + 1) : 0;
    case OPTION_match_rounds: return below(2) ? least + below(10) : least + below(most - least + 1);
    case OPTION_target: return below(2) ? 100 : below(8) ? least + 10 * below(24) : least + below(most - least + 1);
    default: return least + below(most - least + 1);
    }
}

Rules random_rules(void) {
    Rules rules = {0};
#define DRAW(name, least, most) rules.name = random_value(OPTION_##name, least, most);
    EACH_PLAIN_OPTION(DRAW)
    bool fifties = !below(4);
    rules.bonus_scores_count = 1 + below(4);
    for (int i = 0, score = 0; i < rules.bonus_scores_count; i++)
        rules.bonus_scores[i] = score += fifties ? 50 : (i ? 1 : 10) + below(1 + 3 * rules.target / (2 * rules.bonus_scores_count + 1));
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

static int random_variant(int seats) {
    int lot = below(100);
    if (seats > 2) return lot < 76 ? VARIANT_classic : below(VARIANT_COUNT);
    return lot < 32 ? VARIANT_classic : lot < 62 ? VARIANT_quick : lot < 96 ? VARIANT_dhumbal : VARIANT_hostel;
}

/* Chooses the rules for one round, and says whether they are a variant's own. */
bool training_table(Rules *rules, int *seats) {
    static const int LARGER[] = {3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 8};
    *seats = below(100) < 86 ? 2 : LARGER[below(16)];
    if (*seats == 8) *seats -= below(2);
    int lot = below(100), usual = *seats == 2 ? 52 : 72;
    *rules = VARIANTS[random_variant(*seats)].rules;
    if (lot >= usual + 12) *rules = random_rules();
    else if (lot >= usual) add_house_rules(rules, below(2) ? 12 : 6);
    if (*seats > 3 && !below(4)) rules->decks = 2;
    fit_pack(rules, *seats);
    return lot < usual;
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
