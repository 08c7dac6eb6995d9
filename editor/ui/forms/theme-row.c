#include "ui/forms/theme-row.h"

#include "base/i18n.h"
#include "base/platform.h"
#include "document/theme-edits.h"
#include "model/theme.h"
#include "play/sound/music-player.h"
#include "play/sound/sound-player.h"
#include "ui/forms/art-button.h"
#include "ui/forms/field-widget.h"
#include "ui/forms/labels.h"
#include "ui/forms/rows.h"
#include "widgets/dialogs.h"
#include "widgets/labels.h"

enum {
    SLIDER_WIDTH = 190,
};

struct _QpThemeRow {
    AdwActionRow parent;
    QpEditorContext *context;
    const QpField *field;
    GtkWidget *control, *reset_button;
    GtkToggleButton *listen_button; /* NULL except for the music */
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(QpThemeRow, qp_theme_row, ADW_TYPE_ACTION_ROW)

static const char *title_of(const QpField *field)
{
    return qp_keyword_label_in(qp_theme_type.element, field->name);
}

/* Returns the values that a drop-down list offers, as a file spells them. */
static const char *const *choices_of(const QpField *field)
{
    return qp_field_is_asset(field) ? qp_theme_audio_names(field) : field->keywords;
}

static guint count_choices(const QpField *field)
{
    return g_strv_length((char **)choices_of(field));
}

/* All the steps of a slider are undone together. */
static void set_value(const char *text, gpointer data)
{
    QpThemeRow *self = data;
    if (self->is_updating || qp_editor_context_document(self->context) == NULL)
        return;

    g_autofree char *label = g_strdup_printf(_("Change %s"), title_of(self->field));
    g_autoptr(GError) error = NULL;
    QpLevel *level = qp_editor_context_begin(self->context, g_intern_string(label));

    qp_theme_set_field(qp_editor_context_document(self->context), level, self->field, text, &error);
    qp_editor_context_commit(self->context, text != NULL && GTK_IS_SCALE(self->control), NULL);
    if (error != NULL) {
        g_autofree char *body = g_strdup_printf(_("The cause: %s."), error->message);
        qp_dialog_show_message(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                               _("The theme is not changed"), body);
    }
}

static void on_chosen(QpThemeRow *self)
{
    guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));

    if (selected < count_choices(self->field))
        set_value(choices_of(self->field)[selected], self);
}

static void on_slid(QpThemeRow *self)
{
    g_autofree char *text = g_strdup_printf("%.0f", gtk_range_get_value(GTK_RANGE(self->control)));
    set_value(text, self);
}

static void on_coloured(QpThemeRow *self)
{
    g_autofree char *text = qp_colour_chooser_spell(GTK_COLOR_CHOOSER(self->control));
    set_value(text, self);
}

static void on_file_chosen(QpThemeRow *self, const char *path)
{
    set_value(path, self);
}

/* The button is about to be disabled, and would take the focus with it. */
static void on_reset(QpThemeRow *self)
{
    gtk_widget_child_focus(self->control, GTK_DIR_TAB_FORWARD);
    set_value(NULL, self);
}

static void play_sound(QpThemeRow *self)
{
    qp_sound_audition(qp_editor_context_level(self->context), self->field->name);
}

static void update_music(QpThemeRow *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    bool is_on = gtk_toggle_button_get_active(self->listen_button) && level != NULL;
    g_autofree char *track = is_on ? qp_theme_audio_of(level, self->field->name) : NULL;

    gtk_button_set_icon_name(GTK_BUTTON(self->listen_button),
                             is_on ? "media-playback-stop-symbolic" : "qipan-play-symbolic");
    qp_music_audition(self, track);
}

/* A file, or a name that is not among the choices, gets an entry after them. */
static void show_choice(QpThemeRow *self, const char *value)
{
    GtkDropDown *list = GTK_DROP_DOWN(self->control);
    GListModel *names = gtk_drop_down_get_model(list);
    guint count = count_choices(self->field);
    guint position = 0;

    while (position < count && !g_str_equal(choices_of(self->field)[position], value))
        position++;

    g_autofree char *name = position == count ? g_path_get_basename(value) : NULL;
    gtk_string_list_splice(GTK_STRING_LIST(names), count, g_list_model_get_n_items(names) - count,
                           (const char *const[]){name, NULL});
    gtk_drop_down_set_selected(list, position);
}

static void show_value(QpThemeRow *self, const QpRecord *theme)
{
    g_autoptr(GString) text = g_string_new(NULL);
    GdkRGBA colour;

    qp_record_format(theme, self->field, text);
    if (GTK_IS_DROP_DOWN(self->control))
        show_choice(self, text->str);
    else if (GTK_IS_SCALE(self->control))
        gtk_range_set_value(GTK_RANGE(self->control),
                            *(const int *)qp_record_value(theme, self->field));
    else if (gdk_rgba_parse(&colour, text->str))
        gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->control), &colour);
}

