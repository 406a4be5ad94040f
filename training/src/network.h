/* A network of two hidden ReLU layers over sparse inputs, trained by Adam.
   The passes are inlined so that each network gets loops of a fixed length. */
#pragma once
#include "game.h"

/* A vector wider than the processor's own is kept in memory, which is several times slower. */
#if defined(__AVX512F__)
#include <immintrin.h>
enum { LANES = 16 };
#elif defined(__AVX__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
enum { WIDEST = 256, MAX_ROWS = 96, MAX_FIGURES = 64, TILE = 8 };
_Static_assert(READ_FIRST % 128 == 0 && VALUE_FIRST % 128 == 0, "first layers are summed in whole tiles");
typedef float Vector __attribute__((vector_size(4 * LANES)));
typedef int16_t Grains __attribute__((vector_size(4 * LANES)));
typedef int32_t Pairs __attribute__((vector_size(4 * LANES)));
#define INLINE static inline __attribute__((always_inline))
#define EACH(v, count) _Pragma("GCC unroll 32") for (int v = 0; v < (count); v++)

typedef struct { int inputs, first, second, outputs; } Shape;
#define READER ((Shape){READ_INPUTS, READ_FIRST, READ_SECOND, READ_OUTPUTS})
#define VALUER ((Shape){VALUE_INPUTS, VALUE_FIRST, VALUE_SECOND, VALUE_OUTPUTS})

/* Three matrices, one after another; the last row of each is its bias. `grains` is the first
   again in 16 bits, which stays in the cache; each of its pairs holds units that are LANES apart. */
typedef struct { Shape shape; int size, steps; float *weights, *gradient, *mean, *square, *average; Pairs *grains; } Network;
typedef struct { Network reader, valuer; } Brain;

/* The inputs that are on, and those that are figures other than 0. */
typedef struct { int count, figures; int16_t row[MAX_ROWS], figure_row[MAX_FIGURES]; float amount[MAX_FIGURES]; } Inputs;
typedef struct { _Alignas(64) float first[WIDEST], second[64], out[128]; } Pass;

void load_brain(Brain *brain, const char *path);
void save_brain(const Brain *brain, const char *path);
void save_checkpoint(const Brain *brain, long played, const char *path);
long load_checkpoint(Brain *brain, const char *path);
void merge_checkpoints(Brain *mean, Brain *other, int count, char **paths, const char *checkpoint);
void adam_step(Network *network, float rate);

INLINE void clear(Inputs *inputs) { inputs->count = inputs->figures = 0; }

INLINE void put(Inputs *inputs, int row) { inputs->row[inputs->count++] = row; }

INLINE void put_kinds(Inputs *inputs, int block, int kinds) {
    for (; kinds; kinds &= kinds - 1) put(inputs, block + __builtin_ctz(kinds));
}

INLINE void put_figures(Inputs *inputs, int block, const float *figures, int count) {
    int at = inputs->figures;
    for (int i = 0; i < count; i++) inputs->figure_row[at] = block + i, inputs->amount[at] = figures[i], at += figures[i] != 0;
    inputs->figures = at;
}

INLINE int second_at(Shape shape) { return (shape.inputs + 1) * shape.first; }
INLINE int output_at(Shape shape) { return second_at(shape) + (shape.first + 1) * shape.second; }
INLINE const float *first_bias(Shape shape, const Network *network) {
    return network->weights + shape.inputs * shape.first;
}

/* sums = start + the rows that the inputs name. */
INLINE void add_rows(Shape shape, const Network *network, const Inputs *inputs, const float *start, float *sums) {
    const int width = shape.first / LANES, tile = MIN(width, LANES == 16 ? 2 * TILE : TILE);
    for (int at = 0; at < width; at += tile) {
        Grains whole[TILE] = {0};
        Vector total[2 * TILE];
        for (int i = 0; i < inputs->count; i++) {
            const Pairs *row = network->grains + (inputs->row[i] * width + at) / 2;
            EACH(v, tile / 2) whole[v] += (Grains)row[v];
        }
        EACH(v, tile) {
            Pairs pairs = (Pairs)whole[v / 2], half = (v % 2 ? pairs : pairs << 16) >> 16;
            total[v] = ((const Vector *)start)[at + v] + __builtin_convertvector(half, Vector) * (1.0f / GRAIN);
        }
        for (int i = 0; i < inputs->figures; i++) {
            const Vector *row = (const Vector *)network->weights + inputs->figure_row[i] * width + at;
            EACH(v, tile) total[v] += inputs->amount[i] * row[v];
        }
        EACH(v, tile) ((Vector *)sums)[at + v] = total[v];
    }
}

