#include "play/screens/unit-panel.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/screens/parts.h"

#include <string.h>

enum {
    PORTRAIT_SIZE = 64,
    MAX_INDENT = 4,
};

static const float drain_per_second = 0.8F;

struct QpUnitPanel {
    GArray *meters;                                /* QpMeter */
    GArray *lagging_shares;                        /* a float for each meter */
    QpNode *piece, *skills, *objectives, *records; /* or NULL */
};

QpUnitPanel *qp_unit_panel_new(void)
{
    QpUnitPanel *self = g_new0(QpUnitPanel, 1);

    self->meters = qp_meter_list_new();
    self->lagging_shares = g_array_new(FALSE, TRUE, sizeof(float));
    return self;
}

void qp_unit_panel_free(QpUnitPanel *self)
{
    g_array_unref(self->meters);
    g_array_unref(self->lagging_shares);
    qp_node_replace(&self->piece, NULL);
    qp_node_replace(&self->skills, NULL);
    qp_node_replace(&self->objectives, NULL);
    qp_node_replace(&self->records, NULL);
    g_free(self);
}

static const QpMeter *meter_at(const GArray *meters, guint index)
{
    return &g_array_index(meters, QpMeter, index);
}

static float share_of(const QpMeter *meter)
{
    return meter->max > 0 ? CLAMP((float)meter->value / (float)meter->max, 0, 1) : 0;
}

static void add_meter(QpNode *box, int index, const QpMeter *meter, float lagging_share)
{
    QpNode *row =
        qp_node_add(box, (QpNode){QP_NODE_BOX, "meter", index,
                                  meter->is_headline ? "meter headline" : "meter", QP_COLUMN});
    QpNode *line = qp_node_add(row, (QpNode){QP_NODE_BOX, "line", .style = "meter-line"});
    g_autofree char *value =
        meter->max > 0 ? g_strdup_printf("%" G_GINT64_FORMAT "/%d", meter->value, meter->max)
                       : g_strdup_printf("%" G_GINT64_FORMAT, meter->value);

    if (meter->max == 0 && meter->colour != 0)
        qp_node_add(line, qp_colour_dot(meter->colour));
    qp_node_add(line, qp_one_line_text("name", NULL, meter->name));
    qp_node_add(line, (QpNode){QP_NODE_TEXT, "value", .style = "value", .text = value});
    if (meter->max > 0)
        qp_node_add(row, (QpNode){QP_NODE_METER, "bar", .accessible_name = meter->name,
                                  .meter = {share_of(meter), MAX(lagging_share, share_of(meter)),
                                            meter->colour}});
}

/* `lagging_shares` may be NULL. Returns NULL if there are no meters. */
static QpNode *meters_node(const char *id, const GArray *meters, const GArray *lagging_shares)
{
    if (meters->len == 0)
        return NULL;

    QpNode *box = qp_node_new((QpNode){QP_NODE_BOX, id, .style = "meters", QP_COLUMN});
    for (guint i = 0; i < meters->len; i++)
        add_meter(box, (int)i, meter_at(meters, i),
                  lagging_shares != NULL ? g_array_index(lagging_shares, float, i) : 0);
    return box;
}

static QpNode *piece_node(const QpState *state, const QpControls *controls, int piece)
{
    const QpIndex *index = state->setup->index;
    const QpPiece *shown = &state->pieces[piece];
    g_autofree char *name = qp_caption_for_piece(index, *shown);
    g_autofree char *side = qp_caption_for_side(state->setup, shown->side);
    g_autofree char *detail = g_strjoin(
        "\n", side, controls->has_stances ? controls->describe_stance(state, piece) : NULL, NULL);
    QpNode *box = qp_node_new((QpNode){QP_NODE_BOX, "piece_box", .style = "piece-heading"});

    qp_node_add(box,
                qp_emblem_picture(qp_card_look_in(index, shown->card, shown->side), PORTRAIT_SIZE));

    QpNode *names = qp_node_add(
        box, (QpNode){QP_NODE_BOX, "names",
                      .placement = {.down = QP_ALIGN_CENTRE, .grows_across = true}, QP_COLUMN});
    qp_node_add(names, qp_one_line_text("piece_label", "title-4", name));
    QpNode side_label = qp_one_line_text("side_label", "dim-label", detail);
    side_label.label.max_lines = 0;
    qp_node_add(names, side_label);
    return box;
}

