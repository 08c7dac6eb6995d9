#include "actions/packs.h"

#include "actions/file-actions.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/pack.h"
#include "widgets/dialogs.h"

#include <string.h>

typedef struct {
    QpEditorWindow *window;
    char *path;
} Unpacking;

static void on_folder_chosen(const char *folder, gpointer data)
{
    g_autofree Unpacking *job = data;
    g_autofree char *path = job->path;
    g_autoptr(GError) error = NULL;

    if (folder != NULL && qp_pack_unpack(path, folder, &error))
        qp_file_actions_open(job->window, folder);
    else if (folder != NULL)
        qp_dialog_show_error(GTK_WINDOW(job->window), _("The game could not be unpacked there"),
                             error);
}

void qp_packs_unpack(QpEditorWindow *window, const char *path)
{
    g_autofree char *base = g_filename_display_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);

    base[strcspn(base, ".")] = '\0';
    g_autofree char *spare = qp_file_unused_path(folder, base, "", NULL);
    g_autofree char *name = g_filename_display_basename(spare);
    qp_dialog_choose_destination(
        GTK_WINDOW(window), _("Name a Folder to Unpack the Game Into"), path, name,
        on_folder_chosen, g_memdup2(&(Unpacking){window, g_strdup(path)}, sizeof(Unpacking)));
}
