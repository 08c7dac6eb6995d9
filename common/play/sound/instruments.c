#include "play/sound/instruments.h"

#include "base/platform.h"

#include <math.h>

enum {
    MAX_PARTIALS = 10,
    BLOCK = 64, /* Loudness and pitch are computed once for this many samples. */
    SINE_BITS = 13,
    HIGHEST_HERTZ = 11000, /* Higher partials would only be shrill. */
};

/* One sine wave. Its level falls by a factor of e, `decay` times a second. */
typedef struct {
    float ratio; /* to the note's frequency */
    float gain, decay;
} Partial;

typedef struct {
    float attack, release; /* in seconds */
    Partial partials[MAX_PARTIALS];
    struct {
        float hertz; /* the middle of its band */
        float gain, decay;
    } noise;
    float vibrato; /* as a fraction of the frequency */
    float bend;    /* how sharp the note starts, as such a fraction */
    float hertz;   /* the fixed frequency of an instrument that has no pitch */
} Timbre;

/* Two partials of nearly one frequency beat slowly, which sounds like several players. */
/* clang-format off */
static const Timbre timbres[] = {
    [QP_INSTRUMENT_FLUTE] = {0.06F, 0.14F,
        {{1, 0.8F, 0.2F}, {2, 0.22F, 0.5F}, {3, 0.1F, 0.7F}, {4, 0.03F, 1}},
        {2400, 0.05F, 4}, .vibrato = 0.005F, .bend = -0.01F},
    [QP_INSTRUMENT_CLARINET] = {0.04F, 0.1F,
        {{1, 0.75F, 0.3F}, {2, 0.05F, 0.5F}, {3, 0.32F, 0.6F}, {5, 0.11F, 1}, {7, 0.03F, 1.5F}},
        {1800, 0.02F, 6}, .vibrato = 0.002F},
    [QP_INSTRUMENT_OBOE] = {0.04F, 0.1F,
        {{1, 0.5F, 0.2F}, {2, 0.42F, 0.3F}, {3, 0.26F, 0.4F}, {4, 0.1F, 0.6F}, {5, 0.07F, 0.8F},
         {6, 0.03F, 1}},
        .vibrato = 0.004F},
    [QP_INSTRUMENT_HORN] = {0.06F, 0.18F,
        {{1, 0.6F, 0.2F}, {2, 0.42F, 0.3F}, {2.004F, 0.1F, 0.3F}, {3, 0.26F, 0.6F}, {4, 0.15F, 1},
         {5, 0.08F, 1.4F}, {6, 0.04F, 2}},
        .vibrato = 0.002F, .bend = -0.02F},
    [QP_INSTRUMENT_STRINGS] = {0.35F, 0.6F,
        {{0.998F, 0.25F}, {1.001F, 0.55F}, {1.995F, 0.16F}, {2.003F, 0.24F}, {2.992F, 0.12F},
         {3.006F, 0.09F}, {4.004F, 0.08F}, {4.99F, 0.05F}, {6.01F, 0.03F}, {7.99F, 0.015F}},
        .vibrato = 0.0025F},
    [QP_INSTRUMENT_HARP] = {0.004F, 1.1F,
        {{1, 1, 2}, {2, 0.4F, 3.5F}, {3, 0.2F, 5.5F}, {4.01F, 0.1F, 8}, {5.02F, 0.05F, 12}}},
    [QP_INSTRUMENT_HARPSICHORD] = {0.002F, 0.3F,
        {{1, 0.55F, 2}, {2, 0.5F, 2.4F}, {2.003F, 0.15F, 2}, {3, 0.32F, 3}, {4, 0.28F, 3.6F},
         {5, 0.12F, 4.4F}, {6.01F, 0.16F, 5}, {8.01F, 0.1F, 6}, {10.02F, 0.06F, 8},
         {12.03F, 0.04F, 10}},
        {4000, 0.1F, 90}},
    [QP_INSTRUMENT_PIZZICATO] = {0.005F, 0.15F,
        {{1, 1, 8}, {2, 0.55F, 11}, {3, 0.3F, 16}, {4, 0.14F, 22}, {5, 0.07F, 30}}},
    [QP_INSTRUMENT_BASS] = {0.008F, 0.12F,
        {{1, 0.9F, 1.4F}, {2, 0.55F, 2.4F}, {3, 0.25F, 4}, {4, 0.12F, 7}, {5, 0.05F, 10}},
        .bend = 0.01F},
    [QP_INSTRUMENT_ELECTRIC_PIANO] = {0.005F, 0.2F,
        {{1, 0.8F, 1.3F}, {1.002F, 0.2F, 1}, {2, 0.3F, 2.5F}, {3, 0.1F, 5}, {7, 0.04F, 16}}},
    [QP_INSTRUMENT_VIBRAPHONE] = {0.003F, 0.7F,
        {{1, 0.95F, 1.2F}, {1.007F, 0.18F, 1.2F}, {4, 0.25F, 5}, {10, 0.05F, 16}}},
    [QP_INSTRUMENT_MARIMBA] = {0.002F, 0.45F,
        {{1, 1.5F, 5.5F}, {4, 0.4F, 20}, {9.9F, 0.1F, 50}}, {1200, 0.1F, 120}},
    [QP_INSTRUMENT_MUSIC_BOX] = {0.002F, 1.4F,
        {{1, 1.1F, 1.7F}, {2, 0.22F, 3}, {3, 0.08F, 5}, {6.27F, 0.08F, 14}}},
    [QP_INSTRUMENT_DRUM] = {0.002F, 0.35F,
        {{1, 1, 9}, {1.6F, 0.4F, 14}, {2.3F, 0.25F, 22}},
        {500, 0.25F, 45}, .bend = 0.5F, .hertz = 72},
    [QP_INSTRUMENT_SNARE] = {0.001F, 0.15F,
        {{1, 0.35F, 32}, {1.8F, 0.2F, 40}}, {3000, 1.5F, 22}, .bend = 0.2F, .hertz = 185},
    [QP_INSTRUMENT_SHAKER] = {0.01F, 0.08F, .noise = {6500, 2, 28}},
};
/* clang-format on */

