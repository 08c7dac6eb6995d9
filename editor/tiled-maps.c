#include "tiled-maps.h"

#include "base/i18n.h"
#include "base/text.h"
#include "document/art.h"
#include "document/import.h"
#include "formats/tiled/tmx.h"
#include "play/dialogs.h"

typedef struct {
    GtkWindow *window;
    QpBench *bench;
    QpLevel *level;
} Export;

bool qp_tiled_maps_open(GtkWindow *window, QpBench *bench, const char *path)
{
    g_autofree char *folder = qp_art_waiting_folder();
    g_autofree char *origin = g_build_filename(folder, "unsaved", NULL);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpOutput) art = qp_output_new(QP_FORCE_UNAVAILABLE);
    g_autoptr(QpLevel) level = qp_import_tiled_map(path, origin, NULL, art, problems);
    g_autoptr(GError) error = NULL;

    if (level == NULL) {
        qp_dialog_tell_refused(window, path, problems);
        return false;
    }
    if (!qp_output_write_naming(art, &error)) {
        qp_dialog_tell_cause(window, _("The map’s art could not be written"), error);
        return false;
    }
    qp_import_furnish(level);
    qp_bench_add(bench, qp_document_new_unsaved(g_steal_pointer(&level), origin));
    if (problems->warnings > 0)
        qp_dialog_tell_problems(window, _("The map is imported, with some things left out"), path,
                                problems);
    return true;
}

static void on_destination_chosen(const char *path, gpointer data)
{
    g_autofree Export *export = data;
    g_autoptr(QpLevel) level = export->level;
    g_autoptr(GError) error = NULL;
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);
    if (path == NULL)
        return;

    qp_tmx_export(level, path, output);
    if (qp_output_write_naming(output, &error))
        qp_bench_tell(export->bench, _("The map is written, with its tileset beside it."));
    else
        qp_dialog_tell_cause(export->window, _("The map could not be written"), error);
}

void qp_tiled_maps_export(GtkWindow *window, QpBench *bench)
{
    const QpLevel *level = qp_bench_level(bench);
    g_autofree char *stem = qp_text_slug(qp_level_title(level), "map");
    g_autofree char *name = g_strconcat(stem, ".tmx", NULL);

    qp_dialog_choose_destination(
        window, _("Export as a Tiled Map"), qp_document_path(qp_bench_document(bench)), name,
        on_destination_chosen,
        g_memdup2(&(Export){window, bench, qp_level_copy(level)}, sizeof(Export)));
}
