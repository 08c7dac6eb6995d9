#include "ui/dialogs/welcome-dialog.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/settings.h"
#include "document/template.h"
#include "formats/campaign-file.h"
#include "play/captions.h"
#include "ui/forms/rows.h"
#include "widgets/thumbnail.h"

enum {
    COLUMNS = 5,
};

typedef struct {
    const char *action;
    GVariant *target; /* or NULL */
} Choice;

static void free_choice(gpointer data, GClosure *closure)
{
    g_clear_pointer(&((Choice *)data)->target, g_variant_unref);
    g_free(data);
}

/* The window goes first, so that the action may open a dialog of its own. */
static void on_chosen(GtkWidget *button, const Choice *choice)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(button));
    GActionGroup *editor = G_ACTION_GROUP(gtk_window_get_transient_for(window));
    g_autoptr(GVariant) target = choice->target != NULL ? g_variant_ref(choice->target) : NULL;
    const char *action = choice->action;

    gtk_window_destroy(window);
    g_action_group_activate_action(editor, action, target);
}

static GtkWidget *offer(GtkWidget *button, const char *action, GVariant *target)
{
    Choice choice = {action, target != NULL ? g_variant_ref_sink(target) : NULL};

    g_signal_connect_data(button, "clicked", G_CALLBACK(on_chosen),
                          g_memdup2(&choice, sizeof choice), free_choice, 0);
    return button;
}

static char *name_alone(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = qp_file_folder_name(path);

    return g_str_equal(name, QP_CAMPAIGN_FILE) ? g_strdup_printf(_("%s (game)"), folder)
                                               : g_steal_pointer(&name);
}

char *qp_recent_file_label(const char *path, char **neighbours)
{
    g_autofree char *name = name_alone(path);
    g_autoptr(GPtrArray) namesakes = g_ptr_array_new();

    for (char **other = neighbours; *other != NULL; other++) {
        g_autofree char *other_name = name_alone(*other);
        if (!g_str_equal(*other, path) && g_str_equal(other_name, name))
            g_ptr_array_add(namesakes, *other);
    }

    g_autofree char *mark =
        namesakes->len > 0 ? qp_file_distinguishing_part(path, namesakes) : NULL;
    return g_strjoin(" — ", name, mark, NULL);
}

static void on_toggled(GtkCheckButton *check)
{
    qp_settings_set(QP_SETTINGS_EDITOR,
                    (QpSetting[]){{"welcome", gtk_check_button_get_active(check)}, {NULL}});
}

static GtkWidget *new_files(void)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  4, "width-request", 220, "hexpand", FALSE, NULL);
    GtkWidget *again =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Show this at the start"), "active",
                     qp_settings_get(QP_SETTINGS_EDITOR, "welcome", TRUE) != 0, "vexpand", TRUE,
                     "valign", GTK_ALIGN_END, NULL);
    g_auto(GStrv) paths = qp_settings_recent_files(QP_SETTINGS_EDITOR);

    gtk_widget_add_css_class(box, "side-panel");
    gtk_box_append(GTK_BOX(box), offer(gtk_button_new_with_label(_("Open…")), "open", NULL));
    gtk_box_append(GTK_BOX(box),
                   offer(gtk_button_new_with_label(_("New Game…")), "new-game", NULL));
    qp_rows_add_heading(box, _("Recent"));
    for (char **path = paths; *path != NULL; path++) {
        g_autofree char *place = g_filename_display_name(*path);
        GtkLabel *label = qp_label_new_line(NULL);
        qp_label_take_text(label, qp_recent_file_label(*path, paths));
        gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_MIDDLE); /* Namesakes differ at the end. */
        gtk_box_append(GTK_BOX(box),
                       offer(g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE,
                                          "tooltip-text", place, NULL),
                             "open-path", g_variant_new_bytestring(*path)));
    }
    if (*paths == NULL)
        gtk_label_set_text(GTK_LABEL(qp_rows_add_note(box, "dim-label")),
                           _("Games and levels that you open will be listed here."));
    g_signal_connect(again, "toggled", G_CALLBACK(on_toggled), NULL);
    gtk_box_append(GTK_BOX(box), again);
    return box;
}

static GtkWidget *add_shelf(GtkWidget *box, const char *heading)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

    qp_rows_add_heading(box, heading);
    gtk_box_append(GTK_BOX(box), grid);
    return grid;
}

static void add_tile(GtkWidget *grid, guint position, const QpLevel *level, const char *name,
                     const char *action)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    QpThumbnail *picture = qp_thumbnail_new(130, 68);
    GtkLabel *label = qp_label_new_line(NULL);

    qp_thumbnail_show(picture, level);
    g_object_set(label, "label", name, "xalign", 0.5, NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(picture));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(label));
    gtk_grid_attach(GTK_GRID(grid),
                    offer(g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL),
                          action, g_variant_new_uint32(position)),
                    (int)position % COLUMNS, (int)position / COLUMNS, 1, 1);
}

static GtkWidget *new_levels(const QpCollection *samples)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *grid = add_shelf(box, _("Start a level of your own"));

    for (guint i = 0; qp_template_at(i) != NULL; i++) {
        const QpTemplate *entry = qp_template_at(i);
        g_autoptr(QpLevel) level = qp_template_new_level(entry, "", entry->grid);
        add_tile(grid, i, level, _(entry->name), "template");
    }
    grid = add_shelf(box, _("Or look into a sample"));
    for (guint i = 0; i < qp_collection_count(samples); i++) {
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpLevel) level = qp_collection_open(samples, i, ignored);
        add_tile(grid, i, level, qp_level_title(level), "sample");
    }
    gtk_widget_set_css_classes(box, (const char *[]){"side-panel", "tiles", NULL});
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "hexpand", TRUE, NULL);
}

void qp_welcome_dialog_show(GtkWindow *parent, const QpCollection *samples)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_box_append(GTK_BOX(row), new_files());
    gtk_box_append(GTK_BOX(row), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(row), new_levels(samples));
    qp_page_dialog_show(parent, _("Welcome to Qipan"), row);
}
