/* Self-play. The valuer learns by TD(lambda), and the reader from the hands as they really are.

   The luck of a round is far larger than the gap between two good moves. So beside the move that is
   played, a second is followed for one lap with the same hidden cards, and what counts most is the
   difference between the two. What the card that was drawn did for each is taken out as well. */
#include "players.h"

enum { BATCH = 768, MAX_STEPS = 101, NOT_DRAWN = -1 };
static const float LAMBDA = 0.5f, NOISE = 0.1f, WHIM = 0.015f;
static const float LEVEL_WEIGHT = 0.25f, LONE_WEIGHT = 0.35f, CALL_WEIGHT = 0.3f, DRAW_WEIGHT = 0.25f;

/* A move that was followed. `next` is its worth a lap later, less the `luck` of its draw. */
typedef struct { Pass pass; Inputs inputs; int drawn; float worth, luck, next; } Tried;
typedef struct { Tried tried[2]; Inputs table; int count; float best, chosen; } Step;
typedef struct { Position position; Move moves[MAX_MOVES]; float worths[MAX_MOVES]; int count, best, chosen; } Decision;

static Step steps[MAX_SEATS][MAX_STEPS];
static Stakes stakes[MAX_SEATS];
static Player players[MAX_SEATS];
static uint64_t round_seed;
static int waiting;
static struct { double level, lessons, gap, pairs, lead, duels; } seen;

static bool goes_with(int card, Cards others) {
    for (int i = 0; i < others.count; i++) {
        int other = others.card[i];
        if (other != JOKER && (other % 13 == card % 13 || (other / 13 == card / 13 && abs(other - card) <= 2 + !!jokers_in(others))))
            return true;
    }
    return false;
}

/* A move that takes a high card which goes with nothing, or keeps one and throws far less. */
static bool is_idle(const Rules *rules, Cards hand, Move move) {
    Cards kept = without(hand, move.thrown.cards);
    if (move.take != STOCK) {
        if (kind_of(move.take) > MAX(6, rules->call_limit) && !goes_with(move.take, kept)) return true;
        kept = with_card(kept, move.take);
    }
    int bar = points_of(rules, move.thrown.cards) + 4;
    for (int i = 0; move.thrown.shape == SINGLE && i < kept.count; i++)
        if (kind_points(rules, kind_of(kept.card[i])) >= bar && kept.card[i] != move.take &&
            !goes_with(kept.card[i], without_card(kept, kept.card[i])))
            return true;
    return false;
}

/* They are seldom worth the time to value, unless a bonus score is within reach or jokers cost. */
static int drop_idle_moves(const Round *round, Move *moves, int count) {
    const Rules *rules = round->rules;
    Cards hand = round->hands[round->to_move];
    if (bonus_gap(rules, round->board.scores[round->to_move]) <= MIN(points_of(rules, hand) + 12, 36)) return count;
    if (rules->joker_penalty && jokers_in(hand)) return count;
    int left = 0;
    for (int i = 0; i < count; i++)
        if (moves[i].action != PLAY || !is_idle(rules, hand, moves[i])) moves[left++] = moves[i];
    return left;
}

/* Its whims and noise hang on the turn alone, so that both lines of play meet the same ones. */
static Move decide(Decision *decision, const Round *round, bool learn) {
    Player player = players[round->to_move];
    Move *moves = decision->moves;
    seed_chance(round_seed + 2 * round->throws + (round->drawn != STOCK));
    if (player.style > ELDER) return sparring_move(round, player);
    int count = list_moves(round, moves);
    bool whim = uniform() < WHIM && player.style == EXPERT;
    if (below(8) && !whim) count = drop_idle_moves(round, moves, count);
    study(&decision->position, &brains[player.style], round, &stakes[round->to_move], learn);
    int best = best_move(&decision->position, moves, count, decision->worths), chosen = best;
    float highest = -1e9f;
    for (int i = 0; i < count && player.style == EXPERT && moves[best].action != CALL; i++) {
        float worth = decision->worths[i];
        if (worth > decision->worths[best] - 4 * NOISE && (worth += NOISE * bell()) > highest) chosen = i, highest = worth;
    }
    decision->count = count, decision->best = best, decision->chosen = whim ? below(count) : chosen;
    return moves[decision->chosen];
}

