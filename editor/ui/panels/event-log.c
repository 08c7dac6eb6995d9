#include "ui/panels/event-log.h"

#include "base/display-text.h"
#include "base/i18n.h"
#include "play/captions.h"
#include "rules/terrain.h"
#include "ui/forms/labels.h"

static char *caption_of(const QpState *state, const QpRecordType *type, int position)
{
    return qp_caption_for(qp_index_get(state->setup->index, type, position));
}

static char *describe_skill_event(const QpState *state, const QpEvent *event, const char *name)
{
    g_autofree char *skill = caption_of(state, &qp_skill_type, event->amount);

    if (event->kind == QP_EVENT_STATUS_GRANTED)
        return g_strdup_printf(_("%s is %s"), name, skill);
    if (event->kind == QP_EVENT_SKILL_TRIGGERED)
        return g_strdup_printf(_("%s: %s fires"), name, skill);
    return g_strdup_printf(_("%s uses %s at %d,%d"), name, skill, event->to.x, event->to.y);
}

static char *describe_level_event_event(const QpState *state, const QpEvent *event,
                                        const char *name)
{
    const QpIndex *index = state->setup->index;

    if (event->kind == QP_EVENT_LEVEL_EVENT_FIRED)
        return g_strdup_printf(
            _("The event “%s” fires"),
            qp_named_label(qp_index_get(index, &qp_level_event_type, event->amount)));
    if (event->kind == QP_EVENT_LINE_SPOKEN)
        return g_strdup_printf(_("“%s”"), qp_say_text(event->event_effect));
    if (event->kind == QP_EVENT_TERRAIN_CHANGED)
        return g_strdup_printf(
            _("%d,%d becomes %s"), event->to.x, event->to.y,
            qp_named_label(qp_index_get(index, &qp_terrain_type, event->amount)));
    if (event->kind == QP_EVENT_STANCE_CHANGED)
        return g_strdup_printf(_("%s takes the stance “%s”"), name,
                               qp_keyword_label(qp_stance_keywords[event->amount]));
    return g_strdup_printf(event->event_effect->clause.choice ? _("The objective “%s” is set")
                                                              : _("The objective “%s” is dropped"),
                           event->event_effect->objective);
}

/* NULL for a step that another of the same piece follows. */
static char *describe(const QpState *state, const QpEvent *event, const QpEvent *next)
{
    g_autofree char *name =
        event->piece >= 0
            ? qp_caption_for_piece_in_match(state, event->piece)
            : (event->kind == QP_EVENT_SKILL_USED ? g_strdup(_("A card"))
                                                  : caption_of(state, &qp_side_type, event->side));

    switch (event->kind) {
    case QP_EVENT_MOVED:
    case QP_EVENT_SLID:
    case QP_EVENT_PUSHED:
        if (next != NULL && next->kind == event->kind && next->piece == event->piece)
            return NULL;
        return g_strdup_printf(_("%s goes to %d,%d"), name, event->to.x, event->to.y);
    case QP_EVENT_STRUCK:
        if (qp_state_terrain_record(state, event->to)->defence != 0)
            return g_strdup_printf(_("%s strikes %d,%d with attack %d, less defence %d"), name,
                                   event->to.x, event->to.y, event->amount,
                                   qp_state_terrain_record(state, event->to)->defence);
        return g_strdup_printf(_("%s strikes %d,%d with attack %d"), name, event->to.x, event->to.y,
                               event->amount);
    case QP_EVENT_DAMAGED:
        return g_strdup_printf(_("%s takes %d"), name, event->amount);
    case QP_EVENT_HEALED:
        return g_strdup_printf(_("%s heals %d"), name, event->amount);
    case QP_EVENT_REMOVED:
        return g_strdup_printf(_("%s falls"), name);
    case QP_EVENT_PLACED:
    case QP_EVENT_APPEARED:
        return g_strdup_printf(_("%s appears at %d,%d"), name, event->to.x, event->to.y);
    case QP_EVENT_FLIPPED:
        return g_strdup_printf(_("%d,%d flips"), event->to.x, event->to.y);
    case QP_EVENT_COMBO:
        return g_strdup_printf(_("%s at %d,%d closes a run, with combo %d"), name, event->to.x,
                               event->to.y, event->amount);
    case QP_EVENT_CLEARED:
        return event->joins
                   ? NULL
                   : g_strdup_printf(_("The line through %d,%d clears"), event->to.x, event->to.y);
    case QP_EVENT_SCORED:
        return g_strdup_printf(ngettext("%d point", "%d points", (gulong)event->amount),
                               event->amount);
    case QP_EVENT_PASSED:
        return g_strdup_printf(_("%s passes"), name);
    case QP_EVENT_CONVERTED:
        return g_strdup_printf(_("%s changes sides"), name);
    case QP_EVENT_LEVEL_EVENT_FIRED:
    case QP_EVENT_LINE_SPOKEN:
    case QP_EVENT_TERRAIN_CHANGED:
    case QP_EVENT_OBJECTIVE_CHANGED:
    case QP_EVENT_STANCE_CHANGED:
        return describe_level_event_event(state, event, name);
    default:
        return describe_skill_event(state, event, name);
    }
}

/* A mark where each action's lines begin lets undo take exactly those away. */
static GtkTextMark *mark_for(GtkTextBuffer *buffer, guint32 n_actions)
{
    g_autofree char *name = g_strdup_printf("after-%u", n_actions);
    GtkTextMark *mark = gtk_text_buffer_get_mark(buffer, name);
    GtkTextIter end;

    gtk_text_buffer_get_end_iter(buffer, &end);
    return mark != NULL ? mark : gtk_text_buffer_create_mark(buffer, name, &end, TRUE);
}

static void on_rewound(GtkTextView *text, const QpState *state)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(text);
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_iter_at_mark(buffer, &start, mark_for(buffer, state->n_actions));
    gtk_text_buffer_get_end_iter(buffer, &end);
    gtk_text_buffer_delete(buffer, &start, &end);
}

/* `tag` may be NULL. */
static void append_line(GtkTextBuffer *buffer, GtkTextIter *end, const char *text, const char *tag)
{
    g_autofree char *shown = qp_text_for_display(text, QP_TEXT_CAPTION);
    g_autofree char *line = g_strconcat(shown, "\n", NULL);
    gtk_text_buffer_insert_with_tags_by_name(buffer, end, line, -1, tag, NULL);
}

static void on_played(GtkTextView *text, const QpState *state, const QpAction *action,
                      const GArray *events)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(text);
    g_autoptr(GString) heading = g_string_new(NULL);
    GtkTextIter end;

    gtk_text_buffer_get_end_iter(buffer, &end);
    gtk_text_buffer_move_mark(buffer, mark_for(buffer, state->n_actions - 1), &end);
    state->setup->game_type->rules->format(state->setup, *action, heading);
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

GtkWidget *qp_event_log_new(QpPlayController *controller)
{
    GtkTextView *text = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                                     "focusable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                     "left-margin", 10, "right-margin", 10, "top-margin", 4, NULL);

    gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(text), FALSE);
    gtk_text_buffer_create_tag(gtk_text_view_get_buffer(text), "action", "weight",
                               PANGO_WEIGHT_BOLD, "pixels-above-lines", 6, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Event log"), -1);
    g_signal_connect_object(controller, "played", G_CALLBACK(on_played), text, G_CONNECT_SWAPPED);
    g_signal_connect_object(controller, "rewound", G_CALLBACK(on_rewound), text, G_CONNECT_SWAPPED);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", text, "width-request", 250,
                        "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}
