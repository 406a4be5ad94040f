/* The networks' memory, their file, and the optimiser. */
#include "network.h"

enum { HEADER = 128, ALIGNMENT = 64 };
Network reader, valuer;

/* Aligned by hand, since Windows has no aligned_alloc. It is never freed. */
static float *zeros(int count) {
    return (float *)(((uintptr_t)calloc(4 * count + ALIGNMENT, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT);
}

static Network create(Shape shape) {
    int size = output_at(shape) + (shape.second + 1) * shape.outputs;
    Network network = {size, 0, zeros(size), zeros(size), zeros(size), zeros(size), zeros(size)};
    for (int i = 0; i < size; i++)
        network.average[i] = network.weights[i] =
            bell() * (i < second_at(shape) ? 0.03f : i < output_at(shape) ? 0.1f : 0.05f);
    return network;
}

void create_networks(void) { reader = create(READER), valuer = create(VALUER); }

static void fail(const char *problem, const char *path) {
    fprintf(stderr, "%s: %s\n", problem, path);
    exit(2);
}

/* The file is a NumPy .npy of one flat float32 array: the reader, then the valuer.
   After the array comes the text of the layout that it was made for. */
void load_networks(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, HEADER, SEEK_SET)) fail("Cannot read the weights", path);
    int count = fread(reader.weights, 4, reader.size, file);
    count += fread(valuer.weights, 4, valuer.size, file);
    char layout[sizeof LAYOUT_TEXT + 1] = {0};
    if (count != reader.size + valuer.size || !fread(layout, 1, sizeof LAYOUT_TEXT, file) || strcmp(layout, LAYOUT_TEXT))
        fail("The weights were made for other inputs", path);
    fclose(file);
    memcpy(reader.average, reader.weights, 4 * reader.size);
    memcpy(valuer.average, valuer.weights, 4 * valuer.size);
}

void save_networks(const char *path) {
    char partial[4096], header[HEADER];
    snprintf(partial, sizeof partial, "%s.part", path);
    snprintf(header, sizeof header, "{'descr': '<f4', 'fortran_order': False, 'shape': (%d,), }",
             reader.size + valuer.size);
    FILE *file = fopen(partial, "wb");
    if (!file) fail("Cannot write the weights", path);
    fprintf(file, "\x93NUMPY%c%c%c%c%-*s\n", 1, 0, HEADER - 10, 0, HEADER - 11, header);
    fwrite(reader.average, 4, reader.size, file);
    fwrite(valuer.average, 4, valuer.size, file);
    fputs(LAYOUT_TEXT, file);
    if (ferror(file) || fclose(file)) fail("Cannot write the weights", path);
#ifdef _WIN32
    remove(path); /* Its rename does not replace a file. */
#endif
    if (rename(partial, path)) fail("Cannot write the weights", path);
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
        weights[i] -= rate * (mean[i] / sqrtf(square[i] + 1e-5f) + 0.004f * weights[i]);
        average[i] += blend * (weights[i] - average[i]);
        gradient[i] = 0;
    }
}
