#include "ui/forms/definitions-page.h"

#include "base/i18n.h"
#include "tools/record-list.h"
#include "ui/dialogs/definition-dialogs.h"
#include "ui/forms/card-table.h"
#include "ui/forms/definition-preview.h"
#include "ui/forms/definition-row.h"
#include "ui/forms/focus.h"
#include "ui/forms/labels.h"
#include "ui/forms/list-factory.h"
#include "ui/forms/list-scroll.h"
#include "ui/forms/model-choices.h"
#include "ui/forms/record-form.h"
#include "widgets/labels.h"

#include <adwaita.h>

static const struct {
    const char *name;
    const QpRecordType *type;
} pages[] = {
    {"terrain", &qp_terrain_type}, {"skills", &qp_skill_type}, {"cards", &qp_card_type},
    {"shapes", &qp_shape_type},    {"decks", &qp_deck_type},   {"libraries", &qp_include_type},
};

struct _QpDefinitionsPage {
    GtkBox parent;
    GtkListView *list;
    GtkSingleSelection *selection;
    GtkStack *stack;
    GtkWidget *add_box, *include_box;
    GtkButton *add_button;
    GtkToggleButton *table_button;
    QpCardTable *table;
    GtkEditable *name_entry;
    GtkLabel *title_label, *origin_label;
    GtkWidget *copy_button, *rename_button, *delete_button, *try_button, *library_button;
    QpRecordForm *form;
    QpModelChoices *model_choices;
    QpDefinitionPreview *preview;

    QpEditorContext *context;
    const QpRecordType *type; /* of the listed records, or NULL while no page is shown */
    GListStore *records;
    GHashTable *last_chosen; /* a type → the id that was chosen when its page was left */
    bool updating;
};

G_DEFINE_FINAL_TYPE(QpDefinitionsPage, qp_definitions_page, GTK_TYPE_BOX)

static guint try_signal;

static const QpRecordPath *chosen_path(QpDefinitionsPage *self)
{
    return qp_record_list_item_path(gtk_single_selection_get_selected_item(self->selection));
}

static const QpRecord *chosen_record(QpDefinitionsPage *self)
{
    return qp_record_list_item_record(gtk_single_selection_get_selected_item(self->selection));
}

static void choose_stack_page(QpDefinitionsPage *self)
{
    const char *name = gtk_toggle_button_get_active(self->table_button) ? "table" : "form";
    gtk_stack_set_visible_child_name(self->stack, chosen_record(self) != NULL ? name : "empty");
}

/* Shows the name and origin of the chosen record, and the buttons that apply to it. */
static void show_heading(QpDefinitionsPage *self, const QpRecord *record, bool is_included)
{
    bool is_include = qp_as_include(record) != NULL;
    g_autofree char *file = is_included ? g_filename_display_basename(record->file) : NULL;
    const char *id = qp_record_id(record) != NULL ? qp_record_id(record) : "";

    qp_label_take_text(self->title_label, qp_record_label(record));
    qp_label_take_text(self->origin_label,
                       is_included ? g_strdup_printf(_("read-only, from %s"), file) : g_strdup(id));
    gtk_widget_set_visible(self->copy_button, !is_include);
    gtk_widget_set_visible(self->rename_button, !is_include);
    gtk_widget_set_visible(self->delete_button, !is_included);
    gtk_button_set_label(GTK_BUTTON(self->delete_button), is_include ? _("Remove") : _("Delete"));
    gtk_widget_set_visible(self->library_button, is_included || is_include);
}

static void show_chosen(QpDefinitionsPage *self)
{
    if (self->updating)
        return;

    const QpLevel *level = qp_editor_context_level(self->context);
    const QpRecord *record = chosen_record(self);

    choose_stack_page(self);
    qp_record_form_show(self->form, self->context,
                        qp_as_include(record) != NULL ? NULL : chosen_path(self));
    qp_model_choices_show(self->model_choices, self->context, chosen_path(self));
    if (record == NULL)
        return;

    bool is_included = chosen_path(self)->section == QP_SECTION_INCLUDED;
    show_heading(self, record, is_included);
    gtk_widget_set_visible(self->try_button,
                           qp_as_skill(record) != NULL &&
                               qp_game_has(qp_game_type_of(level), QP_FEATURE_CARDS));
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), !is_included);
    qp_definition_preview_show(self->preview, level, qp_editor_context_index(self->context),
                               record);
}

