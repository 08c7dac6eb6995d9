#include "widgets/long-text.h"

#include "base/display-text.h"
#include "base/i18n.h"

enum {
    LONGEST_EDITED_PARAGRAPH = 10000, /* in characters */
};

static const char whole_text_key[] = "qipan-whole-text";

/* Limits each line as well as the whole, since the longest line sets the width of a label. */
char *qp_text_for_label(const char *text)
{
    g_autofree char *start = qp_text_for_display(text, QP_TEXT_CAPTION);
    g_auto(GStrv) lines = g_strsplit(start, "\n", -1);

    for (char **line = lines; *line != NULL; line++) {
        g_autofree char *whole = *line;
        *line = qp_text_for_display(whole, QP_TEXT_NAME);
    }
    return g_strjoinv("\n", lines);
}

void qp_label_set_text(GtkLabel *label, const char *text)
{
    text = text != NULL ? text : "";

    g_autofree char *shown = gtk_label_get_wrap(label) ? qp_text_for_display(text, QP_TEXT_CAPTION)
                                                       : qp_text_for_label(text);
    gtk_label_set_text(label, shown);
}

void qp_label_set_prose(GtkLabel *label, const char *text)
{
    g_autofree char *shown = qp_text_for_display(text != NULL ? text : "", QP_TEXT_PROSE);
    gtk_label_set_text(label, shown);
}

void qp_widget_set_tooltip(GtkWidget *widget, const char *text)
{
    g_autofree char *shown = text != NULL ? qp_text_for_display(text, QP_TEXT_CAPTION) : NULL;
    gtk_widget_set_tooltip_text(widget, shown);
}

void qp_window_set_title(GtkWindow *window, const char *title)
{
    g_autofree char *shown = qp_text_for_display(title, QP_TEXT_NAME);
    gtk_window_set_title(window, shown);
}

/* A text view lays out one paragraph at a time, so only the longest matters. */
bool qp_text_fits_text_view(const char *text)
{
    for (int length = 0; *text != '\0'; text = g_utf8_next_char(text)) {
        length = *text == '\n' ? 0 : length + 1;
        if (length > LONGEST_EDITED_PARAGRAPH)
            return false;
    }
    return true;
}

/* Stores the text that an entry shows only the start of. `whole` is NULL if it shows it all. */
static void set_whole_text(GtkEntry *entry, const char *whole)
{
    g_autofree char *tip =
        whole != NULL ? g_strdup_printf(_("This text is too long to edit. Click to keep only its "
                                          "first %d characters."),
                                        LONGEST_EDITED_PARAGRAPH)
                      : NULL;

    g_object_set_data_full(G_OBJECT(entry), whole_text_key, g_strdup(whole), g_free);
    g_object_set(entry, "editable", whole == NULL, "secondary-icon-name",
                 whole != NULL ? "edit-cut-symbolic" : NULL, NULL);
    if (whole != NULL)
        gtk_entry_set_icon_tooltip_text(entry, GTK_ENTRY_ICON_SECONDARY, tip);
}

static void drop_rest(GtkEntry *entry)
{
    g_signal_handlers_disconnect_by_func(entry, drop_rest, NULL);
    set_whole_text(entry, NULL);
    g_signal_emit_by_name(entry, "changed");
}

GtkWidget *qp_entry_set_text(GtkEntry *entry, const char *text)
{
    bool is_too_long = g_utf8_strlen(text, -1) > LONGEST_EDITED_PARAGRAPH;
    g_autofree char *shown =
        is_too_long ? g_utf8_substring(text, 0, LONGEST_EDITED_PARAGRAPH) : g_strdup(text);

    if (g_signal_handlers_disconnect_by_func(entry, drop_rest, NULL) > 0 || is_too_long)
        set_whole_text(entry, is_too_long ? text : NULL);
    if (is_too_long)
        g_signal_connect(entry, "icon-release", G_CALLBACK(drop_rest), NULL);
    gtk_editable_set_text(GTK_EDITABLE(entry), shown);
    return GTK_WIDGET(entry);
}

const char *qp_entry_get_text(GtkEntry *entry)
{
    const char *whole = g_object_get_data(G_OBJECT(entry), whole_text_key);
    return whole != NULL ? whole : gtk_editable_get_text(GTK_EDITABLE(entry));
}
