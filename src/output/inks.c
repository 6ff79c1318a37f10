/* Inks are not the opposites of a screen's lights: solid cyan and yellow already make a darker
 * green than the screen's, and adding black by the usual formula turns it olive. So a colour is
 * separated by searching a model of the press for the inks that look most like it. */
#include "output/inks.h"

#include <math.h>
#include <stdatomic.h>

enum { CYAN, MAGENTA, YELLOW, BLACK, INK_COUNT, CHANNELS = 3 };

static const double SOLID_BELOW = 0.22, WHITE_BELOW = 0.02;

/* How each overprint of solid inks looks in sRGB, with a bit of the index for each ink. Fitted to
 * Ghostscript's SWOP rendering of 625 patches; below zero is beyond what a screen shows. */
static const double overprints[1 << INK_COUNT][CHANNELS] = {
    {255, 255, 255}, {-66, 169, 238}, {236, 25, 138}, {55, 55, 144},  {255, 242, 22}, {1, 163, 88},
    {239, 42, 43},   {58, 58, 58},    {39, 38, 40},   {-21, 24, 41},  {42, -10, 9},   {-8, -22, 13},
    {38, 33, -5},    {-36, 25, -2},   {37, -11, -20}, {-8, -12, -12},
};

/* How much the eye minds an error in each channel. */
static const double weights[CHANNELS] = {0.3, 0.5, 0.2};

/* Neugebauer's model: the dots fall at random, and each overprint counts by its area. */
static double appearance(const double inks[INK_COUNT], int channel)
{
    double mix[1 << INK_COUNT];
    for (int i = 0; i < 1 << INK_COUNT; i++)
        mix[i] = overprints[i][channel];
    for (int ink = BLACK; ink >= 0; ink--)
        for (int i = 0; i < 1 << ink; i++)
            mix[i] += (mix[i + (1 << ink)] - mix[i]) * inks[ink];
    return mix[0];
}

/* The model is linear in any one ink, so its best amount is found at once. Returns the error. */
static double adjust(double inks[INK_COUNT], int ink, const double target[CHANNELS])
{
    double miss[CHANNELS], slope[CHANNELS], along = 0, steepness = 1e-9, error = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        inks[ink] = 0;
        const double without = appearance(inks, channel);
        inks[ink] = 1;
        slope[channel] = appearance(inks, channel) - without;
        miss[channel] = target[channel] - without;
        along += weights[channel] * slope[channel] * miss[channel];
        steepness += weights[channel] * slope[channel] * slope[channel];
    }
    inks[ink] = fmax(0, fmin(1, along / steepness));
    for (int channel = 0; channel < CHANNELS; channel++)
        error += weights[channel] * pow(miss[channel] - slope[channel] * inks[ink], 2);
    return error;
}

/* With black and two coloured inks: all three would only make a wetter, less steady black. */
static double search_without(int unused, const double target[CHANNELS], double inks[INK_COUNT])
{
    enum { ROUNDS = 40 };
    double error = INFINITY;
    for (int step = 0; step < ROUNDS * INK_COUNT; step++)
        if (step % INK_COUNT != unused)
            error = adjust(inks, step % INK_COUNT, target);
    return error;
}

static Inks search(const int rgb[CHANNELS])
{
    const double most = fmax(rgb[0], fmax(rgb[1], rgb[2]));
    const double least = fmin(rgb[0], fmin(rgb[1], rgb[2]));
    if (most == least)
        return (Inks){.black = 1 - most / 255};

    /* Solid black ink is a dark grey, so colours near grey are lifted to meet it. */
    const double lift = overprints[1 << BLACK][0] * (1 - most / 255) * least / most;
    const double target[CHANNELS] = {rgb[0] + lift, rgb[1] + lift, rgb[2] + lift};
    Inks best = {0};
    double least_error = INFINITY;
    for (int unused = CYAN; unused <= YELLOW; unused++) {
        double inks[INK_COUNT] = {0};
        const double error = search_without(unused, target, inks);
        if (error < least_error)
            best = (Inks){inks[CYAN], inks[MAGENTA], inks[YELLOW], inks[BLACK]};
        least_error = fmin(error, least_error);
    }
    const double share = fmin(1, (INKS_MOST - best.black) / (inks_total(best) - best.black + 1e-9));
    return (Inks){best.cyan * share, best.magenta * share, best.yellow * share, best.black};
}

enum { LATTICE_STEP = 15, LATTICE_SIDE = 255 / LATTICE_STEP + 1 };

/* A byte for each ink. Each point is searched when it is first needed; threads that race to it
 * store the same value. */
static uint32_t lattice_point(const int at[CHANNELS])
{
    static _Atomic uint32_t lattice[LATTICE_SIDE][LATTICE_SIDE][LATTICE_SIDE];
    _Atomic uint32_t *point = &lattice[at[0]][at[1]][at[2]];
    uint32_t bytes = atomic_load_explicit(point, memory_order_relaxed);
    if (bytes)
        return bytes;
    const Inks inks =
        search((int[]){at[0] * LATTICE_STEP, at[1] * LATTICE_STEP, at[2] * LATTICE_STEP});
    const double shares[] = {inks.cyan, inks.magenta, inks.yellow, inks.black};
    for (int ink = 0; ink < INK_COUNT; ink++)
        bytes |= (uint32_t)(shares[ink] * 255 + 0.01) << 8 * ink;
    atomic_store_explicit(point, bytes, memory_order_relaxed);
    return bytes;
}

/* Between the corners of a tetrahedron of the lattice, which keeps a grey among the greys. */
Inks inks_separate_pixel(Color color)
{
    int at[CHANNELS], rest[CHANNELS], sums[INK_COUNT] = {0};
    for (int channel = 0; channel < CHANNELS; channel++) {
        const int value = (int)(color >> (16 - 8 * channel) & 0xff);
        at[channel] = value / LATTICE_STEP;
        rest[channel] = value % LATTICE_STEP;
    }
    for (int left = LATTICE_STEP; left > 0;) {
        int next = rest[1] > rest[0];
        next = rest[2] > rest[next] ? 2 : next;
        const uint32_t bytes = lattice_point(at);
        for (int ink = 0; ink < INK_COUNT; ink++)
            sums[ink] += (left - rest[next]) * (int)(bytes >> 8 * ink & 0xff);
        left = rest[next];
        rest[next] = 0;
        at[next]++;
    }
    const double whole = 255 * LATTICE_STEP;
    return (Inks){sums[CYAN] / whole, sums[MAGENTA] / whole, sums[YELLOW] / whole,
                  sums[BLACK] / whole};
}

/* A fainter screen than the least comes out in blotches, so it is that or nothing. */
static double printable(double black)
{
    return black < WHITE_BELOW ? 0 : fmax(black, INKS_PALEST);
}

static bool is_grey(Color color)
{
    return color == (color & 0xff) * 0x010101;
}

Inks inks_separate(Color color)
{
    return is_grey(color) ? (Inks){.black = printable(1 - color_split(color).red)}
                          : inks_separate_pixel(color);
}

double inks_tint(Color color)
{
    const double grey = color_lightness(color);
    return grey < SOLID_BELOW ? 0 : 1 - printable(1 - grey);
}
