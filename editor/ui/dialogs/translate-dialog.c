#include "ui/dialogs/translate-dialog.h"

#include "base/i18n.h"
#include "document/translatable-text.h"
#include "play/captions.h"
#include "tools/list-item.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/forms/field-widget.h"
#include "ui/forms/labels.h"
#include "ui/forms/rows.h"
#include "widgets/long-text.h"

enum {
    MAX_ROWS = 400, /* Hiding the translated texts brings further ones into the list. */
};

typedef struct {
    QpEditorContext *context;
    GArray *texts;     /* QpTranslatable */
    GListStore *store; /* an item with a Row for each of those */
    char *language;    /* that the rows show */
    bool is_language_valid;
    GtkWidget *language_entry, *missing_check, *tally;
    GtkListBox *list;
} TranslateDialog;

typedef struct {
    TranslateDialog *dialog;
    guint index;
} Row;

static void free_dialog(gpointer data)
{
    TranslateDialog *self = data;

    g_object_unref(self->store);
    g_array_unref(self->texts);
    g_free(self->language);
    g_free(self);
}

static const QpTranslatable *text_of(const Row *row)
{
    return &g_array_index(row->dialog->texts, QpTranslatable, row->index);
}

static const QpLevel *level_of(const Row *row)
{
    return qp_editor_context_level(row->dialog->context);
}

static const char *translation_of(const Row *row)
{
    return qp_translatable_translation(text_of(row), level_of(row), row->dialog->language);
}

/* Returns the translation that the text had before it was last changed, or NULL. */
static const char *outdated_translation_of(const Row *row)
{
    return qp_record_outdated_translation(qp_record_path_get(level_of(row), &text_of(row)->path),
                                          text_of(row)->field->name, row->dialog->language);
}

static void show_tally(TranslateDialog *self)
{
    guint n_done = 0;

    for (guint i = 0; i < self->texts->len; i++)
        n_done += translation_of(&(Row){self, i}) != NULL;

    g_autofree char *tally = g_strdup_printf(_("%u of %u translated"), n_done, self->texts->len);
    gtk_label_set_text(GTK_LABEL(self->tally), tally);
}

static void on_typed(const char *text, gpointer data)
{
    const Row *row = data;
    TranslateDialog *self = row->dialog;
    g_autoptr(GError) refusal = NULL;

    qp_translatable_translate(text_of(row), qp_editor_context_begin(self->context, _("Translate")),
                              self->language, text, &refusal);
    qp_editor_context_commit(self->context, true, refusal);
    show_tally(self);
}

static void on_confirmed(Row *row)
{
    g_autofree char *text = g_strdup(outdated_translation_of(row));

    if (text != NULL)
        on_typed(text, row);
    g_list_model_items_changed(G_LIST_MODEL(row->dialog->store), row->index, 1, 1);
}

static GtkLabel *add_paragraph(GtkWidget *box, const char *text, const char *style)
{
    GtkLabel *label = GTK_LABEL(qp_rows_add_note(box, style));

    qp_label_set_text(label, text);
    return label;
}

/* A line of dialogue is named by its speaker, and anything else by its id. */
static char *describe_place(const QpRecord *owner, const QpField *field)
{
    const QpLevelEventEffect *say = qp_as_say(owner);
    const char *who =
        say != NULL ? (say->name != NULL ? say->name : say->filter.unit) : qp_record_id(owner);

    return g_strjoin(" · ", qp_type_label(owner->type), qp_field_label(owner, field), who, NULL);
}

static GtkWidget *new_entry(Row *row)
{
    const QpField *field =
        qp_record_type_find_field(&qp_translation_type, text_of(row)->field->name);
    g_autoptr(QpRecord) translation = qp_record_new(&qp_translation_type);
    g_autofree char *name = g_strdup_printf("translation-%u", row->index);

    qp_record_set_string(G_STRUCT_MEMBER_P(translation, field->offset), translation_of(row));
    GtkWidget *entry =
        qp_field_widget_new(translation, field, level_of(row),
                            qp_editor_context_index(row->dialog->context), on_typed, row);
    g_object_set(entry, "name", name, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_set_sensitive(entry, row->dialog->is_language_valid);
    return entry;
}

static GtkWidget *new_row(gpointer item, gpointer data)
{
    Row *row = (Row *)qp_list_item_value(item);
    const QpTranslatable *text = text_of(row);
    g_autofree char *place =
        describe_place(qp_record_path_get(level_of(row), &text->path), text->field);
    GtkWidget *halves = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 18, NULL);
    GtkWidget *source = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *entry = new_entry(row);

    gtk_widget_add_css_class(GTK_WIDGET(add_paragraph(source, place, "caption")), "dim-label");
    gtk_label_set_mnemonic_widget(
        add_paragraph(source, qp_translatable_original(text, level_of(row)), NULL), entry);
    if (outdated_translation_of(row) != NULL) {
        g_autofree char *note =
            g_strdup_printf(_("Before it changed: %s"), outdated_translation_of(row));
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Still Right"), "halign",
                                         GTK_ALIGN_START, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_confirmed), row);
        add_paragraph(source, note, "warning");
        gtk_box_append(GTK_BOX(source), button);
    }
    gtk_box_append(GTK_BOX(halves), source);
    gtk_box_append(GTK_BOX(halves), entry);
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", halves, "activatable", FALSE, "focusable",
                        FALSE, NULL);
}