static void show_row(gpointer page, GtkListItem *row)
{
    QpEditorContext *context = QP_DEFINITIONS_PAGE(page)->context;
    const QpLevel *level = qp_editor_context_level(context);

    if (level != NULL)
        qp_definition_row_show(QP_DEFINITION_ROW(gtk_list_item_get_child(row)),
                               qp_editor_context_index(context), qp_level_grid(level).kind,
                               qp_record_list_item_record(gtk_list_item_get_item(row)));
}

static void set_up_row(gpointer page, GtkListItem *row)
{
    gtk_list_item_set_child(row, g_object_new(QP_TYPE_DEFINITION_ROW, NULL));
}

/* In another document, the record with the same id is chosen, or else the first. */
static void refresh(QpDefinitionsPage *self, QpChanges changes)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL || self->type == NULL)
        return;

    g_autofree char *id =
        chosen_record(self) != NULL ? g_strdup(qp_record_id(chosen_record(self))) : NULL;
    self->updating = true;

    /* An emptied list starts again from the top, where the document's own records are. */
    if (changes & QP_CHANGE_CURRENT_DOCUMENT)
        g_list_store_remove_all(self->records);
    qp_record_list_update(self->records, level, self->type);
    if (changes & QP_CHANGE_CURRENT_DOCUMENT) {
        int position =
            id != NULL ? qp_record_list_find(self->records, qp_level_find(level, self->type, id))
                       : 0;
        gtk_single_selection_set_selected(self->selection, (guint)MAX(position, 0));
        qp_list_scroll_to_selected(GTK_WIDGET(self->list), self->selection);
    }
    self->updating = false;
    show_chosen(self);
}

/* Does nothing if the record is not listed. */
static void choose_record(QpDefinitionsPage *self, const QpRecord *record)
{
    int position = qp_record_list_find(self->records, record);
    if (position < 0)
        return;

    gtk_single_selection_set_selected(self->selection, (guint)position);
    qp_list_scroll_to_selected(GTK_WIDGET(self->list), self->selection);
}

void qp_definitions_page_choose(QpDefinitionsPage *self, const QpRecordPath *path)
{
    choose_record(self, qp_record_path_get(qp_editor_context_level(self->context), path));
}

static void add(QpDefinitionsPage *self, const QpRecord *original_record, const char *name)
{
    g_autoptr(GError) refusal = NULL;
    QpSection section = qp_section_of(self->type);
    QpRecordPath path = {
        section, 1, {qp_level_count(qp_editor_context_level(self->context), section)}};

    qp_record_path_add(qp_editor_context_begin(self->context, _("Add")), NULL, self->type,
                       original_record, name, &refusal);
    qp_editor_context_commit(self->context, false, refusal);
    qp_definitions_page_choose(self, &path);
}

static void on_add(QpDefinitionsPage *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name_entry)));

    gtk_editable_set_text(self->name_entry, "");
    add(self, NULL, *name != '\0' ? name : qp_keyword_label(self->type->element));
}

static void on_list_pressed(QpDefinitionsPage *self)
{
    gtk_toggle_button_set_active(self->table_button, FALSE);
}

static void on_copy(QpDefinitionsPage *self)
{
    g_autoptr(QpRecord) record = qp_record_ref(chosen_record(self));
    g_autofree char *original = qp_record_label(record);
    g_autofree char *name = g_strdup_printf(_("%s copy"), original);
    add(self, record, name);
}

static void on_rename(QpDefinitionsPage *self)
{
    qp_rename_definition_dialog_run(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                    self->context, chosen_record(self));
}

static void on_delete(QpDefinitionsPage *self)
{
    qp_delete_definition_dialog_run(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                    self->context, chosen_record(self));
}

static void on_try(QpDefinitionsPage *self)
{
    gtk_widget_grab_focus(self->try_button);
    g_signal_emit(self, try_signal, 0, chosen_record(self));
}

