#include "home.h"

#include "base/i18n.h"
#include "base/settings.h"
#include "play/captions.h"
#include "play/samples.h"
#include "widgets/cover.h"
#include "widgets/labels.h"

#include "installed-games.h"

enum {
    COVER_WIDTH = 208,
    COVER_HEIGHT = 156,
    MOST_IN_A_ROW = 5,
};

typedef struct {
    GtkBox *page;
    QpProgress *progress;
    GtkWidget *first; /* of the tiles */
} Home;

static char *describe_progress(const QpCollection *game, const QpProgress *progress)
{
    const char *id = qp_collection_metadata(game)->id;
    const char *at_hand = qp_progress_current_level(progress, id);
    guint count = qp_collection_count(game);
    guint won = 0;

    for (guint i = 0; i < count; i++) {
        g_autofree char *key = qp_collection_key_of(game, i);
        if (g_strcmp0(key, at_hand) == 0)
            return g_strdup_printf(_("Go on with level %u"), i + 1);
        won += qp_progress_get(progress, id, key).is_done;
    }
    return won > 0 ? g_strdup_printf(_("%u of %u won"), won, count)
                   : g_strdup_printf(ngettext("%u level", "%u levels", count), count);
}

/* `path` is NULL for the samples. A file that no longer opens gets no tile. */
static void add_tile(Home *home, GtkFlowBox *tiles, const char *path, bool tells_path)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpCollection) game =
        path != NULL ? qp_collection_load(path, ignored) : qp_samples_load();
    if (game == NULL)
        return;

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    QpCover *cover = g_object_new(QP_TYPE_COVER, "width-request", COVER_WIDTH, "height-request",
                                  COVER_HEIGHT, NULL);
    GtkLabel *title = qp_label_new_line("heading");
    GtkLabel *note = qp_label_new_line("dim-label");
    qp_label_take_text(title, qp_caption_for_collection(game, path));
    qp_label_take_text(note, describe_progress(game, home->progress));
    gtk_label_set_max_width_chars(title, 1);
    gtk_label_set_max_width_chars(note, 1);
    qp_cover_show(cover, game, 2 * COVER_WIDTH);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(cover));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(title));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(note));

    GtkWidget *tile =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "halign", GTK_ALIGN_START, "css-classes",
                     (const char *[]){"flat", "game-tile", NULL}, NULL);
    if (path != NULL) {
        g_autofree char *name = g_filename_display_name(path);
        gtk_widget_set_tooltip_text(tile, tells_path ? name : NULL);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(tile), "^ay", path);
    }
    gtk_actionable_set_action_name(GTK_ACTIONABLE(tile),
                                   path != NULL ? "player.open-path" : "player.samples");
    gtk_flow_box_append(
        tiles, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", tile, "focusable", FALSE, NULL));
    home->first = home->first != NULL ? home->first : tile;
}

static GtkFlowBox *add_section(Home *home, const char *title)
{
    GtkLabel *heading = qp_label_new_line("section-title");
    GtkFlowBox *tiles =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "max-children-per-line", MOST_IN_A_ROW, "halign", GTK_ALIGN_START, NULL);

    gtk_label_set_text(heading, title);
    gtk_box_append(home->page, GTK_WIDGET(heading));
    gtk_box_append(home->page, GTK_WIDGET(tiles));
    return tiles;
}

static GtkWidget *new_masthead(void)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 14, "css-classes",
                                  (const char *[]){"masthead", NULL}, NULL);

    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_IMAGE, "icon-name", "org.qipan.Player",
                                              "pixel-size", 64, NULL));
    gtk_box_append(GTK_BOX(box), gtk_label_new("Qipan"));
    return box;
}

GtkWidget *qp_home_new(QpProgress *progress)
{
    g_auto(GStrv) recent = qp_settings_recent_files(QP_SETTINGS_PLAYER);
    g_auto(GStrv) installed = qp_installed_games_list();
    Home home = {g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "css-classes",
                              (const char *[]){"story-page", NULL}, NULL),
                 progress};

    gtk_box_append(home.page, new_masthead());
    GtkFlowBox *tiles = recent[0] != NULL ? add_section(&home, _("Recent")) : NULL;
    for (int i = 0; recent[i] != NULL && i < MOST_IN_A_ROW; i++)
        add_tile(&home, tiles, recent[i], true);
    tiles = add_section(&home, _("Games"));
    for (char **path = installed; *path != NULL; path++)
        add_tile(&home, tiles, *path, false);
    add_tile(&home, tiles, NULL, false);

    GtkWidget *page = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", home.page,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    gtk_widget_add_css_class(page, "home");
    g_signal_connect_swapped(page, "map", G_CALLBACK(gtk_widget_grab_focus), home.first);
    return page;
}
