#include "ui/tab-menu.h"

#include "base/i18n.h"
#include "ui/forms/rows.h"

static void select_tab(GSimpleAction *action, GVariant *position, gpointer view)
{
    int index = g_variant_get_int32(position);

    if (index < adw_tab_view_get_n_pages(view))
        adw_tab_view_set_selected_page(view, adw_tab_view_get_nth_page(view, index));
}

/* Makes the menu anew each time that it opens. The action's state marks the selected tab. */
static void list_tabs(GtkMenuButton *button, gpointer view)
{
    static const GActionEntry select = {"select", select_tab, "i", "0"};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    GMenu *menu = G_MENU(gtk_menu_button_get_menu_model(button));

    g_action_map_add_action_entries(G_ACTION_MAP(actions), &select, 1, view);
    g_menu_remove_all(menu);
    for (int i = 0; i < adw_tab_view_get_n_pages(view); i++) {
        AdwTabPage *page = adw_tab_view_get_nth_page(view, i);
        qp_menu_add(menu, adw_tab_page_get_title(page), "tabs.select", g_variant_new_int32(i));
        if (adw_tab_page_get_selected(page))
            g_action_group_change_action_state(G_ACTION_GROUP(actions), "select",
                                               g_variant_new_int32(i));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(button), "tabs", G_ACTION_GROUP(actions));
}

static void show_count(AdwTabView *view, GParamSpec *spec, GtkMenuButton *button)
{
    guint count = (guint)adw_tab_view_get_n_pages(view);
    g_autofree char *label = g_strdup_printf(ngettext("%u tab", "%u tabs", count), count);

    gtk_menu_button_set_label(button, label);
}

/* The bar reports this while the window is being laid out, so no widget may come or go here. */
static void show_if_needed(AdwTabBar *bar, GParamSpec *spec, GtkWidget *button)
{
    bool is_needed = adw_tab_bar_get_is_overflowing(bar);

    gtk_widget_set_opacity(button, is_needed ? 1 : 0);
    gtk_widget_set_sensitive(button, is_needed);
}

GtkWidget *qp_tab_menu_new(AdwTabBar *bar)
{
    AdwTabView *view = adw_tab_bar_get_view(bar);
    g_autoptr(GMenu) menu = g_menu_new();
    GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "tooltip-text",
                                         _("List all tabs"), "focus-on-click", FALSE, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(button), "tab-menu");
    gtk_menu_button_set_create_popup_func(button, list_tabs, g_object_ref(view), g_object_unref);
    g_signal_connect_object(view, "notify::n-pages", G_CALLBACK(show_count), button, 0);
    g_signal_connect_object(bar, "notify::is-overflowing", G_CALLBACK(show_if_needed), button, 0);
    show_if_needed(bar, NULL, GTK_WIDGET(button));
    return GTK_WIDGET(button);
}
