/* Reads and writes zip files, as tables that map a normalised path (see base/vfs.h) to GBytes. */
#pragma once

#include <glib.h>
#include <stdbool.h>

GHashTable *qp_zip_table_new(void);

/* These look only at the first few bytes. */
bool qp_file_is_zip(const char *path);
bool qp_bytes_are_zip(GBytes *start);

/*
 * Reads every entry. One that is a link, leads outside the zip or passes a limit makes this refuse
 * the whole file. An entry whose name is not UTF-8 is skipped.
 */
GHashTable *qp_zip_read(const char *path, GError **error);

/* The same table always gives the same bytes, whatever the time, the time zone and the locale. */
GBytes *qp_zip_write(GHashTable *files, GError **error);

/* These are for a zip with exactly one entry, to which the limits of a pack do not apply. */
GBytes *qp_zip_write_sole_entry(const char *name, GBytes *contents, GError **error);
bool qp_zip_has_sole_entry(GBytes *bytes, const char *name);

/* Returns NULL if the zip holds anything else, is damaged, or the entry exceeds `max_size`. */
GBytes *qp_zip_read_sole_entry(const char *path, const char *name, gsize max_size);
