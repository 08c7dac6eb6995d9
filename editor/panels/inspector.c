#include "panels/inspector.h"

#include "base/i18n.h"
#include "panels/level-form.h"
#include "play/captions.h"
#include "play/swatch.h"

struct _QpInspector {
    GtkBox parent;
    QpLevelForm *form;
    GtkWidget *nothing_label, *piece_box, *unit_grid;
    QpSwatch *piece_swatch;
    GtkLabel *piece_label, *place_label, *detail_label;
    GtkDropDown *card_choice, *side_choice;

    QpBench *bench;
    QpLevel *indexed;
    QpIndex *index;
    bool updating;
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

static void on_chosen(QpInspector *self, GParamSpec *spec, GtkDropDown *choice)
{
    const QpRecordType *type = choice == self->card_choice ? &qp_card_type : &qp_side_type;
    guint position = gtk_drop_down_get_selected(choice);

    if (!self->updating && position < (guint)qp_index_count(self->index, type))
        qp_bench_change_selected(self->bench, type->element,
                                 qp_index_get(self->index, type, (int)position)->id);
}

static void fill_choice(QpInspector *self, GtkDropDown *choice, const QpRecordType *type)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (int i = 0; i < qp_index_count(self->index, type); i++)
        gtk_string_list_take(names, qp_caption_for(qp_index_get(self->index, type, i)));
    gtk_drop_down_set_model(choice, G_LIST_MODEL(names));
}

/* A drop-down always has a selection, so a dangling reference gets an entry of its own. */
static void show_choice(QpInspector *self, GtkDropDown *choice, const QpRecordType *type,
                        int position, const char *id)
{
    GListModel *names = gtk_drop_down_get_model(choice);
    guint count = (guint)qp_index_count(self->index, type);
    g_autofree char *dangling = position < 0 ? g_strdup_printf(_("%s (not defined)"), id) : NULL;

    gtk_string_list_splice(GTK_STRING_LIST(names), count, g_list_model_get_n_items(names) - count,
                           (const char *[]){dangling, NULL});
    gtk_drop_down_set_selected(choice, position >= 0 ? (guint)position : count);
}

static void update_index(QpInspector *self, const QpLevel *level)
{
    if (self->indexed != NULL && qp_level_same_names(self->indexed, level))
        return;

    g_clear_pointer(&self->indexed, qp_level_free);
    g_clear_pointer(&self->index, qp_index_free);
    self->indexed = qp_level_copy(level);
    self->index = qp_index_new(level);
    fill_choice(self, self->card_choice, &qp_card_type);
    fill_choice(self, self->side_choice, &qp_side_type);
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
    gtk_widget_set_visible(self->unit_grid, unit != NULL);
    if (unit != NULL) {
        show_choice(self, self->card_choice, &qp_card_type, piece.card, unit->card);
        show_choice(self, self->side_choice, &qp_side_type, piece.side, unit->side);
    }
}

static void on_bench_changed(QpInspector *self)
{
    const QpLevel *level = qp_bench_level(self->bench);
    if (level == NULL)
        return;

    const char *title = qp_level_heading(level)->title;
    int piece = qp_bench_selected_piece(self->bench);

    self->updating = true;
    update_index(self, level);
    qp_level_form_show(self->form, title != NULL ? title : "", qp_level_grid(level));
    gtk_widget_set_visible(self->nothing_label, piece < 0);
    gtk_widget_set_visible(self->piece_box, piece >= 0);
    if (piece >= 0)
        show_piece(self, qp_level_get(level, QP_SECTION_PIECES, (guint)piece));
    self->updating = false;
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
    g_type_ensure(QP_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/panels/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, QpInspector, form);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, nothing_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_box);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, unit_grid);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_swatch);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, piece_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, place_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, detail_label);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, card_choice);
    gtk_widget_class_bind_template_child(widget_class, QpInspector, side_choice);
    gtk_widget_class_bind_template_callback(widget_class, on_renamed);
    gtk_widget_class_bind_template_callback(widget_class, on_reshaped);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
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
