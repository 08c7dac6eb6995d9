#include "ui/forms/definition-preview.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "model/check-definitions.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "play/skill-text.h"
#include "render/layout.h"
#include "render/model-choice.h"
#include "ui/forms/model-preview.h"
#include "ui/forms/theme-colour.h"
#include "widgets/face-view.h"
#include "widgets/long-text.h"
#include "widgets/swatch.h"

#include <string.h>

enum {
    PICTURE_SIZE = 190,
    SIDE_COLOUR = 0x3577dc,
    FARTHEST_SHOWN = 9,
    N_COSTS = 7, /* the last bar also counts all cards that cost more */
};

struct _QpDefinitionPreview {
    GtkBox parent;
    QpSwatch *swatch;
    QpFaceView *face;
    QpModelPreview *model;
    GtkWidget *diagram;
    GtkLabel *words;

    const QpGameType *game_type;
    bool is_deck;
    QpGridKind kind;
    int range, min_range, area;
    bool hollow;
    int by_cost[N_COSTS];
};

G_DEFINE_FINAL_TYPE(QpDefinitionPreview, qp_definition_preview, GTK_TYPE_BOX)

/* Draws a skill's range and area. Its user is in the middle, and aims as far east as it can. */
static void draw_reach(QpDefinitionPreview *self, cairo_t *cr)
{
    int radius = MAX(self->range + self->area, 2);
    QpCell user = {0, 0};
    QpCell aim = {self->range, 0};

    cairo_translate(cr, PICTURE_SIZE / 2.0, PICTURE_SIZE / 2.0);
    cairo_scale(cr, PICTURE_SIZE / (2.0 * radius + 1), PICTURE_SIZE / (2.0 * radius + 1));
    for (QpCell cell = {0, -radius}; cell.y <= radius; cell.y++) {
        for (cell.x = -radius; cell.x <= radius; cell.x++) {
            int from_user = qp_grid_distance(self->kind, user, cell);
            int from_aim = qp_grid_distance(self->kind, aim, cell);
            bool is_hit = from_aim <= self->area && (from_aim > 0 || !self->hollow);
            if (from_user > radius)
                continue;
            for (int corner = 0; corner < qp_grid_directions(self->kind); corner++) {
                vec3s point = qp_vec3_along(qp_layout_centre(self->kind, cell),
                                            qp_layout_corner(self->kind, corner), 0.88F);
                cairo_line_to(cr, point.x, point.z);
            }
            if (is_hit || (from_user <= self->range && from_user >= self->min_range))
                qp_cairo_set_colour(cr, is_hit ? 0x2fbf62 : 0xe8665c, is_hit ? 0.9 : 0.55);
            else
                qp_cairo_set_theme_colour(cr, self->diagram, "window_fg_color", 0.12);
            cairo_fill(cr);
        }
    }
    cairo_arc(cr, 0, 0, 0.3, 0, 2 * G_PI);
    qp_cairo_set_theme_colour(cr, self->diagram, "accent_color", 1);
    cairo_fill(cr);
}

