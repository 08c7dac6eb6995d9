/* Recognises the formats that music and sounds may have, from a file's first bytes. */
#pragma once

#include <glib.h>

/* Returns "ogg" or "wav"; or NULL. */
const char *qp_audio_file_kind(GBytes *bytes, GError **error);