static void on_open_library(QpDefinitionsPage *self)
{
    const QpInclude *include = qp_as_include(chosen_record(self));
    g_autofree char *path =
        include != NULL
            ? qp_document_path_for(qp_editor_context_document(self->context), include->href)
            : g_strdup(chosen_record(self)->file);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open-path", "^ay", path);
}

static void dispose(GObject *object)
{
    QpDefinitionsPage *self = QP_DEFINITIONS_PAGE(object);
    self->updating = true;
    gtk_widget_dispose_template(GTK_WIDGET(self), QP_TYPE_DEFINITIONS_PAGE);
    g_clear_object(&self->records);
    g_clear_pointer(&self->last_chosen, g_hash_table_unref);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_definitions_page_parent_class)->dispose(object);
}

static void qp_definitions_page_class_init(QpDefinitionsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    try_signal = g_signal_new("try", QP_TYPE_DEFINITIONS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(QP_TYPE_RECORD_FORM);
    g_type_ensure(QP_TYPE_MODEL_CHOICES);
    g_type_ensure(QP_TYPE_DEFINITION_PREVIEW);
    g_type_ensure(QP_TYPE_CARD_TABLE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/forms/definitions-page.ui");
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, list);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, selection);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, add_box);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, include_box);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, add_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, table_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, table);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, stack);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, name_entry);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, title_label);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, origin_label);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, copy_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, delete_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, rename_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, try_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, library_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, form);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, model_choices);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, preview);
    gtk_widget_class_bind_template_callback(widget_class, show_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_list_pressed);
    gtk_widget_class_bind_template_callback(widget_class, choose_stack_page);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
    gtk_widget_class_bind_template_callback(widget_class, on_rename);
    gtk_widget_class_bind_template_callback(widget_class, on_try);
    gtk_widget_class_bind_template_callback(widget_class, on_open_library);
}

static void qp_definitions_page_init(QpDefinitionsPage *self)
{
    g_autoptr(GtkListItemFactory) factory = qp_list_factory_new(set_up_row, show_row, self);

    self->updating = true;
    self->records = g_list_store_new(QP_TYPE_LIST_ITEM);
    self->last_chosen = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_view_set_factory(self->list, factory);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(self->records));
}

void qp_definitions_page_follow(QpDefinitionsPage *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    qp_card_table_follow(self->table, context);
    qp_editor_context_subscribe(
        context, QP_CHANGE_DEFINITIONS | QP_CHANGE_SIDES | QP_CHANGE_GAME_TYPE | QP_CHANGE_GRID,
        G_CALLBACK(refresh), self);
}

static void choose_as_before(QpDefinitionsPage *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    const char *id = g_hash_table_lookup(self->last_chosen, self->type);

    if (id != NULL && level != NULL)
        choose_record(self, qp_level_find(level, self->type, id));
}

void qp_definitions_page_show(QpDefinitionsPage *self, const char *page)
{
    if (chosen_record(self) != NULL)
        g_hash_table_insert(self->last_chosen, (gpointer)self->type,
                            g_strdup(qp_record_id(chosen_record(self))));
    self->updating = true;
    self->type = qp_definitions_page_type_of(page);
    g_list_store_remove_all(self->records);
    qp_record_form_show(self->form, self->context, NULL);
    gtk_toggle_button_set_active(self->table_button, FALSE);
    if (self->type == NULL)
        return;

    g_autofree char *label = g_strdup_printf(_("New %s"), qp_keyword_label(self->type->element));
    gtk_button_set_label(self->add_button, label);
    gtk_widget_set_visible(self->add_box, self->type != &qp_include_type);
    gtk_widget_set_visible(self->include_box, self->type == &qp_include_type);
    gtk_widget_set_visible(GTK_WIDGET(self->table_button), self->type == &qp_card_type);
    refresh(self, 0);
    choose_as_before(self);
}

void qp_definitions_page_focus(QpDefinitionsPage *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->list)))
        qp_focus_selected_row(self->list);
}

const QpRecordType *qp_definitions_page_type_of(const char *page)
{
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        if (g_str_equal(pages[i].name, page))
            return pages[i].type;
    }
    return NULL;
}

const char *qp_definitions_page_name_for(const QpRecordType *type)
{
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        if (pages[i].type == type)
            return pages[i].name;
    }
    return NULL;
}
