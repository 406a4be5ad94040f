/* The learner, and the players that it spars with. */
#pragma once
#include "network.h"

enum { MOST_JOKERS = DECKS_MOST * JOKERS_MOST, CALLS = CALL_LIMIT_MOST + 1 };

/* The OUTLOOK figures of one total, and one to spare. */
typedef float Outlook __attribute__((vector_size(32)));

/* What a round is worth to one seat. Arrays run clockwise from that seat. */
typedef struct {
    Board board;
    int room, least_room;
    double chance, slope;
    float curves[MAX_SEATS][CURVE], prizes[MAX_SEATS];
    Outlook own_outlook[CURVE];
} Stakes;

/* What the reader makes of one rival. `finals` are the totals that a call would meet. */
typedef struct { float totals[CURVE], finals[CURVE], holds[KINDS], to_go[TO_GO], sheds[KINDS], left[LEFT]; } Reading;

/* What each total would mean, as it is and with a card from the stock still to come. */
typedef struct { bool ready; Outlook held[CURVE], drawing[CURVE]; } Outlooks;

/* All that is worked out once for a decision, before any move is looked at. */
typedef struct {
    Brain *brain;
    const Round *round;
    const Stakes *stakes;
    int unseen[FACES], unseen_kinds[KINDS];
    uint64_t unseen_mask;
    Reading readings[MAX_SEATS]; /* From 1, clockwise. */
    float stock[KINDS], stock_card[FACES], next_has[FACES]; /* Chances, by kind and by card. */
    float closes[KINDS]; /* The chance that the next seat could call after taking each kind. */
    float quiet, call_worth[CALLS], last_card_worth;
    Outlook call_outlook[CALLS];
    Outlooks outlooks[MOST_JOKERS + 1]; /* By the jokers that cost. */
    Inputs inputs;
    _Alignas(64) float sums[VALUE_FIRST];
} Position;

/* ELDER plays by other weights than the learner's, which do not change. */
typedef enum { EXPERT, ELDER, PLANNER, GREEDY, CASUAL } Style;
typedef struct {
    Style style;
    float nerve, sloppiness; /* The greatest risk that it calls on; the noise in its choice. */
    int patience;            /* The turns for which it sits on a hand that could call. */
} Player;

extern Brain brains[2]; /* The EXPERT's and the ELDER's. */

/* stakes.c */
void weigh_stakes(Stakes *stakes, const Round *round, int seat);
float worth_of_result(const Stakes *stakes, const Round *round, int seat);

/* reading.c */
void put_rules(Inputs *inputs, const Round *round);
int turn_band(int turns);
void read_rival(Position *position, int place, bool learn);
void learn_last_turns(const Position *position, const Round *shown);

/* position.c */
void study(Position *position, Brain *brain, const Round *round, const Stakes *stakes, bool learn);
const Outlooks *outlooks_with(Position *position, int jokers);

/* moves.c */
bool ends_round(const Round *round, Move move);
float value_move(Position *position, Move move, Inputs *inputs, Pass *pass);
int best_move(Position *position, const Move *moves, int count, float *worths);

/* planner.c, sparring.c */
Move planner_move(const Round *round, Player player);
Move sparring_move(const Round *round, Player player);
Move choose_move(const Round *round, Player player, const Stakes *stakes);
void play_last_turns(Round *round);
void advance(Round *round, Move move);
bool player_named(const char *name, Player *player);
Player random_rival(bool usual_rules);

/* learn.c, measure.c, trace.c, playouts.c */
void learn(long seed, long rounds, float rate, const char *checkpoint);
void measure(const char *variant, int seats, Player first, Player others, int matches);
void trace(void);
void compare_moves(void);
