#include "widgets/wrap-layout.h"

typedef struct {
    GtkWidget *first, *end; /* `end` begins the next line, or is NULL. */
    int width, height;
} Line;

/* A child gets its natural width if a line has room for that. A hidden one measures 0. */
static int width_of(GtkWidget *child, int room)
{
    int minimum = 0;
    int natural = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
    return MAX(MIN(natural, room), minimum);
}

static Line fill_line(GtkWidget *first, int room)
{
    Line line = {first, first};

    for (; line.end != NULL; line.end = gtk_widget_get_next_sibling(line.end)) {
        int width = width_of(line.end, room);
        int height = 0;
        if (line.width > 0 && width > room - line.width)
            break;
        gtk_widget_measure(line.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
        line.width += width;
        line.height = MAX(line.height, height);
    }
    return line;
}

static GtkSizeRequestMode request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_width(GtkWidget *widget, int *minimum, int *natural)
{
    *minimum = *natural = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        *minimum = MAX(*minimum, width_of(child, 0));
        *natural += width_of(child, G_MAXINT);
    }
}

static int height_for(GtkWidget *widget, int room)
{
    int height = 0;

    for (GtkWidget *next = gtk_widget_get_first_child(widget); next != NULL;) {
        Line line = fill_line(next, room);
        height += line.height;
        next = line.end;
    }
    return height;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = height_for(widget, for_size >= 0 ? for_size : G_MAXINT);
    else
        measure_width(widget, minimum, natural);
}

static void allocate_line(Line line, int room, int y)
{
    int x = (room - line.width) / 2;

    for (GtkWidget *child = line.first; child != line.end;
         child = gtk_widget_get_next_sibling(child)) {
        int width = width_of(child, room);
        if (gtk_widget_get_visible(child))
            gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, line.height}, -1);
        x += width;
    }
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    int y = 0;

    for (GtkWidget *next = gtk_widget_get_first_child(widget); next != NULL;) {
        Line line = fill_line(next, width);
        allocate_line(line, width, y);
        y += line.height;
        next = line.end;
    }
}

GtkLayoutManager *qp_wrap_layout_new(void)
{
    return gtk_custom_layout_new(request_mode, measure, allocate);
}