static const char *describe_source(const QpField *field, QpThemeSource source)
{
    if (source == QP_THEME_SOURCE_OWN)
        return "";
    if (source == QP_THEME_SOURCE_GAME)
        return _("From the game");
    return field->offset == offsetof(QpTheme, preset) || field->offset > offsetof(QpTheme, music)
               ? _("The default")
               : _("From the preset");
}

static void update(QpThemeRow *self, QpChanges changes)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    g_autoptr(QpRecord) theme = qp_theme_resolve(level);
    QpThemeSource source = qp_theme_source_of(level, self->field);

    self->is_updating = true;
    show_value(self, theme);
    self->is_updating = false;
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), describe_source(self->field, source));
    gtk_widget_set_sensitive(self->reset_button, source == QP_THEME_SOURCE_OWN);
    if (self->listen_button != NULL)
        update_music(self);
}

static GtkWidget *new_choice(QpThemeRow *self)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    const char *topic =
        self->field->offset > offsetof(QpTheme, music) ? "sound" : self->field->name;

    for (const char *const *word = choices_of(self->field); *word != NULL; word++)
        gtk_string_list_append(names, qp_keyword_label_in(topic, *word));

    GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    qp_drop_down_shorten_choice(GTK_DROP_DOWN(list));
    g_signal_connect_object(list, "notify::selected", G_CALLBACK(on_chosen), self,
                            G_CONNECT_SWAPPED);
    return list;
}

static GtkWidget *new_slider(QpThemeRow *self)
{
    GtkWidget *slider =
        gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, self->field->min, self->field->max, 1);

    g_object_set(slider, "draw-value", TRUE, "value-pos", GTK_POS_LEFT, "width-request",
                 SLIDER_WIDTH, NULL);
    qp_spin_ignore_wheel(slider);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_slid), self);
    return slider;
}

static GtkWidget *new_colour_button(QpThemeRow *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_COLOR_BUTTON, "title", title_of(self->field), "modal",
                                     TRUE, "show-editor", TRUE, NULL);

    g_signal_connect_swapped(button, "color-set", G_CALLBACK(on_coloured), self);
    return button;
}

static GtkWidget *add_widget(QpThemeRow *self, GtkWidget *widget, const char *prefix)
{
    g_autofree char *name = g_strconcat(prefix, "-", self->field->name, NULL);

    gtk_widget_set_name(widget, name);
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self), widget);
    return widget;
}

static void add_audio_buttons(QpThemeRow *self)
{
    bool is_music = self->field->offset == offsetof(QpTheme, music);
    GtkWidget *import = add_widget(self, qp_art_button_new(QP_ASSET_AUDIO, NULL), "import");

    g_signal_connect_swapped(import, "chosen", G_CALLBACK(on_file_chosen), self);
    if (!qp_platform()->has_audio)
        return;

    GtkWidget *listen = qp_icon_button_new(is_music ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                                           "qipan-play-symbolic", _("Listen"));
    if (is_music) {
        self->listen_button = GTK_TOGGLE_BUTTON(listen);
        g_signal_connect_swapped(listen, "toggled", G_CALLBACK(update_music), self);
    } else {
        g_signal_connect_swapped(listen, "clicked", G_CALLBACK(play_sound), self);
    }
    add_widget(self, listen, "listen");
}

static void dispose(GObject *object)
{
    qp_music_audition(object, NULL);
    g_clear_object(&QP_THEME_ROW(object)->context);
    G_OBJECT_CLASS(qp_theme_row_parent_class)->dispose(object);
}

static void qp_theme_row_class_init(QpThemeRowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_theme_row_init(QpThemeRow *self)
{
}

GtkWidget *qp_theme_row_new(QpEditorContext *context, const QpField *field)
{
    QpThemeRow *self = g_object_new(QP_TYPE_THEME_ROW, "focusable", FALSE, NULL);

    self->context = g_object_ref(context);
    self->field = field;
    qp_row_set_title(ADW_PREFERENCES_ROW(self), title_of(field));
    if (field->kind == QP_FIELD_COLOUR)
        self->control = new_colour_button(self);
    else
        self->control = field->kind == QP_FIELD_INTEGER ? new_slider(self) : new_choice(self);
    add_widget(self, self->control, "theme");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title_of(field), -1);
    if (qp_field_is_asset(field))
        add_audio_buttons(self);
    self->reset_button = add_widget(
        self, qp_icon_button_new(GTK_TYPE_BUTTON, "qipan-undo-symbolic", _("Reset")), "reset");
    g_signal_connect_swapped(self->reset_button, "clicked", G_CALLBACK(on_reset), self);
    qp_editor_context_subscribe(context, QP_CHANGE_ATTRIBUTES, G_CALLBACK(update), self);
    update(self, 0);
    return GTK_WIDGET(self);
}
