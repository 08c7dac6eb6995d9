#include "ui/panels/outline-row.h"

#include "base/i18n.h"
#include "play/skill-text.h"
#include "ui/forms/labels.h"
#include "ui/forms/record-form.h"
#include "ui/forms/rows.h"
#include "widgets/labels.h"

struct _QpOutlineRow {
    AdwExpanderRow parent;
    QpEditorContext *context;
    QpListItem *item;
    GtkToggleButton *paint_button; /* NULL unless the record is a zone */

    /* Both are NULL until the row is first expanded. */
    GtkLabel *description;
    QpRecordForm *form;
};

G_DEFINE_FINAL_TYPE(QpOutlineRow, qp_outline_row, ADW_TYPE_EXPANDER_ROW)

const QpRecordPath *qp_outline_row_path(QpOutlineRow *self)
{
    return qp_record_list_item_path(self->item);
}

static void add_form(QpOutlineRow *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

    gtk_widget_add_css_class(box, "outline-form");
    self->description = GTK_LABEL(qp_rows_add_note(box, "description"));
    self->form = g_object_new(QP_TYPE_RECORD_FORM, NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->form));
    adw_expander_row_add_row(ADW_EXPANDER_ROW(self),
                             g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                          "focusable", FALSE, NULL));
}

static void show_form(QpOutlineRow *self)
{
    bool is_expanded = adw_expander_row_get_expanded(ADW_EXPANDER_ROW(self));
    const QpLevelEvent *event = qp_as_level_event(qp_record_list_item_record(self->item));

    if (is_expanded && self->form == NULL)
        add_form(self);
    if (self->form == NULL)
        return;

    qp_record_form_show(self->form, self->context, is_expanded ? qp_outline_row_path(self) : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->description), is_expanded && event != NULL);
    if (is_expanded && event != NULL)
        qp_label_take_text(
            self->description,
            qp_skill_describe(&event->skill, qp_editor_context_index(self->context)));
}

static void show_record(QpOutlineRow *self)
{
    const QpRecord *record = qp_record_list_item_record(self->item);
    const QpAward *award = qp_as_award(record);
    g_autofree char *title = award != NULL
                                 ? qp_award_label(award, qp_editor_context_index(self->context))
                                 : qp_record_label(record);

    qp_row_set_title(ADW_PREFERENCES_ROW(self), title);
    show_form(self);
    if (self->paint_button != NULL)
        gtk_toggle_button_set_active(
            self->paint_button,
            qp_editor_context_tool(self->context) == &qp_zone_tool &&
                g_strcmp0(qp_editor_context_brush(self->context)->zone, qp_record_id(record)) == 0);
}

static void on_paint(QpOutlineRow *self)
{
    if (gtk_toggle_button_get_active(self->paint_button))
        qp_editor_context_choose_zone(self->context,
                                      qp_record_id(qp_record_list_item_record(self->item)));
    else
        qp_editor_context_select(self->context, QP_NO_CELL);
}

/* The commit removes this row. */
static void on_delete(QpOutlineRow *self)
{
    QpEditorContext *context = self->context;
    QpLevel *level = qp_editor_context_begin(context, _("Delete"));

    qp_record_path_remove(level, qp_outline_row_path(self));
    qp_editor_context_commit(context, false, NULL);
}

static GtkWidget *add_button(QpOutlineRow *self, GtkWidget *box, GtkWidget *button,
                             GCallback handler)
{
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", handler, self);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static void add_buttons(QpOutlineRow *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    if (qp_as_zone(qp_record_list_item_record(self->item)) != NULL)
        self->paint_button = GTK_TOGGLE_BUTTON(add_button(
            self, box,
            qp_icon_button_new(GTK_TYPE_TOGGLE_BUTTON, "qipan-brush-symbolic", _("Paint the zone")),
            G_CALLBACK(on_paint)));
    add_button(self, box, qp_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _("Delete")),
               G_CALLBACK(on_delete));
    adw_expander_row_add_action(ADW_EXPANDER_ROW(self), box);
}

static void finalize(GObject *object)
{
    g_object_unref(QP_OUTLINE_ROW(object)->item);
    g_object_unref(QP_OUTLINE_ROW(object)->context);
    G_OBJECT_CLASS(qp_outline_row_parent_class)->finalize(object);
}

static void qp_outline_row_class_init(QpOutlineRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void qp_outline_row_init(QpOutlineRow *self)
{
}

QpOutlineRow *qp_outline_row_new(QpEditorContext *context, QpListItem *item)
{
    QpOutlineRow *self = g_object_new(QP_TYPE_OUTLINE_ROW, NULL);

    self->context = g_object_ref(context);
    self->item = g_object_ref(item);
    /* The level's own attributes cannot be deleted. */
    if (qp_outline_row_path(self)->depth > 0)
        add_buttons(self);
    qp_list_item_follow(item, G_CALLBACK(show_record), self);
    g_signal_connect(self, "notify::expanded", G_CALLBACK(show_form), NULL);
    return self;
}
