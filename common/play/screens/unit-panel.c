#include "play/screens/unit-panel.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/screens/parts.h"

#include <string.h>

enum {
    PORTRAIT_SIZE = 64,
    MAX_STAT_NAME_CHARS = 22,
    MAX_INDENT = 4,
    ROW_HEIGHT = 72,
    MAX_BANNER_GOAL_BYTES = 40, /* A narrow banner may cut a longer goal short. */
};

static const float drain_per_second = 0.8F;

struct QpUnitPanel {
    GArray *meters;                      /* QpMeter */
    GArray *lagging_shares;              /* a float for each meter */
    GArray *records;                     /* QpMeter */
    QpNode *piece, *skills, *objectives; /* or NULL */
    QpNode *short_objectives;            /* for a row */
    bool is_duel;                        /* The duel bar shows the meters. */
};

QpUnitPanel *qp_unit_panel_new(void)
{
    QpUnitPanel *self = g_new0(QpUnitPanel, 1);

    self->meters = qp_meter_list_new();
    self->records = qp_meter_list_new();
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
    qp_node_replace(&self->short_objectives, NULL);
    g_array_unref(self->records);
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

/* A meter is a name and a number: in a line over its bar, or else one above the other. `text`
 * replaces the number, unless it is NULL. */
static QpNode *meter_node(int index, const QpMeter *meter, const char *text, float lagging_share,
                          const char *bar_style)
{
    bool has_bar = meter->max > 0;
    g_autofree char *style =
        g_strconcat(has_bar ? "meter" : "stat", meter->is_headline ? " headline" : "", NULL);
    g_autofree char *value =
        has_bar ? g_strdup_printf("%" G_GINT64_FORMAT "/%d", meter->value, meter->max)
                : g_strdup_printf("%" G_GINT64_FORMAT, meter->value);
    QpNode *box = qp_node_new((QpNode){QP_NODE_BOX, "meter", index, style, QP_COLUMN});
    QpNode *line =
        has_bar ? qp_node_add(box, (QpNode){QP_NODE_BOX, "line", .style = "meter-line"}) : box;
    QpNode name = qp_one_line_text("name", "meter-name", meter->name);
    QpAlign align = has_bar ? QP_ALIGN_START : QP_ALIGN_CENTRE;

    name.label.align = align;
    name.label.max_chars = has_bar ? 1 : MAX_STAT_NAME_CHARS;
    name.placement.down = QP_ALIGN_END;
    qp_node_add(line, name);

    /* Numbers of different sizes are centred on one line across the row. */
    QpNode number = {QP_NODE_TEXT, "value", .style = "value", .text = text != NULL ? text : value,
                     .label.align = align};
    if (!has_bar)
        number.placement = (QpPlacement){.down = QP_ALIGN_CENTRE, .grows_down = true};
    qp_node_add(line, number);
    if (has_bar)
        qp_node_add(box, (QpNode){QP_NODE_METER, "bar", .style = bar_style,
                                  .accessible_name = meter->name,
                                  .meter = {share_of(meter), MAX(lagging_share, share_of(meter)),
                                            meter->colour}});
    return box;
}

/*
 * Bars that follow each other make a column, and bare numbers a row. `lagging_shares` may be NULL.
 * Returns NULL if there are no meters.
 */
static QpNode *meters_node(const char *id, const GArray *meters, const GArray *lagging_shares,
                           QpUnitPanelShape shape, bool is_stacked)
{
    if (meters->len == 0)
        return NULL;

    bool is_column = shape == QP_UNIT_PANEL_COLUMN;
    QpNode *box =
        qp_node_new((QpNode){QP_NODE_BOX, id, .style = is_stacked ? "meters stacked" : "meters",
                             .box.is_column = is_stacked});
    QpNode *group = NULL;
    for (guint i = 0; i < meters->len; i++) {
        const QpMeter *meter = meter_at(meters, i);
        bool has_bar = meter->max > 0;

        if (group == NULL || group->box.is_column != has_bar)
            group = qp_node_add(box, (QpNode){QP_NODE_BOX, "group", (int)i,
                                              has_bar ? "bars" : "stats", QP_PLACED(FILL, CENTRE),
                                              .box = {has_bar, .wraps = !has_bar && is_column}});
        qp_node_append(
            group,
            meter_node((int)i, meter, NULL,
                       lagging_shares != NULL ? g_array_index(lagging_shares, float, i) : 0, NULL));
    }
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
    QpNode name_label = qp_wrapped_text("piece_label", "title-4", name);
    name_label.label.max_lines = 2;
    qp_node_add(names, name_label);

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

/* Whether the first heading has a single line under it, which the turn banner shows too. */
static bool starts_with_lone_goal(const GArray *lines)
{
    const QpObjectiveLine *line = (const QpObjectiveLine *)lines->data;

    return lines->len > 3 && line[1].role == QP_ROLE_WIN &&
           strlen(line[1].text) <= MAX_BANNER_GOAL_BYTES &&
           line[2].kind == QP_OBJECTIVE_LINE_HEADING && line[3].role != QP_ROLE_WIN;
}

/* Shows the lines from `first` on. Returns NULL if there are none. */
static QpNode *objectives_node(const GArray *lines, guint first)
{
    if (lines->len == 0)
        return NULL;

    QpNode *box =
        qp_node_new((QpNode){QP_NODE_BOX, "objective_box", .style = "objectives", QP_COLUMN});
    QpNode *group = NULL;

    /* A heading and its lines are one node, so that a layout in columns can keep them together. */
    for (guint i = first; i < lines->len; i++) {
        const QpObjectiveLine *line = &g_array_index(lines, QpObjectiveLine, i);
        if (group == NULL || line->kind == QP_OBJECTIVE_LINE_HEADING)
            group = qp_node_add(box, (QpNode){QP_NODE_BOX, "objective_group", (int)i,
                                              "objective-group", QP_COLUMN});
        add_objective(group, (int)i, line);
    }
    return box;
}

static void list_records(QpPlayController *controller, GArray *records)
{
    const QpControls *controls = qp_controller_controls(controller);
    int par = qp_level_attributes(qp_controller_state(controller)->setup->level)->par;
    gint64 best = qp_controller_best(controller);
    bool has_health =
        controls->is_duel && qp_setup_side(qp_controller_state(controller)->setup, 0)->hp > 0;

    if (par > 0)
        qp_meter_list_add(records,
                          _(has_health ? controls->par_name_with_health : controls->par_name),
                          (QpMeter){.value = par});
    if (best >= 0)
        qp_meter_list_add(records, _(controls->best_name), (QpMeter){.value = best});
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

/* A row shows a piece in place of the objectives, and leaves out a goal that the banner shows. */
static void set_objectives(QpUnitPanel *self, QpPlayController *controller, int piece)
{
    const QpControls *controls = qp_controller_controls(controller);
    g_autoptr(GArray) lines = qp_objective_lines_new();

    if (controls->has_objective_list)
        controls->list_objectives(qp_controller_state(controller), qp_controller_viewer(controller),
                                  lines);
    qp_node_replace(&self->objectives, objectives_node(lines, 0));
    qp_node_replace(&self->short_objectives,
                    piece < 0 ? objectives_node(lines, starts_with_lone_goal(lines) ? 2 : 0)
                              : NULL);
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
    set_objectives(self, controller, piece);
    self->is_duel = controls->is_duel;
    g_array_set_size(self->records, 0);
    if (piece < 0)
        list_records(controller, self->records);
}

void qp_unit_panel_change_health(QpUnitPanel *self, int side, int change)
{
    for (guint i = 0; i < self->meters->len; i++) {
        QpMeter *meter = &g_array_index(self->meters, QpMeter, i);
        if (meter->is_headline && side-- == 0 && meter->max > 0)
            meter->value = CLAMP(meter->value + change, 0, meter->max);
    }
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

bool qp_unit_panel_shows_piece(const QpUnitPanel *self)
{
    return self->piece != NULL;
}

const GArray *qp_unit_panel_meters(const QpUnitPanel *self)
{
    return self->meters;
}

QpNode *qp_unit_panel_meter_node(const QpUnitPanel *self, guint index)
{
    return meter_node((int)index, meter_at(self->meters, index), NULL, 0, NULL);
}

QpNode *qp_unit_panel_health_node(const QpUnitPanel *self, guint index, const QpForecast *forecast,
                                  bool is_mirrored)
{
    QpMeter meter = *meter_at(self->meters, index);
    float lagging_share = g_array_index(self->lagging_shares, float, index);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "%" G_GINT64_FORMAT, meter.value);
    if (forecast != NULL) {
        g_string_append_printf(text, " → %d", forecast->worst_hp);
        if (forecast->best_hp != forecast->worst_hp)
            g_string_append_printf(text, "…%d", forecast->best_hp);
        meter.value = MIN(meter.value, forecast->worst_hp);
    }
    return meter_node((int)index, &meter, text->str, lagging_share,
                      is_mirrored ? "mirrored" : NULL);
}

/* Takes the two parts, either of which may be NULL, and adds a plate if there is one to put on it.
 */
static void add_plate(QpNode *panel, const char *id, QpNode *first, QpNode *second)
{
    if (first == NULL && second == NULL)
        return;

    QpNode *plate = qp_node_add(
        panel, (QpNode){QP_NODE_BOX, id, .style = "plate", .box.is_column = panel->box.is_column});
    qp_node_append(plate, first);
    qp_node_append(plate, second);
}

/* Keeps a long part from making a whole row too high. Returns NULL for NULL. */
static QpNode *scrolled(const QpNode *part)
{
    if (part == NULL)
        return NULL;

    QpNode *scroll =
        qp_node_new((QpNode){QP_NODE_SCROLL, "scroll", .scroll.max_height = ROW_HEIGHT});
    qp_node_append(scroll, qp_node_ref(part));
    return scroll;
}

/* A row that has objectives has no room for a plate of records, so par goes under the bars. */
static bool add_par_line(QpNode *meters, const QpUnitPanel *self)
{
    if (meters == NULL || self->short_objectives == NULL || self->records->len == 0)
        return false;

    const QpMeter *record = meter_at(self->records, 0);
    g_autofree char *text = g_strdup_printf(_("%s: %lld"), record->name, (long long)record->value);
    qp_node_add(meters, qp_one_line_text("record", "meter-name", text));
    return true;
}

QpNode *qp_unit_panel_node(const QpUnitPanel *self, QpUnitPanelShape shape)
{
    bool is_column = shape == QP_UNIT_PANEL_COLUMN;
    bool stacks_meters = is_column || self->piece != NULL || self->short_objectives != NULL;
    QpNode *panel =
        qp_node_new((QpNode){QP_NODE_BOX, "unit_panel", .style = "unit-panel",
                             .placement.across = is_column ? QP_ALIGN_FILL : QP_ALIGN_CENTRE,
                             .box.is_column = is_column});
    QpNode *meters = self->is_duel ? NULL
                                   : meters_node("meters", self->meters, self->lagging_shares,
                                                 shape, stacks_meters);
    bool shows_records = !is_column && add_par_line(meters, self);

    add_plate(panel, "subject", qp_node_ref(self->piece), meters);
    qp_node_append(panel, qp_node_ref(self->skills));
    add_plate(panel, "goals",
              is_column ? qp_node_ref(self->objectives) : scrolled(self->short_objectives), NULL);
    if (!shows_records)
        add_plate(panel, "targets", meters_node("records", self->records, NULL, shape, is_column),
                  NULL);
    return panel;
}