static void note_move(Tried *tried, Position *position, Move move) {
    const Round *round = position->round;
    const float *gains = tried->pass.out + OUT_DRAWN;
    tried->worth = value_move(position, move, &tried->inputs, &tried->pass);
    tried->drawn = NOT_DRAWN, tried->luck = 0;
    if (move.action != PLAY || move.take != STOCK) return;
    float sum = 0;
    for (int i = 0; i < round->stock_size; i++) sum += gains[kind_of(round->stock[i])];
    tried->drawn = kind_of(round->stock[round->stock_size - 1]);
    tried->luck = POINT_SCALE * (gains[tried->drawn] - sum / round->stock_size);
}

static float worth_a_lap_later(Round round, Move move) {
    static Decision decision;
    for (int seat = round.to_move;;) {
        advance(&round, move);
        if (round.over) return worth_of_result(&stakes[seat], &round, seat);
        move = decide(&decision, &round, false);
        if (round.to_move == seat) return decision.worths[decision.best];
    }
}

/* The move to set beside the one that is played: mostly a close one, and now and then any. */
static int second_move(const Decision *decision, const Round *round) {
    float chosen = decision->worths[decision->chosen], highest = -1e9f, spread = below(10) ? 0.8f : 30;
    int second = -1;
    for (int i = 0; i < decision->count; i++) {
        float worth = decision->worths[i] + spread * bell();
        if (decision->worths[i] != chosen && !ends_round(round, decision->moves[i]) && worth > highest) second = i, highest = worth;
    }
    if (second < 0 || below(round->seats) >= 2) return -1;
    return spread < 1 && decision->worths[second] < chosen - 2.5f && below(4) ? -1 : second;
}

/* Every chance to end the round is a lesson, taken or not: the hands say what would have happened. */
static void teach_ending(Position *position, Move move) {
    Round shown = *position->round;
    Inputs inputs;
    Pass pass;
    advance(&shown, move);
    float error = value_move(position, move, &inputs, &pass) - worth_of_result(position->stakes, &shown, position->round->to_move);
    memset(pass.out, 0, 4 * VALUE_OUTPUTS);
    pass.out[OUT_CALL] = CALL_WEIGHT * error / POINT_SCALE;
    backward(VALUER, &brains[EXPERT].valuer, &inputs, &pass);
    rows_back(VALUER, &brains[EXPERT].valuer, &position->inputs, pass.first);
    if (move.action == CALL && shown.rules->last_turn) learn_last_turns(position, &shown);
}

static Move explore(const Round *round, Step *step) {
    static Decision decision;
    Move move = decide(&decision, round, true);
    step->best = decision.worths[decision.best], step->chosen = decision.worths[decision.chosen];
    step->table = decision.position.inputs;
    step->count = 0;
    if (ends_round(round, decision.moves[0])) teach_ending(&decision.position, decision.moves[0]);
    int second = second_move(&decision, round);
    if (!ends_round(round, move)) note_move(&step->tried[step->count++], &decision.position, move);
    if (second >= 0) {
        Tried *tried = &step->tried[step->count++];
        note_move(tried, &decision.position, decision.moves[second]);
        tried->next = worth_a_lap_later(*round, decision.moves[second]) - tried->luck;
    }
    return move;
}

