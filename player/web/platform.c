/* The platform in a browser. Its files are in memory, where files.c puts them. */
#include "base/platform.h"
#include "audio.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "host.h"
#include "play/search-message.h"
#include "return-value.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

static GBytes *load_stored(const char *key, GError **error)
{
    char *text = qp_host_load_stored(key);
    return text != NULL ? g_bytes_new_with_free_func(text, strlen(text), free, text) : NULL;
}

static bool save_stored(const char *key, GBytes *contents, GError **error)
{
    g_autofree char *text =
        contents != NULL ? g_strndup(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents))
                         : NULL;

    return qp_host_save_stored(key, text) ||
           qp_refuse(error, _("the browser’s storage is full or blocked. To keep your progress, "
                              "save it to a file from the menu."));
}

/* A browser decodes only in the background, which images.c asks it to do. */
static QpRgbaImage *decode_image(GBytes *bytes, int side, GError **error)
{
    g_set_error_literal(error, QP_ERROR, QP_ERROR_UNSUPPORTED, "the web player checks no images");
    return NULL;
}

/* Maps each job that a Worker has to its QpReplyFunc. */
static GHashTable *reply_funcs;

static void send_to_worker(GBytes *request, QpReplyFunc on_reply, gpointer job)
{
    g_hash_table_insert(reply_funcs, job, g_memdup2(&on_reply, sizeof on_reply));
    qp_host_send_to_worker(job, g_bytes_get_data(request, NULL), g_bytes_get_size(request));
}

static void cancel_in_worker(gpointer job)
{
    g_hash_table_remove(reply_funcs, job);
    qp_host_cancel_in_worker(job);
}

/* `data` is NULL if the Worker failed. */
QP_WEB_EXPORT void qp_web_take_reply(gpointer job, const void *data, gsize size)
{
    QpReplyFunc on_reply = *(QpReplyFunc *)g_hash_table_lookup(reply_funcs, job);
    g_autoptr(GBytes) reply = data != NULL ? g_bytes_new(data, size) : NULL;

    g_hash_table_remove(reply_funcs, job);
    on_reply(job, reply);
}

static gsize answer_size;

/* Runs in the Worker. qp_web_answer_size() then gives the size of the answer. */
QP_WEB_EXPORT const void *qp_web_answer(const void *data, gsize size)
{
    g_autoptr(GBytes) request = g_bytes_new(data, size);

    return qp_web_return(g_bytes_unref_to_data(qp_search_answer(request), &answer_size));
}

QP_WEB_EXPORT gsize qp_web_answer_size(void)
{
    return answer_size;
}

/* The page and each Worker call this first. */
QP_WEB_EXPORT void qp_web_install_platform(bool has_audio)
{
    static QpPlatform platform = {
        .read_file = qp_file_read_from_disk,
        .load_stored = load_stored,
        .save_stored = save_stored,
        .send_to_worker = send_to_worker,
        .cancel_in_worker = cancel_in_worker,
        .decode_image = decode_image,
        .draw_outlined_text = qp_web_draw_outlined_text,
        .draw_wrapped_text = qp_web_draw_wrapped_text,
        .open_audio = qp_web_open_audio,
        .play_sound = qp_web_play_sound,
        .play_sound_file = qp_web_play_sound_file,
        .play_music = qp_web_play_music,
    };

    /* The keys of progress and settings then start with /qipan/. */
    g_setenv("XDG_DATA_HOME", "/", TRUE);
    g_setenv("XDG_STATE_HOME", "/", TRUE);
    reply_funcs = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    platform.has_audio = has_audio;
    qp_platform_install(&platform);
}
