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

    /* An MP3 starts with a tag, or with the header of a frame of layer III. */
    if (size >= 12 && (memcmp(data, "ID3", 3) == 0 ||
                       ((guchar)data[0] == 0xff && ((guchar)data[1] & 0xe6) == 0xe2)))
        return "mp3";
    qp_refuse(error, _("it is not an Ogg, MP3 or WAV file"));
    return NULL;
}
