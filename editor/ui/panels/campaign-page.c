#include "ui/panels/campaign-page.h"

#include "base/error.h"
#include "base/i18n.h"
#include "document/campaign-edits.h"
#include "model/theme.h"
#include "ui/dialogs/new-level-dialog.h"
#include "ui/forms/record-form.h"
#include "ui/forms/rows.h"
#include "ui/panels/gallery.h"
#include "widgets/dialogs.h"
#include "widgets/labels.h"

struct _QpCampaignPage {
    GtkBox parent;
    QpGallery *gallery;
    QpRecordForm *form, *campaign_entry_form;
    GtkLabel *campaign_entry_label;
    QpEditorContext *context;
    QpCollection *collection; /* that the gallery shows, or NULL */
    const QpDocument *shown;  /* NULL while another kind of document is current */
    int wanted;               /* the level to select after a command, or -1 */
};

G_DEFINE_FINAL_TYPE(QpCampaignPage, qp_campaign_page, GTK_TYPE_BOX)

static GtkWindow *window_of(QpCampaignPage *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void show_campaign_entry(QpCampaignPage *self)
{
    int selected = self->shown != NULL ? qp_gallery_selected(self->gallery) : -1;
    QpRecordPath path = qp_record_path_child(QP_ATTRIBUTES_PATH, (guint)selected);
    if (self->context == NULL)
        return;

    qp_record_form_show(self->campaign_entry_form, self->context, selected >= 0 ? &path : NULL);
    qp_label_take_text(self->campaign_entry_label,
                       selected >= 0 ? g_strdup_printf(_("Level %u"), (guint)selected + 1)
                                     : g_strdup(""));
}

/* Whether both have the same files and theme, so that typing a briefing does not redraw the
 * gallery. */
static bool lists_alike(const QpCampaign *campaign, const QpCampaign *other)
{
    bool is_alike = qp_campaign_n_entries(campaign) == qp_campaign_n_entries(other) &&
                    qp_theme_in(campaign) == qp_theme_in(other);

    for (guint i = 0; is_alike && i < qp_campaign_n_entries(campaign); i++)
        is_alike = g_str_equal(((const QpCampaignEntry *)campaign->record.children->pdata[i])->href,
                               ((const QpCampaignEntry *)other->record.children->pdata[i])->href);
    return is_alike;
}

static void show_levels(QpCampaignPage *self)
{
    g_autofree char *home = qp_document_path_for(self->shown, "game.xml");
    G_GNUC_UNUSED g_autoptr(QpCollection) old = self->collection;
    int selected = self->wanted >= 0 ? self->wanted : qp_gallery_selected(self->gallery);

    self->collection = qp_collection_for_campaign(
        qp_level_attributes(qp_document_level(self->shown)), home != NULL ? home : "");
    qp_gallery_show(self->gallery, self->collection,
                    MIN((guint)MAX(selected, 0), qp_collection_count(self->collection) - 1));
}

static void on_changed(QpCampaignPage *self, QpChanges changes)
{
    const QpDocument *document = qp_editor_context_document(self->context);
    bool is_campaign = document != NULL && qp_level_is_campaign(qp_document_level(document));

    if (changes & QP_CHANGE_CURRENT_DOCUMENT) {
        self->shown = is_campaign ? document : NULL;
        qp_record_form_show(self->form, self->context, is_campaign ? &QP_ATTRIBUTES_PATH : NULL);
    }

    /* A campaign reports a change of definitions when its levels' files have changed. */
    if (is_campaign &&
        ((changes & (QP_CHANGE_CURRENT_DOCUMENT | QP_CHANGE_DOCUMENTS | QP_CHANGE_DEFINITIONS)) ||
         !lists_alike(qp_level_attributes(qp_document_level(document)),
                      qp_collection_metadata(self->collection))))
        show_levels(self);
    show_campaign_entry(self);
}

static void commit(QpCampaignPage *self, guint selected, const GError *refusal)
{
    self->wanted = (int)selected;
    qp_editor_context_commit(self->context, false, refusal);
    self->wanted = -1;
}

static void open_level(QpCampaignPage *self, guint index)
{
    g_autofree char *path = qp_campaign_entry_path(self->shown, index);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-path", "^ay", path);
}

static void move_level(QpCampaignPage *self, guint from, guint to)
{
    if (MAX(from, to) >= qp_collection_count(self->collection))
        return;
    if (qp_gallery_is_sorted(self->gallery)) {
        qp_editor_context_show_notice(self->context,
                                      _("Turn off By Difficulty to move levels by hand."));
        return;
    }
    qp_campaign_move_entry(qp_editor_context_begin(self->context, _("Reorder")), from, to);
    commit(self, to, NULL);
}

static void sort_levels(QpCampaignPage *self, const GArray *order)
{
    qp_campaign_sort_entries(qp_editor_context_begin(self->context, _("Sort by Difficulty")),
                             order);
    commit(self, 0, NULL);
}

static void move_earlier(QpCampaignPage *self)
{
    guint selected = (guint)qp_gallery_selected(self->gallery);
    move_level(self, selected, selected - 1);
}

static void move_later(QpCampaignPage *self)
{
    guint selected = (guint)qp_gallery_selected(self->gallery);
    move_level(self, selected, selected + 1);
}

static void remove_level(QpCampaignPage *self)
{
    int selected = qp_gallery_selected(self->gallery);
    g_autoptr(GError) refusal = NULL;
    if (selected < 0)
        return;

    qp_campaign_remove_entry(qp_editor_context_begin(self->context, _("Remove Level")),
                             (guint)selected, &refusal);
    commit(self, (guint)selected, refusal);
    if (refusal == NULL)
        qp_editor_context_show_notice(self->context,
                                      _("The level is off the list. Its file stays."));
}

static void add_document(QpCampaignPage *self, const char *command, guint position,
                         const QpDocument *level)
{
    g_autoptr(GError) refusal = NULL;

    qp_gallery_end_search(self->gallery);
    qp_campaign_add_level(qp_editor_context_document(self->context),
                          qp_editor_context_begin(self->context, command), position, level,
                          &refusal);
    commit(self, position, refusal);
}

/* Refuses while a rename is unsaved, since a file that is written now would miss that rename. */
static bool is_ready_to_write(QpCampaignPage *self)
{
    const QpWorkspace *workspace = qp_editor_context_workspace(self->context);

    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        const QpDocument *document = qp_workspace_get(workspace, i);
        if (qp_level_is_library(qp_document_level(document)) && qp_document_is_modified(document) &&
            qp_workspace_unsaved_companion(workspace, document) != NULL) {
            qp_editor_context_show_notice(self->context,
                                          _("A rename is not saved yet. Choose Save All first."));
            return false;
        }
    }
    return true;
}

