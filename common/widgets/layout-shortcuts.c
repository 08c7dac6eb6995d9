#include "widgets/layout-shortcuts.h"

#include "widgets/keyboard-layout.h"

#include <string.h>

static const char hex_keys_key[] = "qipan-hex-keys";
static const GdkModifierType command_modifiers = GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK;

typedef struct {
    guint keyval;
    GdkModifierType modifiers;
} Chord;

void qp_layout_shortcuts_set_hex_keys(GtkWidget *view, bool are_used)
{
    g_object_set_data(G_OBJECT(view), hex_keys_key, GINT_TO_POINTER(are_used));
}

static const char *movement_positions(GtkWidget *widget)
{
    for (; widget != NULL; widget = gtk_widget_get_parent(widget)) {
        if (g_object_get_data(G_OBJECT(widget), hex_keys_key) != NULL)
            return "wasdezx";
    }
    return "wasd";
}

static bool is_among(guint keyval, const char *characters)
{
    return keyval > 0 && keyval <= GDK_KEY_asciitilde && strchr(characters, (int)keyval) != NULL;
}

/* Applies the first rule: returns the character that a position stands for. */
static guint character_at(guint position)
{
    guint typed = qp_key_typed_at(position);
    bool keeps_own = is_among(typed, G_CSET_a_2_z);

    for (const char *other = QP_KEY_POSITIONS; *other != '\0' && !keeps_own; other++)
        keeps_own = qp_key_typed_at((guint)*other) == position;
    return keeps_own ? typed : position;
}

/* Applies both rules. The second may take several steps, as from D to S to R in Colemak. */
static guint shortcut_at(guint position, const char *movement)
{
    guint character = character_at(position);
    if (is_among(position, movement))
        return character;

    for (gsize steps = strlen(movement); steps > 0 && is_among(character, movement); steps--)
        character = character_at(character);
    return character;
}

/* Returns the keyval to press in `widget` for a shortcut that has neither Ctrl nor Alt. */
static guint key_for_shortcut(GtkWidget *widget, guint keyval)
{
    const char *movement = movement_positions(widget);

    for (const char *at = QP_KEY_POSITIONS; *at != '\0'; at++) {
        if (!is_among((guint)*at, movement) && shortcut_at((guint)*at, movement) == keyval)
            return character_at((guint)*at);
    }
    return keyval;
}

char *qp_layout_shortcut_accelerator(GtkWidget *widget, const char *accelerator)
{
    Chord chord = {0};

    if (!gtk_accelerator_parse(accelerator, &chord.keyval, &chord.modifiers) ||
        (chord.modifiers & command_modifiers) != 0)
        return g_strdup(accelerator);
    return gtk_accelerator_name(key_for_shortcut(widget, chord.keyval), chord.modifiers);
}

static bool matches(GtkShortcutTrigger *trigger, Chord chord)
{
    if (GTK_IS_ALTERNATIVE_TRIGGER(trigger)) {
        GtkAlternativeTrigger *both = GTK_ALTERNATIVE_TRIGGER(trigger);
        return matches(gtk_alternative_trigger_get_first(both), chord) ||
               matches(gtk_alternative_trigger_get_second(both), chord);
    }
    return GTK_IS_KEYVAL_TRIGGER(trigger) &&
           gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == chord.keyval &&
           gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) == chord.modifiers;
}

static bool activate_in_controller(GListModel *shortcuts, GtkWidget *widget, Chord chord)
{
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GObject) item = g_list_model_get_item(shortcuts, i);
        GtkShortcut *shortcut = GTK_IS_SHORTCUT(item) ? GTK_SHORTCUT(item) : NULL;
        if (shortcut != NULL && matches(gtk_shortcut_get_trigger(shortcut), chord) &&
            gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                         GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                         gtk_shortcut_get_arguments(shortcut)))
            return true;
    }
    return false;
}

static bool activate_in_widget(GtkWidget *widget, GtkShortcutScope scope, Chord chord)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
            gtk_shortcut_controller_get_scope(GTK_SHORTCUT_CONTROLLER(controller)) == scope &&
            activate_in_controller(G_LIST_MODEL(controller), widget, chord))
            return true;
    }
    return false;
}

