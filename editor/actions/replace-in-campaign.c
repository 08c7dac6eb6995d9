#include "actions/replace-in-campaign.h"

#include "base/i18n.h"
#include "document/campaign-edits.h"
#include "ui/dialogs/message-dialog.h"
#include "widgets/dialogs.h"

typedef struct {
    GtkWindow *window;
    QpEditorContext *context;
    char *campaign, *old_path, *new_path;
    QpReplaceDoneFunc done;
    gpointer data;
} Offer;

/* Lists the new file in the campaign, which is opened so that the change can be seen and undone. */
static bool list_new_file(const Offer *offer, GError **error)
{
    QpDocument *current = qp_editor_context_document(offer->context);

    gtk_widget_activate_action(GTK_WIDGET(offer->window), "win.open-path", "^ay", offer->campaign);
    QpDocument *campaign =
        qp_workspace_find(qp_editor_context_workspace(offer->context), offer->campaign);
    if (campaign == NULL)
        return true;

    bool had_changes = qp_document_is_modified(campaign);
    QpLevel *list = qp_editor_context_begin(offer->context, _("Use Another File"));
    bool is_changed =
        qp_campaign_replace_file(campaign, list, offer->old_path, offer->new_path, error);
    qp_editor_context_commit(offer->context, false, NULL);
    qp_editor_context_switch_to(offer->context, current);
    return is_changed && (had_changes ||
                          qp_editor_context_save(offer->context, campaign, offer->campaign, error));
}

static void on_answer(QpAnswer answer, gpointer data)
{
    g_autofree Offer *offer = data;
    g_autoptr(GError) error = NULL;

    if (answer == QP_ANSWER_ACCEPT && !list_new_file(offer, &error))
        qp_dialog_show_error(offer->window, _("The game still lists the old file"), error);
    offer->done(offer->data, error != NULL);
    g_free(offer->campaign);
    g_free(offer->old_path);
    g_free(offer->new_path);
}

void qp_offer_replace_in_campaign(GtkWindow *window, QpEditorContext *context, const char *old_path,
                                  const char *new_path, QpReplaceDoneFunc done, gpointer data)
{
    g_autoptr(QpCollection) levels =
        qp_campaign_listed_near(qp_editor_context_workspace(context), old_path);
    int position = levels != NULL ? qp_campaign_position_of(levels, old_path) : -1;
    if (position < 0 || qp_campaign_position_of(levels, new_path) >= 0) {
        done(data, false);
        return;
    }

    g_autofree char *old_name = g_filename_display_basename(old_path);
    g_autofree char *new_name = g_filename_display_basename(new_path);
    g_autofree char *heading = g_strdup_printf(_("Use “%s” in the game?"), new_name);
    g_autofree char *body =
        g_strdup_printf(_("Level %d of the game is still “%s”, so that is the file that is played, "
                          "checked and exported. It stays on disk either way."),
                        position + 1, old_name);
    Offer offer = {
        window, context, qp_campaign_file_near(old_path), g_strdup(old_path), g_strdup(new_path),
        done,   data};

    qp_message_dialog_ask(window,
                          (QpPrompt){heading, body, .cancel = _("_Keep the Old File"),
                                     .accept = _("_Use the New File")},
                          on_answer, g_memdup2(&offer, sizeof offer));
}
