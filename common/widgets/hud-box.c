#include "widgets/hud-box.h"

struct _QpHudBox {
    GtkBox parent;
    bool passes_pointer;
};

G_DEFINE_FINAL_TYPE(QpHudBox, qp_hud_box, GTK_TYPE_BOX)

/* GTK asks this only after it has tried the children. */
static gboolean contains(GtkWidget *widget, double x, double y)
{
    return !QP_HUD_BOX(widget)->passes_pointer &&
           GTK_WIDGET_CLASS(qp_hud_box_parent_class)->contains(widget, x, y);
}

static void qp_hud_box_class_init(QpHudBoxClass *klass)
{
    GTK_WIDGET_CLASS(klass)->contains = contains;
}

static void qp_hud_box_init(QpHudBox *self)
{
    self->passes_pointer = false;
}

void qp_hud_box_set_passes_pointer(QpHudBox *self, bool passes)
{
    self->passes_pointer = passes;
}
