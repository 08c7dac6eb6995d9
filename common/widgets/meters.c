#include "widgets/meters.h"

#include "play/captions.h"
#include "widgets/swatch.h"

enum {
    BAR_HEIGHT = 10,
};

static const double drain_per_second = 0.8;

typedef struct {
    GtkWidget *box, *bar;
    GtkLabel *name, *value;
    QpSwatch *swatch;
    QpRgb colour;
    double share, lagging_share;
    int max;
    gint64 last_frame; /* 0 while it is still */
} Row;

struct _QpMeters {
    GtkBox parent;
    GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE(QpMeters, qp_meters, GTK_TYPE_BOX)

static void fill_to(cairo_t *cr, double width, QpRgb colour, double alpha)
{
    cairo_rectangle(cr, 0, 0, width, BAR_HEIGHT);
    qp_cairo_set_colour(cr, colour, alpha);
    cairo_fill(cr);
}

static void draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Row *row = data;
    qp_cairo_rounded_rectangle(cr, 0, 0, width, BAR_HEIGHT, BAR_HEIGHT / 2.0);
    cairo_clip(cr);
    fill_to(cr, width, 0x808890, 0.3);
    fill_to(cr, width * row->lagging_share, 0xffd45e, 1);
    fill_to(cr, width * row->share, row->colour, 1);
}

static gboolean drain(GtkWidget *bar, GdkFrameClock *clock, gpointer data)
{
    Row *row = data;
    gint64 now = g_get_monotonic_time();
    double step = drain_per_second * (double)(now - row->last_frame) / G_USEC_PER_SEC;

    row->lagging_share = MAX(row->lagging_share - step, row->share);
    row->last_frame = row->lagging_share > row->share ? now : 0;
    gtk_widget_queue_draw(bar);
    return row->last_frame != 0;
}

static void add_row(QpMeters *self)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    Row *row = g_new0(Row, 1);

    row->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    row->bar = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, NULL);
    row->name = qp_label_new_line(NULL);
    row->value = g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"value", NULL}, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(row->bar), draw_bar, row, g_free);
    row->swatch = qp_swatch_new(16);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(row->swatch));
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(row->name));
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(row->value));
    gtk_box_append(GTK_BOX(row->box), line);
    gtk_box_append(GTK_BOX(row->box), row->bar);
    gtk_box_append(GTK_BOX(self), row->box);
    g_ptr_array_add(self->rows, row);
}

static void show_row(Row *row, const QpMeter *meter)
{
    bool drains = meter->is_headline && row->max == meter->max &&
                  g_str_equal(gtk_label_get_text(row->name), meter->name);

    gtk_label_set_text(row->name, meter->name);
    qp_label_take_text(row->value,
                       meter->max > 0
                           ? g_strdup_printf("%" G_GINT64_FORMAT "/%d", meter->value, meter->max)
                           : g_strdup_printf("%" G_GINT64_FORMAT, meter->value));
    gtk_widget_set_css_classes(row->box,
                               (const char *[]){meter->is_headline ? "headline" : NULL, NULL});
    gtk_widget_set_visible(row->bar, meter->max > 0);
    gtk_widget_set_visible(GTK_WIDGET(row->swatch), meter->max == 0 && meter->colour != 0);
    qp_swatch_show_colour(row->swatch, meter->colour);
    row->colour = meter->colour;
    row->max = meter->max;
    row->share = MIN((double)meter->value / MAX(meter->max, 1), 1);
    row->lagging_share = drains ? MAX(row->lagging_share, row->share) : row->share;
    if (row->lagging_share > row->share && row->last_frame == 0) {
        row->last_frame = g_get_monotonic_time();
        gtk_widget_add_tick_callback(row->bar, drain, row, NULL);
    }
    gtk_widget_queue_draw(row->bar);
}

void qp_meters_show(QpMeters *self, const GArray *meters)
{
    gtk_widget_set_visible(GTK_WIDGET(self), meters->len > 0);
    while (self->rows->len < meters->len)
        add_row(self);
    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = self->rows->pdata[i];
        gtk_widget_set_visible(row->box, i < meters->len);
        if (i < meters->len)
            show_row(row, &g_array_index(meters, QpMeter, i));
    }
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(QP_METERS(object)->rows);
    G_OBJECT_CLASS(qp_meters_parent_class)->finalize(object);
}

static void qp_meters_class_init(QpMetersClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void qp_meters_init(QpMeters *self)
{
    self->rows = g_ptr_array_new();
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 5, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "meters");
}
