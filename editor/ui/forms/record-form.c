#include "ui/forms/record-form.h"

#include "base/i18n.h"
#include "document/art.h"
#include "document/figure-edits.h"
#include "document/new-clause.h"
#include "model/assets.h"
#include "model/figure-parts.h"
#include "ui/forms/field-widget.h"
#include "ui/forms/focus.h"
#include "ui/forms/labels.h"
#include "ui/forms/relevance.h"
#include "ui/forms/rows.h"
#include "widgets/labels.h"
#include "widgets/long-text.h"

#include <string.h>

/* The record and the field that a widget edits. A button has no field. */
typedef struct {
    QpRecordForm *form;
    QpRecordPath path;
    const QpField *field;
    GtkWidget *cell, *widget;
    char *before; /* the field's value when it took the focus, or NULL if it was unset */
} Target;

struct _QpRecordForm {
    GtkBox parent;
    QpEditorContext *context;
    QpRecordPath path;
    bool has_path;
    QpRecord *shown; /* the record that the widgets show, or NULL */
    GPtrArray *targets;
    bool editing;
    /* A part that was just added or moved, or else a path of depth 0. */
    QpRecordPath part_to_focus;
    guint rebuild_idle;
};

G_DEFINE_FINAL_TYPE(QpRecordForm, qp_record_form, GTK_TYPE_BOX)

static void free_target(gpointer target)
{
    g_free(((Target *)target)->before);
    g_free(target);
}

static Target *new_target(QpRecordForm *self, QpRecordPath path, const QpField *field)
{
    Target *target = g_memdup2(&(Target){self, path, field}, sizeof *target);
    g_ptr_array_add(self->targets, target);
    return target;
}

/* Returns the record at the form's path, or NULL. */
static const QpRecord *current_record(QpRecordForm *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    return self->has_path && level != NULL ? qp_record_path_get(level, &self->path) : NULL;
}

/*
 * Returns whether a widget is about to be replaced, and so must not edit anything. Such a widget
 * can still emit signals, as a field does when it loses the focus.
 */
static bool is_stale(const Target *target)
{
    QpRecordForm *self = target->form;
    return self->rebuild_idle != 0 || self->shown == NULL || self->shown != current_record(self);
}

/* Begins the editing of a field: all that is typed in it from now on is one step to undo. */
static void on_field_entered(Target *target)
{
    qp_editor_context_stop_merging(target->form->context);
    if (is_stale(target))
        return;

    const QpRecord *record =
        qp_record_path_get(qp_editor_context_level(target->form->context), &target->path);
    g_clear_pointer(&target->before, g_free);
    if (qp_record_has(record, target->field)) {
        GString *spelling = g_string_new(NULL);
        qp_record_format(record, target->field, spelling);
        target->before = g_string_free(spelling, FALSE);
    }
}

static bool set_field(const Target *target, QpLevel *level, const char *text, GError **error)
{
    bool imports = qp_field_text_is_path(target->field, text);
    g_autofree char *href = imports
                                ? qp_art_import(qp_editor_context_document(target->form->context),
                                                target->field->asset, text, error)
                                : NULL;

    if (target->field->kind == QP_FIELD_REFERENCE && text != NULL && *text == '#')
        text = qp_record_path_ensure_id(
            level, &(QpRecordPath){qp_section_of(target->field->refers_to),
                                   1,
                                   {(guint)g_ascii_strtoull(text + 1, NULL, 10)}});
    return (!imports || href != NULL) &&
           qp_record_path_set_field(level, &target->path, target->field->name,
                                    imports ? href : text, error);
}

static bool is_wide(const QpField *field)
{
    return field->kind == QP_FIELD_CELLS || field->kind == QP_FIELD_PROSE;
}

/*
 * Returns whether an edit needs new widgets. A record's type or trigger decides which parts can be
 * added, and giving a record an id changes the lists that offer it.
 */
static bool needs_new_widgets(const Target *target, const char *text)
{
    const QpRecord *record =
        qp_record_path_get(qp_editor_context_level(target->form->context), &target->path);

    if (target->field->kind == QP_FIELD_REFERENCE)
        return text != NULL && *text == '#';
    return g_str_equal(target->field->name,
                       qp_as_level_event(record) != NULL || qp_as_skill(record) != NULL ? "on"
                                                                                        : "type");
}

static void on_field_changed(const char *text, gpointer data);