/* Returns a skill's description, less the cost at its start if the note has just given that. */
static const char *without_note(const QpOffer *offer)
{
    g_autofree char *repeated = g_strconcat(offer->note, " · ", NULL);
    return offer->description +
           (g_str_has_prefix(offer->description, repeated) ? strlen(repeated) : 0);
}

static QpNode *skills_node(QpPlayController *controller, int piece)
{
    g_autoptr(GArray) offers = qp_controller_offers(controller, QP_OFFER_SKILL, piece, NULL);
    const QpIntent *intent = qp_controller_intent(controller);
    if (offers->len == 0)
        return NULL;

    QpNode *box = qp_node_new((QpNode){QP_NODE_BOX, "skill_box", .style = "skills", QP_COLUMN});
    for (guint i = 0; i < offers->len; i++) {
        const QpOffer *offer = &g_array_index(offers, QpOffer, i);
        QpNode button = qp_button_for(QP_COMMAND_PICK_SKILL, offer->is_available);

        button.index = (int)i;
        button.command.index = offer->ref;
        button.tooltip = offer->description;
        button.button.kind = QP_BUTTON_TOGGLE;
        button.button.is_on =
            intent->offer == QP_OFFER_SKILL && intent->ref == offer->ref && intent->piece == piece;

        QpNode *texts =
            qp_node_add(qp_node_add(box, button), (QpNode){QP_NODE_BOX, "texts", QP_COLUMN});
        qp_node_add(texts, qp_one_line_text("name", NULL, offer->name));
        qp_node_add(texts, qp_wrapped_text("note", "note", offer->note));
        if (offer->description != NULL && qp_controller_is_touch_screen(controller))
            qp_node_add(texts, qp_wrapped_text("description", "note", without_note(offer)));
    }
    return box;
}

static void add_objective(QpNode *box, int index, const QpObjectiveLine *line)
{
    static const struct {
        const char *mark, *style;
    } marks[] = {[QP_OBJECTIVE_LINE_OPEN] = {"○", "dim-label"},
                 [QP_OBJECTIVE_LINE_MET] = {"✔", "success"},
                 [QP_OBJECTIVE_LINE_FAILED] = {"✘", "error"}};
    bool is_heading = line->kind == QP_OBJECTIVE_LINE_HEADING;
    QpNode *row = qp_node_add(box, (QpNode){QP_NODE_BOX, "objective", index, "objective",
                                            .placement.indent = MIN(line->depth, MAX_INDENT)});

    if (!is_heading)
        qp_node_add(row,
                    (QpNode){QP_NODE_TEXT, "mark", .style = marks[line->kind].style,
                             .text = marks[line->kind].mark, .placement.down = QP_ALIGN_START});
    qp_node_add(row, qp_wrapped_text("text", is_heading ? "heading" : NULL, line->text));
}

static QpNode *objectives_node(QpPlayController *controller)
{
    const QpControls *controls = qp_controller_controls(controller);
    g_autoptr(GArray) lines = qp_objective_lines_new();

    if (controls->has_objective_list)
        controls->list_objectives(qp_controller_state(controller), qp_controller_viewer(controller),
                                  lines);
    if (lines->len == 0)
        return NULL;

    QpNode *box =
        qp_node_new((QpNode){QP_NODE_BOX, "objective_box", .style = "objectives", QP_COLUMN});
    QpNode *group = NULL;

    /* A heading and its lines are one node, so that a layout in columns can keep them together. */
    for (guint i = 0; i < lines->len; i++) {
        const QpObjectiveLine *line = &g_array_index(lines, QpObjectiveLine, i);
        if (group == NULL || line->kind == QP_OBJECTIVE_LINE_HEADING)
            group = qp_node_add(box, (QpNode){QP_NODE_BOX, "objective_group", (int)i,
                                              "objective-group", QP_COLUMN});
        add_objective(group, (int)i, line);
    }
    return box;
}

