#include "play/sound/synth.h"

#include <math.h>

/* A tone that glides from one pitch to another and dies away, mixed with noise of its pitch. */
typedef struct {
    QpSound sound;
    float start, length; /* in seconds */
    float from, to;      /* in hertz */
    float gain, noise;
} Voice;

static const Voice voices[] = {
    {QP_SOUND_STEP, 0, 0.07F, 260, 170, 0.3F, 0.3F},
    {QP_SOUND_PUSH, 0, 0.2F, 190, 130, 0.45F, 0.8F},
    {QP_SOUND_PUSH, 0.11F, 0.1F, 120, 80, 0.4F, 0.1F},
    {QP_SOUND_HIT, 0, 0.18F, 210, 60, 0.5F, 0.15F},
    {QP_SOUND_HIT, 0, 0.07F, 1500, 600, 0.3F, 1},
    {QP_SOUND_FLIP, 0, 0.05F, 620, 940, 0.25F, 0.15F},
    {QP_SOUND_FLIP, 0.05F, 0.05F, 1240, 1100, 0.2F, 0.3F},
    {QP_SOUND_CLEAR, 0, 0.25F, 880, 880, 0.2F, 0},
    {QP_SOUND_CLEAR, 0.06F, 0.3F, 1318.5F, 1318.5F, 0.18F, 0},
    {QP_SOUND_WIN, 0, 0.3F, 392, 392, 0.25F, 0},
    {QP_SOUND_WIN, 0.11F, 0.3F, 440, 440, 0.25F, 0},
    {QP_SOUND_WIN, 0.22F, 0.3F, 587.3F, 587.3F, 0.25F, 0},
    {QP_SOUND_WIN, 0.36F, 0.6F, 784, 784, 0.25F, 0},
    {QP_SOUND_WIN, 0.36F, 0.6F, 493.9F, 493.9F, 0.18F, 0},
    {QP_SOUND_LOSS, 0, 0.35F, 293.7F, 293.7F, 0.28F, 0},
    {QP_SOUND_LOSS, 0.2F, 0.6F, 220, 207.7F, 0.3F, 0},
};

static const float attack_seconds = 0.003F; /* A faster attack would click. */

static void add_voice(const Voice *voice, GArray *samples)
{
    guint first = (guint)(voice->start * QP_SOUND_RATE);
    guint count = (guint)(voice->length * QP_SOUND_RATE);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    float phase = 0;
    float rumble = 0;

    g_array_set_size(samples, MAX(samples->len, first + count));
    for (guint i = 0; i < count; i++) {
        float progress = (float)i / (float)count;
        float step =
            2 * (float)G_PI * (voice->from + (voice->to - voice->from) * progress) / QP_SOUND_RATE;
        float envelope =
            MIN((float)i / (attack_seconds * QP_SOUND_RATE), 1) * powf(1 - progress, 3);

        phase += step;
        rumble += 2 * step * ((float)g_rand_double_range(random, -1, 1) - rumble);
        float tone = 0.8F * sinf(phase) + 0.2F * sinf(2 * phase);
        float wave = (1 - voice->noise) * tone + voice->noise * rumble / sqrtf(2 * step);
        gint16 *sample = &g_array_index(samples, gint16, first + i);
        int sum = *sample + (int)(wave * envelope * voice->gain * G_MAXINT16);
        *sample = (gint16)CLAMP(sum, G_MININT16, G_MAXINT16);
    }
}

static QpSoundClip synthesise(QpSound sound)
{
    GArray *samples = g_array_new(FALSE, TRUE, sizeof(gint16));

    for (gsize i = 0; i < G_N_ELEMENTS(voices); i++) {
        if (voices[i].sound == sound)
            add_voice(&voices[i], samples);
    }

    guint count = samples->len;
    return (QpSoundClip){(const gint16 *)g_array_free(samples, FALSE), count};
}

const QpSoundClip *qp_sound_clip(QpSound sound)
{
    static QpSoundClip clips[QP_N_SOUNDS];

    if (clips[sound].samples == NULL)
        clips[sound] = synthesise(sound);
    return &clips[sound];
}
