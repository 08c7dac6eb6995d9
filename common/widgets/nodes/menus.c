/* The nodes that open beside a button: menus and popups. */
#include "widgets/gdk-input.h"
#include "widgets/long-text.h"
#include "widgets/nodes/node-view.h"

static const char menu_key[] = "qipan-menu";

/* A menu is made each time that it opens. While it is open, only its items' states can change. */
typedef struct {
    GSimpleActionGroup *actions; /* one for each button, by the name that name_item() gives */
    GHashTable *sliders;         /* that name → QpNodeView */
} Menu;

static void free_menu(gpointer data)
{
    Menu *menu = data;

    g_object_unref(menu->actions);
    g_hash_table_unref(menu->sliders);
    g_free(menu);
}

static char *name_item(guint section, guint position)
{
    return g_strdup_printf("%u-%u", section, position);
}

/* GTK shows an action with a boolean state as a check, and one with a target as a radio button. */
static GVariant *new_state(const QpNode *item)
{
    if (item->button.kind == QP_BUTTON_PLAIN)
        return NULL;
    return item->button.kind == QP_BUTTON_RADIO ? g_variant_new_int32(item->button.is_on)
                                                : g_variant_new_boolean(item->button.is_on);
}

static void on_item_activated(GSimpleAction *action, GVariant *parameter, const QpNodeView *self)
{
    const QpCommand *command = g_object_get_data(G_OBJECT(action), "command");
    qp_session_run(self->context->session, *command);
}

/* Only a shortcut that works everywhere in the window is named. */
static void show_shortcut(GMenuItem *entry, const QpCommandInfo *command)
{
    const QpShortcut *shortcut = &command->shortcuts[0];
    if (command->scope != QP_SCOPE_WINDOW || shortcut->key == QP_KEY_OTHER)
        return;

    g_autoptr(GtkShortcutTrigger) trigger =
        qp_shortcut_trigger_new(shortcut->key, shortcut->modifiers);
    g_autofree char *accelerator = gtk_shortcut_trigger_to_string(trigger);
    g_menu_item_set_attribute(entry, "accel", "s", accelerator);
}

static GMenuItem *new_button_item(QpNodeView *self, Menu *menu, const QpNode *item,
                                  const char *name)
{
    const GVariantType *type = item->button.kind == QP_BUTTON_RADIO ? G_VARIANT_TYPE_INT32 : NULL;
    g_autoptr(GSimpleAction) action =
        item->button.kind == QP_BUTTON_PLAIN
            ? g_simple_action_new(name, NULL)
            : g_simple_action_new_stateful(name, type, new_state(item));
    g_autofree char *detailed_action = g_strconcat("item.", name, type != NULL ? "(1)" : "", NULL);
    g_autofree char *text = qp_text_for_label(item->text);
    g_autoptr(GString) label = g_string_new(text);

    g_string_replace(label, "_", "__", 0); /* GTK reads a single "_" as a mnemonic. */
    g_object_set_data_full(G_OBJECT(action), "command",
                           g_memdup2(&item->command, sizeof item->command), g_free);
    g_signal_connect(action, "activate", G_CALLBACK(on_item_activated), self);
    g_simple_action_set_enabled(action, !item->is_disabled);
    g_action_map_add_action(G_ACTION_MAP(menu->actions), G_ACTION(action));

    GMenuItem *entry = g_menu_item_new(label->str, detailed_action);
    show_shortcut(entry, qp_command_info(item->command.kind));
    return entry;
}

static GMenuItem *new_slider_item(QpNodeView *self, Menu *menu, const QpNode *item,
                                  const char *name)
{
    GMenuItem *slot = g_menu_item_new(NULL, NULL);

    g_menu_item_set_attribute(slot, "custom", "s", name);
    g_hash_table_insert(menu->sliders, g_strdup(name), qp_node_view_new(self->context, item));
    return slot;
}

