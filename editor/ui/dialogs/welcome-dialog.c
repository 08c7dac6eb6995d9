#include "ui/dialogs/welcome-dialog.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/settings.h"
#include "document/template.h"
#include "formats/campaign-file.h"
#include "tools/list-item.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/forms/rows.h"
#include "widgets/long-text.h"
#include "widgets/thumbnail.h"

enum {
    COLUMNS = 5,
};

/* A recent file, a template or a sample, and the action of the editor's window that opens it. */
typedef struct {
    char *label;
    const char *action;
    GVariant *target;
    QpLevel *level; /* for its picture; NULL for a file */
} Choice;

static const char choice_key[] = "qipan-choice";

static void free_choice(gpointer data)
{
    Choice *choice = data;

    g_free(choice->label);
    g_variant_unref(choice->target);
    g_clear_pointer(&choice->level, qp_level_free);
    g_free(choice);
}

static void add_choice(GPtrArray *choices, Choice choice)
{
    g_variant_ref_sink(choice.target);
    g_ptr_array_add(choices, g_memdup2(&choice, sizeof choice));
}

/* The dialog closes first, so that the action may open a dialog of its own. */
static void close_and_activate(GtkWidget *widget, const char *action, GVariant *target)
{
    GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(widget));
    GActionGroup *editor = G_ACTION_GROUP(gtk_window_get_transient_for(dialog));
    g_autoptr(GVariant) kept = target != NULL ? g_variant_ref(target) : NULL;

    gtk_window_destroy(dialog);
    g_action_group_activate_action(editor, action, kept);
}

static void on_button_clicked(GtkWidget *button, const char *action)
{
    close_and_activate(button, action, NULL);
}

static void on_choice_activated(GtkWidget *list, GObject *row)
{
    const Choice *choice = g_object_get_data(row, choice_key);
    close_and_activate(list, choice->action, choice->target);
}

static char *plain_label(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = qp_file_folder_name(path);

    return g_str_equal(name, QP_CAMPAIGN_FILE) ? g_strdup_printf(_("%s (game)"), folder)
                                               : g_steal_pointer(&name);
}

char *qp_recent_file_label(const char *path, char **all_paths)
{
    g_autofree char *name = plain_label(path);
    g_autoptr(GPtrArray) namesakes = g_ptr_array_new();

    for (char **other = all_paths; *other != NULL; other++) {
        g_autofree char *other_name = plain_label(*other);
        if (!g_str_equal(*other, path) && g_str_equal(other_name, name))
            g_ptr_array_add(namesakes, *other);
    }

    g_autofree char *distinction =
        namesakes->len > 0 ? qp_file_distinguishing_part(path, namesakes) : NULL;
    return g_strjoin(" — ", name, distinction, NULL);
}

/* The label is shortened in the middle, since files of one name differ at its end. */
static GtkWidget *new_recent_row(gpointer item, gpointer data)
{
    const Choice *choice = qp_list_item_value(item);
    g_autofree char *place = g_filename_display_name(g_variant_get_bytestring(choice->target));
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "single-line-mode", TRUE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

    qp_label_set_text(label, choice->label);
    qp_widget_set_tooltip(row, place);
    g_object_set_data(G_OBJECT(row), choice_key, (gpointer)choice);
    return row;
}

