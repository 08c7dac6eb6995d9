#include "ui/forms/definitions-page.h"

#include "base/i18n.h"
#include "games/editing.h"
#include "ui/dialogs/definition-dialogs.h"
#include "ui/forms/card-table.h"
#include "ui/forms/definition-preview.h"
#include "ui/forms/definition-row.h"
#include "ui/forms/labels.h"
#include "ui/forms/notice-label.h"
#include "ui/forms/record-form.h"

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
    GtkStringList *blanks;
    GtkWidget *add_box, *include_box, *form_box;
    GtkButton *add_button;
    GtkToggleButton *table_button;
    QpCardTable *table;
    GtkEditable *name_entry;
    GtkLabel *title_label, *origin_label, *notice_label;
    GtkWidget *copy_button, *rename_button, *delete_button, *try_button, *library_button;
    QpRecordForm *form;
    QpDefinitionPreview *preview;

    QpEditorContext *context;
    const QpRecordType *type;   /* that is listed, or NULL */
    GArray *paths;              /* of the listed records */
    GPtrArray *rows;            /* the GtkListItem that are bound */
    const QpDocument *document; /* that they are in */
    char *chosen_id;
    bool updating;
};

G_DEFINE_FINAL_TYPE(QpDefinitionsPage, qp_definitions_page, GTK_TYPE_BOX)

static guint try_signal;

static const QpRecordPath *chosen_path(QpDefinitionsPage *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    return position < self->paths->len ? &g_array_index(self->paths, QpRecordPath, position) : NULL;
}

static const QpRecord *chosen_record(QpDefinitionsPage *self)
{
    return chosen_path(self) != NULL
               ? qp_record_path_get(qp_editor_context_level(self->context), chosen_path(self))
               : NULL;
}

static void show_chosen(QpDefinitionsPage *self)
{
    if (self->updating)
        return;

    const QpRecord *record = chosen_record(self);
    bool is_included = record != NULL && chosen_path(self)->section == QP_SECTION_INCLUDED;
    bool is_include = qp_as_include(record) != NULL;
    g_autofree char *title =
        record != NULL ? qp_record_label(record) : g_strdup(_("Nothing here yet"));
    g_autofree char *file = is_included ? g_filename_display_basename(record->file) : NULL;
    g_autofree char *origin = is_included ? g_strdup_printf(_("read-only, from %s"), file)
                                          : g_strdup(record != NULL ? qp_record_id(record) : NULL);

    g_free(self->chosen_id);
    self->chosen_id = g_strdup(record != NULL ? qp_record_id(record) : NULL);
    gtk_label_set_text(self->title_label, title);
    gtk_label_set_text(self->origin_label, record == NULL   ? _("Add one at the bottom left.")
                                           : origin != NULL ? origin
                                                            : "");
    gtk_widget_set_visible(self->copy_button, record != NULL && !is_include);
    gtk_widget_set_visible(self->rename_button, record != NULL && !is_include);
    gtk_widget_set_visible(self->delete_button, record != NULL && !is_included);
    gtk_button_set_label(GTK_BUTTON(self->delete_button), is_include ? _("Remove") : _("Delete"));
    gtk_widget_set_visible(self->library_button, is_included || is_include);
    gtk_widget_set_visible(
        self->try_button,
        qp_as_skill(record) != NULL &&
            qp_game_has(qp_game_type_of(qp_editor_context_level(self->context)), QP_FEATURE_CARDS));
    gtk_widget_set_sensitive(GTK_WIDGET(self->form), !is_included);
    qp_record_form_show(self->form, self->context, is_include ? NULL : chosen_path(self));
    qp_definition_preview_show(self->preview, qp_editor_context_level(self->context),
                               qp_editor_context_index(self->context), record);
}

static void show_row(gpointer row, gpointer catalogue)
{
    QpDefinitionsPage *self = catalogue;
    const QpLevel *level = qp_editor_context_level(self->context);
    guint position = gtk_list_item_get_position(row);

    if (level != NULL && position < self->paths->len)
        qp_definition_row_show(
            QP_DEFINITION_ROW(gtk_list_item_get_child(row)), qp_editor_context_index(self->context),
            qp_level_grid(level).kind,
            qp_record_path_get(level, &g_array_index(self->paths, QpRecordPath, position)));
}

static void set_up_row(QpDefinitionsPage *self, GtkListItem *row)
{
    gtk_list_item_set_child(row, g_object_new(QP_TYPE_DEFINITION_ROW, NULL));
}

static void bind_row(QpDefinitionsPage *self, GtkListItem *row)
{
    g_ptr_array_add(self->rows, row);
    show_row(row, self);
}

static void unbind_row(QpDefinitionsPage *self, GtkListItem *row)
{
    g_ptr_array_remove_fast(self->rows, row);
}

static void list_section(QpDefinitionsPage *self, const QpLevel *level, const QpRecordType *type,
                         QpSection section)
{
    for (guint i = 0; i < qp_level_count(level, section); i++) {
        if (qp_level_get(level, section, i)->type == type)
            g_array_append_vals(self->paths, &(QpRecordPath){section, 1, {i}}, 1);
    }
}

