/* Zip files, as tables from a name that qp_vfs_normalize_path() has spelt to its GBytes. */
#pragma once

#include <glib.h>
#include <stdbool.h>

GHashTable *qp_zip_table_new(void);

/* Judges by how an ordinary file begins. */
bool qp_file_is_zip(const char *path);
bool qp_bytes_are_zip(GBytes *start);

/* Refuses the whole file for one entry that is a link, leads out of it or passes a limit.
 * An entry whose name is not UTF-8 is skipped. */
GHashTable *qp_zip_read(const char *path, GError **error);

/* The same table gives the same bytes at any time, in any place and locale. */
GBytes *qp_zip_write(GHashTable *files, GError **error);
