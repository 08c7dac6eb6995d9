#include "ui/dialogs/editor-dialog.h"

#include "base/i18n.h"
#include "widgets/long-text.h"

struct _QpEditorDialog {
    AdwWindow parent;
    AdwHeaderBar *header;
    GtkWidget *accept_button; /* NULL in a page */
};

G_DEFINE_FINAL_TYPE(QpEditorDialog, qp_editor_dialog, ADW_TYPE_WINDOW)

static guint accept_signal;

/* A number that is being typed is committed first, and that may disable the button. */
static void accept(QpEditorDialog *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;

    if (spin != NULL)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
    if (gtk_widget_is_sensitive(self->accept_button))
        g_signal_emit(self, accept_signal, 0);
}

/* Spin buttons and lists keep Enter to themselves, so it is caught before it reaches them. */
static gboolean on_key_pressed(QpEditorDialog *self, guint keyval)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    bool is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

    if (!is_enter || !(GTK_IS_TEXT(focus) || GTK_IS_LIST_BOX_ROW(focus)))
        return GDK_EVENT_PROPAGATE;
    accept(self);
    return GDK_EVENT_STOP;
}

static void qp_editor_dialog_class_init(QpEditorDialogClass *klass)
{
    accept_signal = g_signal_new("accept", QP_TYPE_EDITOR_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void qp_editor_dialog_init(QpEditorDialog *self)
{
    self->header = g_object_new(ADW_TYPE_HEADER_BAR, "decoration-layout", ":close", NULL);
}

static QpEditorDialog *new_dialog(GtkWindow *parent, const char *title, GtkWidget *content)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    QpEditorDialog *self = g_object_new(QP_TYPE_EDITOR_DIALOG, "transient-for", parent, "modal",
                                        TRUE, "destroy-with-parent", TRUE, "content", box, NULL);

    qp_window_set_title(GTK_WINDOW(self), title);
    gtk_widget_set_vexpand(content, TRUE);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->header));
    gtk_box_append(GTK_BOX(box), content);
    return self;
}

QpEditorDialog *qp_editor_dialog_new_form(GtkWindow *parent, const char *title,
                                          const char *accept_label, GtkWidget *content)
{
    QpEditorDialog *self = new_dialog(parent, title, content);
    GtkWidget *cancel = gtk_button_new_with_mnemonic(_("_Cancel"));
    GtkEventController *keys = gtk_event_controller_key_new();

    self->accept_button = gtk_button_new_with_mnemonic(accept_label);
    gtk_widget_add_css_class(self->accept_button, "suggested-action");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(cancel), "window.close");
    adw_header_bar_set_show_end_title_buttons(self->header, FALSE);
    adw_header_bar_pack_start(self->header, cancel);
    adw_header_bar_pack_end(self->header, self->accept_button);
    gtk_window_set_default_widget(GTK_WINDOW(self), self->accept_button);
    gtk_window_set_resizable(GTK_WINDOW(self), FALSE);

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect_swapped(self->accept_button, "clicked", G_CALLBACK(accept), self);
    return self;
}

void qp_editor_dialog_set_can_accept(QpEditorDialog *self, bool can_accept)
{
    gtk_widget_set_sensitive(self->accept_button, can_accept);
}

void qp_editor_dialog_set_destructive(QpEditorDialog *self)
{
    gtk_widget_remove_css_class(self->accept_button, "suggested-action");
    gtk_widget_add_css_class(self->accept_button, "destructive-action");
}

void qp_editor_dialog_show_page(GtkWindow *parent, const char *title, GtkWidget *content)
{
    GtkWindow *window = GTK_WINDOW(new_dialog(parent, title, content));

    gtk_window_set_default_size(window, 1040, 640);
    gtk_window_present(window);
}

GtkWidget *qp_editor_dialog_new_scroller(GtkWidget *child)
{
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);

    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

GtkListBox *qp_editor_dialog_new_list(void)
{
    return g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                        GTK_ALIGN_START, "css-classes",
                        (const char *[]){"boxed-list", "dialog-list", NULL}, NULL);
}