/* Adds a field's widget to `box`, which already holds its label. */
static void add_widget(Target *target, GtkWidget *box, const QpRecord *record, const QpIndex *index)
{
    g_autofree char *name = g_strdup_printf("%s-%s", record->type->element, target->field->name);
    GtkEventController *focus = gtk_event_controller_focus_new();

    target->widget =
        qp_field_widget_new(record, target->field, qp_editor_context_level(target->form->context),
                            index, on_field_changed, target);
    gtk_widget_set_name(target->widget, name);
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_field_entered), target);
    gtk_widget_add_controller(target->widget, focus);
    gtk_label_set_mnemonic_widget(GTK_LABEL(gtk_widget_get_first_child(box)), target->widget);
    gtk_box_append(GTK_BOX(box), target->widget);
}

/*
 * Replaces the widgets of the record's other fields. The edited one stays, and so keeps the focus.
 */
static void renew_siblings(const Target *edited)
{
    const QpLevel *level = qp_editor_context_level(edited->form->context);
    const QpRecord *record = qp_record_path_get(level, &edited->path);
    const QpIndex *index = qp_editor_context_index(edited->form->context);

    for (guint i = 0; i < edited->form->targets->len; i++) {
        Target *target = edited->form->targets->pdata[i];
        if (target == edited || target->field == NULL ||
            qp_record_path_get(level, &target->path) != record)
            continue;
        GtkWidget *box = gtk_widget_get_parent(target->widget);
        gtk_box_remove(GTK_BOX(box), target->widget);
        add_widget(target, box, record, index);
    }
}

static void on_field_changed(const char *text, gpointer data)
{
    Target *target = data;
    QpRecordForm *self = target->form;
    if (is_stale(target))
        return;

    g_autofree char *label = g_strdup_printf(_("Change %s"), qp_keyword_label(target->field->name));
    g_autoptr(GError) refusal = NULL;
    bool changes_others = false;
    bool is_typed = GTK_IS_EDITABLE(target->widget) || is_wide(target->field);

    /*
     * The widgets are kept unless others depend on this field: a card's stats are shown as
     * defaults, and a shape is drawn in its colour.
     */
    self->editing = target->field->refers_to != &qp_card_type && !needs_new_widgets(target, text) &&
                    target->field->kind != QP_FIELD_COLOUR && target->field->kind != QP_FIELD_PATH;
    QpLevel *level = qp_editor_context_begin(self->context, g_intern_string(label));

    /* Each keystroke is an edit, so a refusal restores the value from before the typing began. */
    if (!set_field(target, level, text, &refusal)) {
        if (GTK_IS_ENTRY(target->widget))
            qp_record_path_set_field(level, &target->path, target->field->name, target->before,
                                     NULL);
        g_prefix_error(&refusal, _("%s is not changed: "), qp_keyword_label(target->field->name));
    } else if (g_str_equal(target->field->name, "percent")) {
        changes_others = qp_clause_choose_percent_stat(level, &target->path);
    } else if (g_str_equal(target->field->name, "on")) {
        qp_skill_reset_active_attributes(level, &target->path);
    } else if (g_str_equal(target->field->name, "body")) {
        qp_figure_reset_creature_colours(level, &target->path);
        changes_others = true;
    }
    qp_editor_context_commit(self->context, is_typed, refusal);
    self->editing = false;
    if (changes_others)
        renew_siblings(target);

    qp_widget_set_tooltip(target->widget, refusal != NULL ? refusal->message : NULL);
    if (refusal != NULL && GTK_IS_ENTRY(target->widget))
        gtk_widget_add_css_class(target->widget, "error");
    else
        gtk_widget_remove_css_class(target->widget, "error");
}

static void on_remove(Target *target)
{
    if (!is_stale(target)) {
        qp_record_path_remove(qp_editor_context_begin(target->form->context, _("Remove")),
                              &target->path);
        qp_editor_context_commit(target->form->context, false, NULL);
    }
}

static void on_move_up(Target *target)
{
    if (!is_stale(target)) {
        /* Someone who uses the keyboard would otherwise lose their place in the form. */
        if (gtk_window_get_focus_visible(
                GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(target->form))))) {
            target->form->part_to_focus = target->path;
            target->form->part_to_focus.steps[target->path.depth - 1]--;
        }
        qp_record_path_move_up(qp_editor_context_begin(target->form->context, _("Reorder")),
                               &target->path);
        qp_editor_context_commit(target->form->context, false, NULL);
    }
}

static void on_add(GtkButton *button, Target *target)
{
    g_autoptr(GError) refusal = NULL;
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(button), GTK_TYPE_POPOVER);

    if (popover != NULL)
        gtk_popover_popdown(GTK_POPOVER(popover));
    if (!is_stale(target)) {
        const QpRecord *whole =
            qp_record_path_get(qp_editor_context_level(target->form->context), &target->path);
        target->form->part_to_focus =
            qp_record_path_child(target->path, qp_record_n_children(whole));
        qp_record_path_add(qp_editor_context_begin(target->form->context, _("Add")), &target->path,
                           g_object_get_data(G_OBJECT(button), "type"), NULL, "", &refusal);
        qp_editor_context_commit(target->form->context, false, refusal);
    }
}

