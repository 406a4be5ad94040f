/* A network of two hidden ReLU layers over sparse inputs, trained by Adam.
   The passes are inlined so that each network gets loops of a fixed length. */
#pragma once
#include "game.h"

/* A vector wider than the processor's own is kept in memory, which is several times slower. */
#if defined(__AVX512F__)
enum { LANES = 16 };
#elif defined(__AVX__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
enum { WIDEST = 256, MAX_ACTIVE = 160, TILE = 96 / LANES };
_Static_assert(READ_FIRST % 96 == 0 && VALUE_FIRST % 96 == 0, "first layers are summed in whole tiles");
typedef float Vector __attribute__((vector_size(4 * LANES)));
#define INLINE static inline __attribute__((always_inline))

typedef struct { int inputs, first, second, outputs; } Shape;
#define READER ((Shape){READ_INPUTS, READ_FIRST, READ_SECOND, READ_OUTPUTS})
#define VALUER ((Shape){VALUE_INPUTS, VALUE_FIRST, VALUE_SECOND, VALUE_OUTPUTS})

/* Three matrices, one after another; the last row of each is its bias. */
typedef struct { int size, steps; float *weights, *gradient, *mean, *square, *average; } Network;
typedef struct { int count; int16_t row[MAX_ACTIVE]; float amount[MAX_ACTIVE]; } Inputs;
typedef struct { _Alignas(64) float first[WIDEST], second[WIDEST], out[WIDEST]; } Pass;

extern Network reader, valuer;
void create_networks(void);
void load_networks(const char *path);
void save_networks(const char *path);
void adam_step(Network *network, float rate);

INLINE void put_amount(Inputs *inputs, int row, float amount) {
    inputs->row[inputs->count] = row;
    inputs->amount[inputs->count] = amount;
    inputs->count += amount != 0;
}

INLINE void put(Inputs *inputs, int row) { put_amount(inputs, row, 1); }

INLINE void put_kinds(Inputs *inputs, int block, int kinds) {
    for (; kinds; kinds &= kinds - 1) put(inputs, block + __builtin_ctz(kinds));
}

INLINE int second_at(Shape shape) { return (shape.inputs + 1) * shape.first; }
INLINE int output_at(Shape shape) { return second_at(shape) + (shape.first + 1) * shape.second; }
INLINE const float *first_bias(Shape shape, const Network *network) {
    return network->weights + shape.inputs * shape.first;
}

/* sums = start + the rows that the inputs name. */
INLINE void add_rows(Shape shape, const Network *network, const Inputs *inputs, const float *start,
                     float *sums) {
    const int width = shape.first / LANES;
    for (int at = 0; at < width; at += TILE) {
        Vector total[TILE];
        _Pragma("GCC unroll 24") for (int v = 0; v < TILE; v++) total[v] = ((const Vector *)start)[at + v];
        for (int i = 0; i < inputs->count; i++) {
            const Vector *row = (const Vector *)network->weights + inputs->row[i] * width + at;
            _Pragma("GCC unroll 24") for (int v = 0; v < TILE; v++) total[v] += inputs->amount[i] * row[v];
        }
        _Pragma("GCC unroll 24") for (int v = 0; v < TILE; v++) ((Vector *)sums)[at + v] = total[v];
    }
}

/* A bit for each of 32 units that is above zero. Most are not. */
INLINE uint32_t lit(const float *units) {
    uint32_t bits = 0;
    for (int i = 0; i < 32; i++) bits |= -(uint32_t)(units[i] > 0) & (1u << i);
    return bits;
}

INLINE void layer(const float *weights, float *in, int ins, float *out, int outs) {
    const Vector *matrix = (const Vector *)weights;
    const int width = outs / LANES;
    Vector total[WIDEST / LANES];
    _Pragma("GCC unroll 24") for (int v = 0; v < width; v++) total[v] = matrix[ins * width + v];
    for (int i = 0; i < ins; i++) in[i] = MAX(in[i], 0);
    for (int at = 0; at < ins; at += 32)
        for (uint32_t on = lit(in + at); on; on &= on - 1) {
            int i = at + __builtin_ctz(on);
            _Pragma("GCC unroll 24") for (int v = 0; v < width; v++) total[v] += in[i] * matrix[i * width + v];
        }
    _Pragma("GCC unroll 24") for (int v = 0; v < width; v++) ((Vector *)out)[v] = total[v];
}

INLINE void forward(Shape shape, const Network *network, const Inputs *inputs, const float *start,
                    Pass *pass) {
    add_rows(shape, network, inputs, start, pass->first);
    layer(network->weights + second_at(shape), pass->first, shape.first, pass->second, shape.second);
    layer(network->weights + output_at(shape), pass->second, shape.second, pass->out, shape.outputs);
}

INLINE void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
    for (int i = 0; i < count; i++) to[i] += scale * from[i];
}

/* Adds to one layer's gradient, and replaces its input by the error there. */
INLINE void layer_back(Network *network, int at, float *in, int ins, const float *error, int outs) {
    add_scaled(network->gradient + at + ins * outs, error, 1, outs);
    int active[WIDEST], count = 0;
    for (int i = 0; i < ins; i++) active[count] = i, count += in[i] > 0;
    for (int a = 0; a < count; a++) {
        int i = active[a];
        add_scaled(network->gradient + at + i * outs, error, in[i], outs);
        float sum = 0;
        for (int o = 0; o < outs; o++) sum += error[o] * network->weights[at + i * outs + o];
        in[i] = sum;
    }
}

/* The pass holds the loss's slope in `out`, and is used up. */
INLINE void backward(Shape shape, Network *network, const Inputs *inputs, Pass *pass) {
    layer_back(network, output_at(shape), pass->second, shape.second, pass->out, shape.outputs);
    layer_back(network, second_at(shape), pass->first, shape.first, pass->second, shape.second);
    add_scaled(network->gradient + shape.inputs * shape.first, pass->first, 1, shape.first);
    for (int i = 0; i < inputs->count; i++)
        add_scaled(network->gradient + inputs->row[i] * shape.first, pass->first, inputs->amount[i], shape.first);
}
