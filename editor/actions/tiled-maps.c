#include "actions/tiled-maps.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/art.h"
#include "document/campaign-edits.h"
#include "document/tiled-import.h"
#include "formats/file-kind.h"
#include "formats/tiled/tmx.h"
#include "widgets/dialogs.h"

typedef struct {
    GtkWindow *window;
    QpEditorContext *context;
    QpLevel *level;
    char *campaign; /* the level's game.xml, or NULL */
    char *source;   /* what warnings call the level: its file, or "Untitled" */
} Export;

bool qp_tiled_maps_open(GtkWindow *window, QpEditorContext *context, const char *path)
{
    g_autofree char *folder = qp_art_staging_folder();
    g_autofree char *origin = g_build_filename(folder, "unsaved", NULL);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpOutput) art = qp_output_new(QP_FORCE_UNAVAILABLE);
    g_autoptr(QpLevel) level = qp_import_tiled_map(path, origin, NULL, art, problems);
    g_autoptr(GError) error = NULL;

    if (level == NULL) {
        qp_dialog_show_open_failure(window, path, problems);
        return false;
    }
    if (!qp_output_write_prefixing_error(art, &error)) {
        qp_dialog_show_error(window, _("The map’s art could not be written"), error);
        return false;
    }
    qp_import_add_default_sides(level);
    qp_editor_context_add(context, qp_document_new_unsaved(g_steal_pointer(&level), origin));
    if (problems->warnings > 0)
        qp_dialog_show_problems(window, _("The map is imported, with some warnings"), path,
                                problems);
    return true;
}

/* Whether a file is a map that Qipan did not export. Replacing it would lose layers and objects. */
static bool is_hand_made_map(const char *path)
{
    g_autoptr(GBytes) bytes = qp_file_read_unlogged(path);

    return bytes != NULL && qp_file_kind_of_contents(bytes) == QP_FILE_TILED_MAP &&
           g_strstr_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                        "\"" QP_TMX_LEVEL_PROPERTY "\"") == NULL;
}

static void show_failure(GtkWindow *window, const char *path, const char *at_fault,
                         const GError *error)
{
    g_autofree char *name = g_filename_display_basename(at_fault);
    g_autofree char *heading =
        g_strdup_printf(_("The map’s tileset, “%s”, could not be written"), name);

    qp_dialog_show_error(
        window, g_str_equal(at_fault, path) ? _("The map could not be written") : heading, error);
}

static void on_destination_chosen(const char *path, gpointer data)
{
    g_autofree Export *export = data;
    g_autoptr(QpLevel) level = export->level;
    g_autofree char *campaign = export->campaign;
    g_autofree char *source = export->source;
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);
    if (path == NULL)
        return;
    if (is_hand_made_map(path)) {
        qp_dialog_show_message(
            export->window, _("The map could not be written"),
            _("That map was not exported from Qipan, and replacing it would lose its "
              "layers and objects. Choose another name."));
        return;
    }

    qp_tmx_export(level, campaign, path, output, problems);
    if (!qp_output_write(output, &error))
        show_failure(export->window, path, qp_output_failed_path(output), error);
    else if (problems->warnings > 0)
        qp_dialog_show_problems(export->window, _("The map is written, with some things left out"),
                                source, problems);
    else
        qp_editor_context_show_notice(export->context,
                                      _("The map is written, with its tileset beside it."));
}

void qp_tiled_maps_export(GtkWindow *window, QpEditorContext *context)
{
    const QpLevel *level = qp_editor_context_level(context);
    g_autofree char *stem = qp_text_slug(qp_level_title(level), "map");
    const char *near = qp_document_file(qp_editor_context_document(context));
    g_autofree char *plain_name = g_strconcat(stem, ".tmx", NULL);
    g_autofree char *beside = qp_file_resolve(near != NULL ? near : "", plain_name);
    g_autofree char *name =
        is_hand_made_map(beside) ? g_strconcat(stem, "-qipan.tmx", NULL) : g_strdup(plain_name);

    Export export = {window, context, qp_level_copy(level),
                     qp_campaign_file_of(qp_editor_context_document(context)),
                     g_strdup(near != NULL ? near : _("Untitled"))};
    qp_dialog_choose_destination(window, _("Export as a Tiled Map"), near, name,
                                 on_destination_chosen, g_memdup2(&export, sizeof export));
}
