#include "ui/panels/outline.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/skill-text.h"
#include "ui/forms/labels.h"
#include "ui/forms/record-form.h"
#include "ui/forms/rows.h"

enum {
    FRAMES_TO_SETTLE = 3,
    MARGIN = 24,
};

typedef struct {
    const QpRecordType *type;
    const char *heading, *add_label; /* untranslated; the second is NULL if there is just one */
} GroupInfo;

static const GroupInfo group_infos[] = {
    {&qp_side_type, N_("Sides"), N_("Add a side")},
    {&qp_objective_type, N_("Objectives"), N_("Add an objective")},
    {&qp_zone_type, N_("Zones"), N_("Add a zone")},
    {&qp_level_event_type, N_("Events"), N_("Add an event")},
    {&qp_award_type, N_("Awards"), N_("Add an award")},
    {&qp_level_type, N_("Rules and credits")},
};

/* Rows are reused, so that a form keeps the focus while its record's name is typed. */
typedef struct {
    QpOutline *outline;
    QpRecordPath path;
    GtkWidget *box;
    GtkToggleButton *toggle, *paint_button;
    GtkLabel *label, *description;
    QpRecordForm *form;
} Row;

typedef struct {
    QpOutline *outline;
    const GroupInfo *info;
    GtkBox *box;
    GtkWidget *add_button;
    GPtrArray *rows;
    guint count; /* of the rows in use */
} Group;

struct _QpOutline {
    GtkBox parent;
    QpEditorContext *context;
    Group groups[G_N_ELEMENTS(group_infos)];
    const Row *open;
    int frames_to_settle; /* or NULL */
    const QpDocument *document;
};

G_DEFINE_FINAL_TYPE(QpOutline, qp_outline, GTK_TYPE_BOX)

static const QpRecord *record_of(const Row *row)
{
    return qp_record_path_get(qp_editor_context_level(row->outline->context), &row->path);
}

static void refresh(QpOutline *self);

static void on_toggled(Row *row)
{
    row->outline->open = row->outline->open != row ? row : NULL;
    refresh(row->outline);
}

static void on_paint(Row *row)
{
    QpEditorContext *context = row->outline->context;

    if (gtk_toggle_button_get_active(row->paint_button))
        qp_editor_context_choose_zone(context, qp_record_id(record_of(row)));
    else
        qp_editor_context_select(context, QP_NO_CELL);
}

static void on_remove(Row *row)
{
    QpEditorContext *context = row->outline->context;

    row->outline->open = NULL;
    qp_record_path_remove(qp_editor_context_begin(context, _("Delete")), &row->path);
    qp_editor_context_commit(context, false, NULL);
}

static void on_add(Group *group)
{
    QpEditorContext *context = group->outline->context;
    const QpRecordType *type = group->info->type;
    QpRecordPath path = {qp_section_of(type),
                         1,
                         {qp_level_count(qp_editor_context_level(context), qp_section_of(type))}};
    g_autofree char *name =
        g_strdup_printf("%s %u", qp_keyword_label(type->element), group->count + 1);
    g_autoptr(GError) refusal = NULL;

    qp_record_path_add(qp_editor_context_begin(context, _("Add")), NULL, type, NULL, name,
                       &refusal);
    qp_editor_context_commit(context, false, refusal);
    qp_outline_open(group->outline, &path);
    if (refusal == NULL && type == &qp_zone_type)
        qp_editor_context_choose_zone(
            context, qp_record_id(qp_record_path_get(qp_editor_context_level(context), &path)));
}

static gpointer add_button(GtkWidget *line, GtkWidget *button, GCallback handler, gpointer data)
{
    g_signal_connect_swapped(button, "clicked", handler, data);
    gtk_box_append(GTK_BOX(line), button);
    return button;
}

static void add_row(Group *group)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    Row *row = g_new0(Row, 1);

    *row = (Row){group->outline, .box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4),
                 .label = qp_label_new_line(NULL), .form = g_object_new(QP_TYPE_RECORD_FORM, NULL)};
    row->toggle = add_button(
        line, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", row->label, "has-frame", FALSE, NULL),
        G_CALLBACK(on_toggled), row);
    if (group->info->type == &qp_zone_type)
        row->paint_button = add_button(
            line,
            qp_icon_button_new(GTK_TYPE_TOGGLE_BUTTON, "qipan-brush-symbolic", _("Paint the zone")),
            G_CALLBACK(on_paint), row);
    if (group->info->add_label != NULL)
        add_button(line, qp_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _("Delete")),
                   G_CALLBACK(on_remove), row);
    gtk_box_append(GTK_BOX(row->box), line);
    row->description = GTK_LABEL(qp_rows_add_note(row->box, "description"));
    gtk_box_append(GTK_BOX(row->box), GTK_WIDGET(row->form));
    gtk_widget_add_css_class(row->box, "outline-row");
    gtk_box_append(group->box, row->box);
    g_ptr_array_add(group->rows, row);
}

