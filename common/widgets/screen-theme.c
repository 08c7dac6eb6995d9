#include "widgets/screen-theme.h"

#include <math.h>
#include <string.h>

/* The screens' theme outranks a program's own style sheet, which may use the same names. */
static const guint priority = GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1;

struct QpScreenTheme {
    GtkWidget *view;
    GtkCssProvider *provider;
    char *own_class; /* of the view, and of no other */
    QpScreenColours colours;
    float scale; /* 0 until the style sheet has been loaded */
};

QpScreenTheme *qp_screen_theme_new(GtkWidget *view)
{
    static guint count;
    QpScreenTheme *self = g_new(QpScreenTheme, 1);

    *self = (QpScreenTheme){view, gtk_css_provider_new(), g_strdup_printf("view-%u", ++count)};
    gtk_style_context_add_provider_for_display(gtk_widget_get_display(view),
                                               GTK_STYLE_PROVIDER(self->provider), priority);
    return self;
}

void qp_screen_theme_free(QpScreenTheme *self)
{
    gtk_style_context_remove_provider_for_display(gtk_widget_get_display(self->view),
                                                  GTK_STYLE_PROVIDER(self->provider));
    g_object_unref(self->provider);
    g_free(self->own_class);
    g_free(self);
}

static gboolean append_scaled(const GMatchInfo *match, GString *result, gpointer scale)
{
    g_autofree char *digits = g_match_info_fetch(match, 1);

    g_string_append_printf(result, "%ldpx", lround(g_ascii_strtod(digits, NULL) * *(float *)scale));
    return FALSE;
}

static void fill_in_colour(GString *css, const char *name, QpRgb colour)
{
    g_autofree char *value = g_strdup_printf("#%06x", colour);
    g_string_replace(css, name, value, 0);
}

static void load(QpScreenTheme *self)
{
    g_autoptr(GBytes) sheet = g_resources_lookup_data("/org/qipan/widgets/screen.css",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GRegex) lengths = g_regex_new("([0-9]+)px", 0, 0, NULL);
    g_autofree char *scaled = g_regex_replace_eval(lengths, g_bytes_get_data(sheet, NULL), -1, 0, 0,
                                                   append_scaled, &self->scale, NULL);
    g_autoptr(GString) css = g_string_new(scaled);
    g_autofree char *selector = g_strconcat("\nscreen.", self->own_class, NULL);

    g_string_replace(css, "\nscreen", selector, 0);
    fill_in_colour(css, "@panel", self->colours.panel);
    fill_in_colour(css, "@text", self->colours.text);
    fill_in_colour(css, "@accent_text", self->colours.accent_text);
    fill_in_colour(css, "@accent", self->colours.accent);
    gtk_css_provider_load_from_data(self->provider, css->str, (gssize)css->len);
}

void qp_screen_theme_follow(QpScreenTheme *self, const QpScreen *screen)
{
    const char *layout = qp_screen_layout_name(screen->metrics.layout);

    if (!gtk_widget_has_css_class(self->view, layout))
        gtk_widget_set_css_classes(self->view, (const char *[]){self->own_class, layout, NULL});
    if (self->scale == screen->metrics.scale &&
        memcmp(&self->colours, &screen->colours, sizeof self->colours) == 0)
        return;

    self->scale = screen->metrics.scale;
    self->colours = screen->colours;
    load(self);
}
