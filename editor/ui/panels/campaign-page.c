#include "ui/panels/campaign-page.h"

#include "base/error.h"
#include "base/i18n.h"
#include "ui/dialogs/new-level-dialog.h"
#include "document/campaign-edits.h"
#include "ui/forms/notice-label.h"
#include "ui/forms/record-form.h"
#include "ui/forms/rows.h"
#include "ui/panels/gallery.h"
#include "play/captions.h"
#include "widgets/dialogs.h"

struct _QpGamePage {
    GtkBox parent;
    QpGallery *gallery;
    QpRecordForm *form, *chapter_form;
    GtkLabel *chapter_label;
    QpBench *bench;
    QpCollection *collection; /* that the gallery shows, or NULL */
    const QpDocument *shown;  /* NULL while another kind of document is current */
    guint n_documents;        /* that were open then */
    int wanted;               /* the level to select after a command, or -1 */
};

G_DEFINE_FINAL_TYPE(QpGamePage, qp_game_page, GTK_TYPE_BOX)

static GtkWindow *window_of(QpGamePage *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void show_chapter(QpGamePage *self)
{
    int selected = self->shown != NULL ? qp_gallery_selected(self->gallery) : -1;
    QpPath path = qp_path_below(QP_HEADING_PATH, (guint)selected);
    if (self->bench == NULL)
        return;

    qp_record_form_show(self->chapter_form, self->bench, selected >= 0 ? &path : NULL);
    qp_label_take_text(self->chapter_label,
                       selected >= 0 ? g_strdup_printf(_("Level %u"), (guint)selected + 1)
                                     : g_strdup(""));
}

/* A briefing that is being typed changes no picture. */
static bool lists_alike(const QpRecord *game, const QpRecord *other)
{
    bool is_alike = qp_record_n_children(game) == qp_record_n_children(other);

    for (guint i = 0; is_alike && i < qp_record_n_children(game); i++)
        is_alike = g_str_equal(((const QpChapter *)game->children->pdata[i])->href,
                               ((const QpChapter *)other->children->pdata[i])->href);
    return is_alike;
}

static void show_levels(QpGamePage *self)
{
    g_autofree char *home = qp_document_path_for(self->shown, "game.xml");
    G_GNUC_UNUSED g_autoptr(QpCollection) old = self->collection;
    int selected = self->wanted >= 0 ? self->wanted : qp_gallery_selected(self->gallery);

    self->collection = qp_collection_for_game(qp_level_heading(qp_document_level(self->shown)),
                                              home != NULL ? home : "");
    qp_gallery_show(self->gallery, self->collection,
                    MIN((guint)MAX(selected, 0), qp_collection_count(self->collection) - 1));
}

static void refresh(QpGamePage *self)
{
    const QpDocument *document = qp_bench_document(self->bench);
    bool is_game = document != NULL && qp_level_is_game(qp_document_level(document));
    guint n_documents = qp_workspace_count(qp_bench_workspace(self->bench));
    bool is_same_tab = self->shown == document && self->n_documents == n_documents;

    self->n_documents = n_documents;
    self->shown = is_game ? document : NULL;
    qp_record_form_show(self->form, self->bench, is_game ? &QP_HEADING_PATH : NULL);
    if (is_game &&
        !(is_same_tab && lists_alike(&qp_level_heading(qp_document_level(document))->record,
                                     &qp_collection_about(self->collection)->record)))
        show_levels(self);
    show_chapter(self);
}

static void commit(QpGamePage *self, guint selected, const GError *refusal)
{
    self->wanted = (int)selected;
    qp_bench_commit(self->bench, false, refusal);
    self->wanted = -1;
}

static void open_level(QpGamePage *self, guint index)
{
    g_autofree char *path = qp_game_chapter_path(self->shown, index);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-path", "^ay", path);
}

static void move_level(QpGamePage *self, guint from, guint to)
{
    if (MAX(from, to) >= qp_collection_count(self->collection))
        return;
    if (qp_gallery_is_sorted(self->gallery)) {
        qp_bench_tell(self->bench, _("Turn off By Difficulty to move levels by hand."));
        return;
    }
    qp_game_move_chapter(qp_bench_begin(self->bench, _("Reorder")), from, to);
    commit(self, to, NULL);
}

static void sort_levels(QpGamePage *self, const GArray *order)
{
    qp_game_sort_chapters(qp_bench_begin(self->bench, _("Sort by Difficulty")), order);
    commit(self, 0, NULL);
}

static void move_earlier(QpGamePage *self)
{
    guint selected = (guint)qp_gallery_selected(self->gallery);
    move_level(self, selected, selected - 1);
}

static void move_later(QpGamePage *self)
{
    guint selected = (guint)qp_gallery_selected(self->gallery);
    move_level(self, selected, selected + 1);
}

static void remove_level(QpGamePage *self)
{
    int selected = qp_gallery_selected(self->gallery);
    g_autoptr(GError) refusal = NULL;
    if (selected < 0)
        return;

    qp_game_remove_chapter(qp_bench_begin(self->bench, _("Remove Level")), (guint)selected,
                           &refusal);
    commit(self, (guint)selected, refusal);
    if (refusal == NULL)
        qp_bench_tell(self->bench, _("The level is off the list. Its file stays."));
}

static void add_document(QpGamePage *self, const char *command, guint position,
                         const QpDocument *level)
{
    g_autoptr(GError) refusal = NULL;

    qp_gallery_end_search(self->gallery);
    qp_game_add_level(qp_bench_document(self->bench), qp_bench_begin(self->bench, command),
                      position, level, &refusal);
    commit(self, position, refusal);
}

/* A file that is written now would be left out of a rename that is not saved yet. */
static bool is_ready_to_write(QpGamePage *self)
{
    const QpWorkspace *workspace = qp_bench_workspace(self->bench);

    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        const QpDocument *document = qp_workspace_get(workspace, i);
        if (qp_level_is_library(qp_document_level(document)) && qp_document_is_modified(document) &&
            qp_workspace_unsaved_companion(workspace, document) != NULL) {
            qp_bench_tell(self->bench, _("A rename is not saved yet. Choose Save All first."));
            return false;
        }
    }
    return true;
}

