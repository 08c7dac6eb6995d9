#include "play/sound/music-synth.h"

#include "base/platform.h"
#include "play/sound/reverb.h"
#include "play/sound/shipped-scores.h"

#include <math.h>

/* Every piece gets this RMS level, which is -19 dB, unless that would exceed the peak. */
static const float loudness = 0.112F;
static const float highest_peak = 0.89F;

typedef struct {
    const QpScore *score;
    float (*frames)[2];
    guint n_frames;
} Mix;

static double seconds_at(const QpScore *score, int time)
{
    return (time + score->swing * (double)(time % 2)) * 60 / score->eighths_per_minute;
}

/* Returns the same number for notes that have the same samples. */
static int sound_of(const QpNote *note)
{
    return ((int)note->instrument * 128 + note->pitch) * 128 + note->length;
}

static int compare_sounds(gconstpointer a, gconstpointer b)
{
    return sound_of(a) - sound_of(b);
}

/* A note that rings past the end of the loop goes on at its start. */
static void add_note(const Mix *mix, const QpNote *note, const GArray *samples)
{
    guint at = (guint)(seconds_at(mix->score, note->start) * QP_SOUND_RATE);
    float angle = (note->pan + 1) * (float)G_PI_4;
    float left = note->gain * cosf(angle);
    float right = note->gain * sinf(angle);

    for (guint i = 0; i < samples->len; i++) {
        mix->frames[at][0] += left * g_array_index(samples, float, i);
        mix->frames[at][1] += right * g_array_index(samples, float, i);
        at = at + 1 < mix->n_frames ? at + 1 : 0;
    }
}

/* Notes that sound alike are sorted together, and synthesised once. */
static void add_notes(const Mix *mix, GArray *notes, const QpCancelFlag *cancel)
{
    g_autoptr(GArray) samples = NULL;

    g_array_sort(notes, compare_sounds);
    for (guint i = 0; i < notes->len && !qp_cancel_flag_is_set(cancel); i++) {
        const QpNote *note = &g_array_index(notes, QpNote, i);
        if (i == 0 || sound_of(note) != sound_of(note - 1)) {
            float seconds = 60 * (float)note->length / (float)mix->score->eighths_per_minute;
            g_clear_pointer(&samples, g_array_unref);
            samples = qp_instrument_play(note->instrument, note->pitch, seconds);
        }
        add_note(mix, note, samples);
    }
}

static QpPcm *normalise(const Mix *mix)
{
    QpPcm *pcm = qp_pcm_new(QP_SOUND_RATE, 2, mix->n_frames);
    gsize count = qp_pcm_n_samples(pcm);
    double energy = 0;
    float peak = 0;

    for (gsize i = 0; i < count; i++) {
        float level = fabsf(mix->frames[i / 2][i % 2]);
        energy += level * level;
        peak = MAX(peak, level);
    }

    float gain = MIN(loudness / (float)sqrt(energy / (double)count), highest_peak / peak);
    for (gsize i = 0; i < count; i++)
        pcm->samples[i] = qp_pcm_sample_of(gain * mix->frames[i / 2][i % 2]);
    return pcm;
}

QpPcm *qp_music_synthesise(const char *name, const QpCancelFlag *cancel)
{
    QpMusic music = 0;

    while (music < QP_N_MUSIC && !g_str_equal(name, qp_music_names[music]))
        music++;
    if (music == QP_N_MUSIC)
        return NULL;

    const QpScore *score = qp_shipped_score(music);
    int length = 0;
    g_autoptr(GArray) notes = qp_score_notes(score, &length);
    guint n_frames = (guint)(seconds_at(score, length) * QP_SOUND_RATE);
    g_autofree gpointer frames = g_malloc0_n(n_frames, sizeof(float[2]));
    Mix mix = {score, frames, n_frames};

    add_notes(&mix, notes, cancel);
    if (qp_cancel_flag_is_set(cancel))
        return NULL;
    qp_reverb_add_to_loop(mix.frames, n_frames, score->reverb);
    return normalise(&mix);
}
