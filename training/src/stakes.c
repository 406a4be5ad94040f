/* The board as a chance of winning the match. Mirrors game/bots/expert/stakes.py. */
#include "players.h"

static double bonus_room(const Rules *rules, int score) {
    double room = 0;
    for (int i = 0; rules->bonus != BONUS_NONE && i < rules->bonus_scores_count; i++) {
        int bonus = rules->bonus_scores[i];
        if (score < bonus && bonus <= rules->target) room += BONUS_REACH * (bonus - score_after(rules, 0, bonus));
    }
    return room;
}

/* The first seat's chance, if it had `extra` points more room. */
static double chance_of(const Rules *rules, const Board *board, double extra) {
    int seats = board->seats;
    if (match_is_over(rules, board) || is_bust(rules, board->scores[0])) return share_of_win(rules, board, 0);
    double rooms[MAX_SEATS], hope[] = {0, 1.0 / seats / seats, 1.0 / seats};
    double most = 0, second = 0, least = 1e9, sum = 0, sharpness;
    for (int s = 0; s < seats; s++) {
        if (is_bust(rules, board->scores[s])) continue;
        double room = rules->streak_bonus * hope[board->streaks[s]] - board->scores[s] + (s ? 0 : extra);
        if (has_target(rules)) room += bust_score(rules) + OVERSHOOT + bonus_room(rules, board->scores[s]);
        if (rules->match_end == MATCH_END_WINS) room = -sqrt(rules->match_rounds - board->wins[s]);
        rooms[s] = room, second = MAX(second, MIN(most, room)), most = MAX(most, room), least = MIN(least, room);
    }
    if (rules->match_end == MATCH_END_WINS) sharpness = WINS_SHARPNESS;
    else if (rules->match_end == MATCH_END_ROUNDS) sharpness = ROUNDS_SHARPNESS / sqrt(rules->match_rounds - board->rounds);
    else sharpness = RACE_SHARPNESS / sqrt(MAX(1, most + (rules->match_end == MATCH_END_FIRST_BUST ? least : second)));
    for (int s = 1; s < seats; s++)
        if (!is_bust(rules, board->scores[s])) sum += expf(MIN(60, sharpness * (rooms[s] - rooms[0])));
    return 1 / (1 + sum);
}

/* What a board is worth in points, against a chance of `before`. */
static float worth(const Stakes *stakes, const Rules *rules, const Board *after, double before, double won) {
    const int *scores = stakes->board.scores;
    double lead = scores[0] - after->scores[0], gain = chance_of(rules, after, 0) - before;
    for (int s = 1; s < after->seats; s++) lead += (after->scores[s] - scores[s]) / (after->seats - 1.0);
    double points = rules->match_end == MATCH_END_WINS ? (gain + POINT_FLOOR * ROUND_WORTH * won) / stakes->slope + PLACING * lead
                                                       : (gain + POINT_FLOOR * lead) / stakes->slope;
    return CLAMP(points, -WORTH_LIMIT, WORTH_LIMIT);
}

static Board seen_from(const Board *board, int seat) {
    Board turned = *board;
    for (int s = 0; s < board->seats; s++) {
        int from = (seat + s) % board->seats;
        turned.scores[s] = board->scores[from], turned.wins[s] = board->wins[from], turned.streaks[s] = board->streaks[from];
    }
    return turned;
}

static void find_rooms(Stakes *stakes, const Rules *rules) {
    const Board *board = &stakes->board;
    int own = board->scores[0], highest = 0, lowest = 1 << 20;
    for (int s = 1; s < board->seats; s++) highest = MAX(highest, board->scores[s]), lowest = MIN(lowest, board->scores[s]);
    stakes->room = stakes->least_room = 1000;
    if (has_target(rules)) stakes->room = bust_score(rules) - own, stakes->least_room = bust_score(rules) - highest;
    if (rules->match_end == MATCH_END_ROUNDS && rules->match_rounds - board->rounds == 1)
        stakes->room = MAX(lowest - own, 0) + 1, stakes->least_room = MAX(own - lowest, 0) + 1;
}

void weigh_stakes(Stakes *stakes, const Round *round, int seat) {
    const Rules *rules = round->rules;
    Board board = stakes->board = seen_from(&round->board, seat), won[MAX_SEATS], later = board;
    int seats = board.seats;
    double rise = (chance_of(rules, &board, OVERSHOOT) - chance_of(rules, &board, -OVERSHOOT)) / (2 * OVERSHOOT);
    for (int s = 0; s < seats; s++) {
        won[s] = board;
        count_win(rules, &won[s], s);
        if (rules->match_end == MATCH_END_WINS) rise += chance_of(rules, &won[s], 0) * (s ? -1.0 / (seats - 1) : 1) / ROUND_WORTH;
    }
    stakes->chance = chance_of(rules, &board, 0);
    stakes->slope = MAX(rise, 0) + POINT_FLOOR;
    find_rooms(stakes, rules);
    later.rounds++;
    double unscored = chance_of(rules, &later, 0);
    for (int s = 0; s < seats; s++) {
        stakes->prizes[s] = worth(stakes, rules, &won[s], stakes->chance, !s - 1.0 / seats);
        for (int points = 0; points < CURVE; points++) {
            later.scores[s] = score_after(rules, board.scores[s], points);
            stakes->curves[s][points] = worth(stakes, rules, &later, unscored, 0);
        }
        later.scores[s] = board.scores[s];
    }
    for (int points = 0; points < CURVE; points++) {
        int gained = score_after(rules, board.scores[0], points) - board.scores[0];
        float bonus = rules->match_end == MATCH_END_WINS ? 0 : points - gained;
        stakes->own_outlook[points] = (Outlook){stakes->curves[0][points] / POINT_SCALE, bonus / POINT_SCALE, gained >= stakes->room};
    }
}

float worth_of_result(const Stakes *stakes, const Round *round, int seat) {
    const Rules *rules = round->rules;
    Board after = board_after(round), turned = seen_from(&after, seat);
    float even = 1.0f / round->seats, points = worth(stakes, rules, &turned, stakes->chance, (round->winner == seat) - even);
    if (rules->next_starter == NEXT_STARTER_ROTATE || match_is_over(rules, &after) || is_bust(rules, after.scores[seat]))
        return points;
    return points + TEMPO * ((next_starter(round, &after) == seat) - even);
}
