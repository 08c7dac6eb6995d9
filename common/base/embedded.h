/* Files that are compiled into the programs. data/embed.sh writes the tables. */
#pragma once

#include <glib.h>

/* A table of these ends with a NULL path. */
typedef struct {
    const char *path;
    const unsigned char *bytes; /* followed by a zero byte, which `size` does not count */
    gsize size;
} QpEmbeddedFile;

/* Returns the contents of a file in a table, or NULL if the table does not have it. */
GBytes *qp_embedded_find(const QpEmbeddedFile *files, const char *path);