static GtkWidget *new_fields(QpRecordForm *self, const QpRecord *record, QpRecordPath path,
                             const QpIndex *index)
{
    GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *flow = qp_flow_new(qp_as_campaign(record) != NULL ? 1 : 5);

    gtk_box_append(GTK_BOX(fields), flow);
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        /* An id that other records refer to can be changed only by the Rename command. */
        if (field->kind == QP_FIELD_ID && field->required && qp_as_campaign(record) == NULL)
            continue;

        Target *target = new_target(self, path, field);
        GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
        gtk_box_append(GTK_BOX(box),
                       g_object_new(GTK_TYPE_LABEL, "label", qp_field_label(record, field),
                                    "xalign", 0.0, "css-classes", (const char *[]){"caption", NULL},
                                    NULL));
        add_widget(target, box, record, index);
        if (is_wide(field) && qp_as_say(record) != NULL)
            gtk_box_prepend(GTK_BOX(fields), box);
        else if (is_wide(field))
            gtk_box_append(GTK_BOX(fields), box);
        target->cell = is_wide(field) ? box : qp_flow_add(flow, box);
    }
    return fields;
}

static bool is_condition(const QpRecordType *type)
{
    return type->variant < QP_EFFECT_DAMAGE;
}

static int compare_conditions_last(gconstpointer a, gconstpointer b)
{
    return is_condition(*(const QpRecordType *const *)a) -
           is_condition(*(const QpRecordType *const *)b);
}

static GPtrArray *list_addable(QpRecordForm *self, const QpRecord *record, QpRecordPath path)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    GPtrArray *types = g_ptr_array_new();

    path.depth = 1;
    for (const QpRecordType *const *child = record->type->children; *child != NULL; child++) {
        if (qp_part_is_relevant(qp_game_type_of(level), qp_record_path_get(level, &path), record,
                                *child))
            g_ptr_array_add(types, (gpointer)*child);
    }
    return types;
}

static void add_part_buttons(QpRecordForm *self, GtkWidget *box, const QpRecord *record,
                             QpRecordPath path)
{
    g_autoptr(GPtrArray) types = list_addable(self, record, path);
    if (types->len == 0 || path.section == QP_SECTION_INCLUDED)
        return;

    Target *target = new_target(self, path, NULL);
    bool is_long = types->len > 2;
    bool is_whole = path.depth == 1;
    GtkWidget *choices =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "halign", GTK_ALIGN_START, NULL);
    int rows[2] = {0};

    /* Effects go in one column and conditions in another. The focus starts on the first button. */
    if (is_long)
        g_ptr_array_sort(types, compare_conditions_last);
    for (guint i = 0; i < types->len; i++) {
        const QpRecordType *child = types->pdata[i];
        const char *word =
            child == &qp_say_type && !is_long ? C_("dialogue", "Line") : qp_type_label(child);
        g_autofree char *label = is_long ? g_strdup(word) : g_strdup_printf(_("Add %s"), word);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "label", label, "has-frame", !is_long, NULL);
        int column = is_long && is_condition(child);
        g_object_set_data(G_OBJECT(button), "type", (gpointer)child);
        g_signal_connect(button, "clicked", G_CALLBACK(on_add), target);
        gtk_grid_attach(GTK_GRID(choices), button, column, rows[column]++, 1, 1);
    }
    gtk_box_append(
        GTK_BOX(box),
        !is_long ? choices
                 : g_object_new(GTK_TYPE_MENU_BUTTON, "label",
                                is_whole ? _("Add Effect or Condition") : _("Add Condition"),
                                "has-frame", is_whole, "halign", GTK_ALIGN_START, "popover",
                                g_object_new(GTK_TYPE_POPOVER, "child", choices, NULL), NULL));
}

