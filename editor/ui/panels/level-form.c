#include "ui/panels/level-form.h"

#include "base/limits.h"
#include "ui/forms/rows.h"
#include "widgets/long-text.h"

#include <string.h>

struct _QpLevelForm {
    AdwPreferencesGroup parent;
    GtkEditable *title_entry;
    GtkToggleButton *square_button, *hex_button;
    GtkSpinButton *width_spin, *height_spin;
    bool updating;
};

G_DEFINE_FINAL_TYPE(QpLevelForm, qp_level_form, ADW_TYPE_PREFERENCES_GROUP)

static guint renamed_signal;
static guint reshaped_signal;

static void on_title_changed(QpLevelForm *self)
{
    if (!self->updating)
        g_signal_emit(self, renamed_signal, 0);
}

static void on_shape_changed(QpLevelForm *self)
{
    if (!self->updating)
        g_signal_emit(self, reshaped_signal, 0);
}

/* GTK reads an empty field as 0 and clamps that to 1, which would cut the board to one column. */
static int on_size_input(QpLevelForm *self, double *value, GtkSpinButton *spin)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(spin))));
    guint64 number = 0;

    if (g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT64, &number, NULL))
        *value = (double)MIN(number, QP_MAX_BOARD_SIDE);
    else
        *value = gtk_spin_button_get_value(spin);
    return TRUE;
}

/*
 * Rejects typed text that is not all digits. The spin button's own filter is not applied to typing.
 */
static void refuse_letters(GtkEditable *field, const char *text, int length)
{
    g_autofree char *typed = g_strndup(text, length >= 0 ? (gsize)length : strlen(text));
    if (typed[strspn(typed, G_CSET_DIGITS)] != '\0')
        g_signal_stop_emission_by_name(field, "insert-text");
}

static void prepare_size_field(GtkSpinButton *spin)
{
    qp_spin_ignore_wheel(GTK_WIDGET(spin));
    gtk_spin_button_set_range(spin, 1, QP_MAX_BOARD_SIDE);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "insert-text",
                     G_CALLBACK(refuse_letters), NULL);
}

static void qp_level_form_class_init(QpLevelFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    renamed_signal = g_signal_new("renamed", QP_TYPE_LEVEL_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    reshaped_signal = g_signal_new("reshaped", QP_TYPE_LEVEL_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/editor/panels/level-form.ui");
    gtk_widget_class_bind_template_child(widget_class, QpLevelForm, title_entry);
    gtk_widget_class_bind_template_child(widget_class, QpLevelForm, square_button);
    gtk_widget_class_bind_template_child(widget_class, QpLevelForm, hex_button);
    gtk_widget_class_bind_template_child(widget_class, QpLevelForm, width_spin);
    gtk_widget_class_bind_template_child(widget_class, QpLevelForm, height_spin);
    gtk_widget_class_bind_template_callback(widget_class, on_title_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_shape_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_size_input);
}

static void qp_level_form_init(QpLevelForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    prepare_size_field(self->width_spin);
    prepare_size_field(self->height_spin);
    gtk_editable_set_enable_undo(self->title_entry, FALSE);
}

void qp_level_form_show(QpLevelForm *self, const char *title, QpGrid grid)
{
    self->updating = true;
    if (!g_str_equal(title, qp_level_form_title(self)))
        qp_entry_set_text(GTK_ENTRY(self->title_entry), title);
    if (!qp_grid_equal(grid, qp_level_form_grid(self))) {
        gtk_toggle_button_set_active(
            grid.kind == QP_GRID_HEX ? self->hex_button : self->square_button, TRUE);
        gtk_spin_button_set_value(self->width_spin, grid.width);
        gtk_spin_button_set_value(self->height_spin, grid.height);
    }
    self->updating = false;
}

const char *qp_level_form_title(QpLevelForm *self)
{
    return qp_entry_get_text(GTK_ENTRY(self->title_entry));
}

QpGrid qp_level_form_grid(QpLevelForm *self)
{
    return (QpGrid){gtk_toggle_button_get_active(self->hex_button) ? QP_GRID_HEX : QP_GRID_SQUARE,
                    gtk_spin_button_get_value_as_int(self->width_spin),
                    gtk_spin_button_get_value_as_int(self->height_spin)};
}

void qp_level_form_finish(QpLevelForm *self)
{
    gtk_spin_button_update(self->width_spin);
    gtk_spin_button_update(self->height_spin);
}

void qp_level_form_focus(QpLevelForm *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->title_entry));
}
