#include "widgets/gdk-input.h"

static const struct {
    QpKey key;
    guint keyval, twin; /* The twin means the same, and may be 0. */
} named_keys[] = {
    {QP_KEY_ENTER, GDK_KEY_Return, GDK_KEY_KP_Enter},
    {QP_KEY_ESCAPE, GDK_KEY_Escape},
    {QP_KEY_TAB, GDK_KEY_Tab},
    {QP_KEY_BACKSPACE, GDK_KEY_BackSpace},
    {QP_KEY_SHIFT, GDK_KEY_Shift_L, GDK_KEY_Shift_R},
    {QP_KEY_LEFT, GDK_KEY_Left},
    {QP_KEY_RIGHT, GDK_KEY_Right},
    {QP_KEY_UP, GDK_KEY_Up},
    {QP_KEY_DOWN, GDK_KEY_Down},
    {QP_KEY_HOME, GDK_KEY_Home},
    {QP_KEY_END, GDK_KEY_End},
    {QP_KEY_PAGE_UP, GDK_KEY_Page_Up},
    {QP_KEY_F1, GDK_KEY_F1},
    {QP_KEY_F2, GDK_KEY_F2},
    {QP_KEY_F3, GDK_KEY_F3},
    {QP_KEY_F11, GDK_KEY_F11},
    {'+', GDK_KEY_plus, GDK_KEY_KP_Add},
    {'-', GDK_KEY_minus, GDK_KEY_KP_Subtract},
};

/* The keyval of an ASCII character is its code. */
QpKey qp_key_from_keyval(guint keyval)
{
    for (gsize i = 0; keyval != 0 && i < G_N_ELEMENTS(named_keys); i++) {
        if (keyval == named_keys[i].keyval || keyval == named_keys[i].twin)
            return named_keys[i].key;
    }
    return keyval <= GDK_KEY_asciitilde ? g_ascii_tolower((char)keyval) : QP_KEY_OTHER;
}

QpModifiers qp_modifiers_from_gdk(GdkModifierType modifiers)
{
    return (modifiers & GDK_SHIFT_MASK ? QP_MODIFIER_SHIFT : 0) |
           (modifiers & GDK_CONTROL_MASK ? QP_MODIFIER_CONTROL : 0) |
           (modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK) ? QP_MODIFIER_ALT : 0);
}

GtkShortcutTrigger *qp_shortcut_trigger_new(QpKey key, QpModifiers modifiers)
{
    GdkModifierType mask = (modifiers & QP_MODIFIER_SHIFT ? GDK_SHIFT_MASK : 0) |
                           (modifiers & QP_MODIFIER_CONTROL ? GDK_CONTROL_MASK : 0) |
                           (modifiers & QP_MODIFIER_ALT ? GDK_ALT_MASK : 0);

    for (gsize i = 0; i < G_N_ELEMENTS(named_keys); i++) {
        if (named_keys[i].key != key)
            continue;
        GtkShortcutTrigger *trigger = gtk_keyval_trigger_new(named_keys[i].keyval, mask);
        if (named_keys[i].twin == 0)
            return trigger;
        return gtk_alternative_trigger_new(trigger,
                                           gtk_keyval_trigger_new(named_keys[i].twin, mask));
    }
    return gtk_keyval_trigger_new((guint)key, mask);
}
