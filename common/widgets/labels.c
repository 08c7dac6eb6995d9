#include "widgets/labels.h"

#include "widgets/long-text.h"

void qp_label_take_text(GtkLabel *label, char *text)
{
    qp_label_set_text(label, text);
    g_free(text);
}

void qp_label_show_or_hide(GtkLabel *label, const char *text)
{
    qp_label_set_prose(label, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

GtkLabel *qp_label_new_line(const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "single-line-mode", TRUE,
                        "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                        (const char *[]){style, NULL}, NULL);
}

GtkWidget *qp_icon_button_new(GType type, const char *icon, const char *label)
{
    GtkWidget *button = g_object_new(type, "icon-name", icon, "tooltip-text", label, "has-frame",
                                     FALSE, "valign", GTK_ALIGN_END, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    return button;
}
