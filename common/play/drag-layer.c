#include "play/drag-layer.h"

static const float flight_seconds = 0.45F;
static const float growth_seconds = 0.12F;
static const float height_before_growth = 0.6F;

typedef struct {
    QpFace *face;
    QpDragAnchor from, to;
    float seconds;
    float progress; /* from 0 to 1 */
} Flight;

struct QpDragLayer {
    const QpDragFrontEnd *functions; /* or NULL */
    gpointer front_end;
    GArray *flights;
    Flight held; /* Its face is NULL while nothing is held. */
    int speed;
};

static void clear_flight(gpointer flight)
{
    g_clear_pointer(&((Flight *)flight)->face, qp_face_unref);
}

QpDragLayer *qp_drag_layer_new(void)
{
    QpDragLayer *self = g_new(QpDragLayer, 1);

    *self = (QpDragLayer){.flights = g_array_new(FALSE, FALSE, sizeof(Flight)), .speed = 1};
    g_array_set_clear_func(self->flights, clear_flight);
    return self;
}

void qp_drag_layer_free(QpDragLayer *self)
{
    g_array_unref(self->flights);
    clear_flight(&self->held);
    g_free(self);
}

void qp_drag_layer_set_front_end(QpDragLayer *self, const QpDragFrontEnd *functions,
                                 gpointer front_end)
{
    self->functions = functions;
    self->front_end = front_end;
}

void qp_drag_layer_set_speed(QpDragLayer *self, int speed)
{
    self->speed = speed;
}

static void redraw(const QpDragLayer *self)
{
    if (self->functions != NULL)
        self->functions->redraw(self->front_end);
}

guint qp_drag_layer_count(const QpDragLayer *self)
{
    return self->flights->len + (self->held.face != NULL);
}

QpFloatingFace qp_drag_layer_get(const QpDragLayer *self, guint index)
{
    const Flight *flight =
        index < self->flights->len ? &g_array_index(self->flights, Flight, index) : &self->held;
    float eased = glm_ease_cubic_out(flight->progress);

    return (QpFloatingFace){flight->face,
                            {glms_vec2_lerp(flight->from.centre, flight->to.centre, eased),
                             glm_lerp(flight->from.height, flight->to.height, eased)}};
}

void qp_drag_layer_hold(QpDragLayer *self, const QpFace *face, QpDragAnchor anchor)
{
    if (self->held.face == NULL)
        self->held = (Flight){qp_face_ref(face), .seconds = growth_seconds,
                              .progress = self->speed == 0 ? 1 : 0};
    self->held.from = self->held.to = anchor;
    self->held.from.height *= height_before_growth;
    redraw(self);
}

static void launch(QpDragLayer *self, const QpFace *face, QpDragAnchor from, QpDragAnchor to)
{
    if (self->speed > 0)
        g_array_append_vals(self->flights, &(Flight){qp_face_ref(face), from, to, flight_seconds},
                            1);
}

void qp_drag_layer_release(QpDragLayer *self, const QpDragAnchor *home)
{
    if (home != NULL && self->held.face != NULL)
        launch(self, self->held.face, self->held.to, *home);
    clear_flight(&self->held);
    redraw(self);
}

void qp_drag_layer_fly_to_hand(QpDragLayer *self, const QpFace *face, QpDragAnchor from)
{
    if (self->functions != NULL)
        launch(self, face, from, self->functions->locate_hand(self->front_end));
    redraw(self);
}

bool qp_drag_layer_needs_ticks(const QpDragLayer *self)
{
    return self->flights->len > 0 || (self->held.face != NULL && self->held.progress < 1);
}

/* Returns whether the flight has ended. */
static bool advance(const QpDragLayer *self, Flight *flight, float seconds)
{
    float step = self->speed == 0 ? 1 : seconds * (float)self->speed / flight->seconds;

    flight->progress = MIN(flight->progress + step, 1);
    return flight->progress == 1;
}

void qp_drag_layer_tick(QpDragLayer *self, float seconds)
{
    if (!qp_drag_layer_needs_ticks(self))
        return;

    for (guint i = self->flights->len; i-- > 0;) {
        if (advance(self, &g_array_index(self->flights, Flight, i), seconds))
            g_array_remove_index(self->flights, i);
    }
    if (self->held.face != NULL)
        advance(self, &self->held, seconds);
    redraw(self);
}
