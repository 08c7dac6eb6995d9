#include "ui/forms/theme-preview.h"

#include "base/i18n.h"
#include "model/theme.h"
#include "play/samples.h"
#include "widgets/level-preview.h"

struct _QpThemePreview {
    AdwBin parent;
    QpEditorContext *context;
    QpLevel *example; /* the level that stands for a game, or NULL */
    QpLevelPreview *scene;
    GtkCssProvider *hud_colours;
};

G_DEFINE_FINAL_TYPE(QpThemePreview, qp_theme_preview, ADW_TYPE_BIN)

static QpLevel *open_first_level(const QpCollection *collection)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    QpLevel *level = NULL;

    for (guint i = 0; level == NULL && i < qp_collection_count(collection); i++)
        level = qp_collection_open(collection, i, ignored);
    return level;
}

/* If none of a game's levels opens, a sample stands in. */
static QpLevel *open_example(const QpLevel *list)
{
    const char *path = qp_level_path(list);
    g_autoptr(QpCollection) game =
        qp_collection_for_campaign(qp_level_attributes(list), path != NULL ? path : "");
    QpLevel *level = open_first_level(game);
    g_autoptr(QpCollection) samples = level == NULL ? qp_samples_load() : NULL;

    return level != NULL ? level : open_first_level(samples);
}

static void update(QpThemePreview *self, QpChanges changes)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    QpThemeStyle theme = qp_theme_style_of(level, NULL);
    g_autofree char *css =
        g_strdup_printf(".hud-sample { background: #%06x; color: #%06x; }"
                        ".hud-sample-button { background: #%06x; color: #%06x; }",
                        (guint)theme.panel, 0xffffffU, (guint)theme.accent, 0U);

    gtk_css_provider_load_from_data(self->hud_colours, css, -1);
    if (qp_level_has_board(level) || self->example != NULL)
        qp_level_preview_show_themed(self->scene, qp_level_has_board(level) ? level : self->example,
                                     theme);
}

static void apply_hud_colours(QpThemePreview *self, GtkWidget *widget, const char *css_class)
{
    gtk_widget_add_css_class(widget, css_class);
    gtk_style_context_add_provider(gtk_widget_get_style_context(widget),
                                   GTK_STYLE_PROVIDER(self->hud_colours),
                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static GtkWidget *new_hud_sample(QpThemePreview *self)
{
    GtkWidget *panel = g_object_new(GTK_TYPE_BOX, "spacing", 16, "halign", GTK_ALIGN_CENTER,
                                    "valign", GTK_ALIGN_END, NULL);
    GtkWidget *button = gtk_label_new(_("Accent"));

    gtk_box_append(GTK_BOX(panel), gtk_label_new(_("HUD panel")));
    gtk_box_append(GTK_BOX(panel), button);
    apply_hud_colours(self, panel, "hud-sample");
    apply_hud_colours(self, button, "hud-sample-button");
    return panel;
}

static void dispose(GObject *object)
{
    QpThemePreview *self = QP_THEME_PREVIEW(object);

    g_clear_object(&self->context);
    g_clear_object(&self->hud_colours);
    g_clear_pointer(&self->example, qp_level_free);
    G_OBJECT_CLASS(qp_theme_preview_parent_class)->dispose(object);
}

static void qp_theme_preview_class_init(QpThemePreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_theme_preview_init(QpThemePreview *self)
{
    GtkWidget *overlay = gtk_overlay_new();

    self->hud_colours = gtk_css_provider_new();
    self->scene = g_object_new(QP_TYPE_LEVEL_PREVIEW, "name", "theme-preview", NULL);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), GTK_WIDGET(self->scene));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), new_hud_sample(self));
    adw_bin_set_child(ADW_BIN(self), overlay);
}

GtkWidget *qp_theme_preview_new(QpEditorContext *context)
{
    QpThemePreview *self =
        g_object_new(QP_TYPE_THEME_PREVIEW, "hexpand", TRUE, "width-request", 280, NULL);
    const QpLevel *level = qp_editor_context_level(context);

    self->context = g_object_ref(context);
    self->example = qp_level_is_campaign(level) ? open_example(level) : NULL;
    qp_editor_context_subscribe(context, QP_CHANGES_LEVEL, G_CALLBACK(update), self);
    update(self, 0);
    return GTK_WIDGET(self);
}