static GtkWidget *new_recent_list(char **paths)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    g_autoptr(GPtrArray) choices = g_ptr_array_new();

    for (char **path = paths; *path != NULL; path++)
        add_choice(choices, (Choice){qp_recent_file_label(*path, paths), "open-path",
                                     g_variant_new_bytestring(*path)});

    g_autoptr(GListStore) store = g_list_store_new(QP_TYPE_LIST_ITEM);
    qp_list_store_update(store, choices, g_direct_equal, free_choice);
    gtk_list_box_bind_model(GTK_LIST_BOX(list), G_LIST_MODEL(store), new_recent_row, NULL, NULL);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    g_signal_connect(list, "row-activated", G_CALLBACK(on_choice_activated), NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

static void on_show_again_toggled(GtkCheckButton *check)
{
    qp_settings_set(QP_SETTINGS_EDITOR,
                    (QpSetting[]){{"welcome", gtk_check_button_get_active(check)}, {NULL}});
}

static void add_button(GtkWidget *box, const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    g_signal_connect(button, "clicked", G_CALLBACK(on_button_clicked), (gpointer)action);
    gtk_box_append(GTK_BOX(box), button);
}

static GtkWidget *new_sidebar(void)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  6, "width-request", 240, "hexpand", FALSE, NULL);
    GtkWidget *show_again =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Show this at the start"), "active",
                     qp_settings_get(QP_SETTINGS_EDITOR, "welcome", TRUE) != 0, NULL);
    g_auto(GStrv) paths = qp_settings_recent_files(QP_SETTINGS_EDITOR);

    gtk_widget_add_css_class(box, "welcome-sidebar");
    add_button(box, _("Open…"), "open");
    add_button(box, _("New Game…"), "new-game");
    qp_rows_add_heading(box, _("Recent"));
    if (*paths == NULL)
        gtk_label_set_text(GTK_LABEL(qp_rows_add_note(box, "dim-label")),
                           _("Games and levels that you open will be listed here."));
    gtk_box_append(GTK_BOX(box), new_recent_list(paths));
    g_signal_connect(show_again, "toggled", G_CALLBACK(on_show_again_toggled), NULL);
    gtk_box_append(GTK_BOX(box), show_again);
    return box;
}

static GtkWidget *new_tile(gpointer item, gpointer data)
{
    const Choice *choice = qp_list_item_value(item);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *tile = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    QpThumbnail *picture = qp_thumbnail_new(130, 68);

    qp_thumbnail_show(picture, choice->level);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(picture));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", choice->label, "ellipsize",
                                              PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   choice->label, -1);
    g_object_set_data(G_OBJECT(tile), choice_key, (gpointer)choice);
    return tile;
}

/* Moves the choices into a new grid of tiles. */
static void add_tiles(GtkWidget *box, const char *heading, GPtrArray *choices)
{
    g_autoptr(GListStore) store = g_list_store_new(QP_TYPE_LIST_ITEM);
    GtkFlowBox *tiles = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                                     GTK_SELECTION_NONE, "max-children-per-line", COLUMNS, NULL);

    qp_list_store_update(store, choices, g_direct_equal, free_choice);
    gtk_flow_box_bind_model(tiles, G_LIST_MODEL(store), new_tile, NULL, NULL);
    g_signal_connect(tiles, "child-activated", G_CALLBACK(on_choice_activated), NULL);
    qp_rows_add_heading(box, heading);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(tiles));
}

static GtkWidget *new_levels(const QpCollection *samples)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    g_autoptr(GPtrArray) choices = g_ptr_array_new();

    for (guint i = 0; qp_template_at(i) != NULL; i++) {
        const QpTemplate *template = qp_template_at(i);
        add_choice(choices,
                   (Choice){g_strdup(_(template->name)), "template", g_variant_new_uint32(i),
                            qp_template_new_level(template, "", template->grid)});
    }
    add_tiles(box, _("Start a level of your own"), choices);
    for (guint i = 0; i < qp_collection_count(samples); i++) {
        g_autoptr(QpProblems) ignored = qp_problems_new();
        QpLevel *level = qp_collection_open(samples, i, ignored);
        add_choice(choices, (Choice){g_strdup(qp_level_title(level)), "sample",
                                     g_variant_new_uint32(i), level});
    }
    add_tiles(box, _("Or look into a sample"), choices);
    gtk_widget_add_css_class(box, "welcome-tiles");
    return qp_editor_dialog_new_scroller(box);
}

void qp_welcome_dialog_show(GtkWindow *parent, const QpCollection *samples)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_box_append(GTK_BOX(row), new_sidebar());
    gtk_box_append(GTK_BOX(row), new_levels(samples));
    qp_editor_dialog_show_page(parent, _("Welcome to Qipan"), row);
}
