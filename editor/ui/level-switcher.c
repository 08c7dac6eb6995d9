#include "ui/level-switcher.h"

#include "base/file.h"
#include "base/i18n.h"
#include "document/campaign-edits.h"
#include "ui/panels/gallery.h"
#include "widgets/dialogs.h"

typedef struct {
    QpCollection *collection; /* or NULL */
    char *path;
    char *etag; /* a Sokoban file's etag when it was read */
} Source;

struct _QpLevelSwitcher {
    GtkBox parent;
    GtkMenuButton *button;
    GtkWidget *campaign_button;
    QpGallery *gallery;

    QpEditorContext *context;
    Source sokoban, campaign;
    const Source *listed;
    char *document_path; /* the document for which `campaign` was found */
    guint current;       /* the position of the current level in `sokoban` */
    QpLevel *browsed;    /* the level that was last opened from the list, as it was then; or NULL */
};

G_DEFINE_FINAL_TYPE(QpLevelSwitcher, qp_level_switcher, GTK_TYPE_BOX)

/* Opens a document. It replaces the tab of the last level from the list, if that was not edited. */
static void show_document(QpLevelSwitcher *self, QpDocument *document)
{
    QpDocument *old = qp_editor_context_document(self->context);
    const QpWorkspace *workspace = qp_editor_context_workspace(self->context);
    bool was_browsed = old != NULL && self->browsed != NULL && !qp_document_is_modified(old) &&
                       qp_level_same(qp_document_level(old), self->browsed) &&
                       qp_workspace_next_label(workspace, old, QP_REDO) == NULL;

    g_clear_pointer(&self->browsed, qp_level_free);
    qp_editor_context_add(self->context, document);
    if (was_browsed)
        qp_editor_context_close(self->context, old);
    self->browsed = qp_level_copy(qp_editor_context_level(self->context));
}

/* Reads the Sokoban file again if it has been saved since. If that fails, the old list stays. */
static void refresh_sokoban(QpLevelSwitcher *self)
{
    Source *source = &self->sokoban;
    g_autofree char *etag = qp_file_etag(source->path);
    if (g_strcmp0(etag, source->etag) == 0)
        return;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpCollection) fresh = qp_collection_load_sokoban(source->path, ignored);
    if (fresh == NULL)
        return;

    G_GNUC_UNUSED g_autoptr(QpCollection) old = source->collection;
    source->collection = g_steal_pointer(&fresh);
    g_free(source->etag);
    source->etag = g_steal_pointer(&etag);
    self->current = MIN(self->current, qp_collection_count(source->collection) - 1);
    if (self->listed == source)
        qp_gallery_show(self->gallery, source->collection, self->current);
}

static bool open_level(QpLevelSwitcher *self, guint index)
{
    const QpWorkspace *workspace = qp_editor_context_workspace(self->context);
    const Source *source = self->listed;
    bool is_sokoban = source == &self->sokoban;
    const char *path = is_sokoban ? source->path : qp_collection_path_of(source->collection, index);
    QpDocument *open = is_sokoban ? qp_workspace_find_in_collection(workspace, path, index)
                                  : qp_workspace_find(workspace, path);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLevel *level = open == NULL ? qp_collection_open(source->collection, index, problems) : NULL;

    if (is_sokoban)
        self->current = index;
    gtk_menu_button_popdown(self->button);
    if (open != NULL)
        qp_editor_context_switch_to(self->context, open);
    else if (level != NULL)
        show_document(self, is_sokoban
                                ? qp_document_new_in_collection(level, source->collection, index)
                                : qp_document_new(level, path));
    else
        qp_dialog_show_open_failure(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), source->path,
                                    problems);
    return open != NULL || level != NULL;
}

static void open_campaign(QpLevelSwitcher *self)
{
    g_autofree char *path = g_strdup(self->campaign.path);

    gtk_menu_button_popdown(self->button);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-path", "^ay", path);
}

/* Returns the campaign's list, which is empty if it cannot be read. */
static QpCollection *read_campaign(QpLevelSwitcher *self)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpRecord) empty = qp_record_new(&qp_campaign_type);
    QpCollection *campaign = qp_campaign_as_listed(qp_editor_context_workspace(self->context),
                                                   self->campaign.path, ignored);

    return campaign != NULL
               ? campaign
               : qp_collection_for_campaign((const QpCampaign *)empty, self->campaign.path);
}

