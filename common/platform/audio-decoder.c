#include "platform/audio-decoder.h"

#include "base/error.h"
#include "base/i18n.h"
#include "formats/asset-file.h"
#include "formats/audio-format.h"

#include <sndfile.h>
#include <string.h>

enum {
    CHUNK_FRAMES = 4096,
    MAX_MP3_PADDING = 4096, /* in bytes */
    MP3_LENGTH_TOLERANCE =
        3 * 1152, /* in samples, since encoders differ in which frames they count */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SNDFILE, sf_close)

/* A file in memory. */
typedef struct {
    const char *data;
    sf_count_t size, position;
} Input;

static sf_count_t get_size(void *input)
{
    return ((const Input *)input)->size;
}

static sf_count_t get_position(void *input)
{
    return ((const Input *)input)->position;
}

static sf_count_t seek_to(sf_count_t offset, int whence, void *data)
{
    Input *input = data;
    sf_count_t base = whence == SEEK_END ? input->size : whence == SEEK_CUR ? input->position : 0;

    input->position = base + CLAMP(offset, -base, input->size - base);
    return input->position;
}

static sf_count_t read_bytes(void *buffer, sf_count_t wanted, void *data)
{
    Input *input = data;
    sf_count_t count = CLAMP(wanted, 0, input->size - input->position);

    memcpy(buffer, input->data + input->position, (gsize)count);
    input->position += count;
    return count;
}

static bool browsers_can_play(int format)
{
    switch (format & SF_FORMAT_SUBMASK) {
    case SF_FORMAT_PCM_U8:
    case SF_FORMAT_PCM_16:
    case SF_FORMAT_PCM_24:
    case SF_FORMAT_PCM_32:
    case SF_FORMAT_FLOAT:
    case SF_FORMAT_VORBIS:
    case SF_FORMAT_OPUS:
        return true;
    case SF_FORMAT_MPEG_LAYER_III:
        return (format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
    default:
        return false;
    }
}

static bool refuse_as_damaged(GError **error)
{
    return qp_refuse(error, _("it is damaged or cut short"));
}

static bool check_header(SF_INFO info, GError **error)
{
    if (!browsers_can_play(info.format))
        return qp_refuse(error, _("browsers cannot play its encoding; export it as 16-bit WAV, "
                                  "Ogg Vorbis or MP3"));
    if (info.channels > 2)
        return qp_refuse(error, _("it has %d channels; export it as mono or stereo"),
                         info.channels);
    if (info.samplerate < QP_MIN_AUDIO_RATE || info.samplerate > QP_MAX_AUDIO_RATE)
        return qp_refuse(error, _("its sample rate is %d Hz, but must be from %d to %d"),
                         info.samplerate, QP_MIN_AUDIO_RATE, QP_MAX_AUDIO_RATE);

    /* This length means that the end of the stream was not found. */
    if (info.frames == SF_COUNT_MAX)
        return refuse_as_damaged(error);
    if (info.frames > (sf_count_t)info.samplerate * 60 * QP_MAX_AUDIO_MINUTES)
        return qp_refuse(error, _("it is longer than the limit of %d minutes"),
                         QP_MAX_AUDIO_MINUTES);
    return info.frames > 0 || qp_refuse(error, _("it holds no sound"));
}

/* Reads floats, since libsndfile's own conversion wraps round the peaks of a loud file. */
static guint read_frames(SNDFILE *file, QpPcm *pcm)
{
    float levels[CHUNK_FRAMES * 2];
    gint16 *sample = pcm->samples;
    guint total = 0;

    for (sf_count_t count;
         (count = sf_readf_float(file, levels, MIN(CHUNK_FRAMES, pcm->n_frames - total))) > 0;
         total += (guint)count) {
        for (sf_count_t i = 0; i < count * pcm->n_channels; i++)
            *sample++ = qp_pcm_sample_of(levels[i]);
    }
    return total;
}

/* Whether frames of sound, and not only padding or tags, follow what has been read. */
static bool has_unread_mp3_frames(const Input *input)
{
    const guchar *next = (const guchar *)input->data + input->position;

    return input->size - input->position > MAX_MP3_PADDING && next[0] == 0xff &&
           (next[1] & 0xe0) == 0xe0;
}

/* Returns where the sound starts, after any ID3 tags. A tag's size has 7 bits in each of 4 bytes.
 */
static sf_count_t skip_tags(const Input *input)
{
    enum {
        TAG_HEADER = 10
    };
    sf_count_t start = 0;

    while (start + TAG_HEADER <= input->size && memcmp(input->data + start, "ID3", 3) == 0) {
        const guchar *size = (const guchar *)input->data + start + 6;
        start += TAG_HEADER + (size[0] << 21 | size[1] << 14 | size[2] << 7 | size[3]);
    }
    return start;
}

/* The first frame of an MP3 may have a Xing header, whose lowest flag says that it has a length. */
static bool states_its_length(const Input *input)
{
    enum {
        XING_HEADER = 8,
        REACH = 48
    };
    sf_count_t start = skip_tags(input);

    for (sf_count_t i = start; i + XING_HEADER <= MIN(start + REACH, input->size); i++) {
        if (memcmp(input->data + i, "Xing", 4) == 0 || memcmp(input->data + i, "Info", 4) == 0)
            return (input->data[i + XING_HEADER - 1] & 1) != 0;
    }
    return false;
}

QpPcm *qp_audio_decode(GBytes *bytes, GError **error)
{
    if (qp_audio_file_kind(bytes, error) == NULL)
        return NULL;

    SF_VIRTUAL_IO functions = {get_size, seek_to, read_bytes, NULL, get_position};
    Input input = {g_bytes_get_data(bytes, NULL), (sf_count_t)g_bytes_get_size(bytes)};
    SF_INFO info = {0};
    g_autoptr(SNDFILE) file = sf_open_virtual(&functions, SFM_READ, &info, &input);
    if (file == NULL) {
        qp_refuse(error, _("it is damaged, or its encoding is not supported"));
        return NULL;
    }
    if (!check_header(info, error))
        return NULL;

    g_autofree QpPcm *pcm = qp_pcm_new(info.samplerate, info.channels, (guint)info.frames);
    pcm->n_frames = read_frames(file, pcm);

    /* The length of an MP3 may be only an estimate, and libsndfile reads no further than that. */
    bool is_exact = (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG;
    bool is_cut_short =
        is_exact ? pcm->n_frames < info.frames
                 : states_its_length(&input) && pcm->n_frames + MP3_LENGTH_TOLERANCE < info.frames;
    if (pcm->n_frames == 0 || is_cut_short) {
        refuse_as_damaged(error);
        return NULL;
    }
    if (!is_exact && has_unread_mp3_frames(&input)) {
        qp_refuse(error,
                  _("this MP3 does not state its true length; export it again, as Ogg Vorbis "
                    "or with a constant bit rate"));
        return NULL;
    }
    return g_steal_pointer(&pcm);
}

bool qp_audio_check(GBytes *bytes, GError **error)
{
    g_autofree QpPcm *pcm = qp_audio_decode(bytes, error);
    return pcm != NULL;
}

QpPcm *qp_audio_load(const char *path)
{
    g_autoptr(GBytes) bytes = qp_asset_read(QP_ASSET_AUDIO, path, NULL);
    return bytes != NULL ? qp_audio_decode(bytes, NULL) : NULL;
}
