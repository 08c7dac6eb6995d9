#include "support/audio-files.h"

#include "support/levels.h"

#include <math.h>

char *put_tone(const char *name, int format, int rate, int n_channels, double seconds)
{
    char *path = scratch_path(name);
    SF_INFO info = {.samplerate = rate, .channels = n_channels, .format = format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    int count = (int)(seconds * rate) * n_channels;
    g_autofree float *levels = g_new(float, count);

    g_assert_nonnull(file);
    for (int i = 0; i < count; i++) {
        int frame = i / n_channels;
        levels[i] = (float)sin(2 * G_PI * 440 * frame / rate) / 2;
    }
    g_assert_cmpint(sf_write_float(file, levels, count), ==, count);
    sf_close(file);
    return path;
}