static void duplicate_level(QpGamePage *self)
{
    int selected = qp_gallery_selected(self->gallery);
    if (selected < 0 || !is_ready_to_write(self))
        return;

    g_autofree char *path = qp_game_chapter_path(self->shown, (guint)selected);
    const QpDocument *open = qp_workspace_find(qp_bench_workspace(self->bench), path);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpDocument) copy =
        open != NULL ? qp_document_copy(open) : qp_document_load(path, problems);
    if (copy == NULL) {
        qp_dialog_tell_refused(window_of(self), path, problems);
        return;
    }

    g_autofree char *title = g_strdup_printf(_("%s copy"), qp_level_title(qp_document_level(copy)));
    QpLevel *level = qp_document_writable_level(copy);
    qp_path_put(level, QP_HEADING_PATH, qp_record_in_users_words(&qp_level_heading(level)->record));
    qp_path_set_field(level, &QP_HEADING_PATH, "title", title, NULL);
    add_document(self, _("Duplicate Level"), (guint)selected + 1, copy);
}

static void on_level_made(QpLevel *level, gpointer data)
{
    QpGamePage *self = data;
    guint position = qp_collection_count(self->collection);
    g_autofree char *title = g_strdup_printf(_("Level %u"), position + 1);

    if (g_strcmp0(qp_level_heading(level)->title, "") == 0)
        qp_path_set_field(level, &QP_HEADING_PATH, "title", title, NULL);
    g_autoptr(QpDocument) document = qp_game_new_level(self->shown, level);
    add_document(self, _("New Level"), position, document);
}

