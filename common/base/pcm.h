/* Uncompressed audio. */
#pragma once

#include <glib.h>

/* It is one block of memory, which g_free() releases. */
typedef struct {
    int rate; /* frames a second */
    int n_channels;
    guint n_frames;
    gint16 samples[]; /* a frame after another, with a sample for each channel */
} QpPcm;

/* The samples are not initialised. */
static inline QpPcm *qp_pcm_new(int rate, int n_channels, guint n_frames)
{
    QpPcm *self = g_malloc(sizeof *self + sizeof(gint16) * (gsize)n_channels * n_frames);

    *self = (QpPcm){rate, n_channels, n_frames};
    return self;
}

static inline gsize qp_pcm_n_samples(const QpPcm *self)
{
    return (gsize)self->n_channels * self->n_frames;
}

/* Converts a level from -1 to 1 to a sample, and clips what is outside that. */
static inline gint16 qp_pcm_sample_of(float level)
{
    return (gint16)(G_MAXINT16 * (level > -1 ? MIN(level, 1) : -1));
}
