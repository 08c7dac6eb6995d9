#include "panels/inspector.h"

#include "base/i18n.h"
#include "forms/record-form.h"
#include "panels/level-form.h"
#include "play/captions.h"
#include "play/swatch.h"

struct _QpInspector {
    GtkBox parent;
    QpLevelForm *form;
    GtkWidget *nothing_label, *piece_box;
    QpSwatch *piece_swatch;
    GtkLabel *piece_label, *place_label, *detail_label;
    QpRecordForm *unit_form;

    QpBench *bench;
    QpLevel *indexed;
    QpIndex *index;
};

G_DEFINE_FINAL_TYPE(QpInspector, qp_inspector, GTK_TYPE_BOX)

static void on_renamed(QpInspector *self)
{
    qp_bench_rename(self->bench, qp_level_form_title(self->form));
}

static void on_reshaped(QpInspector *self)
{
    qp_bench_reshape(self->bench, qp_level_form_grid(self->form));
}

static void update_index(QpInspector *self, const QpLevel *level)
{
    if (self->indexed != NULL && qp_level_same_names(self->indexed, level))
        return;

    g_clear_pointer(&self->indexed, qp_level_free);
    g_clear_pointer(&self->index, qp_index_free);
    self->indexed = qp_level_copy(level);
    self->index = qp_index_new(level);
}

static void show_piece(QpInspector *self, const QpRecord *record)
{
    const QpUnit *unit = qp_as_unit(record);
    QpPiece piece = qp_piece_from_record(record, self->index);
    g_autofree char *name = qp_caption_for_piece(self->index, piece);
    g_autofree char *detail = qp_caption_for_piece_detail(self->index, piece, unit);
    g_autofree char *place = g_strdup_printf(_("at %d,%d"), piece.at.x, piece.at.y);

    qp_swatch_show_piece(self->piece_swatch, self->index, piece);
    gtk_label_set_text(self->piece_label, name);
    gtk_label_set_text(self->place_label, place);
    gtk_label_set_text(self->detail_label, detail);
}

static void on_bench_changed(QpInspector *self)
{
    const QpLevel *level = qp_bench_level(self->bench);
    if (level == NULL)
        return;

    const char *title = qp_level_heading(level)->title;
    int piece = qp_bench_selected_piece(self->bench);

    update_index(self, level);
    qp_level_form_show(self->form, title != NULL ? title : "", qp_level_grid(level));
    gtk_widget_set_visible(self->nothing_label, piece < 0);
    gtk_widget_set_visible(self->piece_box, piece >= 0);
    if (piece >= 0)
        show_piece(self, qp_level_get(level, QP_SECTION_PIECES, (guint)piece));

    bool is_unit =
        piece >= 0 && qp_as_unit(qp_level_get(level, QP_SECTION_PIECES, (guint)piece)) != NULL;
    qp_record_form_show(self->unit_form, self->bench,
                        is_unit ? &(QpPath){QP_SECTION_PIECES, 1, {(guint)piece}} : NULL);
}

static void dispose(GObject *object)
{
    QpInspector *self = QP_INSPECTOR(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), QP_TYPE_INSPECTOR);
    g_clear_pointer(&self->indexed, qp_level_free);
    g_clear_pointer(&self->index, qp_index_free);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qp_inspector_parent_class)->dispose(object);
}

static void qp_inspector_class_init(QpInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(QP_TYPE_LEVEL_FORM);
    g_type_ensure(QP_TYPE_RECORD_FORM);
    g_type_ensure(QP_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/panels/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, QpInspector, form);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, nothing_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_box);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_swatch);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, place_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, detail_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, unit_form);
    gtk_widget_class_bind_template_callback(widget_class, on_renamed);
    gtk_widget_class_bind_template_callback(widget_class, on_reshaped);
}

static void qp_inspector_init(QpInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void qp_inspector_follow(QpInspector *self, QpBench *bench)
{
    self->bench = g_object_ref(bench);
    g_signal_connect_object(bench, "changed", G_CALLBACK(on_bench_changed), self,
                            G_CONNECT_SWAPPED);
}
