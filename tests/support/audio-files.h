/* Audio files for tests, made with libsndfile. */
#pragma once

#include <glib.h>
#include <sndfile.h>

enum {
    WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    VORBIS = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
};

/* Writes a tone of 440 Hz at half of full scale to the scratch folder, and returns its path. */
char *put_tone(const char *name, int format, int rate, int n_channels, double seconds);
