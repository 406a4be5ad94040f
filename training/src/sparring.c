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

Move choose_move(const Round *round, Player player, const Stakes *stakes) {
    static Position position;
    static Move moves[MAX_MOVES];
    float worths[MAX_MOVES];
    if (player.style > ELDER) return sparring_move(round, player);
    study(&position, &brains[player.style], round, stakes, false);
    return moves[best_move(&position, moves, list_moves(round, moves), worths)];
}

/* Less is better: the score that a hand would leave, and the hope of catching the caller. */
static float last_turn_cost(const Round *round, int total, int jokers) {
    const Rules *rules = round->rules;
    float catches = MAX(0, rules->call_limit + rules->tie_is_caught - total) / (rules->call_limit + 1.0f);
    int score = score_after(rules, round->board.scores[round->to_move], total + jokers * rules->joker_penalty);
    return score - catches * (5 + rules->caught_penalty) / (round->seats - 1);
}

/* Everyone plays a last turn alike. */
static Move last_turn_move(const Round *round) {
    const Rules *rules = round->rules;
    Move moves[MAX_MOVES], best = {0};
    int count = list_moves(round, moves), cards[FACES], unseen[KINDS], all = 0;
    if (moves[0].action == SLAP) return moves[0];
    count_unseen(round, round->to_move, cards, unseen);
    for (int kind = 0; kind < KINDS; kind++) all += unseen[kind];
    float best_cost = 1e9f;
    for (int i = 0; i < count; i++) {
        Cards kept = without(round->hands[round->to_move], moves[i].thrown.cards);
        int total = points_of(rules, kept), jokers = jokers_in(kept);
        float cost = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            float chance = moves[i].take == STOCK ? (float)unseen[kind] / all : kind == kind_of(moves[i].take);
            if (chance) cost += chance * last_turn_cost(round, total + kind_points(rules, kind), jokers + !kind);
        }
        if (cost < best_cost) best = moves[i], best_cost = cost;
    }
    return best;
}

/* Does nothing unless there has been a call. */
void play_last_turns(Round *round) {
    while (round->caller >= 0 && !round->over) play(round, last_turn_move(round));
}

/* After a take from the pile the top of the stock goes under it, which changes no odds and
   gives the next seat the same card in two lines of play that are compared. */
void advance(Round *round, Move move) {
    if (move.action == PLAY && move.take != STOCK) {
        int8_t top = round->stock[round->stock_size - 1];
        memmove(round->stock + 1, round->stock, round->stock_size - 1);
        round->stock[0] = top;
    }
    play(round, move);
    play_last_turns(round);
}

bool player_named(const char *name, Player *player) {
    if (!strcmp(name, "expert")) *player = (Player){.style = EXPERT};
    else if (!strcmp(name, "elder")) *player = (Player){.style = ELDER};
    else if (!strcmp(name, "planner")) *player = (Player){.style = PLANNER, .nerve = 0.3f};
    else if (!strcmp(name, "greedy")) *player = (Player){.style = GREEDY, .nerve = 1};
    else if (!strcmp(name, "casual")) *player = (Player){.style = CASUAL, .nerve = 0.9f, .sloppiness = 0.5f};
    else return false;
    return true;
}

/* The elder may know no rules but the usual ones. */
Player random_rival(bool usual_rules) {
    int lot = below(100);
    Player player;
    player_named(lot < (usual_rules ? 24 : 48) ? "expert" : lot < 76 && usual_rules ? "elder"
                 : lot < 91 ? "planner" : lot < 94 ? "greedy" : "casual", &player);
    if (player.style == PLANNER && !below(4)) {
        player.nerve = uniform();
        player.sloppiness = uniform();
        player.patience = below(3) ? 0 : below(10);
    }
    if (player.style == CASUAL) player.sloppiness = 2 * uniform(), player.patience = !below(3);
    return player;
}
