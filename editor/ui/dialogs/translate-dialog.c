#include "ui/dialogs/translate-dialog.h"

#include "base/i18n.h"
#include "document/translatable-text.h"
#include "play/captions.h"
#include "ui/forms/field-widget.h"
#include "ui/forms/labels.h"
#include "ui/forms/rows.h"

enum {
    MOST_ROWS = 400, /* More are reached by hiding those that are done. */
};

typedef struct Sheet Sheet;

typedef struct {
    Sheet *sheet;
    const QpTranslatable *phrase;
} Row;

struct Sheet {
    QpEditorContext *context;
    GArray *phrases;
    GtkWidget *language_entry, *missing_check, *tally, *scroller;
    char *language; /* that the rows are for */

    Row rows[MOST_ROWS];
};

static void free_sheet(gpointer data)
{
    Sheet *self = data;

    g_array_unref(self->phrases);
    g_free(self->language);
    g_free(self);
}

static bool is_done(const Sheet *self, guint index)
{
    return qp_translatable_translation(&g_array_index(self->phrases, QpTranslatable, index),
                                       qp_editor_context_level(self->context),
                                       self->language) != NULL;
}

static void show_tally(const Sheet *self)
{
    guint n_done = 0;

    for (guint i = 0; i < self->phrases->len; i++)
        n_done += is_done(self, i);
    qp_label_take_text(GTK_LABEL(self->tally),
                       g_strdup_printf(_("%u of %u translated"), n_done, self->phrases->len));
}

static void on_typed(const char *text, gpointer data)
{
    const Row *row = data;
    Sheet *self = row->sheet;
    g_autoptr(GError) refusal = NULL;

    qp_translatable_translate(row->phrase, qp_editor_context_begin(self->context, _("Translate")),
                              self->language, text, &refusal);
    qp_editor_context_commit(self->context, true, refusal);
    show_tally(self);
}

static GtkWidget *new_text(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){style, NULL}, NULL);
}

static void show_rows(Sheet *self);

static const char *outdated_text(const Row *row)
{
    return qp_record_outdated_translation(
        qp_record_path_get(qp_editor_context_level(row->sheet->context), &row->phrase->path),
        row->phrase->field->name, row->sheet->language);
}

static void on_confirmed(Row *row)
{
    g_autofree char *text = g_strdup(outdated_text(row));

    if (text != NULL)
        on_typed(text, row);
    show_rows(row->sheet);
}

/* A chapter goes by its id, and a line by its speaker. */
static char *describe_place(const QpRecord *owner, const QpField *field)
{
    const QpLevelEventEffect *say = qp_as_say(owner);
    const char *who =
        say != NULL ? (say->name != NULL ? say->name : say->filter.unit) : qp_record_id(owner);

    return g_strjoin(" · ", qp_type_label(owner->type), qp_field_label(owner, field), who, NULL);
}

static void add_row(Sheet *self, GtkGrid *grid, int place, const QpTranslatable *phrase)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    const QpRecord *owner = qp_record_path_get(level, &phrase->path);
    const QpField *field = qp_record_type_find_field(&qp_translation_type, phrase->field->name);
    g_autoptr(QpRecord) draft = qp_record_new(&qp_translation_type);
    g_autofree char *name = g_strdup_printf("translation-%d", place);
    g_autofree char *where = describe_place(owner, phrase->field);
    GtkWidget *source = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *original = new_text(qp_translatable_original(phrase, level), NULL);

    qp_record_set_string(G_STRUCT_MEMBER_P(draft, field->offset),
                         qp_translatable_translation(phrase, level, self->language));
    self->rows[place] = (Row){self, phrase};
    GtkWidget *entry = qp_field_widget_new(
        draft, field, level, qp_editor_context_index(self->context), on_typed, &self->rows[place]);
    g_object_set(entry, "name", name, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_label_set_mnemonic_widget(GTK_LABEL(original), entry);
    gtk_box_append(GTK_BOX(source), new_text(where, "caption"));
    gtk_box_append(GTK_BOX(source), original);
    if (outdated_text(&self->rows[place]) != NULL) {
        g_autofree char *note =
            g_strdup_printf(_("Before it changed: %s"), outdated_text(&self->rows[place]));
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Still Right"), "halign",
                                         GTK_ALIGN_START, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_confirmed), &self->rows[place]);
        gtk_box_append(GTK_BOX(source), new_text(note, "warning"));
        gtk_box_append(GTK_BOX(source), button);
    }
    gtk_grid_attach(grid, source, 0, place, 1, 1);
    gtk_grid_attach(grid, entry, 1, place, 1, 1);
}

