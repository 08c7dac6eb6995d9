#include "ui/panels/outline.h"

#include "base/i18n.h"
#include "ui/forms/labels.h"
#include "ui/forms/rows.h"
#include "ui/panels/outline-row.h"
#include "widgets/labels.h"

enum {
    ROWS_AT_A_TIME = 100,
    FRAMES_TO_SETTLE = 3,
    SCROLL_MARGIN = 24,
};

typedef struct {
    const QpRecordType *type;
    const char *heading;   /* untranslated */
    const char *add_label; /* untranslated, or NULL if records of the type cannot be added */
} GroupInfo;

static const GroupInfo group_infos[] = {
    {&qp_side_type, N_("Sides"), N_("Add a side")},
    {&qp_objective_type, N_("Objectives"), N_("Add an objective")},
    {&qp_zone_type, N_("Zones"), N_("Add a zone")},
    {&qp_level_event_type, N_("Events"), N_("Add an event")},
    {&qp_award_type, N_("Awards"), N_("Add an award")},
    {&qp_level_type, N_("Rules and credits")},
};

/* The records of one type. Only the first `limit` have rows, since a file may hold thousands. */
typedef struct {
    QpOutline *outline;
    const GroupInfo *info;
    GListStore *records;
    guint count, limit;
    GtkWidget *widget, *list, *add_button, *more_button;
} Group;

struct _QpOutline {
    GtkBox parent;
    QpEditorContext *context;
    Group groups[G_N_ELEMENTS(group_infos)];
    QpOutlineRow *expanded; /* or NULL */

    /* For scrolling to the expanded row while it grows. */
    graphene_rect_t last_bounds;
    int frames_to_settle;
};

G_DEFINE_FINAL_TYPE(QpOutline, qp_outline, GTK_TYPE_BOX)

static void report_inspected_path(QpOutline *self)
{
    qp_editor_context_set_inspected_path(self->context, self->expanded != NULL
                                                            ? qp_outline_row_path(self->expanded)
                                                            : &QP_ATTRIBUTES_PATH);
}

static void collapse(QpOutline *self)
{
    if (self->expanded != NULL)
        adw_expander_row_set_expanded(ADW_EXPANDER_ROW(self->expanded), FALSE);
}

/* One row is expanded at a time. */
static void on_row_expanded(QpOutlineRow *row, GParamSpec *spec, QpOutline *self)
{
    if (adw_expander_row_get_expanded(ADW_EXPANDER_ROW(row))) {
        collapse(self);
        self->expanded = row;
    } else {
        self->expanded = NULL;
    }
    report_inspected_path(self);
}

static void on_row_removed(QpOutlineRow *row, GParamSpec *spec, QpOutline *self)
{
    if (row == self->expanded)
        self->expanded = NULL;
}

static GtkWidget *new_row(gpointer item, gpointer outline)
{
    QpOutlineRow *row = qp_outline_row_new(QP_OUTLINE(outline)->context, item);

    g_signal_connect(row, "notify::expanded", G_CALLBACK(on_row_expanded), outline);
    g_signal_connect(row, "notify::parent", G_CALLBACK(on_row_removed), outline);
    return GTK_WIDGET(row);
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

static void update_group(Group *group)
{
    const QpLevel *level = qp_editor_context_level(group->outline->context);
    const QpGameType *game_type = qp_game_type_of(level);
    const QpRecordType *type = group->info->type;
    guint count = qp_record_list_update_first(group->records, level, type, group->limit);

    group->count = count;
    gtk_widget_set_visible(group->list, count > 0);
    gtk_widget_set_visible(group->more_button, count > group->limit);
    gtk_widget_set_visible(group->widget, count > 0 || qp_game_has_element(game_type, type));
    if (type == &qp_side_type)
        gtk_widget_set_visible(group->add_button,
                               game_type == NULL || game_type->n_sides != (int)count || count == 0);
}

static void show_more(Group *group)
{
    group->limit += ROWS_AT_A_TIME;
    update_group(group);
}

/* The changes that can alter a group's rows. */
static QpChanges changes_shown_by(const Group *group)
{
    if (group->info->type == &qp_level_type)
        return QP_CHANGE_ATTRIBUTES;
    if (group->info->type == &qp_side_type)
        return QP_CHANGE_SIDES | QP_CHANGE_GAME_TYPE;
    if (group->info->type == &qp_zone_type)
        return QP_CHANGE_SCENARIO | QP_CHANGE_GAME_TYPE | QP_CHANGE_TOOL | QP_CHANGE_BRUSH;
    return QP_CHANGES_NAMES | QP_CHANGE_GAME_TYPE;
}

static void on_context_changed(QpOutline *self, QpChanges changes)
{
    if (changes & QP_CHANGE_CURRENT_DOCUMENT)
        collapse(self);
    for (Group *group = self->groups; group < self->groups + G_N_ELEMENTS(group_infos); group++) {
        if (changes & QP_CHANGE_CURRENT_DOCUMENT)
            group->limit = ROWS_AT_A_TIME;
        if (changes & changes_shown_by(group))
            update_group(group);
    }
    report_inspected_path(self);
}

static void finalize(GObject *object)
{
    QpOutline *self = QP_OUTLINE(object);

    for (gsize i = 0; i < G_N_ELEMENTS(group_infos); i++)
        g_object_unref(self->groups[i].records);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_outline_parent_class)->finalize(object);
}

