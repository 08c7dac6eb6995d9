/*
 * The boundary between the C code and the page's script. The functions declared here are written in
 * script/host.ts. The script calls the C functions that are marked QP_WEB_EXPORT, and declares them
 * in script/runtime.ts.
 */
#pragma once

#include <emscripten.h>
#include <glib.h>
#include <stdbool.h>

#define QP_WEB_EXPORT EMSCRIPTEN_KEEPALIVE

/* The screen, the requests or the need for ticks may have changed. */
void qp_host_schedule_update(void);

/* The scene or the dragged cards have changed. `is_in_motion` says that more frames will follow. */
void qp_host_schedule_frame(bool is_in_motion);

/* Returns the character on the key at a US position, or 0 if the browser has not said. */
gunichar qp_host_key_label(int position);

/* Writes x, y and the height of the place where the next card will lie in the hand. */
void qp_host_locate_hand(float anchor[3]);

/* Returns a text for the caller to free(), or NULL if the key holds nothing. */
char *qp_host_load_stored(const char *key);

/* NULL `text` deletes the key. Returns false if the browser refuses. */
bool qp_host_save_stored(const char *key, const char *text);

/* Calls qp_web_take_reply() later, unless the job is cancelled. */
void qp_host_send_to_worker(gpointer job, const void *request, gsize size);
void qp_host_cancel_in_worker(gpointer job);

/* Calls qp_web_take_image() later. A bitmap is shrunk to `side`, and refused beyond `max_side`. */
void qp_host_decode_image(int image, const char *url, int side, int max_side);

/* These two fill `pixels` with RGBA that is not premultiplied. Colours are 0xrrggbb. */
void qp_host_draw_outlined_text(guint8 *pixels, int width, int height, const char *text,
                                double box_width, double box_height, guint32 colour,
                                guint32 outline);
void qp_host_draw_wrapped_text(guint8 *pixels, int width, int height, const char *text,
                               double box_width, double box_height, double size, bool is_bold);

/* `pan` is from -1 for left to 1 for right. */
void qp_host_play_sound(const gint16 *samples, guint count, int rate, float pan, float gain);

/* These two get a file's contents from qp_web_read_audio(). NULL `track` stops the music. */
void qp_host_play_sound_file(const char *path, const char *version, float pan, float gain);
void qp_host_play_music(const char *track, bool is_file, float gain);

/* Returns which of a language's plural forms suits a number, counting from 0. */
guint qp_host_plural_form(const char *language, double number);
