#include "play/compass.h"

/* A place is in half keys across. */
typedef struct {
    guint letter, arrow;
    const char *label;
    int column, row;
} Key;

static const Key keys[][QP_MAX_DIRECTIONS] = {
    [QP_GRID_SQUARE] = {{GDK_KEY_d, GDK_KEY_Right, "D", 4, 1},
                        {GDK_KEY_s, GDK_KEY_Down, "S", 2, 1},
                        {GDK_KEY_a, GDK_KEY_Left, "A", 0, 1},
                        {GDK_KEY_w, GDK_KEY_Up, "W", 2, 0}},
    [QP_GRID_HEX] = {{GDK_KEY_d, GDK_KEY_Right, "D", 4, 1},
                     {GDK_KEY_x, GDK_KEY_Down, "X", 3, 2},
                     {GDK_KEY_z, GDK_KEY_End, "Z", 1, 2},
                     {GDK_KEY_a, GDK_KEY_Left, "A", 0, 1},
                     {GDK_KEY_w, GDK_KEY_Up, "W", 1, 0},
                     {GDK_KEY_e, GDK_KEY_Page_Up, "E", 3, 0}},
};

static const char *const arrows[][QP_MAX_DIRECTIONS] = {
    [QP_GRID_SQUARE] = {"→", "↓", "←", "↑"},
    [QP_GRID_HEX] = {"→", "↘", "↙", "←", "↖", "↗"},
};

void qp_compass_fill(GtkGrid *grid, QpGridKind kind)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(grid))) != NULL;)
        gtk_grid_remove(grid, child);

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        const Key *key = &keys[kind][direction];
        g_autofree char *label = g_strconcat(key->label, " ", arrows[kind][direction], NULL);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "action-target",
                         g_variant_new_int32(direction), "action-name", "play.steer", NULL);
        gtk_grid_attach(grid, button, key->column, key->row, 2, 1);
    }
}

int qp_compass_direction(QpGridKind kind, guint keyval)
{
    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        if (gdk_keyval_to_lower(keyval) == keys[kind][direction].letter ||
            keyval == keys[kind][direction].arrow)
            return direction;
    }
    return -1;
}
