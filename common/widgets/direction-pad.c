#include "widgets/direction-pad.h"

#include "widgets/keyboard-layout.h"

/* A column is half a key wide. */
typedef struct {
    guint position, arrow;
    int column, row;
} Key;

static const Key keys[][QP_MAX_DIRECTIONS] = {
    [QP_GRID_SQUARE] = {{GDK_KEY_d, GDK_KEY_Right, 4, 1},
                        {GDK_KEY_s, GDK_KEY_Down, 2, 1},
                        {GDK_KEY_a, GDK_KEY_Left, 0, 1},
                        {GDK_KEY_w, GDK_KEY_Up, 2, 0}},
    [QP_GRID_HEX] = {{GDK_KEY_d, GDK_KEY_Right, 4, 1},
                     {GDK_KEY_x, GDK_KEY_Down, 3, 2},
                     {GDK_KEY_z, GDK_KEY_End, 1, 2},
                     {GDK_KEY_a, GDK_KEY_Left, 0, 1},
                     {GDK_KEY_w, GDK_KEY_Up, 1, 0},
                     {GDK_KEY_e, GDK_KEY_Page_Up, 3, 0}},
};

static const char *const arrows[][QP_MAX_DIRECTIONS] = {
    [QP_GRID_SQUARE] = {"→", "↓", "←", "↑"},
    [QP_GRID_HEX] = {"→", "↘", "↙", "←", "↖", "↗"},
};

static void relabel(GtkWidget *button)
{
    const Key *key = g_object_get_data(G_OBJECT(button), "key");
    g_autofree char *letter = qp_key_label_at(key->position);
    g_autofree char *label =
        g_strconcat(letter, " ", g_object_get_data(G_OBJECT(button), "arrow"), NULL);

    gtk_button_set_label(GTK_BUTTON(button), label);
}

void qp_direction_pad_fill(GtkGrid *grid, QpGridKind kind)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(grid))) != NULL;)
        gtk_grid_remove(grid, child);

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        const Key *key = &keys[kind][direction];
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, "action-target",
                         g_variant_new_int32(direction), "action-name", "play.steer", NULL);
        g_object_set_data(G_OBJECT(button), "key", (gpointer)key);
        g_object_set_data(G_OBJECT(button), "arrow", (gpointer)arrows[kind][direction]);
        qp_keyboard_layout_watch(button, relabel);
        gtk_grid_attach(grid, button, key->column, key->row, 2, 1);
    }
}

int qp_direction_pad_direction(QpGridKind kind, guint position)
{
    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        if (position == keys[kind][direction].position || position == keys[kind][direction].arrow)
            return direction;
    }
    return -1;
}
