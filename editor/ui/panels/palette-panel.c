#include "ui/panels/palette-panel.h"

#include "base/i18n.h"
#include "games/editing.h"
#include "play/captions.h"
#include "tools/record-list.h"
#include "ui/panels/height-palette.h"
#include "ui/panels/palette-tile.h"
#include "ui/panels/stamp-list.h"
#include "widgets/swatch.h"

enum {
    MAX_NAMED_TERRAINS = 12, /* more would push the pieces out of sight */
};

/* In the order that the number keys count them. */
typedef enum {
    TERRAINS,
    SIDES,
    PIECES,
    N_SECTIONS,
} SectionKind;

typedef struct {
    int swatch_size;
    QpPaletteLayout layout;
} Style;

static const Style named_style = {42, QP_PALETTE_NAME_BELOW};
static const Style dense_style = {32, QP_PALETTE_NO_NAME};
static const Style side_style = {14, QP_PALETTE_NAME_BESIDE};

typedef struct {
    QpPalettePanel *panel;
    GtkFlowBox *grid;
    GListStore *records;
    const Style *style;
} Section;

struct _QpPalettePanel {
    GtkBox parent;
    GtkFlowBox *terrain_grid, *side_grid, *piece_grid;
    QpStampList *stamps;

    QpEditorContext *context;
    Section sections[N_SECTIONS];
    guint cursor; /* the tile that was chosen last, counted through all sections */
};

G_DEFINE_FINAL_TYPE(QpPalettePanel, qp_palette_panel, GTK_TYPE_BOX)

static guint count_records(const Section *section)
{
    return g_list_model_get_n_items(G_LIST_MODEL(section->records));
}

static bool is_chosen(QpPalettePanel *self, const QpRecord *record)
{
    const QpBrush *brush = qp_editor_context_brush(self->context);
    const QpTool *tool = qp_editor_context_tool(self->context);

    if (record->type == &qp_terrain_type)
        return tool->paints && !brush->heights.is_on &&
               g_strcmp0(qp_record_id(record), brush->terrain) == 0;
    if (record->type == &qp_side_type)
        return g_strcmp0(qp_record_id(record), qp_editor_context_side(self->context)) == 0;
    return tool == &qp_place_tool && brush->prototype != NULL &&
           qp_record_equal(record, brush->prototype);
}

static void mark_chosen_tiles(QpPalettePanel *self)
{
    for (const Section *section = self->sections; section < self->sections + N_SECTIONS;
         section++) {
        for (guint i = 0; i < count_records(section); i++) {
            g_autoptr(QpListItem) item = g_list_model_get_item(G_LIST_MODEL(section->records), i);
            qp_palette_tile_set_chosen(qp_palette_grid_tile_at(section->grid, i),
                                       is_chosen(self, qp_record_list_item_record(item)));
        }
    }
}

/* `number` counts tiles through all sections from 0. Does nothing if there are too few. */
static void choose(QpPalettePanel *self, guint number)
{
    const Section *section = self->sections;
    guint position = number;

    while (section < self->sections + N_SECTIONS && position >= count_records(section))
        position -= count_records(section++);
    if (section == self->sections + N_SECTIONS)
        return;

    /* Choosing a side updates the lists, so the record needs a reference of its own. */
    g_autoptr(QpListItem) item = g_list_model_get_item(G_LIST_MODEL(section->records), position);
    g_autoptr(QpRecord) record = qp_record_ref(qp_record_list_item_record(item));
    self->cursor = number;
    if (section == &self->sections[TERRAINS])
        qp_editor_context_choose_terrain(self->context, qp_record_id(record));
    else if (section == &self->sections[SIDES])
        qp_editor_context_choose_side(self->context, qp_record_id(record));
    else
        qp_editor_context_choose_prototype(self->context, record);
}

static void on_tile_chosen(const Section *section, GtkFlowBoxChild *tile)
{
    guint number = (guint)gtk_flow_box_child_get_index(tile);

    for (const Section *earlier = section->panel->sections; earlier < section; earlier++)
        number += count_records(earlier);
    choose(section->panel, number);
}

static void choose_number(GSimpleAction *action, GVariant *number, gpointer panel)
{
    if (gtk_widget_get_mapped(panel))
        choose(panel, (guint)g_variant_get_int32(number) - 1);
}

static void choose_next(GSimpleAction *action, GVariant *step, gpointer panel)
{
    QpPalettePanel *self = panel;
    guint count = 0;

    for (int i = 0; i < N_SECTIONS; i++)
        count += count_records(&self->sections[i]);
    if (gtk_widget_get_mapped(panel) && count > 0)
        choose(self, (self->cursor + count + (guint)g_variant_get_int32(step)) % count);
}

static void show_tile(QpPaletteTile *tile, QpListItem *item)
{
    const Section *section = g_object_get_data(G_OBJECT(tile), "section");
    QpEditorContext *context = section->panel->context;
    const QpIndex *index = qp_editor_context_index(context);
    const QpRecord *record = qp_record_list_item_record(item);
    QpSwatch *swatch = QP_SWATCH(qp_palette_tile_picture(tile));
    g_autofree char *name = NULL;
    g_autofree char *detail = NULL;

    if (qp_as_terrain(record) != NULL) {
        name = qp_caption_for(&qp_as_terrain(record)->named);
        detail = qp_caption_for_passage(qp_game_type_of(qp_editor_context_level(context)),
                                        qp_as_terrain(record));
        qp_swatch_show_terrain(swatch, index, qp_as_terrain(record));
    } else if (qp_as_side(record) != NULL) {
        name = qp_caption_for(&qp_as_side(record)->named);
        detail = g_strdup(_("place units for this side"));
        qp_swatch_show_colour(
            swatch, qp_side_colour(qp_as_side(record),
                                   qp_index_find(index, &qp_side_type, qp_record_id(record))));
    } else {
        QpPiece piece = qp_piece_from_record(record, index);
        name = qp_caption_for_piece(index, piece);
        detail = qp_caption_for_piece_detail(index, piece, NULL);
        qp_swatch_show_piece(swatch, index, record);
    }
    qp_palette_tile_set_text(tile, name, detail);
}

