#include "ui/toasts.h"

#include "base/display-text.h"

static const char current_key[] = "qipan-current-toast";

/*
 * libadwaita 1.2 crashes if a toast finishes fading out before it has finished sliding in. Hiding
 * the overlay for an instant ends the slide before the fade begins.
 */
static void on_dismissed(GtkWidget *overlay)
{
    gtk_widget_set_visible(overlay, FALSE);
    gtk_widget_set_visible(overlay, TRUE);
    g_object_set_data(G_OBJECT(overlay), current_key, NULL);
}

static void show_notice(AdwToastOverlay *overlay, const char *notice)
{
    g_autofree char *text = qp_text_for_display(notice, QP_TEXT_CAPTION);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = g_object_get_data(G_OBJECT(overlay), current_key);

    if (toast == NULL) {
        toast = adw_toast_new("");
        g_object_set_data_full(G_OBJECT(overlay), current_key, toast, g_object_unref);
        g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_dismissed), overlay,
                                G_CONNECT_SWAPPED);
    }
    adw_toast_set_title(toast, markup);

    /* Adding the toast that is on show restarts its timeout. */
    adw_toast_overlay_add_toast(overlay, g_object_ref(toast));
}

static void on_notice(AdwToastOverlay *overlay, const char *notice)
{
    AdwToast *toast = g_object_get_data(G_OBJECT(overlay), current_key);

    if (notice != NULL)
        show_notice(overlay, notice);
    else if (toast != NULL)
        adw_toast_dismiss(toast);
}

void qp_toasts_follow(AdwToastOverlay *overlay, QpEditorContext *context)
{
    g_signal_connect_object(context, "notice", G_CALLBACK(on_notice), overlay, G_CONNECT_SWAPPED);
}
