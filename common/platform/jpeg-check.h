/* Finds damage inside a JPEG's picture data, which gdk-pixbuf hides without reporting an error. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* This decodes the whole file, so check its size first. */
bool qp_jpeg_is_intact(GBytes *bytes);
