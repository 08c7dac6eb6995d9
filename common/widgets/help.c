#include "widgets/help.h"

#include "base/i18n.h"
#include "widgets/keyboard-layout.h"
#include "widgets/layout-shortcuts.h"

static const char controls_key[] = "qipan-controls";

/* Such as "W, A, S, D". */
static char *list_keys(const char *positions)
{
    GString *list = g_string_new(NULL);

    for (const char *position = positions; *position != '\0'; position++) {
        g_autofree char *label = qp_key_label_at((guint)*position);
        g_string_append_printf(list, "%s%s", list->len > 0 ? _(", ") : "", label);
    }
    return g_string_free(list, FALSE);
}

static void append_with_shortcuts(GString *text, GtkWidget *label, const char *sentences,
                                  const char *separator)
{
    g_autofree char *renamed = qp_layout_shortcuts_in_text(label, sentences);
    g_string_append(g_string_append(text, renamed), separator);
}

static void relabel(GtkWidget *label)
{
    const QpControls *controls = g_object_get_data(G_OBJECT(label), controls_key);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *square_keys = list_keys("wasd");
    g_autofree char *hex_keys = list_keys("weadzx");

    append_with_shortcuts(text, label, _(controls->how_to_play), "\n\n");
    if (controls->steer != NULL) {
        g_string_append_printf(text,
                               _("The arrows and %s step the way that they point on screen. On "
                                 "hexes the keys are %s."),
                               square_keys, hex_keys);
        g_string_append(text, "\n\n");
    }
    append_with_shortcuts(text, label,
                          _("Drag with the right button to orbit and with the middle one to pan; "
                            "the wheel zooms, and F shows the whole board."),
                          controls->steer == NULL ? " " : "");
    if (controls->steer == NULL)
        g_string_append_printf(text, _("%s, Space and Shift fly."), square_keys);
    gtk_label_set_text(GTK_LABEL(label), text->str);
}

void qp_help_show(GtkLabel *label, const QpControls *controls)
{
    g_object_set_data(G_OBJECT(label), controls_key, (gpointer)controls);
    qp_keyboard_layout_watch(GTK_WIDGET(label), relabel);
}
