/* The learner, and the players that it spars with. */
#pragma once
#include "network.h"

/* What a round is worth to one seat. Arrays run clockwise from that seat. */
typedef struct {
    int seats, scores[MAX_SEATS];
    float chance, slope, curves[MAX_SEATS][CURVE];
} Stakes;

/* What the reader makes of one rival. */
typedef struct { float totals[CURVE], holds[KINDS], to_go[TO_GO]; } Reading;

/* All that is worked out once for a decision, before any move is looked at. */
typedef struct {
    const Round *round;
    const Stakes *stakes;
    int unseen[FACES], unseen_kinds[KINDS];
    uint64_t unseen_mask;
    Reading readings[MAX_SEATS]; /* From 1, clockwise. */
    float stock[KINDS], outlook[CURVE][OUTLOOK + 1], call_worth[CALL_LIMIT_MOST + 1], catch_chance[CALL_LIMIT_MOST + 1];
    Inputs inputs;
    _Alignas(64) float sums[VALUE_FIRST];
} Position;

typedef enum { EXPERT, PLANNER, GREEDY, CASUAL } Style;
typedef struct {
    Style style;
    float nerve, sloppiness; /* The greatest risk that it calls on; the noise in its choice. */
    int patience;            /* The turns for which it sits on a hand that could call. */
} Player;

/* stakes.c */
void weigh_stakes(Stakes *stakes, const Round *round, int seat);
float worth_of_result(const Stakes *stakes, const Round *round, int seat);

/* reading.c */
void put_rules(Inputs *inputs, const Round *round);
int turn_band(int turns);
void read_rival(Position *position, int place, bool learn);

/* position.c */
void study(Position *position, const Round *round, const Stakes *stakes, bool learn);

/* moves.c */
void move_inputs(const Position *position, Move move, Inputs *inputs);
float move_worth(const Position *position, Move move);
int best_move(const Position *position, const Move *moves, int count, float *worths);

/* planner.c, sparring.c */
Move planner_move(const Round *round, Player player);
Move sparring_move(const Round *round, Player player);
bool player_named(const char *name, Player *player);
Player random_rival(void);

/* learn.c, measure.c, trace.c */
void learn(long rounds, float first_rate, float last_rate, const char *path);
void measure(const char *variant, int seats, Player first, Player others, int matches);
void trace(void);
