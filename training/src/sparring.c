/* The field that the learner meets besides itself, so that it learns no single opponent. */
#include "players.h"

/* `greedy`; a casual player also takes a card that pairs, and is not always sure what to throw. */
static Move simple_move(const Round *round, Player player) {
    const Rules *rules = round->rules;
    Move moves[MAX_MOVES], best = {0};
    int count = list_moves(round, moves);
    if (moves[0].action == SLAP || (moves[0].action == CALL && uniform() < player.nerve)) return moves[0];
    float best_merit = -1e9f, shed = 0;
    for (int i = moves[0].action == CALL; i < count; i++) {
        Cards cards = moves[i].thrown.cards;
        int points = points_of(rules, cards);
        if (moves[i].take == STOCK) shed = points - 0.01f * cards.count + player.sloppiness * bell();
        float merit = shed;
        if (moves[i].take != STOCK) {
            int kind = kind_of(moves[i].take), taken = kind_points(rules, kind);
            bool pairs = kinds_in(without(round->hands[round->to_move], cards)) >> kind & 1;
            merit += taken <= 3 && taken < points ? 0.001f * (4 - taken) : -50;
            if (player.style == CASUAL && pairs && !player.patience) merit = shed + 3;
        }
        if (merit > best_merit) best = moves[i], best_merit = merit;
    }
    return best;
}

Move sparring_move(const Round *round, Player player) {
    return player.style == PLANNER ? planner_move(round, player) : simple_move(round, player);
}

bool player_named(const char *name, Player *player) {
    if (!strcmp(name, "expert")) *player = (Player){.style = EXPERT};
    else if (!strcmp(name, "planner")) *player = (Player){.style = PLANNER, .nerve = 0.3f};
    else if (!strcmp(name, "greedy")) *player = (Player){.style = GREEDY, .nerve = 1};
    else if (!strcmp(name, "casual")) *player = (Player){.style = CASUAL, .nerve = 0.9f, .sloppiness = 0.5f};
    else return false;
    return true;
}

Player random_rival(void) {
    int lot = below(100);
    Player player;
    player_named(lot < 36 ? "expert" : lot < 78 ? "planner" : lot < 90 ? "greedy" : "casual", &player);
    if (player.style == PLANNER && lot >= 70) {
        player.nerve = uniform();
        player.sloppiness = uniform();
        player.patience = below(3) ? 0 : below(10);
    }
    if (player.style == CASUAL) player.sloppiness = 2 * uniform(), player.patience = !below(3);
    return player;
}
