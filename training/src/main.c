/* The trainer's commands. `python -m training` builds it and checks the arguments. */
#include "players.h"

static const char USAGE[] =
    "trainer SEED WEIGHTS ELDER_WEIGHTS learn ROUNDS RATE CHECKPOINT\n"
    "trainer SEED WEIGHTS ELDER_WEIGHTS merge OUTPUT CHECKPOINT PART...\n"
    "trainer SEED WEIGHTS ELDER_WEIGHTS measure VARIANT|random SEATS PLAYER RIVAL MATCHES\n"
    "trainer SEED WEIGHTS ELDER_WEIGHTS trace < TABLES\n"
    "trainer SEED WEIGHTS ELDER_WEIGHTS compare < POSITIONS\n";

Brain brains[2];

static bool run(long seed, int count, char **words) {
    Player first, others;
    seed_chance(seed);
    if (count == 4 && !strcmp(words[0], "learn"))
        learn(seed, atol(words[1]), atof(words[2]), words[3]);
    else if (count > 3 && !strcmp(words[0], "merge")) {
        merge_checkpoints(&brains[EXPERT], &brains[ELDER], count - 3, words + 3, words[2]);
        save_brain(&brains[EXPERT], words[1]);
    } else if (count == 6 && !strcmp(words[0], "measure") && player_named(words[3], &first) &&
             player_named(words[4], &others))
        measure(words[1], CLAMP(atoi(words[2]), 2, MAX_SEATS), first, others, atoi(words[5]));
    else if (count == 1 && !strcmp(words[0], "trace"))
        trace();
    else if (count == 1 && !strcmp(words[0], "compare"))
        compare_moves();
    else
        return false;
    return true;
}

int main(int count, char **words) {
    if (count > 4) {
        load_brain(&brains[EXPERT], words[2]);
        load_brain(&brains[ELDER], words[3]);
        if (run(atol(words[1]), count - 4, words + 4)) return 0;
    }
    fputs(USAGE, stderr);
    return 2;
}
