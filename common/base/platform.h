/*
 * The services that portable code needs from the system that it runs on. A program installs one
 * implementation at the start of main(). The native ones are in common/platform.
 *
 * Implementations must have exactly these signatures: WebAssembly traps on a call through a
 * function pointer that has been cast.
 */
#pragma once

#include "base/rgba-image.h"

#include <stdbool.h>

typedef void (*QpJobFunc)(gpointer job);

/* `reply` is borrowed, and is NULL if the worker failed. */
typedef void (*QpReplyFunc)(gpointer job, GBytes *reply);

struct _cairo; /* cairo_t */

/* A rectangle in the user units of a Cairo context. */
typedef struct {
    double x, y, width, height;
} QpTextBox;

enum {
    QP_SOUND_RATE = 44100, /* samples a second */
};

/* A mono sound. It must last as long as the process, since its address identifies it. */
typedef struct {
    const gint16 *samples;
    guint count;
} QpSoundClip;

typedef struct {
    /* Reads a whole file of at most QP_MAX_FILE_MIB. Called on any thread, by qp_file_read(). */
    GBytes *(*read_file)(const char *path, GError **error);

    /*
     * Load and save what the program keeps between runs: progress and settings. `key` has the form
     * of a path. Loading a key that holds nothing returns NULL without an error. Saving is atomic,
     * and NULL `contents` deletes the key.
     */
    GBytes *(*load_stored)(const char *key, GError **error);
    bool (*save_stored)(const char *key, GBytes *contents, GError **error);

    /*
     * Calls `work` in the background, and then `deliver` on the main thread, exactly once each.
     * `deliver` is never called before this returns. Most code uses base/async-task.h instead.
     */
    void (*run_job)(QpJobFunc work, QpJobFunc deliver, gpointer job);

    /*
     * These two are NULL unless searches must run in a worker that shares no memory. A player needs
     * no `run_job` if it has them. The worker answers with qp_search_answer(). `request` is
     * borrowed. `on_reply` is called once, later, on the main thread, unless the job is cancelled.
     */
    void (*send_to_worker)(GBytes *request, QpReplyFunc on_reply, gpointer job);
    void (*cancel_in_worker)(gpointer job);

    /*
     * Decodes a PNG, JPEG or SVG as qp_image_file_load() describes. Called on any thread. The error
     * is QP_ERROR_REFUSED for a bad image, and has another code if the image was not tried.
     */
    QpRgbaImage *(*decode_image)(GBytes *bytes, int side, GError **error);

    /* Encodes a PNG. Unless `text_key` is NULL, it gets a tEXt chunk with that key and `text`. */
    GBytes *(*encode_png)(const QpRgbaImage *image, const char *text_key, const char *text);

    /* Refuses audio that cannot be played. Called on any thread. NULL where nothing is validated.
     */
    bool (*check_audio)(GBytes *bytes, GError **error);

    /* The two text functions are NULL on a platform without graphics. */

    /* Draws one bold, centred line, as large as fits in the box. Colours are 0xrrggbb. */
    void (*draw_outlined_text)(struct _cairo *cr, const char *text, QpTextBox box, guint32 colour,
                               guint32 outline);

    /*
     * Draws wrapped, centred text in the current colour. Text that does not fit shrinks by up to a
     * third, and is then cut short.
     */
    void (*draw_wrapped_text)(struct _cairo *cr, const char *text, QpTextBox box, double size,
                              bool is_bold);

    /* The functions that follow may be called only if this is set. */
    bool has_audio;

    /* Starts to open the audio device, without waiting for it. */
    void (*open_audio)(void);

    /* Plays a clip from a direction. The listener faces along -z, with x to the right. */
    void (*play_sound)(const QpSoundClip *clip, const float direction[3], float gain);

    /* Does the same for a file, once it is decoded. A file that cannot be played is silent. */
    void (*play_sound_file)(const char *path, const float direction[3], float gain);

    /*
     * Fades out the music, and loops a track once it has loaded in the background. The track is a
     * file's path or a shipped piece's name, or NULL for silence. If it is the same as before, only
     * the gain changes.
     */
    void (*play_music)(const char *track, float gain);
} QpPlatform;

/* Installs a platform, which is not copied. No other thread may be using the previous one. */
void qp_platform_install(const QpPlatform *platform);

/* Returns the installed platform. It is a programming error if there is none. */
const QpPlatform *qp_platform(void);
