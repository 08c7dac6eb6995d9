#include "home.h"

#include "base/habits.h"
#include "base/i18n.h"
#include "formats/image-file.h"
#include "play/captions.h"
#include "play/samples.h"
#include "play/thumbnail.h"
#include "shelf.h"

enum {
    COVER_WIDTH = 200,
    COVER_HEIGHT = 150,
    MOST_IN_A_ROW = 5,
};

typedef struct {
    GtkBox *page;
    QpProgress *progress;
    GtkWidget *first; /* of the tiles */
} Home;

/* An overlay takes no size from what lies over it. */
static GtkWidget *new_cover(const QpCollection *game)
{
    g_autofree char *path = qp_collection_cover(game);
    g_autoptr(GdkPixbuf) image =
        path != NULL ? qp_image_file_load(path, 2 * COVER_WIDTH, NULL) : NULL;
    QpThumbnail *thumbnail = qp_thumbnail_new(COVER_WIDTH, COVER_HEIGHT);
    GtkWidget *frame =
        g_object_new(GTK_TYPE_OVERLAY, "child", thumbnail, "overflow", GTK_OVERFLOW_HIDDEN,
                     "css-classes", (const char *[]){"cover", NULL}, NULL);

    if (image != NULL) {
        GtkWidget *picture = gtk_picture_new_for_pixbuf(image);
        gtk_picture_set_content_fit(GTK_PICTURE(picture), GTK_CONTENT_FIT_COVER);
        gtk_overlay_add_overlay(GTK_OVERLAY(frame), picture);
    } else {
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpLevel) level = qp_collection_open_numbered(game, 1, ignored);
        qp_thumbnail_show(thumbnail, level);
    }
    return frame;
}

static char *describe_progress(const QpCollection *game, const QpProgress *progress)
{
    const char *id = qp_collection_about(game)->id;
    const char *at_hand = qp_progress_level_at_hand(progress, id);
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
static void add_tile(Home *home, GtkFlowBox *tiles, const char *path)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpCollection) game =
        path != NULL ? qp_collection_load(path, ignored) : qp_samples_load();
    if (game == NULL)
        return;

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkLabel *title = qp_label_new_line("heading");
    GtkLabel *note = qp_label_new_line("dim-label");
    qp_label_take_text(title, qp_caption_for_collection(game, path));
    qp_label_take_text(note, describe_progress(game, home->progress));
    gtk_label_set_max_width_chars(title, 1);
    gtk_label_set_max_width_chars(note, 1);
    gtk_box_append(GTK_BOX(box), new_cover(game));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(title));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(note));

    GtkWidget *tile =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "halign", GTK_ALIGN_START, "css-classes",
                     (const char *[]){"flat", "game-tile", NULL}, NULL);
    if (path != NULL)
        gtk_actionable_set_action_target(GTK_ACTIONABLE(tile), "^ay", path);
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

GtkWidget *qp_home_new(QpProgress *progress)
{
    g_auto(GStrv) recent = qp_habits_recent_files(QP_HABITS_PLAYER);
    g_auto(GStrv) installed = qp_shelf_list_installed();
    Home home = {g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "css-classes",
                              (const char *[]){"story-page", NULL}, NULL),
                 progress};

    GtkFlowBox *tiles = recent[0] != NULL ? add_section(&home, _("Recent")) : NULL;
    for (int i = 0; recent[i] != NULL && i < MOST_IN_A_ROW; i++)
        add_tile(&home, tiles, recent[i]);
    tiles = add_section(&home, _("Games"));
    for (char **path = installed; *path != NULL; path++)
        add_tile(&home, tiles, *path);
    add_tile(&home, tiles, NULL);

    GtkWidget *page = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", home.page,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    g_signal_connect_swapped(page, "map", G_CALLBACK(gtk_widget_grab_focus), home.first);
    return page;
}
