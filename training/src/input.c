/* Reads what Python sends: whole numbers, in the order that training/headers.py writes them. */
#include "game.h"

int read_number(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(feof(stdin) ? 0 : 2);
    return number;
}

/* A list is its length, then its numbers. */
int read_list(int *numbers) {
    int count = read_number();
    for (int i = 0; i < count; i++) numbers[i] = read_number();
    return count;
}

Rules read_rules(void) {
    Rules rules = {0};
#define READ_PLAIN(name, least, most) rules.name = read_number();
#define READ_LIST(name) rules.name##_count = read_list(rules.name);
    EACH_PLAIN_OPTION(READ_PLAIN)
    EACH_LIST_OPTION(READ_LIST)
    return rules;
}

/* The list of scores, then that of the earlier rounds' winners. */
Board read_board(void) {
    Board board = {0};
    board.seats = read_list(board.scores);
    for (int rounds = read_number(); rounds > 0; rounds--) count_win(&(Rules){0}, &board, read_number());
    return board;
}
