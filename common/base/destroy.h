/*
 * Functions with the exact signature of GDestroyNotify, for containers that hold GLib's own types.
 * C leaves a call through a cast function pointer undefined, so portable code passes these.
 */
#pragma once

#include <glib.h>

static inline void qp_destroy_array(gpointer array)
{
    g_array_unref(array);
}

static inline void qp_destroy_ptr_array(gpointer array)
{
    g_ptr_array_unref(array);
}

static inline void qp_destroy_bytes(gpointer bytes)
{
    g_bytes_unref(bytes);
}

static inline void qp_destroy_hash_table(gpointer table)
{
    g_hash_table_unref(table);
}

static inline void qp_destroy_strv(gpointer strings)
{
    g_strfreev(strings);
}