static void on_list_shown(QpLevelSwitcher *self)
{
    g_autoptr(QpCollection) old = NULL;

    refresh_sokoban(self);
    guint selected = self->current;
    self->listed = self->campaign.path != NULL ? &self->campaign : &self->sokoban;
    if (self->listed == &self->campaign) {
        old = self->campaign.collection;
        self->campaign.collection = read_campaign(self);
        selected = (guint)qp_campaign_position_of(self->campaign.collection, self->document_path);
    }
    gtk_widget_set_visible(self->campaign_button, self->listed == &self->campaign);
    qp_gallery_show(self->gallery, self->listed->collection, selected);
    qp_gallery_end_search(self->gallery);
    qp_gallery_begin_search(self->gallery);
}

/* Switches to the current document's Sokoban file, since levels of several files may be open. */
static void follow_collection(QpLevelSwitcher *self, const QpDocument *document)
{
    const char *path = qp_document_collection_path(document);

    if (g_strcmp0(path, self->sokoban.path) != 0 && qp_file_exists(path)) {
        g_free(self->sokoban.path);
        self->sokoban.path = g_strdup(path);
        refresh_sokoban(self);
    }
    self->current = qp_document_collection_index(document);
}

static void follow_document(QpLevelSwitcher *self)
{
    const QpDocument *document = qp_editor_context_document(self->context);
    const char *path = document != NULL ? qp_document_path(document) : NULL;

    if (document != NULL && qp_document_collection_path(document) != NULL)
        follow_collection(self, document);
    if (g_strcmp0(path, self->document_path) != 0) {
        g_free(self->document_path);
        g_free(self->campaign.path);
        self->document_path = g_strdup(path);
        self->campaign.path = path != NULL ? qp_campaign_file_near(path) : NULL;
    }
    gtk_widget_set_visible(GTK_WIDGET(self),
                           self->campaign.path != NULL ||
                               (self->sokoban.collection != NULL &&
                                qp_collection_count(self->sokoban.collection) > 1));
}

static void clear_source(Source *source)
{
    g_clear_pointer(&source->collection, qp_collection_unref);
    g_free(source->path);
    g_free(source->etag);
}

static void finalize(GObject *object)
{
    QpLevelSwitcher *self = QP_LEVEL_SWITCHER(object);

    clear_source(&self->sokoban);
    clear_source(&self->campaign);
    g_clear_pointer(&self->browsed, qp_level_free);
    g_clear_object(&self->context);
    g_free(self->document_path);
    G_OBJECT_CLASS(qp_level_switcher_parent_class)->finalize(object);
}

static void qp_level_switcher_class_init(QpLevelSwitcherClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void qp_level_switcher_init(QpLevelSwitcher *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

void qp_level_switcher_follow(QpLevelSwitcher *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    self->gallery = qp_gallery_new(context, false);
    self->campaign_button = gtk_button_new_with_label(_("Arrange…"));
    gtk_widget_set_size_request(GTK_WIDGET(self->gallery), 620, 460);
    gtk_box_append(qp_gallery_bar(self->gallery), self->campaign_button);

    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", self->gallery, NULL);
    self->button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Levels"), "popover", popover, "tooltip-text",
                     _("Go to another level (Ctrl+L)"), "focus-on-click", FALSE, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
    g_signal_connect_swapped(self->gallery, "chosen", G_CALLBACK(open_level), self);
    g_signal_connect_swapped(self->campaign_button, "clicked", G_CALLBACK(open_campaign), self);
    g_signal_connect_swapped(popover, "show", G_CALLBACK(on_list_shown), self);
    qp_editor_context_subscribe(context, QP_CHANGE_CURRENT_DOCUMENT | QP_CHANGE_FILE,
                                G_CALLBACK(follow_document), self);
}

void qp_level_switcher_open_collection(QpLevelSwitcher *self, QpCollection *collection,
                                       const char *path)
{
    Source old = self->sokoban;

    self->sokoban = (Source){collection, g_canonicalize_filename(path, NULL), qp_file_etag(path)};
    self->listed = &self->sokoban;
    g_clear_pointer(&self->browsed, qp_level_free);
    qp_gallery_show(self->gallery, collection, 0);
    clear_source(&old);
    open_level(self, 0);
    follow_document(self);
    if (qp_collection_encoding_note(collection) != NULL)
        qp_editor_context_show_notice(self->context,
                                      _("Not UTF-8, so read as Windows-1252. See --encoding."));
}

const QpCollection *qp_level_switcher_collection(QpLevelSwitcher *self)
{
    refresh_sokoban(self);
    return self->sokoban.collection;
}

bool qp_level_switcher_open_from_collection(QpLevelSwitcher *self, guint index)
{
    self->listed = &self->sokoban;
    return open_level(self, index);
}

void qp_level_switcher_pop_up(QpLevelSwitcher *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        gtk_menu_button_popup(self->button);
}

GtkMenuButton *qp_level_switcher_button(QpLevelSwitcher *self)
{
    return self->button;
}