static void draw_number(QpDefinitionPreview *self, cairo_t *cr, const char *text, double x,
                        double y)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->diagram, text);
    int width = 0;

    qp_cairo_set_theme_colour(cr, self->diagram, "window_fg_color", 1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    cairo_move_to(cr, x - width / 2.0, y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void draw_cost_curve(QpDefinitionPreview *self, cairo_t *cr)
{
    const double column = (double)PICTURE_SIZE / N_COSTS;
    const double floor = PICTURE_SIZE - 22;
    int most = 1;
    for (int cost = 0; cost < N_COSTS; cost++)
        most = MAX(most, self->by_cost[cost]);

    for (int cost = 0; cost < N_COSTS; cost++) {
        double height = 2 + (floor - 24) * self->by_cost[cost] / most;
        g_autofree char *label = g_strdup_printf("%d%s", cost, cost == N_COSTS - 1 ? "+" : "");
        g_autofree char *count = g_strdup_printf("×%d", self->by_cost[cost]);
        cairo_rectangle(cr, cost * column + 3, floor - height, column - 6, height);
        qp_cairo_set_theme_colour(cr, self->diagram, "accent_bg_color", 1);
        cairo_fill(cr);
        draw_number(self, cr, label, (cost + 0.5) * column, floor + 3);
        if (self->by_cost[cost] > 0)
            draw_number(self, cr, count, (cost + 0.5) * column, floor - height - 19);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    (QP_DEFINITION_PREVIEW(data)->is_deck ? draw_cost_curve : draw_reach)(data, cr);
}

static char *show_deck(QpDefinitionPreview *self, const QpDeck *deck, const QpIndex *index)
{
    gulong size = (gulong)qp_deck_size(deck);

    memset(self->by_cost, 0, sizeof self->by_cost);
    for (guint i = 0; i < qp_record_n_children(&deck->named.record); i++) {
        const QpDeckEntry *entry = deck->named.record.children->pdata[i];
        int card = qp_index_find(index, &qp_card_type, entry->ref);
        int cost = card >= 0 ? ((const QpCard *)qp_index_get(index, &qp_card_type, card))->cost : 0;
        self->by_cost[CLAMP(cost, 0, N_COSTS - 1)] += CLAMP(entry->count, 0, QP_MAX_DECK);
    }
    if (!qp_game_has(self->game_type, QP_FEATURE_ENERGY))
        return g_strdup_printf(ngettext("%lu in all", "%lu in all", size), size);
    return g_strdup_printf(ngettext("%lu card, by its cost", "%lu cards, by their cost", size),
                           size);
}

static char *add_holders(char *words, const QpDeck *deck, const QpIndex *index)
{
    GString *text = g_string_new(words);

    for (int i = 0; i < qp_index_count(index, &qp_side_type); i++) {
        const QpSide *side = (const QpSide *)qp_index_get(index, &qp_side_type, i);
        g_autofree char *name = qp_caption_for(&side->named);
        if (g_strcmp0(side->deck, deck->named.id) == 0)
            g_string_append_printf(g_string_append_c(text, '\n'), _("%s draws from it."), name);
    }
    g_free(words);
    return g_string_free(text, FALSE);
}

static char *show_skill(QpDefinitionPreview *self, const QpSkill *skill, const QpIndex *index)
{
    self->range = skill->on == QP_ON_USE ? CLAMP(skill->range, 0, FARTHEST_SHOWN) : 0;
    self->area = CLAMP(skill->area, 0, FARTHEST_SHOWN);
    self->min_range = MIN(skill->min_range, self->range);
    self->hollow = skill->hollow;
    return qp_skill_describe(skill, index);
}

static char *show_record(QpDefinitionPreview *self, const QpRecord *record, const QpIndex *index)
{
    if (qp_as_skill(record) != NULL)
        return show_skill(self, qp_as_skill(record), index);
    if (qp_as_deck(record) != NULL)
        return add_holders(show_deck(self, qp_as_deck(record), index), qp_as_deck(record), index);
    if (qp_as_terrain(record) != NULL) {
        qp_swatch_show_terrain(self->swatch, index, qp_as_terrain(record));
        return qp_caption_for_passage(self->game_type, qp_as_terrain(record));
    }
    if (qp_as_include(record) != NULL)
        return g_strdup(_("Its definitions are on the other pages. Remove only stops including it; "
                          "the file stays."));
    if (qp_as_card(record) == NULL)
        return g_strdup("");

    g_autoptr(QpFace) face =
        qp_face_for_card(self->game_type, index, qp_as_card(record), SIDE_COLOUR);
    qp_face_view_show(self->face, face);
    gtk_widget_set_visible(GTK_WIDGET(self->face), TRUE);
    return g_strdup(face->details);
}

static void show_model(QpDefinitionPreview *self, const QpRecord *record, const QpIndex *index)
{
    const QpTerrain *terrain = qp_as_terrain(record);
    g_autoptr(QpModel3d) model = NULL;

    if (terrain != NULL)
        model = qp_model_for_terrain(index, terrain);
    else if (qp_as_card(record) != NULL)
        model = qp_model_for_card(index, qp_as_card(record));
    qp_model_preview_show(self->model, model,
                          terrain != NULL ? qp_terrain_look(index, terrain).colour : SIDE_COLOUR);
}

void qp_definition_preview_show(QpDefinitionPreview *self, const QpLevel *level,
                                const QpIndex *index, const QpRecord *record)
{
    self->kind = qp_level_grid(level).kind;
    self->game_type = qp_game_type_of(level);
    gtk_widget_set_visible(GTK_WIDGET(self->face), FALSE);

    g_autofree char *words = show_record(self, record, index);

    self->is_deck = qp_as_deck(record) != NULL && qp_game_has(self->game_type, QP_FEATURE_ENERGY);
    show_model(self, record, index);
    qp_label_set_text(self->words, words);
    gtk_widget_set_visible(self->diagram, self->is_deck || qp_as_skill(record) != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->swatch), qp_as_terrain(record) != NULL);
    gtk_widget_queue_draw(self->diagram);
}

static void qp_definition_preview_class_init(QpDefinitionPreviewClass *klass)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void qp_definition_preview_init(QpDefinitionPreview *self)
{
    self->swatch = qp_swatch_new(150);
    self->face = qp_face_view_new(310);
    self->model = g_object_new(QP_TYPE_MODEL_PREVIEW, NULL);
    self->diagram = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE,
                                 "content-height", PICTURE_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
    self->words = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "xalign", 0.0, "max-width-chars", 1, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->diagram), draw, self, NULL);
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->model));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->swatch));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->face));
    gtk_box_append(GTK_BOX(self), self->diagram);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->words));
}
