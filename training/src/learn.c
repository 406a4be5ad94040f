/* Self-play. The valuer learns by TD(lambda), and the reader from the hands as they really are. */
#include <time.h>

#include "players.h"

enum { BATCH = 768, MAX_STEPS = 101, SAVES = 50, LEAST_ROUNDS_A_SAVE = 1000 };
static const float LAMBDA = 0.5f, NOISE = 0.25f, WHIM = 0.025f;

typedef struct { Inputs inputs; float best, chosen; bool called; } Step;

static Step steps[MAX_SEATS][MAX_STEPS];
static int waiting;
static double squared_error, lessons;

static void teach(const Inputs *inputs, int output, float target) {
    Pass pass;
    forward(VALUER, &valuer, inputs, first_bias(VALUER, &valuer), &pass);
    float error = pass.out[output] - target / POINT_SCALE;
    memset(pass.out, 0, 4 * VALUE_OUTPUTS);
    pass.out[output] = error;
    backward(VALUER, &valuer, inputs, &pass);
    squared_error += error * error, lessons++, waiting++;
}

/* Every chance to call is a lesson, taken or not: the hands say what would have happened. */
static void teach_call(const Position *position) {
    Round shown = *position->round;
    int seat = shown.to_move;
    Inputs inputs = position->inputs;
    move_inputs(position, (Move){.action = CALL}, &inputs);
    float estimate = position->call_worth[points_of(shown.rules, shown.hands[seat])];
    show_hands(&shown, seat);
    teach(&inputs, OUT_CALL, worth_of_result(position->stakes, &shown, seat) - estimate);
}

/* Taking a high card that goes with nothing is seldom worth the time to value. */
static int drop_idle_takes(const Round *round, Move *moves, int count) {
    if (bonus_gap(round->rules, round->scores[round->to_move]) < FAR_GAP) return count;
    int left = 0;
    for (int i = 0; i < count; i++) {
        int card = moves[i].take;
        bool useful = moves[i].action != PLAY || card == STOCK || kind_of(card) <= MAX(6, round->rules->call_limit);
        Cards kept = without(round->hands[round->to_move], moves[i].thrown.cards);
        for (int k = 0; !useful && k < kept.count; k++) {
            int other = kept.card[k];
            useful = other % 13 == card % 13 || (other / 13 == card / 13 && abs(other - card) <= 3);
        }
        if (useful) moves[left++] = moves[i];
    }
    return left;
}

static Move explore(const Round *round, const Stakes *stakes, Step *step) {
    static Position position;
    static Move moves[MAX_MOVES];
    float worths[MAX_MOVES];
    int count = list_moves(round, moves);
    bool whim = uniform() < (moves[0].action == SLAP ? 0.15f : WHIM);
    if (!whim && below(6)) count = drop_idle_takes(round, moves, count);
    study(&position, round, stakes, true);
    if (moves[0].action == CALL) teach_call(&position);
    int best = best_move(&position, moves, count, worths), chosen = best;
    float highest = -1e9f;
    for (int i = 0; i < count && moves[best].action != CALL; i++) {
        float worth = worths[i] + NOISE * bell();
        if (worth > highest) chosen = i, highest = worth;
    }
    if (whim) chosen = below(count);
    step->best = worths[best], step->chosen = worths[chosen];
    step->called = moves[chosen].action == CALL;
    step->inputs = position.inputs;
    move_inputs(&position, moves[chosen], &step->inputs);
    return moves[chosen];
}

/* Each step is drawn towards the best move of the next, so that exploring costs it nothing. */
static void look_back(const Step *taken, int count, float result) {
    float target = result;
    for (const Step *step = taken + count; step-- > taken;) {
        if (step->called) target = step->chosen;
        else teach(&step->inputs, OUT_PLAY, target);
        target = step->best + LAMBDA * (target - step->chosen);
    }
}

static void play_and_learn(void) {
    static Stakes stakes[MAX_SEATS];
    Rules rules;
    Round round;
    Player players[MAX_SEATS] = {{.style = EXPERT}}, rival = random_rival();
    int seats = training_table(&rules), scores[MAX_SEATS], counts[MAX_SEATS] = {0};
    bool mixed = below(2);
    random_scores(&rules, seats, scores);
    deal(&round, &rules, seats, scores, below(seats));
    for (int seat = 0; seat < seats; seat++) {
        if (seat) players[seat] = mixed ? random_rival() : rival;
        if (players[seat].style == EXPERT) weigh_stakes(&stakes[seat], &round, seat);
    }
    while (!round.over) {
        int seat = round.to_move;
        play(&round, players[seat].style == EXPERT ? explore(&round, &stakes[seat], &steps[seat][counts[seat]++])
                                                   : sparring_move(&round, players[seat]));
    }
    for (int seat = 0; seat < seats; seat++)
        if (counts[seat]) look_back(steps[seat], counts[seat], worth_of_result(&stakes[seat], &round, seat));
}

void learn(long rounds, float first_rate, float last_rate, const char *path) {
    for (long played = 1; played <= rounds; played++) {
        play_and_learn();
        if (waiting >= BATCH) {
            float rate = first_rate + (last_rate - first_rate) * played / rounds;
            adam_step(&valuer, rate);
            if (valuer.steps % 2) adam_step(&reader, rate);
            waiting = 0;
        }
        if (played % MAX(LEAST_ROUNDS_A_SAVE, rounds / SAVES) && played < rounds) continue;
        save_networks(path);
        printf("%ld rounds, %.0f s, error %.3f points\n", played, (double)clock() / CLOCKS_PER_SEC,
               POINT_SCALE * sqrt(squared_error / MAX(lessons, 1)));
        fflush(stdout);
        squared_error = lessons = 0;
    }
}
