#include "ui/panels/palette-panel.h"

#include "base/i18n.h"
#include "games/editing.h"
#include "play/captions.h"
#include "ui/panels/stamp-list.h"
#include "widgets/swatch.h"

enum {
    LONGEST_UNBROKEN_NAME = 20,
    MOST_NAMED_TERRAINS = 12, /* more would push the pieces out of sight */
};

typedef struct {
    int columns, swatch_size;
    GtkOrientation orientation;
    bool has_frame, has_name;
} Layout;

static const Layout named_layout = {3, 42, GTK_ORIENTATION_VERTICAL, .has_name = true};
static const Layout dense_layout = {5, 32, GTK_ORIENTATION_VERTICAL};
static const Layout side_layout = {2, 14, GTK_ORIENTATION_HORIZONTAL, true, true};

/* One button, and the terrain, side or piece that it stands for. */
typedef struct {
    GtkToggleButton *button;
    QpSwatch *swatch;
    QpRecord *record;
} Item;

struct _QpPalettePanel {
    GtkBox parent;
    GtkGrid *terrain_grid, *side_grid, *piece_grid;
    QpStampList *stamps;

    QpEditorContext *context;
    QpLevel *shown;
    QpIndex *index;
    char *shown_side;
    GArray *items;
    guint cursor;      /* the item that was chosen last */
    guint first_piece; /* Pieces come last, since they change with the side. */
};

G_DEFINE_FINAL_TYPE(QpPalettePanel, qp_palette_panel, GTK_TYPE_BOX)

static void choose(QpPalettePanel *self, guint index)
{
    self->cursor = index;

    /* Choosing a side replaces the items. */
    g_autoptr(QpRecord) record = qp_record_ref(g_array_index(self->items, Item, index).record);
    if (record->type == &qp_terrain_type)
        qp_editor_context_choose_terrain(self->context, qp_record_id(record));
    else if (record->type == &qp_side_type)
        qp_editor_context_choose_side(self->context, qp_record_id(record));
    else
        qp_editor_context_choose_prototype(self->context, record);
}

static void on_item_clicked(QpPalettePanel *self, GtkToggleButton *button)
{
    guint index = 0;
    while (g_array_index(self->items, Item, index).button != button)
        index++;
    choose(self, index);
}

static void choose_number(GSimpleAction *action, GVariant *number, gpointer palette)
{
    QpPalettePanel *self = palette;
    guint index = (guint)g_variant_get_int32(number) - 1;

    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && index < self->items->len)
        choose(self, index);
}

static void choose_next(GSimpleAction *action, GVariant *step, gpointer palette)
{
    QpPalettePanel *self = palette;
    guint count = self->items->len;

    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && count > 0)
        choose(self, (self->cursor + count + (guint)g_variant_get_int32(step)) % count);
}

static void clear_item(gpointer data)
{
    Item *item = data;
    GtkWidget *button = GTK_WIDGET(item->button);
    gtk_grid_remove(GTK_GRID(gtk_widget_get_parent(button)), button);
    qp_record_unref(item->record);
}

static const Layout *layout_of(QpPalettePanel *self, const GtkGrid *grid)
{
    if (grid == self->terrain_grid &&
        qp_index_count(self->index, &qp_terrain_type) > MOST_NAMED_TERRAINS)
        return &dense_layout;
    return grid == self->side_grid ? &side_layout : &named_layout;
}

static QpSwatch *add_item(QpPalettePanel *self, GtkGrid *grid, int position, const QpRecord *record,
                          const char *name, const char *detail)
{
    const Layout *layout = layout_of(self, grid);
    g_autofree char *tooltip = g_strchomp(g_strdup_printf("%s\n%s", name, detail));
    GtkWidget *box = gtk_box_new(layout->orientation, layout->has_frame ? 6 : 2);
    QpSwatch *swatch = qp_swatch_new(layout->swatch_size);
    Item item = {
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", layout->has_frame,
                     "focus-on-click", FALSE, "tooltip-text", tooltip, NULL),
        swatch,
        qp_record_ref(record),
    };

    /* An ordinary word widens its column a little, but a long one must not widen the window. */
    PangoWrapMode wrap =
        strlen(name) > LONGEST_UNBROKEN_NAME ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD;

    gtk_box_append(GTK_BOX(box), GTK_WIDGET(swatch));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", 1, "hexpand", TRUE, "wrap", !layout->has_frame,
                                "wrap-mode", wrap, "lines", layout->has_frame ? 1 : 2, "justify",
                                GTK_JUSTIFY_CENTER, "visible", layout->has_name, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(item.button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    g_signal_connect_swapped(item.button, "clicked", G_CALLBACK(on_item_clicked), self);
    gtk_grid_attach(grid, GTK_WIDGET(item.button), position % layout->columns,
                    position / layout->columns, 1, 1);
    g_array_append_val(self->items, item);
    return swatch;
}

