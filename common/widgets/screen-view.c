#include "widgets/screen-view.h"

#include "base/i18n.h"
#include "widgets/board-view.h"
#include "widgets/dialogs.h"
#include "widgets/drag-overlay.h"
#include "widgets/gdk-input.h"
#include "widgets/keyboard-layout.h"
#include "widgets/layout-shortcuts.h"
#include "widgets/long-text.h"
#include "widgets/nodes/hand.h"
#include "widgets/nodes/node-view.h"
#include "widgets/screen-theme.h"
#include "widgets/ticker.h"

enum {
    MIN_WIDTH = 360,
    MIN_HEIGHT = 340,
};

struct _QpScreenView {
    GtkWidget parent;
    QpNodeContext context;
    GtkWindow *window;

    QpScreenTheme *theme;
    QpNodeView *root; /* the backdrop, the page and the toolbars */
    QpDragOverlay *drag_layer;
    bool uses_hex_keys;

    QpTicker ticker;
    guint update_source;
    guint focus_source;
};

G_DEFINE_FINAL_TYPE(QpScreenView, qp_screen_view, GTK_TYPE_WIDGET)

static QpDragLayer *drag_layer_of(QpScreenView *self)
{
    return qp_play_board_drag_layer(qp_session_board(self->context.session));
}

/* Stacks the parts of a screen, so that all are kept and reused like any other child. */
static QpNode *new_root(const QpScreen *screen)
{
    QpNode *root = qp_node_new((QpNode){QP_NODE_OVERLAY});

    qp_node_append(root, qp_node_ref(screen->backdrop));
    qp_node_append(root, qp_node_ref(screen->page));
    qp_node_append(root, qp_node_ref(screen->toolbar_start));
    qp_node_append(root, qp_node_ref(screen->toolbar_end));
    return root;
}

/* F10 opens the menu in the upper right corner. */
static void mark_main_menu(QpScreenView *self, const QpNode *toolbar)
{
    const QpNodeView *menu = qp_node_view_find(self->root, qp_node_child(toolbar, 0)->id);
    gtk_menu_button_set_primary(GTK_MENU_BUTTON(menu->widget), TRUE);
}

static void show_style(QpScreenView *self, const QpScreen *screen)
{
    bool is_resized = self->context.metrics.scale != screen->metrics.scale ||
                      self->context.metrics.layout != screen->metrics.layout;

    self->context.metrics = screen->metrics;
    qp_screen_theme_follow(self->theme, screen);
    if (is_resized)
        qp_node_view_resize(self->root);
}

/* The screen names keys, and which keys those are depends on whether the hex keys are in use. */
static const QpScreen *get_screen(QpScreenView *self)
{
    bool uses_hex_keys = qp_session_screen(self->context.session)->uses_hex_keys;

    if (uses_hex_keys != self->uses_hex_keys) {
        self->uses_hex_keys = uses_hex_keys;
        qp_layout_shortcuts_set_hex_keys(GTK_WIDGET(self), uses_hex_keys);
        qp_session_note_keyboard_layout(self->context.session);
    }
    return qp_session_screen(self->context.session);
}

static void show_screen(QpScreenView *self)
{
    const QpScreen *screen = get_screen(self);
    bool had_board = self->context.board != NULL;

    /* Update the page last: a list asks the session for rows, which invalidates `screen`. */
    g_autoptr(QpNode) root = new_root(screen);
    if (screen->title != NULL)
        qp_window_set_title(self->window, screen->title);
    show_style(self, screen);
    qp_node_view_update(self->root, root);
    mark_main_menu(self, qp_node_child(root, qp_node_count_children(root) - 1));
    if (!had_board && self->context.board != NULL)
        qp_drag_overlay_show(self->drag_layer, drag_layer_of(self), self->context.board->widget);
}

static void focus_screen(QpScreenView *self)
{
    const char *id = qp_session_screen(self->context.session)->focus;
    QpNodeView *view = id != NULL ? qp_node_view_find(self->root, id) : NULL;

    if (view != NULL)
        qp_node_view_focus(view);
}

static void open_popup(QpScreenView *self, const char *id)
{
    const QpNodeView *popup = qp_node_view_find(self->root, id);

    if (popup != NULL)
        gtk_menu_button_popup(GTK_MENU_BUTTON(popup->widget));
}