static QpNode *records_node(QpPlayController *controller)
{
    const QpControls *controls = qp_controller_controls(controller);
    int par = qp_level_attributes(qp_controller_state(controller)->setup->level)->par;
    gint64 best = qp_controller_best(controller);
    g_autoptr(GArray) records = qp_meter_list_new();

    if (par > 0)
        qp_meter_list_add(records, _(controls->par_name), (QpMeter){.value = par});
    if (best >= 0)
        qp_meter_list_add(records, _(controls->best_name), (QpMeter){.value = best});
    return meters_node("records", records, NULL);
}

/* Takes the meters. A bar drains only if it still measures the same thing. */
static void set_meters(QpUnitPanel *self, GArray *meters)
{
    g_autoptr(GArray) old = self->meters;

    self->meters = meters;
    g_array_set_size(self->lagging_shares, meters->len);
    for (guint i = 0; i < meters->len; i++) {
        const QpMeter *meter = meter_at(meters, i);
        float *lagging_share = &g_array_index(self->lagging_shares, float, i);
        bool drains = meter->is_headline && i < old->len && meter_at(old, i)->max == meter->max &&
                      g_str_equal(meter_at(old, i)->name, meter->name);

        *lagging_share = drains ? MAX(*lagging_share, share_of(meter)) : share_of(meter);
    }
}

void qp_unit_panel_update(QpUnitPanel *self, QpPlayController *controller, int piece)
{
    const QpState *state = qp_controller_state(controller);
    const QpControls *controls = qp_controller_controls(controller);
    GArray *meters = qp_meter_list_new();

    controls->list_meters(state, piece, meters);
    set_meters(self, meters);
    qp_node_replace(&self->piece, piece >= 0 ? piece_node(state, controls, piece) : NULL);
    qp_node_replace(&self->skills, skills_node(controller, piece));
    qp_node_replace(&self->objectives, objectives_node(controller));
    qp_node_replace(&self->records, piece < 0 ? records_node(controller) : NULL);
}

bool qp_unit_panel_needs_ticks(const QpUnitPanel *self)
{
    for (guint i = 0; i < self->meters->len; i++) {
        if (g_array_index(self->lagging_shares, float, i) > share_of(meter_at(self->meters, i)))
            return true;
    }
    return false;
}

void qp_unit_panel_tick(QpUnitPanel *self, float seconds)
{
    for (guint i = 0; i < self->meters->len; i++) {
        float *lagging_share = &g_array_index(self->lagging_shares, float, i);
        *lagging_share =
            MAX(*lagging_share - drain_per_second * seconds, share_of(meter_at(self->meters, i)));
    }
}

QpNode *qp_unit_panel_node(const QpUnitPanel *self)
{
    QpNode *panel =
        qp_node_new((QpNode){QP_NODE_BOX, "unit_panel", .style = "unit-panel", QP_COLUMN});

    /* The match's own numbers come first, so that they stay in place when a piece is shown. */
    bool has_headline = self->meters->len > 0 && meter_at(self->meters, 0)->is_headline;
    if (!has_headline)
        qp_node_append(panel, qp_node_ref(self->piece));
    qp_node_append(panel, meters_node("meters", self->meters, self->lagging_shares));
    if (has_headline)
        qp_node_append(panel, qp_node_ref(self->piece));
    qp_node_append(panel, qp_node_ref(self->skills));
    qp_node_append(panel, qp_node_ref(self->objectives));
    qp_node_append(panel, qp_node_ref(self->records));
    return panel;
}
