#include "formats/builtin.h"

#include "model/game-type.h"

extern const QpEmbeddedFile qp_embedded_libraries[], qp_embedded_samples[];

GBytes *qp_builtin_read(const char *path)
{
    GBytes *bytes = qp_embedded_find(qp_embedded_libraries, path);

    for (const QpGameType *const *type = qp_game_types; bytes == NULL && *type != NULL; type++)
        bytes = qp_embedded_find((*type)->files, path);
    return bytes != NULL ? bytes : qp_embedded_find(qp_embedded_samples, path);
}