static GtkWidget *add_icon_button(GtkWidget *box, const char *icon, const char *label,
                                  GCallback handler, Target *target)
{
    GtkWidget *button = qp_icon_button_new(GTK_TYPE_BUTTON, icon, label);
    g_signal_connect_swapped(button, "clicked", handler, target);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

/*
 * Makes a part's first line, with its buttons. `lead` is a clause's name; for a simple part it is
 * the part's fields, which keeps long lists short.
 */
static GtkWidget *new_part_heading(QpRecordForm *self, GtkWidget *lead, QpRecordPath path)
{
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    Target *target = new_target(self, path, NULL);

    gtk_box_append(GTK_BOX(heading), lead);
    if (path.section == QP_SECTION_INCLUDED)
        return heading;
    gtk_widget_set_sensitive(
        add_icon_button(heading, "pan-up-symbolic", _("Move up"), G_CALLBACK(on_move_up), target),
        path.steps[path.depth - 1] > 0);
    add_icon_button(heading, "window-close-symbolic", _("Remove"), G_CALLBACK(on_remove), target);
    return heading;
}

static void on_compose(Target *target)
{
    if (!is_stale(target)) {
        qp_card_compose_figure(
            qp_editor_context_begin(target->form->context, _("Compose a Figure")), &target->path);
        qp_editor_context_commit(target->form->context, false, NULL);
    }
}

static void add_compose_button(QpRecordForm *self, GtkWidget *box, const QpCard *card,
                               QpRecordPath path)
{
    bool has_figure = qp_record_find_child(&card->named.record, &qp_figure_parts_type) != NULL;
    if (path.section == QP_SECTION_INCLUDED || (has_figure && card->model == NULL))
        return;

    GtkWidget *button = g_object_new(
        GTK_TYPE_BUTTON, "label", has_figure ? _("Use the Composed Figure") : _("Compose a Figure"),
        "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_compose),
                             new_target(self, path, NULL));
    gtk_box_append(GTK_BOX(box), button);
}

static void build(QpRecordForm *self, GtkWidget *box, const QpRecord *record, QpRecordPath path,
                  const QpIndex *index)
{
    gtk_box_append(GTK_BOX(box), new_fields(self, record, path, index));
    if (path.depth == 0 || record->type->children == NULL)
        return;

    if (qp_as_card(record) != NULL)
        add_compose_button(self, box, qp_as_card(record), path);
    for (guint i = 0; i < qp_record_n_children(record); i++) {
        const QpRecord *child = record->children->pdata[i];
        bool is_figure = qp_as_figure_parts(child) != NULL;
        if (child->type->is_only_look && !is_figure)
            continue;

        GtkWidget *part = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
        gtk_widget_set_css_classes(part, (const char *[]){"card", "form-part", NULL});
        QpRecordPath below = qp_record_path_child(path, i);
        if (child->type->variant == 0 && child->type->children == NULL && !is_figure) {
            gtk_box_append(GTK_BOX(part),
                           new_part_heading(self, new_fields(self, child, below, index), below));
        } else {
            GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", qp_type_label(child->type),
                                           "xalign", 0.0, "hexpand", TRUE, "css-classes",
                                           (const char *[]){"heading", NULL}, NULL);
            gtk_box_append(GTK_BOX(part), new_part_heading(self, name, below));
            if (is_figure && qp_as_card(record)->model != NULL)
                gtk_label_set_text(GTK_LABEL(qp_rows_add_note(part, "dim-label")),
                                   _("Not shown while the card has a model"));
            else
                build(self, part, child, below, index);
        }
        gtk_box_append(GTK_BOX(box), part);
    }
    add_part_buttons(self, box, record, path);
}

static void show_relevant_fields(QpRecordForm *self, const QpLevel *level)
{
    g_clear_pointer(&self->shown, qp_record_unref);
    self->shown = qp_record_ref(current_record(self));
    for (guint i = 0; i < self->targets->len; i++) {
        const Target *target = self->targets->pdata[i];
        if (target->field == NULL)
            continue;

        const QpRecord *record = qp_record_path_get(level, &target->path);
        gtk_widget_set_visible(target->cell,
                               qp_field_is_relevant(qp_game_type_of(level), record, target->field));
        gtk_widget_set_sensitive(target->cell, !qp_field_is_covered(record, target->field));
    }
}

/* Returns the focused widget if it is inside the form, and otherwise NULL. */
static GtkWidget *focus_within(QpRecordForm *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

    return focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) ? focus : NULL;
}

static void clear(QpRecordForm *self)
{
    g_clear_pointer(&self->shown, qp_record_unref);
    if (focus_within(self) != NULL)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL;)
        gtk_box_remove(GTK_BOX(self), child);
    g_ptr_array_set_size(self->targets, 0);
}

static void focus_part(QpRecordForm *self, const QpLevel *level)
{
    const QpRecord *part = qp_record_path_get(level, &self->part_to_focus);
    GtkWidget *first = NULL;

    for (guint i = 0; i < self->targets->len; i++) {
        const Target *target = self->targets->pdata[i];
        if (target->field != NULL && qp_record_path_get(level, &target->path) == part &&
            gtk_widget_get_visible(target->cell) &&
            (first == NULL || target->field->kind == QP_FIELD_PROSE))
            first = target->cell;
    }
    if (first != NULL)
        qp_focus_new_field(first);
}