static void on_file_chosen(const char *path, gpointer view)
{
    g_autoptr(QpScreenView) self = view;

    if (path != NULL && self->context.session != NULL)
        qp_session_open(self->context.session, path, 0);
}

static void carry_out(QpScreenView *self, const QpRequest *request)
{
    switch (request->kind) {
    case QP_REQUEST_FOCUS:
        focus_screen(self);
        break;
    case QP_REQUEST_OPEN_POPUP:
        open_popup(self, request->text);
        break;
    case QP_REQUEST_MESSAGE:
        qp_dialog_show_message(self->window, request->heading, request->text);
        break;
    case QP_REQUEST_CHOOSE_FILE:
        qp_dialog_choose_file(self->window, _("Open Level"), request->text, on_file_chosen,
                              g_object_ref(self));
        break;
    case QP_REQUEST_FULLSCREEN:
        g_object_set(self->window, "fullscreened", request->is_on, NULL);
        break;
    case QP_REQUEST_SAVE_FILE:
    case QP_REQUEST_CHOOSE_PROGRESS_FILE:
    case QP_REQUEST_SHOW_LICENCES:
        /* These need a QpPlayerOptions that no window sets. */
        g_return_if_reached();
    }
}

static void update(QpScreenView *self)
{
    show_screen(self);
    for (QpRequest *request; (request = qp_session_take_request(self->context.session)) != NULL;) {
        carry_out(self, request);
        qp_request_free(request);
    }
    if (qp_session_needs_ticks(self->context.session))
        qp_ticker_start(&self->ticker);
}

static gboolean on_update_due(gpointer view)
{
    QP_SCREEN_VIEW(view)->update_source = 0;
    update(view);
    return G_SOURCE_REMOVE;
}

/* The priority puts the update before the next input event, which may be meant for a new page. */
static void schedule_update(gpointer view)
{
    QpScreenView *self = view;

    if (self->update_source == 0)
        self->update_source = g_idle_add_full(G_PRIORITY_HIGH, on_update_due, self, NULL);
}

/* What a tick changes is shown at once, so that it is in the same frame as the board. */
static bool tick(gpointer view, float seconds)
{
    QpScreenView *self = view;

    qp_session_tick(self->context.session, seconds);
    if (self->update_source != 0) {
        g_clear_handle_id(&self->update_source, g_source_remove);
        update(self);
    }
    return qp_session_needs_ticks(self->context.session);
}

static gboolean on_focus_due(gpointer view)
{
    QP_SCREEN_VIEW(view)->focus_source = 0;
    focus_screen(view);
    return G_SOURCE_REMOVE;
}

/* GTK is about to focus the menu's button, where the game's keys do nothing. */
static void on_menu_closed(GtkWidget *view)
{
    QpScreenView *self = QP_SCREEN_VIEW(view);

    if (self->focus_source == 0 && self->context.session != NULL)
        self->focus_source = g_idle_add_full(G_PRIORITY_HIGH, on_focus_due, self, NULL);
}

static gboolean run_shortcut(GtkWidget *view, GVariant *arguments, gpointer data)
{
    int kind = 0;
    int index = 0;

    g_variant_get(arguments, "(ii)", &kind, &index);
    return qp_session_run(QP_SCREEN_VIEW(view)->context.session,
                          (QpCommand){(QpCommandKind)kind, index});
}

static void add_shortcuts(QpScreenView *self, QpCommandScope scope)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());

    for (int kind = QP_COMMAND_NONE + 1; kind < QP_N_COMMANDS; kind++) {
        const QpCommandInfo *info = qp_command_info((QpCommandKind)kind);
        for (const QpShortcut *key = info->shortcuts; info->scope == scope && key->key != 0; key++)
            gtk_shortcut_controller_add_shortcut(
                controller,
                gtk_shortcut_new_with_arguments(qp_shortcut_trigger_new(key->key, key->modifiers),
                                                gtk_callback_action_new(run_shortcut, NULL, NULL),
                                                "(ii)", kind, key->index));
    }
    if (scope == QP_SCOPE_WINDOW)
        gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(controller));
}