static void duplicate_level(QpCampaignPage *self)
{
    int selected = qp_gallery_selected(self->gallery);
    if (selected < 0 || !is_ready_to_write(self))
        return;

    g_autofree char *path = qp_campaign_entry_path(self->shown, (guint)selected);
    const QpDocument *open = qp_workspace_find(qp_editor_context_workspace(self->context), path);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpDocument) copy =
        open != NULL ? qp_document_copy(open) : qp_document_load(path, problems);
    if (copy == NULL) {
        qp_dialog_show_open_failure(window_of(self), path, problems);
        return;
    }

    g_autofree char *title = g_strdup_printf(_("%s copy"), qp_level_title(qp_document_level(copy)));
    QpLevel *level = qp_document_writable_level(copy);
    qp_record_path_put(level, QP_ATTRIBUTES_PATH,
                       qp_record_localise(&qp_level_attributes(level)->record));
    qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "title", title, NULL);
    add_document(self, _("Duplicate Level"), (guint)selected + 1, copy);
}

static void on_level_made(QpLevel *level, gpointer data)
{
    QpCampaignPage *self = data;
    guint position = qp_collection_count(self->collection);
    g_autofree char *title = g_strdup_printf(_("Level %u"), position + 1);

    if (g_strcmp0(qp_level_attributes(level)->title, "") == 0)
        qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "title", title, NULL);
    g_autoptr(QpDocument) document = qp_campaign_new_level(self->shown, level);
    add_document(self, _("New Level"), position, document);
}

static void new_level(QpCampaignPage *self)
{
    if (is_ready_to_write(self))
        qp_new_level_dialog_run(window_of(self), _("New Level"), on_level_made, self);
}