static void add_section(QpNodeView *self, Menu *menu, GMenu *model, guint number)
{
    const QpNode *section = qp_node_child(self->node, number);
    g_autoptr(GMenu) items = g_menu_new();

    for (guint i = 0; i < qp_node_count_children(section); i++) {
        const QpNode *item = qp_node_child(section, i);
        g_autofree char *name = name_item(number, i);
        g_autoptr(GMenuItem) entry = item->kind == QP_NODE_NUMBER
                                         ? new_slider_item(self, menu, item, name)
                                         : new_button_item(self, menu, item, name);
        g_menu_append_item(items, entry);
    }

    g_autoptr(GMenuItem) entry = g_menu_item_new_section(section->text, G_MENU_MODEL(items));
    if (!section->box.is_column)
        g_menu_item_set_attribute(entry, "display-hint", "s", "horizontal-buttons");
    g_menu_append_item(model, entry);
}

/* The buttons are at the right of the window, so a popover extends to their left. */
static void set_up_popover(QpNodeView *self, GtkPopover *popover)
{
    g_object_set(popover, "has-arrow", FALSE, "halign", GTK_ALIGN_END, NULL);
    g_signal_connect_object(popover, "closed", G_CALLBACK(self->context->menu_closed),
                            self->context->owner, G_CONNECT_SWAPPED);
}

static void fill_menu(GtkMenuButton *button, gpointer view)
{
    QpNodeView *self = view;
    Menu *menu = g_new(Menu, 1);
    g_autoptr(GMenu) model = g_menu_new();
    GHashTableIter sliders;

    *menu = (Menu){g_simple_action_group_new(),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_object_set_data_full(G_OBJECT(button), menu_key, menu, free_menu);
    for (guint i = 0; i < qp_node_count_children(self->node); i++)
        add_section(self, menu, model, i);
    gtk_widget_insert_action_group(self->widget, "item", G_ACTION_GROUP(menu->actions));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(model));

    GtkPopover *popover = gtk_menu_button_get_popover(button);
    g_hash_table_iter_init(&sliders, menu->sliders);
    for (gpointer name, slider; g_hash_table_iter_next(&sliders, &name, &slider);)
        gtk_popover_menu_add_child(GTK_POPOVER_MENU(popover), ((QpNodeView *)slider)->widget, name);
    set_up_popover(self, popover);
}

static void update_item(const Menu *menu, const char *name, const QpNode *item)
{
    QpNodeView *slider = g_hash_table_lookup(menu->sliders, name);
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(menu->actions), name);

    if (slider != NULL)
        qp_node_view_update(slider, item);
    if (action != NULL)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action), !item->is_disabled);
    if (action != NULL && item->button.kind != QP_BUTTON_PLAIN)
        g_simple_action_set_state(G_SIMPLE_ACTION(action), new_state(item));
}

static GtkWidget *new_menu_button(const QpNode *node)
{
    bool is_at_top = node->placement.down == QP_ALIGN_START;

    return g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", node->icon, "focus-on-click", FALSE,
                        "direction", is_at_top ? GTK_ARROW_DOWN : GTK_ARROW_UP, NULL);
}

static bool has_same_button(const QpNode *old, const QpNode *node)
{
    return g_strcmp0(old->icon, node->icon) == 0 && old->placement.down == node->placement.down;
}

static GtkWidget *create_menu(QpNodeView *self)
{
    GtkWidget *button = new_menu_button(self->node);

    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, self, NULL);
    return button;
}

static void update_menu(QpNodeView *self, const QpNode *old)
{
    GtkPopover *popover = gtk_menu_button_get_popover(GTK_MENU_BUTTON(self->widget));
    if (popover == NULL || !gtk_widget_get_visible(GTK_WIDGET(popover)))
        return;

    const Menu *menu = g_object_get_data(G_OBJECT(self->widget), menu_key);
    for (guint i = 0; i < qp_node_count_children(self->node); i++) {
        const QpNode *section = qp_node_child(self->node, i);
        for (guint item = 0; item < qp_node_count_children(section); item++) {
            g_autofree char *name = name_item(i, item);
            update_item(menu, name, qp_node_child(section, item));
        }
    }
}

const QpNodeClass qp_menu_class = {create_menu, update_menu, has_same_button};

static GtkWidget *create_popup(QpNodeView *self)
{
    GtkWidget *button = new_menu_button(self->node);
    GtkPopover *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", qp_node_view_make_bin(self), NULL);

    gtk_menu_button_set_popover(GTK_MENU_BUTTON(button), GTK_WIDGET(popover));
    set_up_popover(self, popover);
    return button;
}

const QpNodeClass qp_popup_class = {create_popup, .can_reuse = has_same_button};
