#include "formats/audio-format.h"

#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

const char *qp_audio_file_kind(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    if (size >= 12 && memcmp(data, "OggS", 4) == 0)
        return "ogg";
    if (size >= 12 && memcmp(data, "RIFF", 4) == 0 && memcmp(data + 8, "WAVE", 4) == 0)
        return "wav";
    qp_refuse(error, _("it is not an Ogg or WAV file"));
    return NULL;
}
