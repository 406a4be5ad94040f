/* One seeded generator (SplitMix64). */
#include "game.h"

static uint64_t state;

void seed_chance(uint64_t seed) { state = seed * 0xD1342543DE82EF95u + 1; }

uint32_t any_number(void) {
    uint64_t z = state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return (z ^ z >> 31) >> 32;
}

int below(int bound) { return (uint64_t)any_number() * bound >> 32; }

float uniform(void) { return (any_number() >> 8) / 16777216.0f; }

/* Close enough to a standard normal. */
float bell(void) { return 2 * (uniform() + uniform() + uniform() - 1.5f); }
