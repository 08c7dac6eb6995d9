#include "ui/panels/event-log.h"

#include "base/display-text.h"
#include "base/i18n.h"
#include "play/captions.h"
#include "rules/story.h"
#include "rules/terrain.h"
#include "ui/forms/labels.h"

static char *caption_of(const QpState *state, const QpRecordType *type, int position)
{
    return qp_caption_for(qp_index_get(state->setup->index, type, position));
}

/* Returns the name of the piece, side or card that an event is about. */
static char *name_subject(const QpState *state, const QpEvent *event)
{
    if (event->piece >= 0)
        return qp_caption_for_piece_in_match(state, event->piece);

    switch (event->kind) {
    case QP_EVENT_DAMAGED:
        return caption_of(state, &qp_side_type, event->damage.side);
    case QP_EVENT_HEALED:
        return caption_of(state, &qp_side_type, event->healing.side);
    case QP_EVENT_PASSED:
        return caption_of(state, &qp_side_type, event->passing_side);
    case QP_EVENT_SKILL_USED:
        return g_strdup(_("A card"));
    default:
        return NULL;
    }
}

static char *describe_skill_event(const QpState *state, const QpEvent *event, const char *name)
{
    g_autofree char *skill = NULL;

    if (event->kind == QP_EVENT_STATUS_GRANTED) {
        skill = caption_of(state, &qp_skill_type, event->granted_skill);
        return g_strdup_printf(_("%s is %s"), name, skill);
    }
    if (event->kind == QP_EVENT_SKILL_TRIGGERED) {
        skill = caption_of(state, &qp_skill_type, event->triggered_skill);
        return g_strdup_printf(_("%s: %s fires"), name, skill);
    }
    skill = caption_of(state, &qp_skill_type, event->use.skill);
    return g_strdup_printf(_("%s uses %s at %d,%d"), name, skill, event->at.x, event->at.y);
}

/* Describes a level event, or one of the effects that only level events have. */
static char *describe_scenario_event(const QpState *state, const QpEvent *event)
{
    const QpIndex *index = state->setup->index;

    if (event->kind == QP_EVENT_LEVEL_EVENT_FIRED)
        return g_strdup_printf(
            _("The event “%s” fires"),
            qp_named_label(qp_index_get(index, &qp_level_event_type, event->level_event)));
    if (event->kind == QP_EVENT_LINE_SPOKEN)
        return g_strdup_printf(_("“%s”"), qp_say_text(qp_story_line(state->setup, event)));
    if (event->kind == QP_EVENT_TERRAIN_CHANGED)
        return g_strdup_printf(
            _("%d,%d becomes %s"), event->at.x, event->at.y,
            qp_named_label(qp_index_get(index, &qp_terrain_type, event->new_terrain)));
    return g_strdup_printf(event->objective.is_active ? _("The objective “%s” is set")
                                                      : _("The objective “%s” is dropped"),
                           qp_index_get(index, &qp_objective_type, event->objective.position)->id);
}

static char *describe_strike(const QpState *state, const QpEvent *event, const char *name)
{
    int defence = qp_state_terrain_record(state, event->at)->defence;

    if (defence != 0)
        return g_strdup_printf(_("%s strikes %d,%d with attack %d, less defence %d"), name,
                               event->at.x, event->at.y, event->strike.attack, defence);
    return g_strdup_printf(_("%s strikes %d,%d with attack %d"), name, event->at.x, event->at.y,
                           event->strike.attack);
}

