#include "widgets/unit-panel.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "render/figure.h"
#include "widgets/meters.h"
#include "widgets/swatch.h"

/* Buttons are reused, since a click on one that has just been made would be lost. */
typedef struct {
    GtkToggleButton *button;
    GtkLabel *name, *note;
    int ref;
} SkillRow;

struct _QpSheet {
    GtkBox parent;
    GtkWidget *piece_box;
    QpSwatch *piece_swatch;
    GtkLabel *piece_label, *side_label;
    QpMeters *meters, *records;
    GtkBox *skill_box, *aim_box;

    QpPlayController *controller;
    GArray *rows;
};

G_DEFINE_FINAL_TYPE(QpSheet, qp_sheet, GTK_TYPE_BOX)

/* Choosing what is chosen already puts it back. */
static void on_skill_clicked(QpSheet *self, GtkToggleButton *button)
{
    const SkillRow *row = (const SkillRow *)self->rows->data;
    while (row->button != button)
        row++;
    qp_controller_pick_offer(self->controller, QP_OFFER_SKILL,
                             gtk_toggle_button_get_active(button) ? row->ref : -1);
    gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
}

static void add_row(QpSheet *self)
{
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    SkillRow row = {
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", words, "focus-on-click", FALSE, NULL),
        qp_label_new_line(NULL), qp_label_new_line("note")};

    g_object_set(row.note, "single-line-mode", FALSE, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap",
                 TRUE, NULL);

    gtk_box_append(GTK_BOX(words), GTK_WIDGET(row.name));
    gtk_box_append(GTK_BOX(words), GTK_WIDGET(row.note));
    gtk_box_append(self->skill_box, GTK_WIDGET(row.button));
    g_signal_connect_swapped(row.button, "clicked", G_CALLBACK(on_skill_clicked), self);
    g_array_append_val(self->rows, row);
}

static void show_skills(QpSheet *self, int piece)
{
    g_autoptr(GArray) offers = qp_controller_offers(self->controller, QP_OFFER_SKILL, piece, NULL);
    const QpIntent *intent = qp_controller_intent(self->controller);

    while (self->rows->len < offers->len)
        add_row(self);
    for (guint i = 0; i < self->rows->len; i++) {
        SkillRow *row = &g_array_index(self->rows, SkillRow, i);
        gtk_widget_set_visible(GTK_WIDGET(row->button), i < offers->len);
        if (i >= offers->len)
            continue;

        const QpOffer *offer = &g_array_index(offers, QpOffer, i);
        row->ref = offer->ref;
        gtk_label_set_text(row->name, offer->name);
        gtk_label_set_text(row->note, offer->note);
        gtk_widget_set_tooltip_text(GTK_WIDGET(row->button), offer->description);
        gtk_widget_set_sensitive(GTK_WIDGET(row->button), offer->is_available);
        gtk_toggle_button_set_active(row->button, intent->offer == QP_OFFER_SKILL &&
                                                      intent->ref == offer->ref &&
                                                      intent->piece == piece);
    }
}

static void add_aim_row(QpSheet *self, const QpObjectiveLine *line)
{
    static const struct {
        const char *mark, *style;
    } standings[] = {[QP_OBJECTIVE_LINE_OPEN] = {"○", "dim-label"},
                     [QP_OBJECTIVE_LINE_MET] = {"✔", "success"},
                     [QP_OBJECTIVE_LINE_FAILED] = {"✘", "error"},
                     [QP_OBJECTIVE_LINE_HEADING] = {"", "heading"}};
    GtkWidget *row =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-start", 12 * MIN(line->depth, 4), NULL);
    const char *const style[] = {standings[line->kind].style, NULL};
    bool is_heading = line->kind == QP_OBJECTIVE_LINE_HEADING;

    if (!is_heading)
        gtk_box_append(GTK_BOX(row),
                       g_object_new(GTK_TYPE_LABEL, "label", standings[line->kind].mark, "yalign",
                                    0.0, "css-classes", style, NULL));
    gtk_box_append(
        GTK_BOX(row),
        g_object_new(
            GTK_TYPE_LABEL, "label", line->text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
            PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, "margin-top",
            is_heading && gtk_widget_get_first_child(GTK_WIDGET(self->aim_box)) != NULL ? 6 : 0,
            "css-classes", is_heading ? style : style + 1, NULL));
    gtk_box_append(self->aim_box, row);
}

