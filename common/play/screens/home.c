#include "play/screens/home.h"

#include "base/i18n.h"
#include "base/settings.h"
#include "play/captions.h"
#include "play/installed-games.h"
#include "play/samples.h"
#include "play/screens/parts.h"

enum {
    COVER_WIDTH = 208,
    LOGO_SIZE = 64,
    MAX_TILES_IN_A_ROW = 5,
};

static char *describe_progress(const QpCollection *collection, const QpProgress *progress)
{
    const char *id = qp_collection_metadata(collection)->id;
    const char *current = qp_progress_current_level(progress, id);
    guint count = qp_collection_count(collection);
    guint won = 0;

    for (guint i = 0; i < count; i++) {
        g_autofree char *key = qp_collection_key_of(collection, i);
        if (g_strcmp0(key, current) == 0)
            return g_strdup_printf(_("Go on with level %u"), i + 1);
        won += qp_progress_get(progress, id, key).is_done;
    }
    return won > 0 ? g_strdup_printf(_("%u of %u won"), won, count)
                   : g_strdup_printf(ngettext("%u level", "%u levels", count), count);
}

/* `path` is NULL for the samples. */
static void add_tile(QpHome *self, QpNode *grid, const QpProgress *progress, const char *path,
                     bool shows_path)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpCollection) collection =
        path != NULL ? qp_collection_load(path, ignored) : qp_samples_load();
    if (collection == NULL)
        return;

    g_autofree char *title = qp_caption_for_collection(collection, path);
    g_autofree char *note = describe_progress(collection, progress);
    g_autofree char *tooltip = shows_path ? g_filename_display_name(path) : NULL;
    QpNode button = qp_button_for(QP_COMMAND_OPEN_GAME, true);

    button.index = button.command.index = (int)self->paths->len;
    button.style = "flat game-tile";
    button.tooltip = tooltip;
    button.takes_focus = true;
    button.placement.across = QP_ALIGN_START;
    g_ptr_array_add(self->paths, g_strdup(path));

    QpNode *tile = qp_node_add(qp_node_add(grid, button),
                               (QpNode){QP_NODE_BOX, "tile", .style = "tile", QP_COLUMN});
    qp_node_add(tile, qp_cover_picture(collection, COVER_WIDTH));
    qp_node_add(tile, qp_one_line_text("title", "heading", title));
    qp_node_add(tile, qp_one_line_text("note", "note", note));
}

static QpNode *add_section(QpNode *column, int index, const char *title)
{
    QpNode heading = qp_one_line_text("section_title", "section-title", title);

    heading.index = index;
    qp_node_add(column, heading);
    return qp_node_add(column, (QpNode){QP_NODE_GRID, "tiles", index, QP_PLACED(START, FILL),
                                        .grid.max_columns = MAX_TILES_IN_A_ROW});
}

static void add_masthead(QpNode *column)
{
    QpNode *box = qp_node_add(column, (QpNode){QP_NODE_BOX, "masthead", .style = "masthead"});

    qp_node_add(box, (QpNode){QP_NODE_PICTURE, "logo", .icon = "org.qipan.Player",
                              .picture = {QP_PICTURE_OF_ICON, LOGO_SIZE, LOGO_SIZE}});
    qp_node_add(box, (QpNode){QP_NODE_TEXT, "name", .text = "Qipan"});
}

QpHome *qp_home_new(const QpProgress *progress)
{
    g_auto(GStrv) recent = qp_settings_recent_files(QP_SETTINGS_PLAYER);
    g_auto(GStrv) installed = qp_installed_games_list();
    QpHome *self = g_new(QpHome, 1);

    self->paths = g_ptr_array_new_with_free_func(g_free);
    self->page = qp_node_new((QpNode){QP_NODE_SCROLL, "home", .style = "home"});

    QpNode *column =
        qp_node_add(self->page, (QpNode){QP_NODE_BOX, "games", .style = "story-page games",
                                         QP_PLACED(CENTRE, CENTRE), QP_COLUMN});
    add_masthead(column);

    QpNode *grid = recent[0] != NULL ? add_section(column, 0, _("Recent")) : NULL;
    for (int i = 0; recent[i] != NULL && i < MAX_TILES_IN_A_ROW; i++)
        add_tile(self, grid, progress, recent[i], true);
    grid = add_section(column, 1, _("Games"));
    for (char **path = installed; *path != NULL; path++)
        add_tile(self, grid, progress, *path, false);
    add_tile(self, grid, progress, NULL, false);
    return self;
}

void qp_home_free(QpHome *self)
{
    qp_node_unref(self->page);
    g_ptr_array_unref(self->paths);
    g_free(self);
}