static void new_level(QpGamePage *self)
{
    if (is_ready_to_write(self))
        qp_new_level_dialog_run(window_of(self), _("New Level"), on_level_made, self);
}

static void on_file_chosen(const char *path, gpointer data)
{
    QpGamePage *self = data;
    if (path == NULL)
        return;

    guint position = qp_collection_count(self->collection);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_load(path, problems);
    g_autoptr(GError) refusal = NULL;
    if (level == NULL) {
        qp_dialog_tell_refused(window_of(self), path, problems);
        return;
    }

    QpLevel *list = qp_bench_begin(self->bench, _("Add Level"));
    if (qp_level_has_board(level))
        qp_game_list_file(qp_bench_document(self->bench), list, position, path, &refusal);
    else
        qp_refuse(&refusal, _("That file is a library, not a level."));
    commit(self, position, refusal);
}

static void add_file(QpGamePage *self)
{
    qp_dialog_choose_file(window_of(self), _("Add a Level"), qp_document_path(self->shown),
                          on_file_chosen, self);
}

static void dispose(GObject *object)
{
    if (QP_GAME_PAGE(object)->bench != NULL)
        g_signal_handlers_disconnect_by_data(QP_GAME_PAGE(object)->bench, object);
    g_clear_object(&QP_GAME_PAGE(object)->bench);
    G_OBJECT_CLASS(qp_game_page_parent_class)->dispose(object);
    g_clear_pointer(&QP_GAME_PAGE(object)->collection, qp_collection_unref);
}

static void qp_game_page_class_init(QpGamePageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_game_page_init(QpGamePage *self)
{
    self->wanted = -1;
}

static void add_buttons(QpGamePage *self)
{
    static const struct {
        const char *label, *tip;
        void (*act)(QpGamePage *self);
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
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(buttons[i].label),
                                         "tooltip-text", _(buttons[i].tip), NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(buttons[i].act), self);
        gtk_box_append(GTK_BOX(row), button);
    }
    gtk_box_append(qp_gallery_bar(self->gallery), row);
}

void qp_game_page_follow(QpGamePage *self, QpBench *bench)
{
    GtkWidget *side =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    self->bench = g_object_ref(bench);
    self->gallery = qp_gallery_new(bench, true);
    self->form = g_object_new(QP_TYPE_RECORD_FORM, NULL);
    self->chapter_form = g_object_new(QP_TYPE_RECORD_FORM, NULL);
    add_buttons(self);
    gtk_widget_add_css_class(side, "side-panel");
    gtk_label_set_text(GTK_LABEL(qp_rows_add_note(side, "dim-label")),
                       _("Levels are played in this order. Double-click one to edit it."));
    self->chapter_label = GTK_LABEL(qp_rows_add_heading(side, ""));
    gtk_box_append(GTK_BOX(side), GTK_WIDGET(self->chapter_form));
    qp_rows_add_heading(side, _("Game"));
    gtk_box_append(GTK_BOX(side), GTK_WIDGET(self->form));
    GtkWidget *middle = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(middle), GTK_WIDGET(self->gallery));
    qp_notice_follow(GTK_LABEL(qp_rows_add_note(middle, "notice")), bench);
    gtk_box_append(GTK_BOX(self), middle);
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", side, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "width-request", 280, "hexpand", FALSE, NULL));
    g_signal_connect_swapped(self->gallery, "selected", G_CALLBACK(show_chapter), self);
    g_signal_connect_swapped(self->gallery, "chosen", G_CALLBACK(open_level), self);
    g_signal_connect_swapped(self->gallery, "moved", G_CALLBACK(move_level), self);
    g_signal_connect_swapped(self->gallery, "sorted", G_CALLBACK(sort_levels), self);
    g_signal_connect_swapped(bench, "changed", G_CALLBACK(refresh), self);
}
