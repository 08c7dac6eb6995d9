#include "widgets/keyboard-layout.h"

#include <stdbool.h>
#include <string.h>

#if QP_HAS_X11
#include <X11/XKBlib.h>
#include <gdk/x11/gdkx.h>
#endif

enum {
    N_POSITIONS = sizeof QP_KEY_POSITIONS - 1,
};

/* Hardware keycodes, which are the same under X11 and Wayland. */
static const struct {
    guint first_keycode, length;
} rows[] = {{10, 12}, {24, 12}, {38, 11}, {52, 10}};

G_DECLARE_FINAL_TYPE(QpKeyboardLayout, qp_keyboard_layout, QP, KEYBOARD_LAYOUT, GObject)

struct _QpKeyboardLayout {
    GObject parent;
    int group; /* which of the user's layouts is active */
    guint keyvals[N_POSITIONS];
    int xkb_event_type;
};

G_DEFINE_FINAL_TYPE(QpKeyboardLayout, qp_keyboard_layout, G_TYPE_OBJECT)

static QpKeyboardLayout *layout;
static guint changed_signal;

/* Returns the index of a key in QP_KEY_POSITIONS, or -1. */
static int index_of_keycode(guint keycode)
{
    guint start = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(rows); start += rows[i++].length) {
        if (keycode >= rows[i].first_keycode && keycode < rows[i].first_keycode + rows[i].length)
            return (int)(start + keycode - rows[i].first_keycode);
    }
    return -1;
}

static void read_keys(void)
{
    guint keyvals[N_POSITIONS] = {0};
    guint *next = keyvals;

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        for (guint column = 0; column < rows[i].length; column++)
            gdk_display_translate_key(gdk_display_get_default(), rows[i].first_keycode + column, 0,
                                      layout->group, next++, NULL, NULL, NULL);
    }
    if (memcmp(keyvals, layout->keyvals, sizeof keyvals) != 0) {
        memcpy(layout->keyvals, keyvals, sizeof keyvals);
        g_signal_emit(layout, changed_signal, 0);
    }
}

#if QP_HAS_X11

static void read_x11_layout(gpointer display)
{
    XkbStateRec state;

    if (XkbGetState(gdk_x11_display_get_xdisplay(display), XkbUseCoreKbd, &state) == Success)
        layout->group = state.group;
    read_keys();
}

/* GDK updates its keymap only after this signal, so the layout is read in an idle callback. */
static gboolean on_x11_event(GdkDisplay *display, const XEvent *event)
{
    if (event->type == layout->xkb_event_type)
        g_idle_add_once(read_x11_layout, display);
    return FALSE;
}

static void follow_x11_layout(GdkDisplay *display)
{
    if (GDK_IS_X11_DISPLAY(display) &&
        XkbQueryExtension(gdk_x11_display_get_xdisplay(display), NULL, &layout->xkb_event_type,
                          NULL, NULL, NULL)) {
        g_signal_connect(display, "xevent", G_CALLBACK(on_x11_event), NULL);
        read_x11_layout(display);
    }
}

#endif

/*
 * Reads the layout again when any property of the keyboard changes, as happens for a new keymap
 * under Wayland. GTK reports which layout is active only from 4.18 on.
 */
static void on_keyboard_notify(GObject *keyboard)
{
    int group = -1;

    if (g_object_class_find_property(G_OBJECT_GET_CLASS(keyboard), "active-layout-index") != NULL)
        g_object_get(keyboard, "active-layout-index", &group, NULL);
    if (group >= 0)
        layout->group = group;
    read_keys();
}

void qp_keyboard_layout_start(void)
{
    GdkSeat *seat = gdk_display_get_default_seat(gdk_display_get_default());
    GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard(seat) : NULL;

    layout = g_object_new(qp_keyboard_layout_get_type(), NULL);
    if (keyboard != NULL) {
        on_keyboard_notify(G_OBJECT(keyboard));
        g_signal_connect(keyboard, "notify", G_CALLBACK(on_keyboard_notify), NULL);
    }
#if QP_HAS_X11
    follow_x11_layout(gdk_display_get_default());
#endif
}

/* Only keys that type count. Others, such as Shift, always report the first layout. */
void qp_keyboard_layout_note_key(GdkEvent *event)
{
    if (index_of_keycode(gdk_key_event_get_keycode(event)) >= 0) {
        layout->group = (int)gdk_key_event_get_layout(event);
        read_keys();
    }
}

void qp_keyboard_layout_watch(GtkWidget *widget, void (*relabel)(GtkWidget *widget))
{
    g_signal_handlers_disconnect_by_func(layout, relabel, widget);
    g_signal_connect_object(layout, "changed", G_CALLBACK(relabel), widget, G_CONNECT_SWAPPED);
    relabel(widget);
}

guint qp_key_position(guint keyval, guint keycode)
{
    int index = index_of_keycode(keycode);
    return index >= 0 ? (guint)QP_KEY_POSITIONS[index] : gdk_keyval_to_lower(keyval);
}

guint qp_key_typed_at(guint position)
{
    guint keyval = layout->keyvals[strcspn(QP_KEY_POSITIONS, (char[]){(char)position, '\0'})];
    return keyval != 0 && keyval != GDK_KEY_VoidSymbol ? gdk_keyval_to_lower(keyval) : position;
}

char *qp_key_label_at(guint position)
{
    gunichar typed = gdk_keyval_to_unicode(qp_key_typed_at(position));
    gunichar capital = g_unichar_totitle(g_unichar_isgraph(typed) ? typed : position);

    /*
     * A combining mark is shown on a dotted circle. The Greek final sigma stays in lower case,
     * because another key has the same capital.
     */
    GString *label = g_string_new(g_unichar_ismark(typed) ? "◌" : "");
    g_string_append_unichar(
        label, qp_key_typed_at(position) == GDK_KEY_Greek_finalsmallsigma ? typed : capital);
    return g_string_free(label, FALSE);
}

static void qp_keyboard_layout_class_init(QpKeyboardLayoutClass *klass)
{
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void qp_keyboard_layout_init(QpKeyboardLayout *self)
{
}
