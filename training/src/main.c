/* The trainer's commands. `python -m training` builds it and checks the arguments. */
#include "players.h"

static const char USAGE[] =
    "trainer SEED WEIGHTS|new learn ROUNDS FIRST_RATE LAST_RATE OUTPUT\n"
    "trainer SEED WEIGHTS|new measure VARIANT|random SEATS PLAYER RIVAL MATCHES\n"
    "trainer SEED WEIGHTS|new trace < TABLES\n";

static bool run(int count, char **words) {
    Player first, others;
    if (count == 5 && !strcmp(words[0], "learn"))
        learn(atol(words[1]), atof(words[2]), atof(words[3]), words[4]);
    else if (count == 6 && !strcmp(words[0], "measure") && player_named(words[3], &first) &&
             player_named(words[4], &others))
        measure(words[1], CLAMP(atoi(words[2]), 2, MAX_SEATS), first, others, atoi(words[5]));
    else if (count == 1 && !strcmp(words[0], "trace"))
        trace();
    else
        return false;
    return true;
}

int main(int count, char **words) {
    if (count > 3) {
        seed_chance(atol(words[1]));
        create_networks();
        if (strcmp(words[2], "new")) load_networks(words[2]);
        if (run(count - 3, words + 3)) return 0;
    }
    fputs(USAGE, stderr);
    return 2;
}