static void show_rows(Sheet *self)
{
    bool hides_done = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->missing_check));
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 18,
                                 "row-spacing", 10, "margin-end", 14, NULL);
    g_autoptr(GError) refusal = NULL;
    int n_rows = 0;

    g_free(self->language);
    self->language =
        g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->language_entry))));
    gtk_widget_set_sensitive(GTK_WIDGET(grid), qp_language_check(self->language, &refusal));
    for (guint i = 0; i < self->phrases->len && n_rows < MOST_ROWS; i++) {
        if (!hides_done || !is_done(self, i))
            add_row(self, grid, n_rows++, &g_array_index(self->phrases, QpTranslatable, i));
    }
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(self->scroller), GTK_WIDGET(grid));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(GTK_WIDGET(grid))), TRUE);
    if (refusal != NULL)
        qp_label_take_text(GTK_LABEL(self->tally), qp_caption_capitalised(refusal->message));
    else
        show_tally(self);
}

static GtkWidget *new_language_chooser(Sheet *self)
{
    g_autoptr(GPtrArray) languages =
        qp_translatables_languages(self->phrases, qp_editor_context_level(self->context));
    GtkWidget *chooser =
        g_object_new(GTK_TYPE_COMBO_BOX_TEXT, "has-entry", TRUE, "hexpand", FALSE, NULL);

    self->language_entry = gtk_combo_box_get_child(GTK_COMBO_BOX(chooser));
    g_object_set(self->language_entry, "name", "language", "width-chars", 8, NULL);
    for (guint i = 0; i < languages->len; i++)
        gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(chooser), languages->pdata[i]);
    gtk_combo_box_set_active(GTK_COMBO_BOX(chooser), 0);
    return chooser;
}

void qp_translate_dialog_run(GtkWindow *parent, QpEditorContext *context)
{
    g_autofree char *name = qp_document_title(qp_editor_context_document(context));
    g_autofree char *title = g_strdup_printf(_("Translate “%s”"), name);
    GtkWidget *page = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   12, "css-classes", (const char *[]){"dialog-form", NULL}, NULL);
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *label = gtk_label_new_with_mnemonic(_("_Language"));
    Sheet *self = g_new0(Sheet, 1);

    self->context = context;
    self->phrases = qp_translatables_list(qp_editor_context_level(context));
    self->tally =
        g_object_new(GTK_TYPE_LABEL, "name", "tally", "hexpand", TRUE, "xalign", 0.0, NULL);
    self->missing_check = gtk_check_button_new_with_mnemonic(_("Only what is _missing"));
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "vexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(bar), label);
    gtk_box_append(GTK_BOX(bar), new_language_chooser(self));
    gtk_box_append(GTK_BOX(bar), self->tally);
    gtk_box_append(GTK_BOX(bar), self->missing_check);
    gtk_box_append(GTK_BOX(page), bar);
    gtk_box_append(GTK_BOX(page), self->scroller);
    gtk_label_set_text(GTK_LABEL(qp_rows_add_note(page, "dim-label")),
                       _("Players read the texts in their own language where there is one. A game, "
                         "each of its levels and each library have their own."));
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), self->language_entry);
    g_object_set_data_full(G_OBJECT(page), "sheet", self, free_sheet);
    g_signal_connect_swapped(self->language_entry, "changed", G_CALLBACK(show_rows), self);
    g_signal_connect_swapped(self->missing_check, "toggled", G_CALLBACK(show_rows), self);
    show_rows(self);
    qp_page_dialog_show(parent, title, page);
}
