#include "ui/forms/art-button.h"

#include "base/i18n.h"
#include "formats/asset-file.h"
#include "widgets/dialogs.h"
#include "widgets/labels.h"

struct _QpArtButton {
    GtkBox parent;
    QpAssetKind kind;
};

/* All are untranslated. */
static const struct {
    const char *title, *filter, *tooltip, *clear;
} wording[] = {
    [QP_ASSET_IMAGE] = {N_("Import Art"), N_("Images"),
                        N_("A PNG, JPEG or SVG, which is copied into the game"), N_("No art")},
    [QP_ASSET_MODEL] = {N_("Import Model"), N_("glTF models"),
                        N_("A .glb or .gltf file, which is copied into the game"), N_("No model")},
    [QP_ASSET_AUDIO] = {N_("Import Audio"), N_("Audio files"),
                        N_("An audio file, which is copied into the game"), N_("No audio file")},
};

G_DEFINE_FINAL_TYPE(QpArtButton, qp_art_button, GTK_TYPE_BOX)

static guint chosen_signal;

static void on_file_chosen(const char *path, gpointer data)
{
    g_autoptr(QpArtButton) self = data;
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    g_autoptr(GError) error = NULL;

    /* A reload may have replaced the button's form while the file chooser was open. */
    if (path == NULL || window == NULL)
        return;
    if (qp_asset_check(self->kind, path, &error)) {
        g_signal_emit(self, chosen_signal, 0, path);
        return;
    }

    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading =
        g_strdup_printf(self->kind == QP_ASSET_IMAGE ? _("“%s” cannot be used as art")
                                                     : _("“%s” cannot be imported"),
                        name);
    g_autofree char *body = g_strdup_printf(_("The cause: %s."), error->message);
    qp_dialog_show_message(GTK_WINDOW(window), heading, body);
}

static void on_choose(QpArtButton *self)
{
    qp_dialog_choose_matching(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                              _(wording[self->kind].title), _(wording[self->kind].filter),
                              qp_asset_endings(self->kind), on_file_chosen, g_object_ref(self));
}

static void on_clear(QpArtButton *self)
{
    g_signal_emit(self, chosen_signal, 0, NULL);
}

static void qp_art_button_class_init(QpArtButtonClass *klass)
{
    chosen_signal = g_signal_new("chosen", QP_TYPE_ART_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void qp_art_button_init(QpArtButton *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "linked");
}

GtkWidget *qp_art_button_new(QpAssetKind kind, const char *href)
{
    GtkWidget *self = g_object_new(QP_TYPE_ART_BUTTON, NULL);
    GtkLabel *label = qp_label_new_line(NULL);
    GtkWidget *choose = g_object_new(GTK_TYPE_BUTTON, "child", label, "tooltip-text",
                                     _(wording[kind].tooltip), NULL);

    QP_ART_BUTTON(self)->kind = kind;
    qp_label_take_text(label, href != NULL ? g_path_get_basename(href) : g_strdup(_("Import…")));
    gtk_label_set_width_chars(label, 8);
    g_signal_connect_swapped(choose, "clicked", G_CALLBACK(on_choose), self);
    gtk_box_append(GTK_BOX(self), choose);
    if (href != NULL) {
        GtkWidget *clear =
            qp_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _(wording[kind].clear));
        gtk_button_set_has_frame(GTK_BUTTON(clear), TRUE);
        g_signal_connect_swapped(clear, "clicked", G_CALLBACK(on_clear), self);
        gtk_box_append(GTK_BOX(self), clear);
    }
    return self;
}