static void show_aims(QpSheet *self)
{
    const QpControls *controls = qp_controller_controls(self->controller);
    g_autoptr(GArray) lines = qp_objective_lines_new();

    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->aim_box))) != NULL;)
        gtk_box_remove(self->aim_box, row);
    if (controls->list_objectives != NULL)
        controls->list_objectives(qp_controller_state(self->controller),
                                  qp_controller_viewer(self->controller), lines);
    for (guint i = 0; i < lines->len; i++)
        add_aim_row(self, &g_array_index(lines, QpObjectiveLine, i));
    gtk_widget_set_visible(GTK_WIDGET(self->aim_box), lines->len > 0);
}

static void show_records(QpSheet *self, int piece)
{
    const QpControls *controls = qp_controller_controls(self->controller);
    int par = qp_level_attributes(qp_controller_state(self->controller)->setup->level)->par;
    g_autoptr(GArray) records = qp_meter_list_new();

    if (piece < 0 && par > 0)
        qp_meter_list_add(records, _(controls->par_name), (QpMeter){.value = par});
    if (piece < 0 && qp_controller_best(self->controller) >= 0)
        qp_meter_list_add(records, _(controls->best_name),
                          (QpMeter){.value = qp_controller_best(self->controller)});
    qp_meters_show(self->records, records);
}

void qp_sheet_show(QpSheet *self, QpPlayController *controller, int piece)
{
    const QpState *state = qp_controller_state(controller);
    const QpIndex *index = state->setup->index;
    g_autoptr(GArray) meters = qp_meter_list_new();

    self->controller = controller;
    qp_controller_controls(controller)->list_meters(state, piece, meters);
    gtk_widget_set_visible(self->piece_box, piece >= 0);

    /* Under the game's own numbers, which then stay where they are. */
    gtk_box_reorder_child_after(GTK_BOX(self), self->piece_box,
                                meters->len > 0 && g_array_index(meters, QpMeter, 0).is_headline
                                    ? GTK_WIDGET(self->meters)
                                    : NULL);
    if (piece >= 0) {
        qp_swatch_show_card(self->piece_swatch, qp_card_look_in(index, state->pieces[piece].card,
                                                                state->pieces[piece].side));
        qp_label_take_text(self->piece_label, qp_caption_for_piece(index, state->pieces[piece]));
        g_autofree char *side =
            qp_caption_for(qp_index_get(index, &qp_side_type, state->pieces[piece].side));
        const QpControls *controls = qp_controller_controls(controller);
        qp_label_take_text(self->side_label, g_strjoin("\n", side,
                                                       controls->describe_stance != NULL
                                                           ? controls->describe_stance(state, piece)
                                                           : NULL,
                                                       NULL));
    }
    qp_meters_show(self->meters, meters);
    show_records(self, piece);
    show_aims(self);
    show_skills(self, piece);
}

static void finalize(GObject *object)
{
    g_array_unref(QP_SHEET(object)->rows);
    G_OBJECT_CLASS(qp_sheet_parent_class)->finalize(object);
}

static void qp_sheet_class_init(QpSheetClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_type_ensure(QP_TYPE_METERS);
    g_type_ensure(QP_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/widgets/unit-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, QpSheet, piece_box);
    gtk_widget_class_bind_template_child(widget_class, QpSheet, piece_swatch);
    gtk_widget_class_bind_template_child(widget_class, QpSheet, piece_label);
    gtk_widget_class_bind_template_child(widget_class, QpSheet, side_label);
    gtk_widget_class_bind_template_child(widget_class, QpSheet, meters);
    gtk_widget_class_bind_template_child(widget_class, QpSheet, skill_box);
    gtk_widget_class_bind_template_child(widget_class, QpSheet, aim_box);
    gtk_widget_class_bind_template_child(widget_class, QpSheet, records);
}

static void qp_sheet_init(QpSheet *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(SkillRow));
    gtk_widget_init_template(GTK_WIDGET(self));
}