static void add_terrains(QpPalettePanel *self)
{
    for (int i = 0; i < qp_index_count(self->index, &qp_terrain_type); i++) {
        const QpTerrain *terrain =
            (const QpTerrain *)qp_index_get(self->index, &qp_terrain_type, i);
        g_autofree char *name = qp_caption_for(&terrain->named);
        g_autofree char *passage = qp_caption_for_passage(qp_game_type_of(self->shown), terrain);
        qp_swatch_show_terrain(
            add_item(self, self->terrain_grid, i, &terrain->named.record, name, passage),
            qp_terrain_look(self->index, terrain));
    }
}

static void add_sides(QpPalettePanel *self)
{
    for (int i = 0; i < qp_index_count(self->index, &qp_side_type); i++) {
        const QpSide *side = (const QpSide *)qp_index_get(self->index, &qp_side_type, i);
        g_autofree char *name = qp_caption_for(&side->named);
        qp_swatch_show_colour(add_item(self, self->side_grid, i, &side->named.record, name,
                                       _("place units for this side")),
                              qp_side_colour(side, i));
    }
}

static void show_pieces(QpPalettePanel *self)
{
    g_autoptr(GPtrArray) prototypes = qp_record_array_new();
    bool has_sides = false;

    qp_list_placeable(self->shown, self->shown_side, prototypes);

    for (guint i = 0; i < prototypes->len; i++) {
        QpPiece piece = qp_piece_from_record(prototypes->pdata[i], self->index);
        g_autofree char *name = qp_caption_for_piece(self->index, piece);
        g_autofree char *detail = qp_caption_for_piece_detail(self->index, piece, NULL);
        if (self->first_piece + i == self->items->len)
            add_item(self, self->piece_grid, (int)i, prototypes->pdata[i], name, detail);

        /* Another side offers the same pieces. Their buttons stay, or a quick click would miss. */
        Item *item = &g_array_index(self->items, Item, self->first_piece + i);
        qp_record_unref(item->record);
        item->record = qp_record_ref(prototypes->pdata[i]);
        qp_swatch_show_piece(item->swatch, self->index, prototypes->pdata[i]);
        has_sides |= piece.side >= 0;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->side_grid), has_sides);
}

static void rebuild(QpPalettePanel *self, const QpLevel *level)
{
    g_clear_pointer(&self->shown, qp_level_free);
    g_clear_pointer(&self->index, qp_index_free);
    self->shown = qp_level_copy(level);
    self->index = qp_index_new(level);
    g_array_set_size(self->items, 0);
    add_terrains(self);
    add_sides(self);
    self->first_piece = self->items->len;
}

static bool is_chosen(QpPalettePanel *self, const QpRecord *record)
{
    const QpBrush *brush = qp_editor_context_brush(self->context);
    const QpTool *tool = qp_editor_context_tool(self->context);

    if (record->type == &qp_terrain_type)
        return tool->paints && g_strcmp0(qp_record_id(record), brush->terrain) == 0;
    if (record->type == &qp_side_type)
        return g_strcmp0(qp_record_id(record), qp_editor_context_side(self->context)) == 0;
    return tool == &qp_place_tool && brush->prototype != NULL &&
           qp_record_equal(record, brush->prototype);
}

static void on_context_changed(QpPalettePanel *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL || qp_editor_context_in_stroke(self->context))
        return;

    bool outdated = self->shown == NULL || !qp_level_same_names(self->shown, level);
    if (outdated)
        rebuild(self, level);
    if (outdated || g_strcmp0(self->shown_side, qp_editor_context_side(self->context)) != 0) {
        g_free(self->shown_side);
        self->shown_side = g_strdup(qp_editor_context_side(self->context));
        show_pieces(self);
    }
    for (guint i = 0; i < self->items->len; i++) {
        const Item *item = &g_array_index(self->items, Item, i);
        gtk_toggle_button_set_active(item->button, is_chosen(self, item->record));
    }
}

static void dispose(GObject *object)
{
    QpPalettePanel *self = QP_PALETTE_PANEL(object);
    g_clear_pointer(&self->items, g_array_unref);
    g_clear_pointer(&self->shown, qp_level_free);
    g_clear_pointer(&self->index, qp_index_free);
    g_clear_pointer(&self->shown_side, g_free);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_palette_panel_parent_class)->dispose(object);
}

static void qp_palette_panel_class_init(QpPalettePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(QP_TYPE_STAMP_LIST);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/panels/palette-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPalettePanel, terrain_grid);
    gtk_widget_class_bind_template_child(widget_class, QpPalettePanel, side_grid);
    gtk_widget_class_bind_template_child(widget_class, QpPalettePanel, piece_grid);
    gtk_widget_class_bind_template_child(widget_class, QpPalettePanel, stamps);
}

static void qp_palette_panel_init(QpPalettePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(self->items, clear_item);
}

void qp_palette_panel_follow(QpPalettePanel *self, QpEditorContext *context)
{
    static const GActionEntry actions[] = {{"supply", choose_number, "i"},
                                           {"next-supply", choose_next, "i"}};

    g_action_map_add_action_entries(G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(self))), actions,
                                    G_N_ELEMENTS(actions), self);
    self->context = g_object_ref(context);
    qp_stamp_list_follow(self->stamps, context);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
}
