#include "ui/toasts.h"

#include "base/display-text.h"

static const char current_key[] = "qipan-current-toast";

static void on_dismissed(GObject *overlay)
{
    g_object_set_data(overlay, current_key, NULL);
}

static void on_notice(AdwToastOverlay *overlay, const char *notice)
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

void qp_toasts_follow(AdwToastOverlay *overlay, QpEditorContext *context)
{
    g_signal_connect_object(context, "notice", G_CALLBACK(on_notice), overlay, G_CONNECT_SWAPPED);
}
