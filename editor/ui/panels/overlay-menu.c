#include "ui/panels/overlay-menu.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "ui/forms/rows.h"

/* A view is named "" for none, by a side's id for its threat, or by this, which is no valid id. */
#define DEAD_CELLS "#dead"

typedef struct {
    QpEditorContext *context;
    QpCanvasOverlay *overlay;
    GtkWidget *button;
    GAction *action;
} Menu;

/* Returns the names of the views that the current level has. The array does not own them. */
static GPtrArray *list_overlays(const Menu *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    GPtrArray *views = g_ptr_array_new();

    g_ptr_array_add(views, (gpointer) "");
    for (guint i = 0; qp_overlay_is_offered(level, QP_OVERLAY_THREAT) &&
                      i < qp_level_count(level, QP_SECTION_SIDES);
         i++)
        g_ptr_array_add(views, (gpointer)qp_record_id(qp_level_get(level, QP_SECTION_SIDES, i)));
    if (qp_overlay_is_offered(level, QP_OVERLAY_DEAD_CELLS))
        g_ptr_array_add(views, (gpointer)DEAD_CELLS);
    return views;
}

/* Returns the position of the chosen view, or 0 if the level does not have it. */
static guint position_in(const Menu *self, GPtrArray *views)
{
    g_autoptr(GVariant) state = g_action_get_state(self->action);
    guint position = 0;

    g_ptr_array_find_with_equal_func(views, g_variant_get_string(state, NULL), g_str_equal,
                                     &position);
    return position;
}

static char *label_for(const Menu *self, const char *view)
{
    const QpRecord *side =
        qp_level_find(qp_editor_context_level(self->context), &qp_side_type, view);
    g_autofree char *name = side != NULL ? qp_caption_for((const QpNamed *)side) : NULL;

    if (side != NULL)
        return g_strdup_printf(_("Where %s can move or attack"), name);
    return g_strdup(*view == '\0' ? _("Just the board") : _("Dead cells, which lead to no goal"));
}

static void show_state(GtkWidget *button)
{
    const Menu *self = g_object_get_data(G_OBJECT(button), "menu");
    g_autoptr(GPtrArray) views = list_overlays(self);

    gtk_widget_set_visible(button, views->len > 1);
    if (position_in(self, views) > 0)
        gtk_widget_add_css_class(button, "overlay-shown");
    else
        gtk_widget_remove_css_class(button, "overlay-shown");
}

static void choose(GSimpleAction *action, GVariant *name, gpointer data)
{
    const Menu *self = data;
    const char *view = g_variant_get_string(name, NULL);
    g_autofree char *label = label_for(self, view);
    QpOverlayQuery query = {QP_OVERLAY_THREAT, .side = g_quark_from_string(view)};

    if (*view == '\0' || g_str_equal(view, DEAD_CELLS))
        query.kind = *view == '\0' ? QP_OVERLAY_NONE : QP_OVERLAY_DEAD_CELLS;
    g_simple_action_set_state(action, name);
    if (qp_editor_context_selected_piece(self->context) >= 0)
        qp_editor_context_select(self->context, QP_NO_CELL);
    qp_canvas_overlay_choose(self->overlay, query);
    qp_editor_context_show_notice(self->context, label);
    show_state(self->button);
}

static void choose_next(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const Menu *self = data;
    g_autoptr(GPtrArray) views = list_overlays(self);

    if (gtk_widget_get_mapped(self->button))
        g_action_activate(
            self->action,
            g_variant_new_string(views->pdata[(position_in(self, views) + 1) % views->len]));
}

static void fill(GtkMenuButton *button, gpointer data)
{
    GMenu *menu = G_MENU(gtk_menu_button_get_menu_model(button));
    g_autoptr(GPtrArray) views = list_overlays(data);

    g_menu_remove_all(menu);
    for (guint i = 0; i < views->len; i++) {
        g_autofree char *label = label_for(data, views->pdata[i]);
        qp_menu_add(menu, label, "win.view", g_variant_new_string(views->pdata[i]));
    }
}

GtkWidget *qp_overlay_menu_new(GActionMap *window, QpEditorContext *context,
                               QpCanvasOverlay *overlay)
{
    static const GActionEntry actions[] = {{"view", choose, "s", "''"}, {"next-view", choose_next}};
    g_autoptr(GMenu) model = g_menu_new();
    Menu *self = g_new(Menu, 1);

    g_action_map_add_action_entries(window, actions, G_N_ELEMENTS(actions), self);
    *self = (Menu){context, overlay,
                   g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "qipan-view-symbolic",
                                "tooltip-text", _("Views of the rules (H)"), "focus-on-click",
                                FALSE, "menu-model", model, NULL),
                   g_action_map_lookup_action(window, "view")};
    g_object_set_data_full(G_OBJECT(self->button), "menu", self, g_free);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->button), fill, self, NULL);
    qp_editor_context_subscribe(context, QP_CHANGE_GAME_TYPE | QP_CHANGE_SIDES,
                                G_CALLBACK(show_state), self->button);
    return self->button;
}
