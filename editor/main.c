/* Starts the editor. */
#include "analysis/unwinnable-proofs.h"
#include "base/i18n.h"
#include "platform/desktop/desktop.h"
#include "ui/application.h"
#include "ui/window.h"
#include "widgets/application.h"

static void on_activate(GtkApplication *application, const char *const *paths)
{
    qp_editor_window_open(application, paths);
}

int main(int argc, char **argv)
{
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_auto(GStrv) paths = NULL;
    const GOptionEntry options[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths},
        G_OPTION_ENTRY_NULL,
    };

    qp_editor_application_take_theme_variable();
    qp_desktop_platform_install();
    qp_i18n_init();
    g_set_application_name(_("Qipan Editor"));
    if (!qp_parse_options(&arguments, _("[FILE...]"), _("Edits and play-tests levels."), options))
        return QP_EXIT_USAGE;

    qp_use_stored_unwinnable_proofs();
    return qp_application_run_as(QP_TYPE_EDITOR_APPLICATION, "org.qipan.Editor",
                                 G_CALLBACK(on_activate), paths);
}