static gboolean is_untranslated(gpointer item, gpointer data)
{
    return translation_of(qp_list_item_value(item)) == NULL;
}

/* Makes the rows anew. Typing does not filter them again, so a row stays while it is edited. */
static void show_rows(TranslateDialog *self)
{
    bool hides_done = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->missing_check));
    g_autoptr(GError) refusal = NULL;

    g_free(self->language);
    self->language =
        g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->language_entry))));
    self->is_language_valid = qp_language_check(self->language, &refusal);

    GtkFilterListModel *filtered = gtk_filter_list_model_new(
        G_LIST_MODEL(g_object_ref(self->store)),
        hides_done ? GTK_FILTER(gtk_custom_filter_new(is_untranslated, NULL, NULL)) : NULL);
    g_autoptr(GtkSliceListModel) shown =
        gtk_slice_list_model_new(G_LIST_MODEL(filtered), 0, MAX_ROWS);
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(shown), new_row, NULL, NULL);
    if (refusal != NULL) {
        g_autofree char *message = qp_caption_capitalised(refusal->message);
        qp_label_set_text(GTK_LABEL(self->tally), message);
    } else {
        show_tally(self);
    }
}

static GtkWidget *new_language_chooser(TranslateDialog *self)
{
    g_autoptr(GPtrArray) languages =
        qp_translatables_languages(self->texts, qp_editor_context_level(self->context));
    GtkWidget *chooser =
        g_object_new(GTK_TYPE_COMBO_BOX_TEXT, "has-entry", TRUE, "hexpand", FALSE, NULL);

    self->language_entry = gtk_combo_box_get_child(GTK_COMBO_BOX(chooser));
    g_object_set(self->language_entry, "name", "language", "width-chars", 8, NULL);
    for (guint i = 0; i < languages->len; i++)
        gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(chooser), languages->pdata[i]);
    gtk_combo_box_set_active(GTK_COMBO_BOX(chooser), 0);
    return chooser;
}

static GtkWidget *new_bar(TranslateDialog *self)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *label = gtk_label_new_with_mnemonic(_("_Language"));

    self->tally = g_object_new(GTK_TYPE_LABEL, "name", "tally", "hexpand", TRUE, "xalign", 0.0,
                               "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->missing_check = gtk_check_button_new_with_mnemonic(_("Only what is _missing"));
    gtk_box_append(GTK_BOX(bar), label);
    gtk_box_append(GTK_BOX(bar), new_language_chooser(self));
    gtk_box_append(GTK_BOX(bar), self->tally);
    gtk_box_append(GTK_BOX(bar), self->missing_check);
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), self->language_entry);
    g_signal_connect_swapped(self->language_entry, "changed", G_CALLBACK(show_rows), self);
    g_signal_connect_swapped(self->missing_check, "toggled", G_CALLBACK(show_rows), self);
    gtk_widget_add_css_class(bar, "dialog-bar");
    return bar;
}

static TranslateDialog *new_dialog(QpEditorContext *context)
{
    TranslateDialog *self = g_new0(TranslateDialog, 1);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();

    self->context = context;
    self->texts = qp_translatables_list(qp_editor_context_level(context));
    self->store = g_list_store_new(QP_TYPE_LIST_ITEM);
    for (guint i = 0; i < self->texts->len; i++)
        g_ptr_array_add(rows, g_memdup2(&(Row){self, i}, sizeof(Row)));
    qp_list_store_update(self->store, rows, g_direct_equal, g_free);
    self->list = qp_editor_dialog_new_list();
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "padded-rows");
    gtk_list_box_set_placeholder(
        self->list,
        g_object_new(GTK_TYPE_LABEL, "label", _("There is nothing to translate."), "css-classes",
                     (const char *[]){"dim-label", "card-text", NULL}, NULL));
    return self;
}

void qp_translate_dialog_run(GtkWindow *parent, QpEditorContext *context)
{
    g_autofree char *name = qp_document_title(qp_editor_context_document(context));
    g_autofree char *title = g_strdup_printf(_("Translate “%s”"), name);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    TranslateDialog *self = new_dialog(context);

    gtk_box_append(GTK_BOX(page), new_bar(self));
    gtk_box_append(GTK_BOX(page), qp_editor_dialog_new_scroller(GTK_WIDGET(self->list)));
    GtkLabel *note = add_paragraph(page,
                                   _("Players read the texts in their own language where there is "
                                     "one. A game, each of its levels and each library have their "
                                     "own."),
                                   "dialog-bar");
    gtk_widget_add_css_class(GTK_WIDGET(note), "dim-label");
    g_object_set_data_full(G_OBJECT(page), "translate-dialog", self, free_dialog);
    show_rows(self);
    qp_editor_dialog_show_page(parent, title, page);
}