/* Lists the units that are above zero, which most are not. */
INLINE int lit(const float *units, int count, int *places) {
    int found = 0;
#if defined(__AVX512F__)
    __m512i place = _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    for (int at = 0; at < count; at += 16, place = _mm512_add_epi32(place, _mm512_set1_epi32(16))) {
        __mmask16 on = _mm512_cmp_ps_mask(_mm512_load_ps(units + at), _mm512_setzero_ps(), _CMP_GT_OQ);
        _mm512_storeu_si512(places + found, _mm512_maskz_compress_epi32(on, place));
        found += __builtin_popcount(on);
    }
#else
    for (int i = 0; i < count; i++) places[found] = i, found += units[i] > 0;
#endif
    return found;
}

INLINE void layer(const float *weights, const float *in, int ins, float *out, int outs) {
    const Vector *matrix = (const Vector *)weights;
    const int width = outs / LANES;
    int places[WIDEST], count = lit(in, ins, places);
    Vector total[WIDEST / LANES];
    EACH(v, width) total[v] = matrix[ins * width + v];
    Vector spare[WIDEST / LANES] = {0}; /* Two sums, so that neither waits for the other. */
    int a = 0;
    for (; a + 1 < count; a += 2) {
        const Vector *row = matrix + places[a] * width, *next = matrix + places[a + 1] * width;
        EACH(v, width) total[v] += in[places[a]] * row[v], spare[v] += in[places[a + 1]] * next[v];
    }
    if (a < count) EACH(v, width) total[v] += in[places[a]] * matrix[places[a] * width + v];
    EACH(v, width) ((Vector *)out)[v] = total[v] + spare[v];
}

INLINE void forward(Shape shape, const Network *network, const Inputs *inputs, const float *start, Pass *pass) {
    add_rows(shape, network, inputs, start, pass->first);
    layer(network->weights + second_at(shape), pass->first, shape.first, pass->second, shape.second);
    layer(network->weights + output_at(shape), pass->second, shape.second, pass->out, shape.outputs);
}

/* For whole, aligned vectors. */
INLINE void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
    EACH(v, count / LANES) ((Vector *)to)[v] += scale * ((const Vector *)from)[v];
}

/* Adds to one layer's gradient, and replaces its input by the error there. */
INLINE void layer_back(Network *network, int at, float *in, int ins, const float *error, int outs) {
    int places[WIDEST], count = lit(in, ins, places);
    add_scaled(network->gradient + at + ins * outs, error, 1, outs);
    for (int i = 0; i < ins; i++) in[i] = MAX(in[i], 0);
    for (int a = 0; a < count; a++) {
        int i = places[a];
        add_scaled(network->gradient + at + i * outs, error, in[i], outs);
        float sum = 0;
        for (int o = 0; o < outs; o++) sum += error[o] * network->weights[at + i * outs + o];
        in[i] = sum;
    }
}

INLINE void rows_back(Shape shape, Network *network, const Inputs *inputs, const float *error) {
    for (int i = 0; i < inputs->count; i++) add_scaled(network->gradient + inputs->row[i] * shape.first, error, 1, shape.first);
    for (int i = 0; i < inputs->figures; i++)
        add_scaled(network->gradient + inputs->figure_row[i] * shape.first, error, inputs->amount[i], shape.first);
}

/* The pass holds the loss's slope in `out`, and is left with that of the first sums in `first`. */
INLINE void backward(Shape shape, Network *network, const Inputs *inputs, Pass *pass) {
    layer_back(network, output_at(shape), pass->second, shape.second, pass->out, shape.outputs);
    layer_back(network, second_at(shape), pass->first, shape.first, pass->second, shape.second);
    add_scaled(network->gradient + shape.inputs * shape.first, pass->first, 1, shape.first);
    rows_back(shape, network, inputs, pass->first);
}