static GtkWidget *new_tile(gpointer item, gpointer data)
{
    Section *section = data;
    QpPaletteTile *tile = qp_palette_tile_new(
        GTK_WIDGET(qp_swatch_new(section->style->swatch_size)), section->style->layout);

    g_object_set_data(G_OBJECT(tile), "section", section);
    g_signal_connect_swapped(tile, "chosen", G_CALLBACK(on_tile_chosen), section);
    qp_list_item_follow(item, G_CALLBACK(show_tile), tile);
    return GTK_WIDGET(tile);
}

/* A new style needs new tiles, so it empties the section. */
static void set_style(Section *section, const Style *style)
{
    if (style == section->style)
        return;
    section->style = style;
    g_list_store_remove_all(section->records);
    qp_palette_grid_set_layout(section->grid, style->layout);
}

static void list_from_index(Section *section, const QpIndex *index, const QpRecordType *type)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();

    for (int i = 0; i < qp_index_count(index, type); i++)
        g_ptr_array_add(records, (gpointer)qp_index_record(index, type, i));
    qp_record_list_set(section->records, records);
}

static void list_pieces(QpPalettePanel *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    g_autoptr(GPtrArray) prototypes = qp_record_array_new();
    bool has_sides = false;

    qp_list_placeable(level, qp_editor_context_side(self->context), prototypes);
    for (guint i = 0; i < prototypes->len; i++)
        has_sides |= qp_record_reference(prototypes->pdata[i], &qp_side_type) != NULL;
    qp_record_list_set(self->sections[PIECES].records, prototypes);
    gtk_widget_set_visible(GTK_WIDGET(self->side_grid), has_sides);
}

static void on_context_changed(QpPalettePanel *self, QpChanges changes)
{
    const QpIndex *index = qp_editor_context_index(self->context);

    if (changes & (QP_CHANGE_DEFINITIONS | QP_CHANGE_GAME_TYPE)) {
        bool is_dense = qp_index_count(index, &qp_terrain_type) > MAX_NAMED_TERRAINS;
        set_style(&self->sections[TERRAINS], is_dense ? &dense_style : &named_style);
        list_from_index(&self->sections[TERRAINS], index, &qp_terrain_type);
    }
    if (changes & QP_CHANGE_SIDES)
        list_from_index(&self->sections[SIDES], index, &qp_side_type);
    if (changes &
        (QP_CHANGE_DEFINITIONS | QP_CHANGE_GAME_TYPE | QP_CHANGE_SIDES | QP_CHANGE_CHOSEN_SIDE))
        list_pieces(self);
    mark_chosen_tiles(self);
}

static void finalize(GObject *object)
{
    QpPalettePanel *self = QP_PALETTE_PANEL(object);

    for (int i = 0; i < N_SECTIONS; i++)
        g_object_unref(self->sections[i].records);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_palette_panel_parent_class)->finalize(object);
}

static void qp_palette_panel_class_init(QpPalettePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_type_ensure(QP_TYPE_STAMP_LIST);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/panels/palette-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPalettePanel, terrain_grid);
    gtk_widget_class_bind_template_child(widget_class, QpPalettePanel, side_grid);
    gtk_widget_class_bind_template_child(widget_class, QpPalettePanel, piece_grid);
    gtk_widget_class_bind_template_child(widget_class, QpPalettePanel, stamps);
}

static void init_section(QpPalettePanel *self, SectionKind kind, GtkFlowBox *grid,
                         const Style *style)
{
    Section *section = &self->sections[kind];

    *section = (Section){self, grid, g_list_store_new(QP_TYPE_LIST_ITEM)};
    set_style(section, style);
    gtk_flow_box_bind_model(grid, G_LIST_MODEL(section->records), new_tile, section, NULL);
}

static void qp_palette_panel_init(QpPalettePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    init_section(self, TERRAINS, self->terrain_grid, &named_style);
    init_section(self, SIDES, self->side_grid, &side_style);
    init_section(self, PIECES, self->piece_grid, &named_style);
}

void qp_palette_panel_follow(QpPalettePanel *self, QpEditorContext *context)
{
    static const GActionEntry actions[] = {{"palette-item", choose_number, "i"},
                                           {"next-palette-item", choose_next, "i"}};

    g_action_map_add_action_entries(G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(self))), actions,
                                    G_N_ELEMENTS(actions), self);
    self->context = g_object_ref(context);
    qp_height_palette_prepend_to(GTK_BOX(self), context);
    qp_stamp_list_follow(self->stamps, context);
    qp_editor_context_subscribe(context,
                                QP_CHANGE_DEFINITIONS | QP_CHANGE_GAME_TYPE | QP_CHANGE_SIDES |
                                    QP_CHANGE_CHOSEN_SIDE | QP_CHANGE_TOOL | QP_CHANGE_BRUSH |
                                    QP_CHANGES_AFTER_STROKE,
                                G_CALLBACK(on_context_changed), self);
}
