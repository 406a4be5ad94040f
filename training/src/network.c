/* The networks' memory, their files, and the optimiser. */
#include "network.h"
#ifdef __linux__
#include <sys/mman.h>
#endif

enum { HEADER = 128, LARGE_PAGE = 1 << 21, ARRAYS = 5, PATH = 4096 };

static void fail(const char *problem, const char *path) {
    fprintf(stderr, "%s: %s\n", problem, path);
    exit(2);
}

/* Aligned by hand, since Windows has no aligned_alloc. It is never freed. */
static float *zeros(int count) {
    float *memory = (float *)(((uintptr_t)calloc(4 * count + 2 * LARGE_PAGE, 1) + LARGE_PAGE - 1) / LARGE_PAGE * LARGE_PAGE);
#ifdef __linux__
    madvise(memory, 4 * count + LARGE_PAGE, MADV_HUGEPAGE); /* Rows are read all over it. */
#endif
    return memory;
}

static Network create(Shape shape) {
    int size = output_at(shape) + (shape.second + 1) * shape.outputs;
    float *all = zeros((ARRAYS + 1) * size);
    return (Network){shape, size, 0, all, all + size, all + 2 * size, all + 3 * size, all + 4 * size, (Pairs *)(all + ARRAYS * size)};
}

static void round_to_grains(Network *network) {
    const float *restrict weights = network->weights;
    uint32_t *restrict pairs = (uint32_t *)network->grains;
    for (int at = 0, end = second_at(network->shape) / 2; at < end; at += LANES)
        for (int i = 0; i < LANES; i++) {
            int low = rintf(GRAIN * weights[2 * at + i]), high = rintf(GRAIN * weights[2 * at + LANES + i]);
            pairs[at + i] = (low & 0xFFFF) | (uint32_t)high << 16;
        }
}

static void expect_layout(FILE *file, bool complete, const char *path) {
    char layout[sizeof LAYOUT_TEXT + 1] = {0};
    if (!complete || !fread(layout, 1, sizeof LAYOUT_TEXT, file) || strcmp(layout, LAYOUT_TEXT))
        fail("The weights were made for other inputs", path);
    fclose(file);
}

/* The file is a NumPy .npy of one flat float32 array: the reader, then the valuer.
   After the array comes the text of the layout that it was made for. */
void load_brain(Brain *brain, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, HEADER, SEEK_SET)) fail("Cannot read the weights", path);
    *brain = (Brain){create(READER), create(VALUER)};
    bool complete = true;
    for (int i = 0; i < 2; i++) {
        Network *network = i ? &brain->valuer : &brain->reader;
        complete &= fread(network->weights, 4 * network->size, 1, file);
        memcpy(network->average, network->weights, 4 * network->size);
        round_to_grains(network);
    }
    expect_layout(file, complete, path);
}

/* A file is written beside its place and then moved there, so that a run may be stopped at any time. */
static FILE *begin_file(const char *path, char *partial) {
    snprintf(partial, PATH, "%s.part", path);
    FILE *file = fopen(partial, "wb");
    if (!file) fail("Cannot write the weights", path);
    return file;
}

static void finish_file(FILE *file, const char *path, const char *partial) {
    fputs(LAYOUT_TEXT, file);
    if (ferror(file) || fclose(file)) fail("Cannot write the weights", path);
#ifdef _WIN32
    remove(path); /* Its rename does not replace a file. */
#endif
    if (rename(partial, path)) fail("Cannot write the weights", path);
}

void save_brain(const Brain *brain, const char *path) {
    char partial[PATH], header[HEADER];
    snprintf(header, sizeof header, "{'descr': '<f4', 'fortran_order': False, 'shape': (%d,), }",
             brain->reader.size + brain->valuer.size);
    FILE *file = begin_file(path, partial);
    fprintf(file, "\x93NUMPY%c%c%c%c%-*s\n", 1, 0, HEADER - 10, 0, HEADER - 11, header);
    fwrite(brain->reader.average, 4, brain->reader.size, file);
    fwrite(brain->valuer.average, 4, brain->valuer.size, file);
    finish_file(file, path, partial);
}

/* A checkpoint holds the rounds played, and all that the optimiser keeps. */
void save_checkpoint(const Brain *brain, long played, const char *path) {
    char partial[PATH];
    FILE *file = begin_file(path, partial);
    fwrite(&played, sizeof played, 1, file);
    for (int i = 0; i < 2; i++) {
        const Network *network = i ? &brain->valuer : &brain->reader;
        fwrite(&network->steps, sizeof network->steps, 1, file);
        fwrite(network->weights, 4, ARRAYS * network->size, file);
    }
    finish_file(file, path, partial);
}

/* Returns the rounds played, which are 0 if there is no such file yet. */
long load_checkpoint(Brain *brain, const char *path) {
    long played = 0;
    FILE *file = fopen(path, "rb");
    if (!file) return 0;
    bool complete = fread(&played, sizeof played, 1, file);
    for (int i = 0; i < 2; i++) {
        Network *network = i ? &brain->valuer : &brain->reader;
        complete &= fread(&network->steps, sizeof network->steps, 1, file);
        complete &= fread(network->weights, 4 * ARRAYS * network->size, 1, file);
        round_to_grains(network);
    }
    expect_layout(file, complete, path);
    return played;
}

/* Makes one checkpoint of several that went on from the same one: the mean of all that they hold. */
void merge_checkpoints(Brain *mean, Brain *other, int count, char **paths, const char *checkpoint) {
    long played = load_checkpoint(mean, paths[0]);
    for (int merged = 1; merged < count; merged++) {
        if (load_checkpoint(other, paths[merged]) != played) fail("The runs are not equally far", paths[merged]);
        for (int i = 0; i < 2; i++) {
            Network *ours = i ? &mean->valuer : &mean->reader, *theirs = i ? &other->valuer : &other->reader;
            for (int at = 0; at < ARRAYS * ours->size; at++) ours->weights[at] += (theirs->weights[at] - ours->weights[at]) / (merged + 1);
        }
    }
    save_checkpoint(mean, played, checkpoint);
}

/* Also keeps a running average of the weights, which is what gets saved. */
void adam_step(Network *network, float rate) {
    float steps = ++network->steps, blend = MAX(0.0005f, 8 / (steps + 8));
    rate *= sqrtf(1 - powf(0.999f, steps)) * MIN(1, steps / 200);
    float *restrict weights = network->weights, *restrict gradient = network->gradient;
    float *restrict mean = network->mean, *restrict square = network->square;
    float *restrict average = network->average;
    for (int i = 0, size = network->size; i < size; i++) {
        mean[i] += 0.1f * (gradient[i] - mean[i]);
        square[i] += 0.001f * (gradient[i] * gradient[i] - square[i]);
        weights[i] -= rate * (mean[i] / sqrtf(square[i] + 1e-6f) + 0.004f * weights[i]);
        average[i] += blend * (weights[i] - average[i]);
        gradient[i] = 0;
    }
    round_to_grains(network);
}