static char *label_key(void *view, QpKey position)
{
    return qp_key_label_at((guint)position);
}

static char *name_shortcuts(void *view, const char *text)
{
    return qp_layout_shortcuts_in_text(view, text);
}

static void on_layout_changed(GtkWidget *view)
{
    if (QP_SCREEN_VIEW(view)->context.session != NULL)
        qp_session_note_keyboard_layout(QP_SCREEN_VIEW(view)->context.session);
}

static void redraw_drag_layer(gpointer view)
{
    gtk_widget_queue_draw(GTK_WIDGET(QP_SCREEN_VIEW(view)->drag_layer));
}

static QpDragAnchor locate_hand(gpointer view)
{
    return qp_hand_locate_next_card(QP_SCREEN_VIEW(view)->root);
}

/* The window may be closing. */
static void unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(qp_screen_view_parent_class)->unmap(widget);
    if (QP_SCREEN_VIEW(widget)->context.session != NULL)
        qp_session_save(QP_SCREEN_VIEW(widget)->context.session);
}

/* The HUD gives way in a small window, so the view asks for no more room than a phone has. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    QpScreenView *self = QP_SCREEN_VIEW(widget);

    if (self->context.session != NULL)
        qp_session_note_window_size(self->context.session, (vec2s){{(float)width, (float)height}});
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        gtk_widget_get_preferred_size(child, NULL, NULL);
        gtk_widget_allocate(child, width, height, -1, NULL);
    }
}

static void dispose(GObject *object)
{
    QpScreenView *self = QP_SCREEN_VIEW(object);

    if (self->context.session != NULL) {
        qp_drag_layer_set_front_end(drag_layer_of(self), NULL, NULL);
        g_autoptr(QpSession) session = g_steal_pointer(&self->context.session);
        qp_session_attach(session, NULL, NULL);
        qp_ticker_stop(&self->ticker);
        g_clear_handle_id(&self->update_source, g_source_remove);
        g_clear_handle_id(&self->focus_source, g_source_remove);
        if (self->context.board != NULL)
            qp_board_view_set_viewport(QP_BOARD_VIEW(self->context.board->widget), NULL);
        gtk_widget_unparent(GTK_WIDGET(self->drag_layer));
        gtk_widget_unparent(self->root->widget);
        qp_screen_theme_free(self->theme);
    }
    G_OBJECT_CLASS(qp_screen_view_parent_class)->dispose(object);
}

static void qp_screen_view_class_init(QpScreenViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "screen");
}

static void qp_screen_view_init(QpScreenView *self)
{
    g_autoptr(QpNode) overlay = qp_node_new((QpNode){QP_NODE_OVERLAY});

    self->context = (QpNodeContext){.owner = GTK_WIDGET(self), .menu_closed = on_menu_closed};
    self->ticker = (QpTicker){GTK_WIDGET(self), tick, self};
    self->root = qp_node_view_new(&self->context, overlay);
    self->drag_layer = g_object_new(QP_TYPE_DRAG_OVERLAY, NULL);
    gtk_widget_set_parent(self->root->widget, GTK_WIDGET(self));
    gtk_widget_set_parent(GTK_WIDGET(self->drag_layer), GTK_WIDGET(self));
    self->theme = qp_screen_theme_new(GTK_WIDGET(self));
    g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    add_shortcuts(self, QP_SCOPE_PAGE);
    add_shortcuts(self, QP_SCOPE_WINDOW);
}

QpScreenView *qp_screen_view_new(QpSession *session, GtkWindow *window)
{
    static const QpFrontEnd front_end = {schedule_update, label_key, name_shortcuts};
    static const QpDragFrontEnd drag_front_end = {redraw_drag_layer, locate_hand};
    QpScreenView *self = g_object_new(QP_TYPE_SCREEN_VIEW, NULL);

    self->context.session = session;
    self->window = window;
    qp_session_attach(session, &front_end, self);
    qp_drag_layer_set_front_end(drag_layer_of(self), &drag_front_end, self);
    qp_keyboard_layout_watch(GTK_WIDGET(self), on_layout_changed);
    schedule_update(self);
    return self;
}

QpSession *qp_screen_view_session(QpScreenView *self)
{
    return self->context.session;
}
