/* Scores as a chance of winning the match. Mirrors game/bots/expert/stakes.py. */
#include "players.h"

static double room_at(const Rules *rules, int score) {
    double room = bust_score(rules) - score + OVERSHOOT;
    for (int i = 0; rules->bonus != BONUS_NONE && i < rules->bonus_scores_count; i++) {
        int bonus = rules->bonus_scores[i];
        if (score < bonus && bonus <= rules->target)
            room += BONUS_REACH * (bonus - score_after(rules, 0, bonus));
    }
    return room;
}

/* The first seat's chance, if it had `extra` points more room. */
static double chance_of(const Rules *rules, int seats, const int *scores, double extra) {
    int bust = bust_score(rules), alive = 0, lowest = scores[0], sharing = 0;
    for (int s = 0; s < seats; s++) alive += scores[s] < bust, lowest = MIN(lowest, scores[s]);
    if (alive <= 1 || (rules->match_end == MATCH_END_FIRST_BUST && alive < seats)) {
        for (int s = 0; s < seats; s++) sharing += scores[s] == lowest;
        return scores[0] == lowest ? 1.0 / sharing : 0;
    }
    if (scores[0] >= bust) return 0;
    double rooms[MAX_SEATS], most = 0, second = 0, least = 1e9, sum = 0;
    for (int s = 0; s < seats; s++) {
        if (scores[s] >= bust) continue;
        double room = rooms[s] = room_at(rules, scores[s]) + (s ? 0 : extra);
        second = MAX(second, MIN(most, room)), most = MAX(most, room), least = MIN(least, room);
    }
    double sharpness = RACE_SHARPNESS / sqrt(most + (rules->match_end == MATCH_END_FIRST_BUST ? least : second));
    for (int s = 1; s < seats; s++)
        if (scores[s] < bust) sum += expf(sharpness * (rooms[s] - rooms[0]));
    return 1 / (1 + sum);
}

static float worth(const Stakes *stakes, const Rules *rules, const int *after) {
    double lead = stakes->scores[0] - after[0];
    for (int s = 1; s < stakes->seats; s++) lead += (after[s] - stakes->scores[s]) / (stakes->seats - 1.0);
    double gain = chance_of(rules, stakes->seats, after, 0) - stakes->chance;
    double points = (gain + POINT_FLOOR * lead) / stakes->slope;
    return CLAMP(points, -WORTH_LIMIT, WORTH_LIMIT);
}

void weigh_stakes(Stakes *stakes, const Round *round, int seat) {
    const Rules *rules = round->rules;
    int seats = stakes->seats = round->seats, *scores = stakes->scores, after[MAX_SEATS];
    for (int s = 0; s < seats; s++) after[s] = scores[s] = round->scores[(seat + s) % seats];
    stakes->chance = chance_of(rules, seats, scores, 0);
    double rise = chance_of(rules, seats, scores, OVERSHOOT) - chance_of(rules, seats, scores, -OVERSHOOT);
    stakes->slope = MAX(rise, 0) / (2 * OVERSHOOT) + POINT_FLOOR;
    for (int s = 0; s < seats; s++) {
        for (int points = 0; points < CURVE; points++) {
            after[s] = score_after(rules, scores[s], points);
            stakes->curves[s][points] = worth(stakes, rules, after);
        }
        after[s] = scores[s];
    }
}

float worth_of_result(const Stakes *stakes, const Round *round, int seat) {
    int after[MAX_SEATS];
    for (int s = 0; s < round->seats; s++)
        after[s] = score_after(round->rules, stakes->scores[s], round->points[(seat + s) % round->seats]);
    float tempo = round->rules->next_starter == NEXT_STARTER_ROTATE ? 0 : TEMPO * ((round->winner == seat) - 1.0f / round->seats);
    return worth(stakes, round->rules, after) + tempo;
}
