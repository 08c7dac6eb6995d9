/*
 * Writes and recognises web pages that play a game. A page is a copy of the web runtime, which is
 * the player as one HTML file, with a title and a zip of the game between its markers.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *title;
    GBytes *zip;
    char *file_to_open; /* its path in the zip */
} QpPageContent;

void qp_page_content_clear(QpPageContent *self);

/* Fails if the content alone would make a page larger than the limit. */
bool qp_page_content_check_size(const QpPageContent *self, GError **error);

/* Reads the runtime, and checks its markers. The error omits the path. */
GBytes *qp_web_runtime_read(const char *path, GError **error);

/* `runtime` comes from qp_web_runtime_read(). */
GBytes *qp_web_page_write(GBytes *runtime, const QpPageContent *content, GError **error);

/* Returns a zip that holds the page as index.html. */
GBytes *qp_web_page_zip(GBytes *page, GError **error);

/* Returns whether a file is a page or the runtime. This needs only its first 8 KiB. */
bool qp_bytes_start_web_page(GBytes *start);

/* Returns whether the bytes are a zip whose only entry is index.html. */
bool qp_bytes_are_zipped_page(GBytes *contents);

/* These accept only a page that holds a game, and not the runtime alone. */
bool qp_bytes_are_exported_page(GBytes *contents);
bool qp_file_is_exported_page(const char *path);
bool qp_file_is_zipped_page(const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpPageContent, qp_page_content_clear)