/* `later` is what the rest of the round adds to the worth of both moves. */
static void teach(Step *step, float later) {
    Network *valuer = &brains[EXPERT].valuer;
    float errors[2], level = 0;
    for (int i = 0; i < step->count; i++) level += (errors[i] = step->tried[i].worth - step->tried[i].next - later) / step->count;
    for (int i = 0; i < step->count; i++) {
        Tried *tried = &step->tried[i];
        float *out = tried->pass.out, gain = tried->drawn == NOT_DRAWN ? 0 : out[OUT_DRAWN + tried->drawn];
        memset(out, 0, 4 * VALUE_OUTPUTS);
        out[OUT_PLAY] = (errors[i] - level + (step->count == 2 ? LEVEL_WEIGHT : LONE_WEIGHT) * level) / POINT_SCALE;
        if (tried->drawn != NOT_DRAWN)
            out[OUT_DRAWN + tried->drawn] = DRAW_WEIGHT * (gain + (errors[i] + later - tried->luck) / POINT_SCALE);
        backward(VALUER, valuer, &tried->inputs, &tried->pass);
    }
    if (step->count == 2) {
        add_scaled(step->tried[0].pass.first, step->tried[1].pass.first, 1, VALUE_FIRST);
        seen.gap += (errors[0] - errors[1]) * (errors[0] - errors[1]), seen.pairs++;
    }
    rows_back(VALUER, valuer, &step->table, step->tried[0].pass.first);
    seen.level += level * level, seen.lessons++, waiting++;
}

/* Each step is drawn towards the best move of the next, so that exploring costs it nothing. */
static void look_back(Step *taken, int count, bool ended, float result) {
    float next = result, later = 0;
    for (Step *step = taken + count; step-- > taken; ended = false) {
        if (!ended) step->tried[0].next = next - step->tried[0].luck;
        float surprise = ended ? 0 : step->tried[0].next + later - step->chosen;
        if (step->count) teach(step, later);
        next = step->best, later = LAMBDA * surprise;
    }
}

static void play_and_learn(void) {
    static Decision decision;
    Rules rules;
    Round round;
    int seats, counts[MAX_SEATS] = {0};
    bool usual = training_table(&rules, &seats), mixed = below(2);
    Player rival = random_rival(usual);
    Board board = random_board(&rules, seats);
    deal(&round, &rules, &board, below(seats));
    for (int seat = 0; seat < seats; seat++) {
        players[seat] = !seat ? (Player){.style = EXPERT} : mixed ? random_rival(usual) : rival;
        if (players[seat].style <= ELDER) weigh_stakes(&stakes[seat], &round, seat);
    }
    round_seed = (uint64_t)any_number() << 32;
    round_seed += any_number();
    while (!round.over) {
        int seat = round.to_move;
        advance(&round, players[seat].style == EXPERT ? explore(&round, &steps[seat][counts[seat]++]) : decide(&decision, &round, false));
    }
    for (int seat = 0; seat < seats; seat++)
        if (counts[seat]) look_back(steps[seat], counts[seat], seat == round.caller, worth_of_result(&stakes[seat], &round, seat));
    if (seats == 2 && players[1].style == ELDER) seen.lead += worth_of_result(&stakes[0], &round, 0), seen.duels++;
}

/* One leg of a run: it goes on from the checkpoint, if there is one, until `rounds` are played in all. */
void learn(long seed, long rounds, float rate, const char *checkpoint) {
    Brain *brain = &brains[EXPERT];
    for (long played = load_checkpoint(brain, checkpoint) + 1; played <= rounds; played++) {
        seed_chance((uint64_t)seed << 40 | played);
        play_and_learn();
        if (waiting >= BATCH || played == rounds) {
            adam_step(&brain->valuer, rate);
            adam_step(&brain->reader, rate);
            waiting = 0;
        }
    }
    save_checkpoint(brain, rounds, checkpoint);
    printf("errors of %.3f points, and %.3f between two moves; %+.2f a round on the elder\n", sqrt(seen.level / MAX(seen.lessons, 1)),
           sqrt(seen.gap / MAX(seen.pairs, 1)), seen.lead / MAX(seen.duels, 1));
}