/* Returns an event's line in the log, or NULL. A walk of many steps gets one line, at its end. */
static char *describe(const QpState *state, const QpEvent *event, const QpEvent *next)
{
    g_autofree char *name = name_subject(state, event);
    QpCell at = event->at;

    switch (event->kind) {
    case QP_EVENT_MOVED:
    case QP_EVENT_SLID:
    case QP_EVENT_PUSHED:
        if (next != NULL && next->kind == event->kind && next->piece == event->piece)
            return NULL;
        return g_strdup_printf(_("%s goes to %d,%d"), name, at.x, at.y);
    case QP_EVENT_STRUCK:
        return describe_strike(state, event, name);
    case QP_EVENT_DAMAGED:
        return g_strdup_printf(_("%s takes %d"), name, event->damage.amount);
    case QP_EVENT_HEALED:
        return g_strdup_printf(_("%s heals %d"), name, event->healing.amount);
    case QP_EVENT_REMOVED:
        return g_strdup_printf(_("%s falls"), name);
    case QP_EVENT_PLACED:
    case QP_EVENT_APPEARED:
        return g_strdup_printf(_("%s appears at %d,%d"), name, at.x, at.y);
    case QP_EVENT_FLIPPED:
        return g_strdup_printf(_("%d,%d flips"), at.x, at.y);
    case QP_EVENT_COMBO:
        return g_strdup_printf(_("%s at %d,%d closes a run, with combo %d"), name, at.x, at.y,
                               event->combo.damage);
    case QP_EVENT_CLEARED:
        return event->is_simultaneous
                   ? NULL
                   : g_strdup_printf(_("The line through %d,%d clears"), at.x, at.y);
    case QP_EVENT_SCORED:
        return g_strdup_printf(ngettext("%d point", "%d points", (gulong)event->points),
                               event->points);
    case QP_EVENT_PASSED:
        return g_strdup_printf(_("%s passes"), name);
    case QP_EVENT_CONVERTED:
        return g_strdup_printf(_("%s changes sides"), name);
    case QP_EVENT_STANCE_CHANGED:
        return g_strdup_printf(_("%s takes the stance “%s”"), name,
                               qp_keyword_label(qp_stance_keywords[event->new_stance]));
    case QP_EVENT_SKILL_USED:
    case QP_EVENT_SKILL_TRIGGERED:
    case QP_EVENT_STATUS_GRANTED:
        return describe_skill_event(state, event, name);
    case QP_EVENT_LEVEL_EVENT_FIRED:
    case QP_EVENT_LINE_SPOKEN:
    case QP_EVENT_TERRAIN_CHANGED:
    case QP_EVENT_OBJECTIVE_CHANGED:
        return describe_scenario_event(state, event);
    }
    g_return_val_if_reached(NULL);
}

/* Returns the mark at the end of the first `n_actions` actions' lines. Undo deletes from there. */
static GtkTextMark *mark_for(GtkTextBuffer *buffer, guint32 n_actions)
{
    g_autofree char *name = g_strdup_printf("after-%u", n_actions);
    GtkTextMark *mark = gtk_text_buffer_get_mark(buffer, name);
    GtkTextIter end;

    gtk_text_buffer_get_end_iter(buffer, &end);
    return mark != NULL ? mark : gtk_text_buffer_create_mark(buffer, name, &end, TRUE);
}

static void on_rewound(void *text, const QpState *state)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(text);
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_iter_at_mark(buffer, &start, mark_for(buffer, state->n_actions));
    gtk_text_buffer_get_end_iter(buffer, &end);
    gtk_text_buffer_delete(buffer, &start, &end);
}

/* Appends a line with a text tag, which may be NULL. */
static void append_line(GtkTextBuffer *buffer, GtkTextIter *end, const char *text, const char *tag)
{
    g_autofree char *shown = qp_text_for_display(text, QP_TEXT_CAPTION);
    g_autofree char *line = g_strconcat(shown, "\n", NULL);
    gtk_text_buffer_insert_with_tags_by_name(buffer, end, line, -1, tag, NULL);
}

static void on_played(void *text, const QpState *state, QpAction action, const GArray *events)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(text);
    g_autoptr(GString) heading = g_string_new(NULL);
    GtkTextIter end;

    gtk_text_buffer_get_end_iter(buffer, &end);
    gtk_text_buffer_move_mark(buffer, mark_for(buffer, state->n_actions - 1), &end);
    state->setup->game_type->rules->format(state->setup, action, heading);
    append_line(buffer, &end, heading->str, "action");
    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        g_autofree char *line = describe(state, event, i + 1 < events->len ? event + 1 : NULL);
        if (line != NULL)
            append_line(buffer, &end, line, NULL);
    }
    gtk_text_buffer_move_mark(buffer, mark_for(buffer, state->n_actions), &end);
    gtk_text_view_scroll_mark_onscreen(text, mark_for(buffer, state->n_actions));
}

static void on_destroy(GtkTextView *text, QpPlayController *controller)
{
    qp_controller_remove_listener(controller, text);
    qp_controller_unref(controller);
}

GtkWidget *qp_event_log_new(QpPlayController *controller)
{
    static const QpControllerListener listener = {.played = on_played, .rewound = on_rewound};
    GtkTextView *text = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                                     "focusable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                     "left-margin", 10, "right-margin", 10, "top-margin", 4, NULL);

    gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(text), FALSE);
    gtk_text_buffer_create_tag(gtk_text_view_get_buffer(text), "action", "weight",
                               PANGO_WEIGHT_BOLD, "pixels-above-lines", 6, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Event log"), -1);
    qp_controller_add_listener(controller, &listener, text);
    g_signal_connect(text, "destroy", G_CALLBACK(on_destroy), qp_controller_ref(controller));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", text, "width-request", 250,
                        "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}