static void show_row(Group *group, QpRecordPath path)
{
    QpEditorContext *context = group->outline->context;
    if (group->count == group->rows->len)
        add_row(group);

    Row *row = group->rows->pdata[group->count++];
    bool is_open = row == group->outline->open;
    row->path = path;
    qp_label_take_text(row->label, qp_record_label(record_of(row)));
    gtk_widget_set_visible(row->box, TRUE);
    gtk_widget_set_visible(GTK_WIDGET(row->form), is_open);
    gtk_widget_set_visible(GTK_WIDGET(row->description),
                           is_open && qp_as_level_event(record_of(row)) != NULL);
    if (gtk_widget_get_visible(GTK_WIDGET(row->description)))
        qp_label_take_text(row->description,
                           qp_skill_describe(&qp_as_level_event(record_of(row))->skill,
                                             qp_editor_context_index(context)));
    gtk_toggle_button_set_active(row->toggle, is_open);
    qp_record_form_show(row->form, context, is_open ? &path : NULL);
    if (row->paint_button != NULL)
        gtk_toggle_button_set_active(row->paint_button,
                                     qp_editor_context_tool(context) == &qp_zone_tool &&
                                         g_strcmp0(qp_editor_context_brush(context)->zone,
                                                   qp_record_id(record_of(row))) == 0);
}

static void refresh_group(Group *group, const QpLevel *level)
{
    const QpRecordType *type = group->info->type;
    const QpGameType *game_type = qp_game_type_of(level);
    QpSection section = qp_section_of(type);

    group->count = 0;
    if (qp_record_path_get(level, &QP_ATTRIBUTES_PATH)->type == type)
        show_row(group, QP_ATTRIBUTES_PATH);
    for (guint i = 0; i < qp_level_count(level, section); i++) {
        if (qp_level_get(level, section, i)->type == type)
            show_row(group, (QpRecordPath){section, 1, {i}});
    }
    gtk_widget_set_visible(GTK_WIDGET(group->box),
                           group->count > 0 || qp_game_has_element(game_type, type));
    if (type == &qp_side_type)
        gtk_widget_set_visible(group->add_button, game_type == NULL ||
                                                      game_type->n_sides != (int)group->count ||
                                                      group->count == 0);
    for (guint i = group->count; i < group->rows->len; i++) {
        const Row *row = group->rows->pdata[i];
        gtk_widget_set_visible(row->box, FALSE);
        qp_record_form_show(row->form, group->outline->context, NULL);
    }
}

static void refresh(QpOutline *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL || qp_editor_context_in_stroke(self->context))
        return;

    if (self->document != qp_editor_context_document(self->context))
        self->open = NULL;
    self->document = qp_editor_context_document(self->context);
    for (gsize i = 0; i < G_N_ELEMENTS(group_infos); i++)
        refresh_group(&self->groups[i], level);
    if (self->open != NULL && !gtk_widget_get_visible(self->open->box))
        self->open = NULL;
    qp_editor_context_set_inspected_path(self->context, self->open != NULL ? &self->open->path
                                                                           : &QP_ATTRIBUTES_PATH);
}

static void finalize(GObject *object)
{
    QpOutline *self = QP_OUTLINE(object);
    for (gsize i = 0; i < G_N_ELEMENTS(group_infos); i++)
        g_ptr_array_unref(self->groups[i].rows);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_outline_parent_class)->finalize(object);
}

static void qp_outline_class_init(QpOutlineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void qp_outline_init(QpOutline *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "outline");

    for (gsize i = 0; i < G_N_ELEMENTS(group_infos); i++) {
        Group *group = &self->groups[i];
        GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
        GtkLabel *heading = qp_label_new_line("heading");

        *group = (Group){self, &group_infos[i], GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3)),
                         .rows = g_ptr_array_new_with_free_func(g_free)};
        gtk_label_set_text(heading, _(group_infos[i].heading));
        gtk_box_append(GTK_BOX(line), GTK_WIDGET(heading));
        if (group_infos[i].add_label != NULL)
            group->add_button = add_button(line,
                                           qp_icon_button_new(GTK_TYPE_BUTTON, "list-add-symbolic",
                                                              _(group_infos[i].add_label)),
                                           G_CALLBACK(on_add), group);
        gtk_box_append(group->box, line);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(group->box));
    }
}

void qp_outline_follow(QpOutline *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    g_signal_connect_object(context, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
}

/* A form is built when idle, so its height is known only some frames after it is opened. */
static gboolean bring_into_view(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpOutline *self = QP_OUTLINE(widget);
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;

    if (--self->frames_to_settle > 0)
        return G_SOURCE_CONTINUE;
    if (self->open != NULL &&
        gtk_widget_compute_bounds(self->open->box, gtk_widget_get_first_child(viewport), &box))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  box.origin.y, box.origin.y + box.size.height + MARGIN);
    return G_SOURCE_REMOVE;
}

void qp_outline_open(QpOutline *self, const QpRecordPath *path)
{
    const QpRecord *wanted = qp_record_path_get(qp_editor_context_level(self->context), path);

    for (const Group *group = self->groups; group < self->groups + G_N_ELEMENTS(group_infos);
         group++) {
        for (guint i = 0; i < group->count; i++) {
            if (record_of(group->rows->pdata[i]) == wanted)
                self->open = group->rows->pdata[i];
        }
    }
    refresh(self);
    if (self->open != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->open->toggle));
    if (self->frames_to_settle == 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), bring_into_view, NULL, NULL);
    self->frames_to_settle = FRAMES_TO_SETTLE;
}
