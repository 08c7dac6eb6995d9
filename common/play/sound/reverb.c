#include "play/sound/reverb.h"

#include "base/platform.h"

#include <math.h>

enum {
    N_LINES = 8,
    LINE_SIZE = 4096,
    DECAY_FRAMES = 2 * QP_SOUND_RATE, /* An echo falls by 60 dB in this time. */
};

/* The delays are primes, so that no two echoes keep coinciding. */
static const guint delays[N_LINES] = {1153, 1499, 1831, 2203, 2609, 2999, 3467, 3967};

static const float brightness = 0.55F; /* of the low-pass filter that each echo goes through */

typedef struct {
    float lines[N_LINES][LINE_SIZE];
    float filtered[N_LINES];
    float gains[N_LINES];
    guint time;
} Reverb;

/* Even lines serve the left channel, and odd ones the right. A Householder matrix mixes them. */
static void advance(Reverb *self, const float dry[2], float wet[2])
{
    float sum = 0;

    wet[0] = wet[1] = 0;
    for (int line = 0; line < N_LINES; line++) {
        float echo = self->gains[line] * self->lines[line][(self->time - delays[line]) % LINE_SIZE];
        self->filtered[line] += brightness * (echo - self->filtered[line]);
        sum += self->filtered[line];
        wet[line % 2] += self->filtered[line];
    }
    for (int line = 0; line < N_LINES; line++)
        self->lines[line][self->time % LINE_SIZE] =
            dry[line % 2] + self->filtered[line] - sum * (2.0F / N_LINES);
    self->time++;
}

void qp_reverb_add_to_loop(float (*frames)[2], guint n_frames, float amount)
{
    g_autofree Reverb *self = g_new0(Reverb, 1);
    float wet[2];

    for (int line = 0; line < N_LINES; line++)
        self->gains[line] = powf(0.001F, (float)delays[line] / DECAY_FRAMES);
    for (guint i = n_frames - MIN(n_frames, 2 * DECAY_FRAMES); i < n_frames; i++)
        advance(self, frames[i], wet);
    for (guint i = 0; i < n_frames; i++) {
        advance(self, frames[i], wet);
        frames[i][0] += amount / 3 * wet[0];
        frames[i][1] += amount / 3 * wet[1];
    }
}
