#include "base/embedded.h"

GBytes *qp_embedded_find(const QpEmbeddedFile *files, const char *path)
{
    for (const QpEmbeddedFile *file = files; file->path != NULL; file++) {
        if (g_str_equal(file->path, path))
            return g_bytes_new_static(file->bytes, file->size);
    }
    return NULL;
}