static const float vibrato_hertz = 5.2F;
static const float vibrato_delay = 0.5F; /* the seconds in which it reaches its full depth */
static const float bend_decay = 30;
static const float inaudible = 1e-4F;

static gpointer make_sine_table(gpointer unused)
{
    static float table[1 << SINE_BITS];

    for (int i = 0; i < 1 << SINE_BITS; i++)
        table[i] = sinf(2 * (float)G_PI * (float)i / (1 << SINE_BITS));
    return table;
}

static float time_of(guint sample)
{
    return (float)sample / QP_SOUND_RATE;
}

/* Returns the ratio of a note's frequency at a time to its true one. */
static float detuning_at(const Timbre *timbre, float time)
{
    float depth = timbre->vibrato * MIN(time / vibrato_delay, 1);

    return 1 + depth * sinf(2 * (float)G_PI * vibrato_hertz * time) +
           timbre->bend * expf(-bend_decay * time);
}

/* A whole turn of the phase is 2^32, so it wraps round by itself. */
static void add_partial(const Timbre *timbre, Partial partial, float hertz, GArray *samples)
{
    static GOnce once = G_ONCE_INIT;
    const float *sine = g_once(&once, make_sine_table, NULL);
    float *out = &g_array_index(samples, float, 0);
    float level = partial.gain;
    float fall = expf(-partial.decay * time_of(BLOCK));
    guint32 phase = 0;

    for (guint start = 0; start < samples->len && level > inaudible; start += BLOCK) {
        guint32 step = (guint32)(hertz * partial.ratio * detuning_at(timbre, time_of(start)) *
                                 (0x1p32F / QP_SOUND_RATE));
        float slope = level * (fall - 1) / BLOCK;
        for (guint i = start; i < start + BLOCK; i++) {
            out[i] += level * sine[phase >> (32 - SINE_BITS)];
            level += slope;
            phase += step;
        }
    }
}

/* The noise goes through a state-variable filter, whose band-pass output is used. */
static void add_noise(const Timbre *timbre, GArray *samples)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    float tuning = 2 * sinf((float)G_PI * timbre->noise.hertz / QP_SOUND_RATE);
    float fall = expf(-timbre->noise.decay / QP_SOUND_RATE);
    float level = timbre->noise.gain;
    float low = 0;
    float band = 0;

    for (guint i = 0; i < samples->len && level > inaudible; i++) {
        low += tuning * band;
        band += tuning * ((float)(gint32)g_rand_int(random) * 0x1p-31F - low - band);
        g_array_index(samples, float, i) += level * band;
        level *= fall;
    }
}

static void apply_envelope(const Timbre *timbre, GArray *samples)
{
    for (guint i = 0; i < samples->len; i++) {
        float rise = MIN(time_of(i) / timbre->attack, 1);
        float fall = MIN(time_of(samples->len - 1 - i) / timbre->release, 1);
        g_array_index(samples, float, i) *= rise * (2 - rise) * fall * fall;
    }
}

GArray *qp_instrument_play(QpInstrument instrument, int pitch, float seconds)
{
    const Timbre *timbre = &timbres[instrument];
    float hertz = timbre->hertz > 0 ? timbre->hertz : 440 * exp2f((float)(pitch - 69) / 12);
    guint n_blocks = (guint)((seconds + timbre->release) * QP_SOUND_RATE) / BLOCK + 1;
    GArray *samples = g_array_new(FALSE, TRUE, sizeof(float));

    g_array_set_size(samples, n_blocks * BLOCK);
    for (int i = 0; i < MAX_PARTIALS; i++) {
        if (hertz * timbre->partials[i].ratio < HIGHEST_HERTZ)
            add_partial(timbre, timbre->partials[i], hertz, samples);
    }
    add_noise(timbre, samples);
    apply_envelope(timbre, samples);
    return samples;
}