static bool are_same_paths(const QpRecordPath *a, const QpRecordPath *b)
{
    return a->section == b->section && a->depth == b->depth &&
           memcmp(a->steps, b->steps, (gsize)a->depth * sizeof *a->steps) == 0;
}

/* Returns the path and the field of the focused widget. The field is NULL if there is none. */
static Target find_focused_field(QpRecordForm *self)
{
    GtkWidget *focus = focus_within(self);

    for (guint i = 0; focus != NULL && i < self->targets->len; i++) {
        const Target *target = self->targets->pdata[i];
        if (target->field != NULL && gtk_widget_is_ancestor(focus, target->cell))
            return (Target){self, target->path, target->field};
    }
    return (Target){self};
}

static void focus_field(QpRecordForm *self, const Target *wanted)
{
    for (guint i = 0; i < self->targets->len; i++) {
        const Target *target = self->targets->pdata[i];
        if (target->field == wanted->field && are_same_paths(&target->path, &wanted->path) &&
            gtk_widget_get_visible(target->cell))
            qp_focus_new_field(target->cell);
    }
}

/* Replaces the widgets. The focus goes to `part_to_focus`, or else back to its field. */
static gboolean rebuild(gpointer data)
{
    QpRecordForm *self = data;
    const QpLevel *level = qp_editor_context_level(self->context);
    Target focused = find_focused_field(self);

    clear(self);
    self->rebuild_idle = 0;
    if (current_record(self) != NULL) {
        build(self, GTK_WIDGET(self), current_record(self), self->path,
              qp_editor_context_index(self->context));
        show_relevant_fields(self, level);
        if (self->part_to_focus.depth > 0)
            focus_part(self, level);
        else if (focused.field != NULL)
            focus_field(self, &focused);
    }
    self->part_to_focus.depth = 0;
    return G_SOURCE_REMOVE;
}

/*
 * The rebuild waits, since its cause is often a click on one of the widgets that will go. Its
 * priority puts it before the next key, which may be meant for a new field.
 */
static void queue_rebuild(QpRecordForm *self)
{
    if (self->rebuild_idle == 0)
        self->rebuild_idle = g_idle_add_full(G_PRIORITY_HIGH, rebuild, self, NULL);
}

/* Returns the changes that can alter the form's record, or the choices that its fields offer. */
static QpChanges changes_shown(QpRecordForm *self)
{
    QpChanges shown = QP_CHANGES_NAMES | QP_CHANGE_GAME_TYPE | QP_CHANGE_GRID;

    /* A campaign's entries are children of its attributes. */
    if (self->path.depth == 0 || qp_level_is_campaign(qp_editor_context_level(self->context)))
        return shown | QP_CHANGE_ATTRIBUTES;

    /* Objectives and level events offer the units as choices. */
    if (self->path.section == QP_SECTION_PIECES || self->path.section == QP_SECTION_SCENARIO)
        return shown | QP_CHANGE_PIECES;
    return shown;
}

static void on_context_changed(QpRecordForm *self, QpChanges changes)
{
    if (!self->has_path || self->rebuild_idle != 0)
        return;
    if (self->editing)
        show_relevant_fields(self, qp_editor_context_level(self->context));
    else if (changes & changes_shown(self))
        queue_rebuild(self);
}

void qp_record_form_show(QpRecordForm *self, QpEditorContext *context, const QpRecordPath *path)
{
    if (g_set_object(&self->context, context))
        qp_editor_context_subscribe(context, QP_CHANGES_LEVEL | QP_CHANGES_AFTER_STROKE,
                                    G_CALLBACK(on_context_changed), self);
    if (path == NULL ? !self->has_path : self->has_path && are_same_paths(path, &self->path))
        return;

    self->has_path = path != NULL;
    self->path = path != NULL ? *path : QP_ATTRIBUTES_PATH;
    queue_rebuild(self);
}

static void dispose(GObject *object)
{
    QpRecordForm *self = QP_RECORD_FORM(object);
    g_clear_handle_id(&self->rebuild_idle, g_source_remove);
    if (self->targets != NULL)
        clear(self);
    g_clear_pointer(&self->targets, g_ptr_array_unref);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_record_form_parent_class)->dispose(object);
}

static void qp_record_form_class_init(QpRecordFormClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_record_form_init(QpRecordForm *self)
{
    self->targets = g_ptr_array_new_with_free_func(free_target);
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "vexpand", FALSE,
                 NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "record-form");
}
