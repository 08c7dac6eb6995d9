#include "play/samples.h"

#include "formats/level-file.h"

static const char *const names[] = {"river-gate", "frost-hollow", "witch-marsh", "first-blood"};

GPtrArray *qp_samples_load(void)
{
    GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)qp_level_free);

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strdup_printf("/org/qipan/samples/%s.level.xml", names[i]);
        g_ptr_array_add(levels, qp_level_load_builtin(path));
    }
    return levels;
}
