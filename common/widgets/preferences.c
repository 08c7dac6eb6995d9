#include "widgets/preferences.h"

#include "base/i18n.h"
#include "base/settings.h"
#include "model/elements.h"
#include "play/sound/audio-device.h"

static const struct {
    const char *name;
    int most, usual;
} choices[] = {
    {"speed", 10, 1},
    {"volume", 100, 60},
    {"muted", 1, 0},
    {"strength", QP_STRENGTH_HARD, QP_STRENGTH_NORMAL},
};

struct _QpPreferences {
    GObject parent;
    int values[G_N_ELEMENTS(choices)];
};

G_DEFINE_FINAL_TYPE(QpPreferences, qp_preferences, G_TYPE_OBJECT)

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (G_VALUE_HOLDS_BOOLEAN(value))
        g_value_set_boolean(value, QP_PREFERENCES(object)->values[id - 1]);
    else
        g_value_set_int(value, QP_PREFERENCES(object)->values[id - 1]);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    int number = G_VALUE_HOLDS_BOOLEAN(value) ? g_value_get_boolean(value) : g_value_get_int(value);
    if (number == QP_PREFERENCES(object)->values[id - 1])
        return;

    QP_PREFERENCES(object)->values[id - 1] = number;
    qp_settings_set(QP_SETTINGS_PLAYER, (QpSetting[]){{spec->name, number}, {NULL}});
    g_object_notify_by_pspec(object, spec);
}

static void qp_preferences_class_init(QpPreferencesClass *klass)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    for (guint i = 0; i < G_N_ELEMENTS(choices); i++)
        g_object_class_install_property(
            G_OBJECT_CLASS(klass), i + 1,
            choices[i].most == 1
                ? g_param_spec_boolean(choices[i].name, NULL, NULL, choices[i].usual, flags)
                : g_param_spec_int(choices[i].name, NULL, NULL, 0, choices[i].most,
                                   choices[i].usual, flags));
}

static void qp_preferences_init(QpPreferences *self)
{
    gboolean animates = TRUE;

    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animates, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
        int usual = animates || !g_str_equal(choices[i].name, "speed") ? choices[i].usual : 0;
        int value = qp_settings_get(QP_SETTINGS_PLAYER, choices[i].name, usual);
        self->values[i] = value <= choices[i].most ? value : usual;
    }
}

QpPreferences *qp_preferences(void)
{
    static QpPreferences *self;

    if (self == NULL)
        self = g_object_new(QP_TYPE_PREFERENCES, NULL);
    return self;
}

int qp_preferences_get(const char *name)
{
    int value = 0;

    g_object_get(qp_preferences(), name, &value, NULL);
    return value;
}

static void add_sound(GMenu *menu, GtkPopover *popover)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_autoptr(GMenuItem) slot = g_menu_item_new(NULL, NULL);
    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, 5);

    g_menu_item_set_attribute(slot, "custom", "s", "volume");
    g_menu_append_item(section, slot);
    g_menu_append(section, _("Mute"), "preferences.muted");
    g_menu_append_section(menu, _("Sound"), G_MENU_MODEL(section));

    gtk_widget_set_tooltip_text(slider, _("Volume"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(slider), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Volume"), -1);
    g_object_bind_property(qp_preferences(), "volume", gtk_range_get_adjustment(GTK_RANGE(slider)),
                           "value", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    g_object_bind_property(qp_preferences(), "muted", slider, "sensitive",
                           G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
    gtk_popover_menu_add_child(GTK_POPOVER_MENU(popover), slider, "volume");
}

void qp_preferences_furnish(GtkMenuButton *button)
{
    GMenu *menu = G_MENU(gtk_menu_button_get_menu_model(button));
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GMenu) speeds = g_menu_new();

    for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(GPropertyAction) action =
            g_property_action_new(choices[i].name, qp_preferences(), choices[i].name);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(button), "preferences", G_ACTION_GROUP(group));
    g_menu_append(speeds, _("Normal"), "preferences.speed(1)");
    g_menu_append(speeds, _("Fast"), "preferences.speed(3)");
    g_menu_append(speeds, _("None"), "preferences.speed(0)");
    g_menu_append_section(menu, _("Animation"), G_MENU_MODEL(speeds));
    if (qp_audio_device_is_built_in())
        add_sound(menu, gtk_menu_button_get_popover(button));
}
