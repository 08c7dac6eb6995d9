#include "ui/forms/card-table.h"

#include "base/i18n.h"
#include "tools/record-list.h"
#include "ui/forms/labels.h"
#include "ui/forms/list-factory.h"
#include "ui/forms/relevance.h"
#include "ui/pending-input.h"
#include "widgets/long-text.h"

#include <string.h>

/* An edit does not sort the rows again, so a card stays where it is while its numbers change. */
struct _QpCardTable {
    GtkBox parent;
    GtkColumnView *view;
    GListStore *cards;
    QpEditorContext *context;
};

G_DEFINE_FINAL_TYPE(QpCardTable, qp_card_table, GTK_TYPE_BOX)

typedef struct {
    QpCardTable *table;
    const QpField *field;
    GtkColumnViewColumn *view;
} Column;

/* Returns NULL for a cell that is not bound, or if no document is open. */
static const QpRecord *card_of(const Column *column, GtkListItem *cell)
{
    return qp_editor_context_level(column->table->context) != NULL
               ? qp_record_list_item_record(gtk_list_item_get_item(cell))
               : NULL;
}

static Column *column_of(GtkListItem *cell)
{
    return g_object_get_data(G_OBJECT(cell), "column");
}

static bool is_relevant(const Column *column, const QpRecord *card)
{
    return qp_field_is_relevant(qp_game_type_of(qp_editor_context_level(column->table->context)),
                                card, column->field);
}

static char *spell(const QpRecord *card, const Column *column)
{
    const QpField *field = column->field;
    if (field->kind != QP_FIELD_INTEGER)
        return qp_record_label(card);
    return is_relevant(column, card)
               ? g_strdup_printf("%d", *(const int *)qp_record_value(card, field))
               : g_strdup("");
}

static void show_cell(gpointer data, GtkListItem *cell)
{
    const Column *column = data;
    const QpRecord *card = card_of(column, cell);
    GtkWidget *entry = gtk_list_item_get_child(cell);
    if (card == NULL)
        return;

    g_autofree char *text = spell(card, column);
    g_autofree char *name = g_strdup_printf("%s-%s", qp_record_id(card), column->field->name);
    if (!g_str_equal(text, qp_entry_get_text(GTK_ENTRY(entry))))
        qp_entry_set_text(GTK_ENTRY(entry), text);
    qp_pending_input_mark_applied(GTK_ENTRY(entry));
    gtk_widget_set_sensitive(entry, card->file == NULL && is_relevant(column, card));
    gtk_widget_set_tooltip_text(entry, card->file != NULL ? _("This card is edited in its library")
                                                          : NULL);
    gtk_widget_set_name(entry, name);
}

static void commit_cell(GtkListItem *cell)
{
    Column *column = column_of(cell);
    QpEditorContext *context = column->table->context;
    const QpRecord *card = card_of(column, cell);
    QpRecordPath path;
    if (card == NULL || !qp_record_path_find(qp_editor_context_level(context), card, &path))
        return;

    const char *typed = qp_entry_get_text(GTK_ENTRY(gtk_list_item_get_child(cell)));
    g_autofree char *current = spell(card, column);
    if (g_str_equal(typed, current))
        return;

    const char *word = qp_keyword_label(column->field->name);
    g_autofree char *label = g_strdup_printf(_("Change %s"), word);
    g_autoptr(GError) refusal = NULL;
    qp_record_path_set_field(qp_editor_context_begin(context, g_intern_string(label)), &path,
                             column->field->name, *typed != '\0' ? typed : NULL, &refusal);
    g_prefix_error(&refusal, _("%s is not changed: "), word);
    qp_editor_context_commit(context, false, refusal);
    show_cell(column, cell);
}

static gboolean select_all(gpointer entry)
{
    gtk_editable_select_region(entry, 0, -1);
    return G_SOURCE_REMOVE;
}

/*
 * Selects a cell's text, so that typing replaces it. This waits until the click has been handled,
 * since a click clears the selection.
 */
static void on_cell_entered(GtkWidget *entry)
{
    g_idle_add_full(G_PRIORITY_HIGH, select_all, g_object_ref(entry), g_object_unref);
}

