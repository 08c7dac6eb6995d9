#include "window.h"

#include "base/i18n.h"
#include "base/settings.h"
#include "home.h"
#include "play/samples.h"
#include "render/art/image.h"
#include "widgets/campaign-view.h"
#include "widgets/dialogs.h"
#include "widgets/players-menu.h"
#include "widgets/preferences.h"

struct _QpPlayerWindow {
    GtkApplicationWindow parent;
    GtkHeaderBar *header;
    GtkBox *title_box, *body;
    GtkStack *pages;
    GtkWidget *home, *home_button;
    GtkMenuButton *settings_button;
    QpGameView *view;
};

G_DEFINE_FINAL_TYPE(QpPlayerWindow, qp_player_window, GTK_TYPE_APPLICATION_WINDOW)

static void show_home(GtkWidget *widget, const char *name, GVariant *parameter)
{
    QpPlayerWindow *self = QP_PLAYER_WINDOW(widget);

    /* The view writes the position down as it goes out of sight, and the tiles tell of that. */
    gtk_widget_set_visible(GTK_WIDGET(self->view), FALSE);
    if (self->home != NULL)
        gtk_stack_remove(self->pages, self->home);
    self->home = qp_home_new(qp_game_view_progress(self->view));
    gtk_stack_add_child(self->pages, self->home);
    gtk_stack_set_visible_child(self->pages, self->home);
    gtk_widget_set_visible(self->home_button, FALSE);
    gtk_window_set_title(GTK_WINDOW(self), g_get_application_name());
}

/* Takes the collection. */
static void show_game(QpPlayerWindow *self, QpCollection *collection, const char *path,
                      bool shows_list)
{
    /* A pack that is opened again may be a new edition, with other art. */
    qp_images_invalidate_changed();
    gtk_widget_set_visible(GTK_WIDGET(self->view), TRUE);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->view));
    gtk_widget_set_visible(self->home_button, TRUE);
    qp_game_view_show(self->view, collection, path, shows_list);
    if (path != NULL)
        qp_settings_add_recent_file(QP_SETTINGS_PLAYER, path);
}

void qp_player_window_open(QpPlayerWindow *self, const char *path, guint number)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection =
        path != NULL ? qp_collection_load(path, problems) : qp_samples_load();

    qp_collection_print_note(collection);
    number = number == 0 && collection != NULL && qp_collection_count(collection) == 1 ? 1 : number;
    g_autoptr(QpSetup) setup = collection != NULL && number > 0
                                   ? qp_collection_new_setup(collection, number, problems)
                                   : NULL;
    if (collection != NULL && (setup != NULL || qp_collection_count(collection) > 1))
        show_game(self, g_steal_pointer(&collection), path, setup == NULL);
    if (setup != NULL)
        qp_game_view_enter(self->view, number - 1);
    else if (problems->errors > 0)
        qp_dialog_show_open_failure(GTK_WINDOW(self), path != NULL ? path : _("Samples"), problems);
    else
        qp_game_view_go_on(self->view);
    if (!gtk_widget_get_visible(GTK_WIDGET(self->view)) && self->home == NULL)
        show_home(GTK_WIDGET(self), NULL, NULL);
}

static void on_file_chosen(const char *path, gpointer window)
{
    if (path != NULL)
        qp_player_window_open(window, path, 0);
}

static void open_file(GtkWidget *widget, const char *name, GVariant *parameter)
{
    qp_dialog_choose_file(GTK_WINDOW(widget), _("Open Level"),
                          qp_game_view_path(QP_PLAYER_WINDOW(widget)->view), on_file_chosen,
                          widget);
}

static void open_samples(GtkWidget *widget, const char *name, GVariant *parameter)
{
    qp_player_window_open(QP_PLAYER_WINDOW(widget), NULL, 0);
}

static void open_path(GtkWidget *widget, const char *name, GVariant *path)
{
    qp_player_window_open(QP_PLAYER_WINDOW(widget), g_variant_get_bytestring(path), 0);
}

/* GTK hides the title bar of a full screen, and with it the way back. */
static void on_fullscreened(QpPlayerWindow *self)
{
    bool is_full = gtk_window_is_fullscreen(GTK_WINDOW(self));
    g_autoptr(GtkWidget) header = g_object_ref(GTK_WIDGET(self->header));

    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(header)), header);
    gtk_box_prepend(is_full ? self->body : self->title_box, header);
    qp_settings_set(QP_SETTINGS_PLAYER, (QpSetting[]){{"fullscreen", is_full}, {NULL}});
}

static void focus_page(gpointer data)
{
    g_autoptr(QpPlayerWindow) self = data;

    if (gtk_widget_get_visible(GTK_WIDGET(self)) && gtk_widget_get_visible(GTK_WIDGET(self->view)))
        qp_game_view_focus(self->view);
}

/* GTK leaves the focus in the header bar, where the game's keys do nothing. */
static void on_settings_closed(QpPlayerWindow *self)
{
    g_idle_add_once(focus_page, g_object_ref(self));
}

static void qp_player_window_class_init(QpPlayerWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_install_action(widget_class, "player.open", NULL, open_file);
    gtk_widget_class_install_action(widget_class, "player.samples", NULL, open_samples);

    gtk_widget_class_install_action(widget_class, "player.open-path", "ay", open_path);
    gtk_widget_class_install_property_action(widget_class, "player.fullscreen", "fullscreened");
    gtk_widget_class_install_action(widget_class, "player.home", NULL, show_home);

    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/player/window.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, header);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, title_box);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, body);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, home_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, settings_button);
}

static void qp_player_window_init(QpPlayerWindow *self)
{
    g_autoptr(GMenu) menu = g_menu_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    g_menu_append(menu, _("Fullscreen"), "player.fullscreen");
    qp_players_menu_add_strengths(menu, "preferences.strength");
    gtk_menu_button_set_menu_model(self->settings_button, G_MENU_MODEL(menu));
    qp_preferences_furnish(self->settings_button);
    g_signal_connect_swapped(gtk_menu_button_get_popover(self->settings_button), "closed",
                             G_CALLBACK(on_settings_closed), self);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(on_fullscreened), NULL);
}

QpPlayerWindow *qp_player_window_present(GtkApplication *application, bool shows_home)
{
    QpPlayerWindow *self = g_object_new(QP_TYPE_PLAYER_WINDOW, "application", application, NULL);
    QpProgress *progress = qp_progress_new(NULL);
    g_autoptr(GError) error = NULL;

    qp_progress_load(progress, &error);
    self->view = qp_game_view_new(GTK_WINDOW(self), self->header, progress);
    gtk_widget_set_visible(GTK_WIDGET(self->view), FALSE);
    gtk_stack_add_child(self->pages, GTK_WIDGET(self->view));
    if (shows_home)
        show_home(GTK_WIDGET(self), NULL, NULL);
    if (qp_settings_get(QP_SETTINGS_PLAYER, "fullscreen", false))
        gtk_window_fullscreen(GTK_WINDOW(self));
    gtk_window_present(GTK_WINDOW(self));
    qp_game_view_complain(self->view, error);
    return self;
}