static void qp_outline_class_init(QpOutlineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void init_group(Group *group)
{
    AdwPreferencesGroup *widget =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(group->info->heading), NULL);

    group->widget = GTK_WIDGET(widget);
    group->records = g_list_store_new(QP_TYPE_LIST_ITEM);
    group->list = qp_boxed_list_new();
    group->more_button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Show More"), "has-frame", FALSE, NULL);
    gtk_list_box_bind_model(GTK_LIST_BOX(group->list), G_LIST_MODEL(group->records), new_row,
                            group->outline, NULL);
    g_signal_connect_swapped(group->more_button, "clicked", G_CALLBACK(show_more), group);
    adw_preferences_group_add(widget, group->list);
    adw_preferences_group_add(widget, group->more_button);
    if (group->info->add_label == NULL)
        return;

    group->add_button =
        qp_icon_button_new(GTK_TYPE_BUTTON, "list-add-symbolic", _(group->info->add_label));
    g_signal_connect_swapped(group->add_button, "clicked", G_CALLBACK(on_add), group);
    adw_preferences_group_set_header_suffix(widget, group->add_button);
}

static void qp_outline_init(QpOutline *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(group_infos); i++) {
        self->groups[i] = (Group){self, &group_infos[i]};
        init_group(&self->groups[i]);
        gtk_box_append(GTK_BOX(self), self->groups[i].widget);
    }
}

void qp_outline_follow(QpOutline *self, QpEditorContext *context)
{
    QpChanges mask = QP_CHANGES_AFTER_STROKE;

    for (gsize i = 0; i < G_N_ELEMENTS(group_infos); i++)
        mask |= changes_shown_by(&self->groups[i]);
    self->context = g_object_ref(context);
    qp_editor_context_subscribe(context, mask, G_CALLBACK(on_context_changed), self);
}

/* Keeps the expanded row in view at each frame, until it has stopped moving and growing. */
static gboolean scroll_to_expanded(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpOutline *self = QP_OUTLINE(widget);
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;

    if (self->expanded != NULL &&
        gtk_widget_compute_bounds(GTK_WIDGET(self->expanded), gtk_widget_get_first_child(viewport),
                                  &bounds) &&
        bounds.size.height > 0 && !graphene_rect_equal(&bounds, &self->last_bounds)) {
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  bounds.origin.y,
                                  bounds.origin.y + bounds.size.height + SCROLL_MARGIN);
        self->last_bounds = bounds;
        self->frames_to_settle = FRAMES_TO_SETTLE;
    }
    return --self->frames_to_settle > 0 ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

static void expand_row(Group *group, int position)
{
    QpOutline *self = group->outline;
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(group->list), position);

    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(row));
    if (self->frames_to_settle == 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_expanded, NULL, NULL);
    self->frames_to_settle = FRAMES_TO_SETTLE;
    self->last_bounds = *graphene_rect_zero();
}

void qp_outline_open(QpOutline *self, const QpRecordPath *path)
{
    const QpRecord *wanted = qp_record_path_get(qp_editor_context_level(self->context), path);

    for (Group *group = self->groups; group < self->groups + G_N_ELEMENTS(group_infos); group++) {
        if (wanted == NULL || wanted->type != group->info->type)
            continue;
        if (qp_record_list_find(group->records, wanted) < 0) {
            group->limit = MAX(group->limit, path->steps[0] + 1);
            update_group(group);
        }
        expand_row(group, qp_record_list_find(group->records, wanted));
    }
}