/* The model only counts the rows, so the list keeps its place whatever is edited. */
static void update_rows(QpDefinitionsPage *self)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->blanks));

    if (count > self->paths->len)
        gtk_string_list_splice(self->blanks, self->paths->len, count - self->paths->len, NULL);
    g_ptr_array_foreach(self->rows, show_row, self);
    for (; count < self->paths->len; count++)
        gtk_string_list_append(self->blanks, "");
}

/* In another document a row number means nothing, but an id may. */
static guint position_of_chosen_id(QpDefinitionsPage *self, const QpLevel *level)
{
    for (guint i = 0; i < self->paths->len; i++) {
        if (g_strcmp0(qp_record_id(
                          qp_record_path_get(level, &g_array_index(self->paths, QpRecordPath, i))),
                      self->chosen_id) == 0)
            return i;
    }
    return 0;
}

static void refresh(QpDefinitionsPage *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    guint position = gtk_single_selection_get_selected(self->selection);
    if (level == NULL || self->type == NULL)
        return;

    self->updating = true;
    g_array_set_size(self->paths, 0);
    list_section(self, level, self->type, qp_section_of(self->type));
    list_section(self, level, self->type, QP_SECTION_INCLUDED);
    update_rows(self);
    if (self->document != qp_editor_context_document(self->context))
        position = position_of_chosen_id(self, level);
    self->document = qp_editor_context_document(self->context);
    gtk_single_selection_set_selected(self->selection, position == GTK_INVALID_LIST_POSITION
                                                           ? 0
                                                           : MIN(position, self->paths->len - 1));
    self->updating = false;
    show_chosen(self);
}

void qp_definitions_page_choose(QpDefinitionsPage *self, const QpRecordPath *wanted)
{
    for (guint i = 0; i < self->paths->len; i++) {
        const QpRecordPath *path = &g_array_index(self->paths, QpRecordPath, i);
        if (path->section == wanted->section && path->steps[0] == wanted->steps[0]) {
            gtk_single_selection_set_selected(self->selection, i);
            gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", i);
        }
    }
}

static void add(QpDefinitionsPage *self, const QpRecord *model, const char *name)
{
    g_autoptr(GError) refusal = NULL;
    QpSection section = qp_section_of(self->type);
    QpRecordPath path = {
        section, 1, {qp_level_count(qp_editor_context_level(self->context), section)}};

    qp_record_path_add(qp_editor_context_begin(self->context, _("Add")), NULL, self->type, model,
                       name, &refusal);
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

static void on_table_toggled(QpDefinitionsPage *self)
{
    gboolean shows_table = gtk_toggle_button_get_active(self->table_button);
    gtk_widget_set_visible(GTK_WIDGET(self->table), shows_table);
    gtk_widget_set_visible(self->form_box, !shows_table);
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
    g_clear_pointer(&self->paths, g_array_unref);
    g_clear_pointer(&self->chosen_id, g_free);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_definitions_page_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(QP_DEFINITIONS_PAGE(object)->rows);
    G_OBJECT_CLASS(qp_definitions_page_parent_class)->finalize(object);
}

static void qp_definitions_page_class_init(QpDefinitionsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    try_signal = g_signal_new("try", QP_TYPE_DEFINITIONS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(QP_TYPE_RECORD_FORM);
    g_type_ensure(QP_TYPE_DEFINITION_PREVIEW);
    g_type_ensure(QP_TYPE_CARD_TABLE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/forms/definitions-page.ui");
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, list);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, selection);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, blanks);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, add_box);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, include_box);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, add_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, table_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, table);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, form_box);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, name_entry);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, title_label);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, origin_label);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, notice_label);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, copy_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, delete_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, rename_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, try_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, library_button);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, form);
    gtk_widget_class_bind_template_child(widget_class, QpDefinitionsPage, preview);
    gtk_widget_class_bind_template_callback(widget_class, show_chosen);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, unbind_row);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_list_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_table_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
    gtk_widget_class_bind_template_callback(widget_class, on_rename);
    gtk_widget_class_bind_template_callback(widget_class, on_try);
    gtk_widget_class_bind_template_callback(widget_class, on_open_library);
}

static void qp_definitions_page_init(QpDefinitionsPage *self)
{
    self->paths = g_array_new(FALSE, FALSE, sizeof(QpRecordPath));
    self->rows = g_ptr_array_new();
    self->updating = true;
    gtk_widget_init_template(GTK_WIDGET(self));
}

void qp_definitions_page_follow(QpDefinitionsPage *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    qp_card_table_follow(self->table, context);
    g_signal_connect_object(context, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    qp_notice_label_follow(self->notice_label, context);
}

void qp_definitions_page_show(QpDefinitionsPage *self, const char *page)
{
    self->updating = true;
    self->type = qp_definitions_page_type_of(page);
    gtk_string_list_splice(self->blanks, 0, g_list_model_get_n_items(G_LIST_MODEL(self->blanks)),
                           NULL);
    qp_record_form_show(self->form, self->context, NULL);
    gtk_toggle_button_set_active(self->table_button, FALSE);
    if (self->type == NULL)
        return;

    g_autofree char *label = g_strdup_printf(_("New %s"), qp_keyword_label(self->type->element));
    gtk_button_set_label(self->add_button, label);
    gtk_widget_set_visible(self->add_box, self->type != &qp_include_type);
    gtk_widget_set_visible(self->include_box, self->type == &qp_include_type);
    gtk_widget_set_visible(GTK_WIDGET(self->table_button), self->type == &qp_card_type);
    refresh(self);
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
