/* The board as a chance of winning the match. Mirrors race.py and stakes.py in game/bots/expert/. */
#include "players.h"

/* The room that must be used up before the match can end. */
static double horizon(const Rules *rules, const Board *board, const double *rooms) {
    double most = 0, second = 0, least = 1e9;
    for (int s = 0; s < board->seats; s++)
        if (!is_bust(rules, board->scores[s]))
            second = MAX(second, MIN(most, rooms[s])), most = MAX(most, rooms[s]), least = MIN(least, rooms[s]);
    return MAX(1, most + (rules->match_end == MATCH_END_FIRST_BUST ? least : second));
}

static double rounds_ahead(const Rules *rules, const Board *board) {
    if (!has_target(rules)) return rules->match_rounds - board->rounds;
    double rooms[MAX_SEATS];
    for (int s = 0; s < board->seats; s++) rooms[s] = bust_score(rules) - board->scores[s];
    return 1 + horizon(rules, board, rooms) / ROOM_A_ROUND;
}

static double streak_room(const Rules *rules, const Board *board, int seat, double ahead) {
    if (!rules->streak_bonus) return 0;
    double win = 1.0 / board->seats, hope[] = {0, SECOND_WIN_HOPE * win * win * (ahead > 1), win};
    double score = board->scores[seat], bonus = rules->streak_bonus;
    double later = LATER_STREAKS * win * win * (ahead - 1) / (ahead - 1 + STREAK_ROUNDS);
    return hope[board->streaks[seat]] * MIN(bonus, score) + later * bonus * score / (bonus + score + 1);
}

static double bonus_room(const Rules *rules, int score, double ahead) {
    double room = 0;
    for (int i = 0; rules->bonus != BONUS_NONE && i < rules->bonus_scores_count; i++) {
        int bonus = rules->bonus_scores[i];
        if (bonus <= score || (has_target(rules) && bonus > rules->target)) continue;
        double gap = bonus - score, far = gap / (BONUS_PACE * ahead);
        room += (bonus - score_after(rules, 0, bonus)) * gap / ((gap + AIMING_GAP) * (1 + far * far));
    }
    return room * BONUS_REACH * (1 + LAST_TURN_REACH * rules->last_turn);
}

static double steadiness(const Rules *rules, int seats) {
    double power = CROWD_POWER + FIRST_BUST_POWER * (rules->match_end == MATCH_END_FIRST_BUST);
    double swing = 1 + PENALTY_SWING * (rules->caught_penalty - 30) + LIMIT_SWING * (rules->call_limit - 5) +
                   STREAK_SWING * rules->streak_bonus;
    return (seats == 2 ? 1 : powf(seats / 2.0f, power)) / swing;
}

/* The first seat's chance, if it had `extra` points more room. */
static double chance_of(const Rules *rules, const Board *board, double extra) {
    int seats = board->seats;
    if (match_is_over(rules, board) || is_bust(rules, board->scores[0])) return share_of_win(rules, board, 0);
    double rooms[MAX_SEATS], ahead = rounds_ahead(rules, board), sharpness = steadiness(rules, seats), sum = 0;
    for (int s = 0; s < seats; s++) {
        int score = board->scores[s];
        if (rules->match_end == MATCH_END_WINS) rooms[s] = -sqrt(rules->match_rounds - board->wins[s]);
        else rooms[s] = streak_room(rules, board, s, ahead) + bonus_room(rules, score, ahead) - score;
        double left = rooms[s] + bust_score(rules);
        if (has_target(rules)) rooms[s] = sqrt(left * left + LEAST_LOSS * LEAST_LOSS) + OVERSHOOT;
    }
    if (rules->match_end != MATCH_END_WINS) rooms[0] += extra;
    if (rules->match_end == MATCH_END_WINS) sharpness = WINS_SHARPNESS;
    else if (rules->match_end == MATCH_END_ROUNDS) sharpness *= ROUNDS_SHARPNESS / sqrt(ahead);
    else sharpness *= RACE_SHARPNESS / sqrt(horizon(rules, board, rooms));
    for (int s = 1; s < seats; s++)
        if (!is_bust(rules, board->scores[s])) sum += expf(MIN(60, sharpness * (rooms[s] - rooms[0])));
    return 1 / (1 + sum);
}

/* What a board is worth in points, against earlier scores that had a chance of `before`. */
static float worth(const Stakes *stakes, const Rules *rules, const Board *after, const int *scores, double before, double won) {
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
    Board board = stakes->board = seen_from(&round->board, seat), won[MAX_SEATS];
    int seats = board.seats;
    double rise = (chance_of(rules, &board, SLOPE_SPAN) - chance_of(rules, &board, -SLOPE_SPAN)) / (2 * SLOPE_SPAN);
    for (int s = 0; s < seats; s++) {
        won[s] = board;
        count_win(rules, &won[s], s);
        if (rules->match_end == MATCH_END_WINS) rise += chance_of(rules, &won[s], 0) * (s ? -1.0 / (seats - 1) : 1) / ROUND_WORTH;
    }
    stakes->chance = chance_of(rules, &board, 0);
    stakes->slope = MAX(rise, 0) + POINT_FLOOR;
    find_rooms(stakes, rules);
    for (int s = 0; s < seats; s++) {
        Board lost = won[!s], later = lost; /* A seat that scores has lost the round, and its streak. */
        double unscored = chance_of(rules, &lost, 0);
        stakes->prizes[s] = worth(stakes, rules, &won[s], board.scores, stakes->chance, !s - 1.0 / seats);
        for (int points = 0; points < CURVE; points++) {
            later.scores[s] = score_after(rules, board.scores[s], points);
            stakes->curves[s][points] = worth(stakes, rules, &later, lost.scores, unscored, 0);
        }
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
    float even = 1.0f / round->seats, points = worth(stakes, rules, &turned, stakes->board.scores, stakes->chance, (round->winner == seat) - even);
    if (rules->next_starter == NEXT_STARTER_ROTATE || match_is_over(rules, &after) || is_bust(rules, after.scores[seat]))
        return points;
    return points + TEMPO * ((next_starter(round, &after) == seat) - even);
}
