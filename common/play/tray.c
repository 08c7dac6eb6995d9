#include "play/tray.h"

#include "play/swatch.h"
#include "render/figure.h"

/* Buttons are reused, since a click on one that has just been made would be lost. */
typedef struct {
    GtkToggleButton *button;
    QpSwatch *swatch;
    GtkLabel *name, *note;
    int ref;
} Place;

struct _QpTray {
    GtkBox parent;
    GArray *places;
};

G_DEFINE_FINAL_TYPE(QpTray, qp_tray, GTK_TYPE_BOX)

static guint chosen_signal;

static void on_clicked(QpTray *self, GtkToggleButton *button)
{
    guint i = 0;
    while (g_array_index(self->places, Place, i).button != button)
        i++;
    g_signal_emit(self, chosen_signal, 0, g_array_index(self->places, Place, i).ref);
}

static GtkLabel *add_label(GtkWidget *box)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "single-line-mode", TRUE, NULL);
    gtk_box_append(GTK_BOX(box), label);
    return GTK_LABEL(label);
}

static void add_place(QpTray *self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                    GTK_ALIGN_CENTER, NULL);
    Place place = {
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", row, "focus-on-click", FALSE, NULL),
        qp_swatch_new(46)};

    place.name = add_label(words);
    place.note = add_label(words);
    gtk_widget_add_css_class(GTK_WIDGET(place.note), "note");
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(place.swatch));
    gtk_box_append(GTK_BOX(row), words);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(place.button));
    g_signal_connect_swapped(place.button, "clicked", G_CALLBACK(on_clicked), self);
    g_array_append_val(self->places, place);
}

void qp_tray_show(QpTray *self, const GArray *offers, const QpIndex *index, int side)
{
    while (self->places->len < offers->len)
        add_place(self);

    for (guint i = 0; i < self->places->len; i++) {
        Place *place = &g_array_index(self->places, Place, i);
        gtk_widget_set_visible(GTK_WIDGET(place->button), i < offers->len);
        if (i >= offers->len)
            continue;

        const QpOffer *offer = &g_array_index(offers, QpOffer, i);
        QpCardLook look = qp_card_look_in(index, offer->card, side);
        look.colour = offer->is_fallen ? 0x8a8d94 : look.colour;
        place->ref = offer->ref;
        qp_swatch_show_card(place->swatch, look);
        gtk_widget_set_visible(GTK_WIDGET(place->swatch), offer->card >= 0);
        gtk_widget_set_opacity(GTK_WIDGET(place->swatch), offer->is_available ? 1 : 0.5);
        gtk_label_set_text(place->name, offer->name);
        gtk_label_set_text(place->note, offer->note);
        gtk_widget_set_tooltip_text(GTK_WIDGET(place->button), offer->description);
        gtk_widget_set_sensitive(GTK_WIDGET(place->button), offer->is_available);
        gtk_toggle_button_set_active(place->button, offer->is_chosen);
    }
}

static void finalize(GObject *object)
{
    g_array_unref(QP_TRAY(object)->places);
    G_OBJECT_CLASS(qp_tray_parent_class)->finalize(object);
}

static void qp_tray_class_init(QpTrayClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    chosen_signal = g_signal_new("chosen", QP_TYPE_TRAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void qp_tray_init(QpTray *self)
{
    self->places = g_array_new(FALSE, FALSE, sizeof(Place));
    gtk_box_set_spacing(GTK_BOX(self), 6);
}
