/* A compiled copy of the rules. Only the seats still in the match exist here. */
#pragma once
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "layout.h"
#include "options.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(x, low, high) MIN(MAX(x, low), high)

enum { JOKER = 52, FACES = 53, STOCK = -1, MAX_THROWS = 128, MAX_MOVES = 1024, STREAK_LENGTH = 3 };
enum { SINGLE, SET, RUN };
enum { PLAY, CALL, SLAP, KEEP };

typedef struct { int8_t count, card[HAND_SIZE_MOST]; } Cards;
typedef struct { Cards cards; int shape; } Throw; /* The cards as they lie. */
typedef struct { int action; Throw thrown; int take; } Move;

typedef struct { int shape, kind, points, was_known, took, passed; } Turn;

/* What everyone has seen one seat do. */
typedef struct {
    Cards known;
    int turns, lowest_lone, last_lone, fresh, ever_threw, ever_passed, has_melded;
    Turn recent[3];
} Trail;

/* All that lasts from one round to the next. */
typedef struct { int seats, rounds, scores[MAX_SEATS], wins[MAX_SEATS], streaks[MAX_SEATS]; } Board;

typedef struct {
    const Rules *rules;
    Board board;
    int seats, starter, to_move, throws;
    Cards hands[MAX_SEATS];
    Trail trails[MAX_SEATS];
    int8_t stock[DECKS_MOST * (52 + JOKERS_MOST)], pile[FACES]; /* The stock's top is last; the pile is a count of each card. */
    int stock_size, refills;
    Throw latest;
    int drawn; /* The card that may be slapped, or STOCK. */
    bool over;
    int caller; /* Or -1. Until the round is over, a call means that last turns are being played. */
    int winner, points[MAX_SEATS];
} Round;

/* How a hand would be shed, best throw first, if nothing were taken. */
typedef struct { int total, after_one, after_two, size_after_one, to_go, throws, first_kind; Cards run; } Plan;

#define SUIT 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13
static const int8_t KIND_OF[FACES] = {SUIT, SUIT, SUIT, SUIT, 0};
static inline int kind_of(int card) { return KIND_OF[card]; }
static inline int kind_points(const Rules *rules, int kind) {
    return rules->face_values == FACE_VALUES_RANK ? kind : MIN(kind, 10);
}

/* chance.c */
void seed_chance(uint64_t seed);
uint32_t any_number(void);
int below(int bound);
float uniform(void);
float bell(void);

/* cards.c */
int points_of(const Rules *rules, Cards cards);
Cards with_card(Cards cards, int card);
Cards without_card(Cards cards, int card);
Cards without(Cards cards, Cards gone);
int kinds_in(Cards cards);
uint64_t mask_of(Cards cards);
int top_kind(Cards cards);
int jokers_in(Cards cards);
Cards best_run(const Rules *rules, Cards hand);
Plan plan_of(const Rules *rules, Cards hand);
uint64_t run_outs(const Rules *rules, Cards hand, int card);

/* throws.c */
int list_throws(const Rules *rules, Cards hand, Throw *throws);
Cards offered(const Rules *rules, Throw thrown);
Cards swap_cards(const Rules *rules, Throw thrown);
Cards slap_cards(const Rules *rules, Throw thrown);
Throw slapped(Throw thrown, int card);
int turns_to_wait(const Round *round, int seat);
int list_moves(const Round *round, Move *moves);
bool wastes_joker(const Rules *rules, Throw thrown);

/* round.c */
void deal(Round *round, const Rules *rules, const Board *board, int starter);
void play(Round *round, Move move);
void count_unseen(const Round *round, int seat, int *cards, int *kinds);

/* scoring.c */
void show_hands(Round *round);
int score_after(const Rules *rules, int score, int points);
void count_win(const Rules *rules, Board *board, int winner);
Board board_after(const Round *round);
bool has_target(const Rules *rules);
int bust_score(const Rules *rules);
bool is_bust(const Rules *rules, int score);
bool match_is_over(const Rules *rules, const Board *board);
float share_of_win(const Rules *rules, const Board *board, int seat);
int next_starter(const Round *round, const Board *after);
int bonus_gap(const Rules *rules, int score);

/* input.c */
int read_number(void);
int read_list(int *numbers);
Rules read_rules(void);
Board read_board(void);

/* tables.c */
bool variant_named(const char *name, Rules *rules);
Rules random_rules(void);
void fit_pack(Rules *rules, int seats);
bool training_table(Rules *rules, int *seats);
Board random_board(const Rules *rules, int seats);