static void set_up_cell(gpointer data, GtkListItem *cell)
{
    Column *column = data;
    bool is_number = column->field->kind == QP_FIELD_INTEGER;
    GtkWidget *entry = g_object_new(
        GTK_TYPE_ENTRY, "has-frame", FALSE, "enable-undo", FALSE, "xalign", is_number ? 1.0 : 0.0,
        "width-chars", is_number ? 7 : 16, "max-width-chars", is_number ? 7 : 16, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   qp_keyword_label(column->field->name), -1);
    g_object_set_data(G_OBJECT(cell), "column", column);
    g_signal_connect_object(entry, "activate", G_CALLBACK(commit_cell), cell, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(commit_cell), cell, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_cell_entered), entry, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(entry, focus);
    gtk_list_item_set_child(cell, entry);
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
    const Column *column = data;
    const QpRecord *first = qp_record_list_item_record((QpListItem *)a);
    const QpRecord *second = qp_record_list_item_record((QpListItem *)b);

    if (column->field->kind != QP_FIELD_INTEGER)
        return (int)gtk_ordering_from_cmpfunc(g_utf8_collate(
            qp_named_label((const QpNamed *)first), qp_named_label((const QpNamed *)second)));

    int left = *(const int *)qp_record_value(first, column->field);
    int right = *(const int *)qp_record_value(second, column->field);
    return (left > right) - (left < right);
}

static void add_column(QpCardTable *self, const QpField *field)
{
    Column *column = g_memdup2(&(Column){self, field}, sizeof *column);
    GtkListItemFactory *factory = qp_list_factory_new(set_up_cell, show_cell, column);
    g_autoptr(GtkColumnViewColumn) view =
        gtk_column_view_column_new(qp_keyword_label(field->name), factory);
    g_autoptr(GtkSorter) sorter = GTK_SORTER(gtk_custom_sorter_new(compare_rows, column, NULL));

    column->view = view;
    g_object_set_data_full(G_OBJECT(self), field->name, column, g_free);
    gtk_column_view_column_set_sorter(view, sorter);
    gtk_column_view_column_set_expand(view, field->kind != QP_FIELD_INTEGER);
    gtk_column_view_append_column(self->view, view);
}

static void refresh(QpCardTable *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    for (const QpField *field = qp_card_type.fields; field->name != NULL; field++) {
        const Column *column = g_object_get_data(G_OBJECT(self), field->name);
        if (column != NULL)
            gtk_column_view_column_set_visible(column->view,
                                               qp_game_has(qp_game_type_of(level), field->needs));
    }
    qp_record_list_update(self->cards, level, &qp_card_type);
}

/* Another document's cards get new rows, so that they are sorted. */
static void on_context_changed(QpCardTable *self, QpChanges changes)
{
    if (changes & QP_CHANGE_CURRENT_DOCUMENT)
        g_list_store_remove_all(self->cards);
    refresh(self);
}

static void finalize(GObject *object)
{
    g_clear_object(&QP_CARD_TABLE(object)->context);
    G_OBJECT_CLASS(qp_card_table_parent_class)->finalize(object);
}

static void qp_card_table_class_init(QpCardTableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void qp_card_table_init(QpCardTable *self)
{
    self->cards = g_list_store_new(QP_TYPE_LIST_ITEM);
    self->view = g_object_new(GTK_TYPE_COLUMN_VIEW, "show-row-separators", TRUE,
                              "show-column-separators", TRUE, "reorderable", FALSE, NULL);
    for (const QpField *field = qp_card_type.fields; field->name != NULL; field++) {
        if (field->kind == QP_FIELD_INTEGER || strcmp(field->name, "name") == 0)
            add_column(self, field);
    }

    GtkSortListModel *sorted = gtk_sort_list_model_new(
        G_LIST_MODEL(self->cards), g_object_ref(gtk_column_view_get_sorter(self->view)));
    g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(G_LIST_MODEL(sorted));
    gtk_column_view_set_model(self->view, GTK_SELECTION_MODEL(rows));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "card-table");
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                               "vexpand", TRUE, NULL));
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

void qp_card_table_follow(QpCardTable *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    qp_editor_context_subscribe(context, QP_CHANGE_DEFINITIONS | QP_CHANGE_GAME_TYPE,
                                G_CALLBACK(on_context_changed), self);
}