static void on_file_chosen(const char *path, gpointer data)
{
    QpCampaignPage *self = data;
    if (path == NULL)
        return;

    guint position = qp_collection_count(self->collection);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_load(path, problems);
    g_autoptr(GError) refusal = NULL;
    if (level == NULL) {
        qp_dialog_show_open_failure(window_of(self), path, problems);
        return;
    }

    QpLevel *list = qp_editor_context_begin(self->context, _("Add Level"));
    if (qp_level_has_board(level))
        qp_campaign_list_file(qp_editor_context_document(self->context), list, position, path,
                              &refusal);
    else
        qp_refuse(&refusal, _("That file is a library, not a level."));
    commit(self, position, refusal);
}

static void add_file(QpCampaignPage *self)
{
    qp_dialog_choose_file(window_of(self), _("Add a Level"), qp_document_path(self->shown),
                          on_file_chosen, self);
}

static void dispose(GObject *object)
{
    if (QP_CAMPAIGN_PAGE(object)->context != NULL)
        g_signal_handlers_disconnect_by_data(QP_CAMPAIGN_PAGE(object)->context, object);
    g_clear_object(&QP_CAMPAIGN_PAGE(object)->context);
    G_OBJECT_CLASS(qp_campaign_page_parent_class)->dispose(object);
    g_clear_pointer(&QP_CAMPAIGN_PAGE(object)->collection, qp_collection_unref);
}

static void qp_campaign_page_class_init(QpCampaignPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_campaign_page_init(QpCampaignPage *self)
{
    self->wanted = -1;
}

static void add_buttons(QpCampaignPage *self)
{
    static const struct {
        const char *label, *tip;
        void (*act)(QpCampaignPage *self);
    } buttons[] = {
        {N_("New Level…"), N_("Make a level that shares this game’s libraries"), new_level},
        {N_("Add File…"), N_("List a level file that exists"), add_file},
        {N_("Duplicate"), N_("Copy the selected level to a new file"), duplicate_level},
        {N_("Earlier"), N_("Or drag the level to its place"), move_earlier},
        {N_("Later"), N_("Or drag the level to its place"), move_later},
        {N_("Remove"), N_("Take the selected level off the list, and keep its file"), remove_level},
    };
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_add_css_class(row, "linked");
    gtk_widget_add_css_class(GTK_WIDGET(qp_gallery_bar(self->gallery)), "compact");
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(buttons[i].label),
                                         "tooltip-text", _(buttons[i].tip), NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(buttons[i].act), self);
        gtk_box_append(GTK_BOX(row), button);
    }
    gtk_box_append(qp_gallery_bar(self->gallery), row);
}

void qp_campaign_page_follow(QpCampaignPage *self, QpEditorContext *context)
{
    GtkWidget *side =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    self->context = g_object_ref(context);
    self->gallery = qp_gallery_new(context, true);
    self->form = g_object_new(QP_TYPE_RECORD_FORM, NULL);
    self->campaign_entry_form = g_object_new(QP_TYPE_RECORD_FORM, NULL);
    add_buttons(self);
    gtk_widget_add_css_class(side, "side-panel");
    gtk_label_set_text(GTK_LABEL(qp_rows_add_note(side, "dim-label")),
                       _("Levels are played in this order. Double-click one to edit it."));
    self->campaign_entry_label = GTK_LABEL(qp_rows_add_heading(side, ""));
    gtk_box_append(GTK_BOX(side), GTK_WIDGET(self->campaign_entry_form));
    qp_rows_add_heading(side, _("Game"));
    gtk_box_append(GTK_BOX(side),
                   g_object_new(GTK_TYPE_BUTTON, "label", _("Theme…"), "action-name", "win.theme",
                                "tooltip-text", _("Sky, light, weather, HUD colours and music"),
                                NULL));
    gtk_box_append(GTK_BOX(side), GTK_WIDGET(self->form));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->gallery));
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", side, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "width-request", 280, "hexpand", FALSE, NULL));
    g_signal_connect_swapped(self->gallery, "selected", G_CALLBACK(show_campaign_entry), self);
    g_signal_connect_swapped(self->gallery, "chosen", G_CALLBACK(open_level), self);
    g_signal_connect_swapped(self->gallery, "moved", G_CALLBACK(move_level), self);
    g_signal_connect_swapped(self->gallery, "sorted", G_CALLBACK(sort_levels), self);
    qp_editor_context_subscribe(context,
                                QP_CHANGE_CURRENT_DOCUMENT | QP_CHANGE_DOCUMENTS |
                                    QP_CHANGE_ATTRIBUTES | QP_CHANGE_DEFINITIONS,
                                G_CALLBACK(on_changed), self);
}