static bool activate_global(GtkWidget *widget, Chord chord)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
        return false;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (activate_global(child, chord))
            return true;
    }
    return activate_in_widget(widget, GTK_SHORTCUT_SCOPE_GLOBAL, chord);
}

/* Runs the shortcut that a key press would reach. GTK 4 has no way to synthesise the event. */
static bool activate(GtkWidget *focus, Chord chord)
{
    for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent(widget)) {
        if (activate_in_widget(widget, GTK_SHORTCUT_SCOPE_LOCAL, chord))
            return true;
    }
    return activate_global(GTK_WIDGET(gtk_widget_get_root(focus)), chord);
}

static gboolean on_captured(GtkEventController *controller, GdkEvent *event)
{
    if (gdk_event_get_event_type(event) == GDK_KEY_PRESS)
        qp_keyboard_layout_note_key(event);
    return GDK_EVENT_PROPAGATE;
}

/* Only keys that nothing inside the window has taken get here. */
static gboolean on_unhandled(GtkEventController *controller, GdkEvent *event)
{
    if (gdk_event_get_event_type(event) != GDK_KEY_PRESS)
        return GDK_EVENT_PROPAGATE;

    guint position = qp_key_position(0, gdk_key_event_get_keycode(event));
    bool has_alt_graph = gdk_key_event_get_level(event) > 1;
    if (position == 0 || has_alt_graph)
        return GDK_EVENT_PROPAGATE;

    GtkWidget *window = gtk_event_controller_get_widget(controller);
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    GdkModifierType modifiers =
        gdk_event_get_modifier_state(event) & gtk_accelerator_get_default_mod_mask();
    guint keyval =
        shortcut_at(position, (modifiers & command_modifiers) ? "" : movement_positions(focus));
    return keyval != qp_key_typed_at(position) &&
           activate(focus != NULL ? focus : window, (Chord){keyval, modifiers});
}

static void listen_to(GtkWidget *window, GtkPropagationPhase phase, GCallback handler)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();

    g_signal_connect(controller, "event", handler, NULL);
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_widget_add_controller(window, controller);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        listen_to(window, GTK_PHASE_CAPTURE, G_CALLBACK(on_captured));
        listen_to(window, GTK_PHASE_BUBBLE, G_CALLBACK(on_unhandled));
    }
}

static gboolean append_key(const GMatchInfo *match, GString *result, gpointer widget)
{
    g_autofree char *letter = g_match_info_fetch(match, 0);
    guint key = key_for_shortcut(widget, (guint)g_ascii_tolower(*letter));

    g_string_append_unichar(result, g_unichar_toupper(gdk_keyval_to_unicode(key)));
    return FALSE;
}

static char *rename_matches(GtkWidget *widget, const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_eval(regex, text, -1, 0, 0, append_key, widget, NULL);
}

char *qp_layout_shortcuts_in_text(GtkWidget *widget, const char *text)
{
    return rename_matches(widget, text, "(?<![\\p{Latin}+])[A-Z](?![\\p{Latin}'’])");
}

/* A tooltip may quote a name, so only a capital in brackets at its end is taken for a key. */
static gboolean on_query_tooltip(GtkWidget *button, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    const char *text = gtk_widget_get_tooltip_text(button);
    g_autofree char *renamed =
        text != NULL ? rename_matches(button, text, "(?<=\\p{Ps})[A-Z](?=\\p{Pe}$)") : NULL;

    if (renamed == NULL || g_str_equal(renamed, text))
        return FALSE;
    gtk_tooltip_set_text(tooltip, renamed);
    return TRUE;
}

static gboolean on_widget_realized(GSignalInvocationHint *hint, guint count, const GValue *values,
                                   gpointer data)
{
    GtkWidget *widget = g_value_get_object(&values[0]);

    if (GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget))
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
    return TRUE;
}

void qp_layout_shortcuts_install(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_widget_realized,
                               NULL, NULL);
}
