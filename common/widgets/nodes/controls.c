/* The nodes that show words and take commands: texts, buttons and numbers. */
#include "widgets/long-text.h"
#include "widgets/nodes/node-view.h"

static void run_command(QpNodeView *self)
{
    qp_session_run(self->context->session, self->node->command);
}

static GtkWidget *create_text(QpNodeView *self)
{
    GtkWidget *label = g_object_new(
        GTK_TYPE_LABEL, "wrap-mode", PANGO_WRAP_WORD_CHAR, "accessible-role",
        self->node->label.is_announced ? GTK_ACCESSIBLE_ROLE_STATUS : GTK_ACCESSIBLE_ROLE_LABEL,
        NULL);

    if (self->node->command.kind != QP_COMMAND_NONE) {
        GtkGesture *click = gtk_gesture_click_new();
        g_signal_connect_swapped(click, "released", G_CALLBACK(run_command), self);
        gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(click));
    }
    return label;
}

static int or_unlimited(int limit)
{
    return limit > 0 ? limit : -1;
}

static void update_text(QpNodeView *self, const QpNode *old)
{
    static const float shares[] = {[QP_ALIGN_CENTRE] = 0.5F, [QP_ALIGN_END] = 1};
    const QpNode *node = self->node;
    GtkLabel *label = GTK_LABEL(self->widget);
    QpTextFlow flow = node->label.flow;
    bool wraps = flow == QP_TEXT_FLOW_WRAP || flow == QP_TEXT_FLOW_PROSE;
    bool is_truncated = flow == QP_TEXT_FLOW_TRUNCATE || node->label.max_lines > 0;

    gtk_label_set_wrap(label, wraps);
    gtk_label_set_ellipsize(label, is_truncated ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_single_line_mode(label, node->label.max_lines == 1);
    gtk_label_set_lines(label, or_unlimited(node->label.max_lines));
    gtk_label_set_width_chars(label, or_unlimited(node->label.min_chars));
    gtk_label_set_max_width_chars(label, or_unlimited(node->label.max_chars));
    gtk_label_set_xalign(label, shares[node->label.align]);
    gtk_label_set_justify(label, node->label.align == QP_ALIGN_CENTRE ? GTK_JUSTIFY_CENTER
                                                                      : GTK_JUSTIFY_LEFT);
    if (!QP_NODE_STRING_CHANGED(self, old, text))
        return;
    if (flow == QP_TEXT_FLOW_PROSE)
        qp_label_set_prose(label, node->text);
    else
        qp_label_set_text(label, node->text);
}

static bool can_reuse_text(const QpNode *old, const QpNode *node)
{
    return old->label.flow == node->label.flow && old->command.kind == node->command.kind &&
           old->label.is_announced == node->label.is_announced;
}

const QpNodeClass qp_text_class = {create_text, update_text, can_reuse_text};

/* The session decides whether a toggle is on, so this takes back GTK's own toggling. */
static void on_toggle_clicked(GtkToggleButton *button, const QpNodeView *self)
{
    gtk_toggle_button_set_active(button, self->node->button.is_on);
}

static GtkWidget *create_button(QpNodeView *self)
{
    bool is_toggle = self->node->button.kind != QP_BUTTON_PLAIN;
    GtkWidget *button = is_toggle ? gtk_toggle_button_new() : gtk_button_new();

    if (qp_node_count_children(self->node) > 0)
        gtk_button_set_child(GTK_BUTTON(button), qp_node_view_make_bin(self));
    if (is_toggle)
        g_signal_connect_after(button, "clicked", G_CALLBACK(on_toggle_clicked), self);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(run_command), self);
    return button;
}

static void update_button(QpNodeView *self, const QpNode *old)
{
    const QpNode *node = self->node;
    GtkButton *button = GTK_BUTTON(self->widget);

    if (node->icon != NULL && QP_NODE_STRING_CHANGED(self, old, icon)) {
        gtk_button_set_icon_name(button, node->icon);
    } else if (node->icon == NULL && node->text != NULL &&
               QP_NODE_STRING_CHANGED(self, old, text)) {
        g_autofree char *label = qp_text_for_label(node->text);
        gtk_button_set_label(button, label);
    }
    if (GTK_IS_TOGGLE_BUTTON(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), node->button.is_on);
    gtk_widget_set_focus_on_click(self->widget, node->takes_focus);
    gtk_widget_set_sensitive(self->widget, !node->is_disabled);
}

static bool can_reuse_button(const QpNode *old, const QpNode *node)
{
    return old->button.kind == node->button.kind && (old->icon == NULL) == (node->icon == NULL) &&
           (old->text == NULL) == (node->text == NULL) &&
           (qp_node_count_children(old) == 0) == (qp_node_count_children(node) == 0);
}

const QpNodeClass qp_button_class = {create_button, update_button, can_reuse_button};

static GtkAdjustment *adjustment_of(const QpNodeView *self)
{
    return self->node->number.is_slider
               ? gtk_range_get_adjustment(GTK_RANGE(self->widget))
               : gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(self->widget));
}

static void on_number_changed(QpNodeView *self)
{
    QpCommand command = self->node->command;

    command.value = (int)gtk_adjustment_get_value(adjustment_of(self));
    if (!self->is_updating)
        qp_session_run(self->context->session, command);
}

static GtkWidget *create_number(QpNodeView *self)
{
    GtkWidget *widget = self->node->number.is_slider
                            ? g_object_new(GTK_TYPE_SCALE, "round-digits", 0, NULL)
                            : g_object_new(GTK_TYPE_SPIN_BUTTON, "numeric", TRUE, NULL);

    g_signal_connect_swapped(widget, "value-changed", G_CALLBACK(on_number_changed), self);
    return widget;
}

static void update_number(QpNodeView *self, const QpNode *old)
{
    const QpNode *node = self->node;
    int step = MAX(node->number.step, 1);

    gtk_adjustment_configure(adjustment_of(self), node->number.value, node->number.min,
                             node->number.max, step, 10 * step, 0);
    gtk_widget_set_sensitive(self->widget, !node->is_disabled);
}

static bool can_reuse_number(const QpNode *old, const QpNode *node)
{
    return old->number.is_slider == node->number.is_slider;
}

const QpNodeClass qp_number_class = {create_number, update_number, can_reuse_number};
