#include "ui/panels/inspector.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "ui/forms/record-form.h"
#include "ui/panels/level-form.h"
#include "ui/panels/outline.h"
#include "widgets/labels.h"
#include "widgets/long-text.h"
#include "widgets/swatch.h"

struct _QpInspector {
    GtkBox parent;
    QpLevelForm *form;
    QpOutline *outline;
    GtkWidget *level_box, *piece_box, *area_box, *area_buttons, *reset_button;
    QpSwatch *piece_swatch;
    GtkLabel *piece_label, *place_label, *detail_label, *area_label, *area_detail;
    QpRecordForm *piece_form;

    QpEditorContext *context;
    int shown_piece;
    bool showed_area;
};

G_DEFINE_FINAL_TYPE(QpInspector, qp_inspector, GTK_TYPE_BOX)

static void show_level(QpInspector *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    const char *title = qp_level_attributes(level)->title;

    qp_level_form_show(self->form, title != NULL ? title : "", qp_level_grid(level));
}

/* The form is shown again in case the title was refused, which changes nothing. */
static void on_renamed(QpInspector *self)
{
    qp_editor_context_set_title(self->context, qp_level_form_title(self->form));
    show_level(self);
}

static void on_reshaped(QpInspector *self)
{
    qp_editor_context_resize(self->context, qp_level_form_grid(self->form), (QpAnchor){0, 0});
}

static void on_reset(QpInspector *self)
{
    QpRecordPath path = {
        QP_SECTION_PIECES, 1, {(guint)qp_editor_context_selected_piece(self->context)}};
    qp_record_path_reset_numbers(qp_editor_context_begin(self->context, _("Reset Stats")), &path);
    qp_editor_context_commit(self->context, false, NULL);
}

static bool has_own_numbers(const QpRecord *record)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->kind == QP_FIELD_INTEGER && qp_record_has(record, field))
            return true;
    }
    return false;
}

static void show_piece(QpInspector *self, const QpRecord *record)
{
    const QpIndex *index = qp_editor_context_index(self->context);
    const QpUnit *unit = qp_as_unit(record);
    QpPiece piece = qp_piece_from_record(record, index);
    g_autofree char *name = qp_caption_for_piece(index, piece);
    g_autofree char *detail = qp_caption_for_piece_detail(index, piece, unit);
    g_autofree char *place = g_strdup_printf(_("at %d,%d"), piece.at.x, piece.at.y);

    qp_swatch_show_piece(self->piece_swatch, index, record);
    qp_label_set_text(self->piece_label, name);
    gtk_label_set_text(self->place_label, place);
    qp_label_set_text(self->detail_label, detail);
    gtk_widget_set_visible(self->reset_button, piece.card >= 0 && has_own_numbers(record));
}

/* Shows the selected area or the stamp in hand, and returns whether there is either. */
static bool show_area(QpInspector *self)
{
    const GArray *area = qp_editor_context_selected_area(self->context);
    bool has_stamp = qp_editor_context_tool(self->context) == &qp_stamp_tool;

    gtk_widget_set_visible(self->area_box, has_stamp || area != NULL);
    gtk_widget_set_visible(self->area_buttons, !has_stamp);
    if (has_stamp) {
        QpGrid grid = qp_level_grid(qp_editor_context_brush(self->context)->stamp);
        qp_label_take_text(self->area_label,
                           g_strdup_printf(_("In hand: %d×%d"), grid.width, grid.height));
        gtk_label_set_text(self->area_detail,
                           _("Click the board to put it down, as often as you like."));
    } else if (area != NULL) {
        qp_label_take_text(
            self->area_label,
            g_strdup_printf(ngettext("%u cell selected", "%u cells selected", area->len),
                            area->len));
        gtk_label_set_text(
            self->area_detail,
            _("Drag it, or nudge it with Ctrl and the arrows. Painting stays inside it."));
    }
    return has_stamp || area != NULL;
}

static void scroll_to_top(QpInspector *self)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), 0);
}

/* Shows one of three pages: the selected area or the stamp, the selected piece, or the level. */
static void show_subject(QpInspector *self)
{
    int piece = qp_editor_context_selected_piece(self->context);
    bool has_area = show_area(self);

    if (piece != self->shown_piece || has_area != self->showed_area)
        scroll_to_top(self);
    self->shown_piece = piece;
    self->showed_area = has_area;
    gtk_widget_set_visible(self->level_box, !has_area && piece < 0);
    gtk_widget_set_visible(self->piece_box, piece >= 0);
    qp_record_form_show(self->piece_form, self->context,
                        piece >= 0 ? &(QpRecordPath){QP_SECTION_PIECES, 1, {(guint)piece}} : NULL);
    if (piece >= 0)
        show_piece(self, qp_level_get(qp_editor_context_level(self->context), QP_SECTION_PIECES,
                                      (guint)piece));
}

static void dispose(GObject *object)
{
    QpInspector *self = QP_INSPECTOR(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), QP_TYPE_INSPECTOR);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_inspector_parent_class)->dispose(object);
}

static void qp_inspector_class_init(QpInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(QP_TYPE_LEVEL_FORM);
    g_type_ensure(QP_TYPE_RECORD_FORM);
    g_type_ensure(QP_TYPE_SWATCH);
    g_type_ensure(QP_TYPE_OUTLINE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/panels/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, QpInspector, form);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, level_box);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, outline);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, area_box);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, area_buttons);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, area_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, area_detail);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, reset_button);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_box);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_swatch);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, place_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, detail_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_form);
    gtk_widget_class_bind_template_callback(widget_class, on_renamed);
    gtk_widget_class_bind_template_callback(widget_class, on_reshaped);
    gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

static void qp_inspector_init(QpInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void qp_inspector_follow(QpInspector *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    qp_outline_follow(self->outline, context);
    qp_editor_context_subscribe(context, QP_CHANGE_CURRENT_DOCUMENT, G_CALLBACK(scroll_to_top),
                                self);
    qp_editor_context_subscribe(context, QP_CHANGE_ATTRIBUTES | QP_CHANGE_GRID,
                                G_CALLBACK(show_level), self);
    qp_editor_context_subscribe(context,
                                QP_CHANGE_SELECTION | QP_CHANGE_TOOL | QP_CHANGE_BRUSH |
                                    QP_CHANGE_PIECES | QP_CHANGE_DEFINITIONS | QP_CHANGE_SIDES,
                                G_CALLBACK(show_subject), self);
}

void qp_inspector_reveal(QpInspector *self, const QpRecordPath *path)
{
    qp_editor_context_select(self->context, QP_NO_CELL);
    qp_outline_open(self->outline, path);
}
