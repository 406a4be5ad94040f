/* The end of a round and of a match. Mirrors game/core/scoring.py. */
#include "game.h"

bool has_target(const Rules *rules) {
    return rules->match_end == MATCH_END_LAST_STANDING || rules->match_end == MATCH_END_FIRST_BUST;
}

int bust_score(const Rules *rules) { return rules->target + (rules->bust_when == BUST_WHEN_PASSED); }

bool is_bust(const Rules *rules, int score) { return has_target(rules) && score >= bust_score(rules); }

bool match_is_over(const Rules *rules, const Board *board) {
    int alive = 0, most_wins = 0;
    for (int seat = 0; seat < board->seats; seat++)
        alive += !is_bust(rules, board->scores[seat]), most_wins = MAX(most_wins, board->wins[seat]);
    if (rules->match_end == MATCH_END_ROUNDS) return board->rounds >= rules->match_rounds;
    if (rules->match_end == MATCH_END_WINS) return most_wins >= rules->match_rounds;
    return alive <= 1 || (rules->match_end == MATCH_END_FIRST_BUST && alive < board->seats);
}

/* For a match that is over, or a seat that is out. */
float share_of_win(const Rules *rules, const Board *board, int seat) {
    if (rules->match_end == MATCH_END_WINS) return board->wins[seat] >= rules->match_rounds;
    int sharing = 0;
    for (int other = 0; other < board->seats; other++) {
        if (board->scores[other] < board->scores[seat]) return 0;
        sharing += board->scores[other] == board->scores[seat];
    }
    return 1.0f / sharing;
}

/* For a match that goes on. */
int next_starter(const Round *round, const Board *after) {
    int choice = round->rules->next_starter, seat = round->winner;
    if (choice == NEXT_STARTER_ROTATE) seat = (round->starter + 1) % round->seats;
    if (choice == NEXT_STARTER_CALLER && round->caller >= 0) seat = round->caller;
    while (is_bust(round->rules, after->scores[seat])) seat = (seat + 1) % round->seats;
    return seat;
}

int score_after(const Rules *rules, int score, int points) {
    score += points;
    for (int i = 0; rules->bonus != BONUS_NONE && points > 0 && i < rules->bonus_scores_count; i++)
        if (score == rules->bonus_scores[i])
            return rules->bonus == BONUS_HALVE ? score / 2 : MAX(0, score - (rules->bonus == BONUS_MINUS_50 ? 50 : 25));
    return score;
}

int bonus_gap(const Rules *rules, int score) {
    int gap = FAR_GAP;
    if (rules->bonus == BONUS_NONE || rules->match_end == MATCH_END_WINS) return gap;
    for (int i = 0; i < rules->bonus_scores_count; i++)
        if (rules->bonus_scores[i] > score) gap = MIN(gap, rules->bonus_scores[i] - score);
    return gap;
}

/* Counts a round as played and won, once its points are on the board. */
void count_win(const Rules *rules, Board *board, int winner) {
    int streak = (board->streaks[winner] + 1) % STREAK_LENGTH;
    memset(board->streaks, 0, sizeof board->streaks);
    board->rounds++;
    board->wins[winner]++;
    board->streaks[winner] = streak;
    if (!streak) board->scores[winner] = MAX(0, board->scores[winner] - rules->streak_bonus);
}

Board board_after(const Round *round) {
    Board board = round->board;
    for (int seat = 0; seat < round->seats; seat++)
        board.scores[seat] = score_after(round->rules, board.scores[seat], round->points[seat]);
    count_win(round->rules, &board, round->winner);
    return board;
}

/* Ends the round: on a call, a last card slapped, or with no caller as a stalemate. */
void show_hands(Round *round) {
    const Rules *rules = round->rules;
    int *points = round->points, seats = round->seats, caller = round->caller, totals[MAX_SEATS], catchers = 0;
    for (int seat = 0; seat < seats; seat++) {
        totals[seat] = points_of(rules, round->hands[seat]);
        points[seat] = totals[seat] + rules->joker_penalty * jokers_in(round->hands[seat]);
    }
    int first = caller < 0 ? round->starter : (caller + 1) % seats, lowest = first;
    for (int i = 1; i < seats; i++) {
        int seat = (first + i) % seats;
        if (seat != caller && totals[seat] < totals[lowest]) lowest = seat;
    }
    round->over = true;
    round->winner = lowest;
    if (caller < 0) return;
    int bar = round->hands[caller].count ? totals[caller] + rules->tie_is_caught : 0;
    if (totals[lowest] >= bar) {
        round->winner = caller;
        points[caller] = 0;
        return;
    }
    for (int seat = 0; seat < seats; seat++) {
        if (seat == caller) continue;
        bool let_off[] = {[CAUGHT_ZERO_NOBODY] = false, [CAUGHT_ZERO_WINNER] = seat == lowest,
                          [CAUGHT_ZERO_CATCHERS] = totals[seat] < bar, [CAUGHT_ZERO_EVERYONE] = true,
                          [CAUGHT_ZERO_LOWEST] = totals[seat] == totals[lowest]};
        catchers += totals[seat] < bar;
        if (let_off[rules->caught_zero]) points[seat] = 0;
    }
    points[caller] = rules->caught_penalty * (rules->penalty_per_catcher ? catchers : 1) + rules->caught_adds_hand * points[caller];
}
