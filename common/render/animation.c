#include "render/animation.h"

#include "base/i18n.h"
#include "render/piece-look.h"
#include "render/relief.h"

/* The animation of one event. */
typedef struct {
    QpEvent event;
    QpFigure before, after; /* the event's piece, before and after the whole action */
    float start;
    guint number; /* among the action's clips */
    bool pushes;  /* Its piece moves into the cell that another leaves at the same time. */
} Clip;

struct QpAnimation {
    GArray *clips;
    float duration;
};

/* Shows a clip at `progress`, which runs from 0 to 1. */
typedef void (*ShowClip)(QpScene *scene, const Clip *clip, QpFigure *figure, float progress);

static vec3s centre_of(const QpScene *scene, QpCell cell)
{
    return qp_relief_point(scene, cell);
}

static vec3s travel_of(const QpScene *scene, QpCell from, QpCell to)
{
    return glms_vec3_sub(centre_of(scene, to), centre_of(scene, from));
}

/* Returns a parabola that is 0 at both ends and 1 halfway. */
static float arch(float progress)
{
    return 4 * progress * (1 - progress);
}

static void jump(QpFigure *figure, float height)
{
    figure->offset.y += height - figure->lift;
    figure->lift = height;
}

/* Shows a character in a motion, until the clip ends. */
static void act(QpFigure *figure, QpMotion motion, float progress)
{
    figure->motion = progress < 1 ? motion : QP_MOTION_IDLE;
    figure->motion_progress = progress < 1 ? progress : 0;
}

/* Turns a character toward a direction, and back again at the end of the clip. */
static void face(QpFigure *figure, vec3s direction, float progress)
{
    if (direction.x != 0 || direction.z != 0) {
        figure->facing_angle = atan2f(direction.z, direction.x);
        figure->turned = progress < 1 ? 1 : 0;
    }
}

static void burst(QpScene *scene, QpBurstKind kind, QpCell cell, float height, QpRgb colour,
                  float progress)
{
    QpBurst particles = {kind, glms_vec3_add(centre_of(scene, cell), qp_vec3(0, height, 0)), colour,
                         progress};

    if (progress > 0 && progress < 1 && qp_cell_is_set(cell))
        g_array_append_val(scene->bursts, particles);
}

static void float_up(QpScene *scene, QpPicture picture, QpCell cell, float from, float height,
                     float progress)
{
    vec3s upward = qp_camera_projection(&scene->camera).up;
    QpBillboard billboard = {
        picture,
        qp_vec3_along(centre_of(scene, cell), upward, from + 0.5F * glm_ease_quad_out(progress)),
        height, MIN(4 * (1 - progress), 1)};
    if (progress < 1 && qp_cell_is_set(cell))
        g_array_append_val(scene->billboards, billboard);
}

static void show_skill_name(QpScene *scene, int skill, QpCell cell, QpRgb colour, float progress)
{
    const char *name = qp_named_label(qp_index_get(scene->index, &qp_skill_type, skill));
    float_up(scene,
             (QpPicture){QP_PICTURE_TEXT, {.colour = colour}, .words = g_quark_from_string(name)},
             cell, 1.2F, 0.3F, progress);
}

static void shoot(QpScene *scene, QpCell from, QpCell to, QpRgb colour, float progress)
{
    QpBillboard shot = {{QP_PICTURE_SHOT, {.colour = colour}},
                        qp_vec3_along(centre_of(scene, from), travel_of(scene, from, to), progress),
                        0.4F,
                        1};
    shot.position.y += 0.5F + 0.6F * arch(progress);
    if (progress < 1)
        g_array_append_val(scene->billboards, shot);
}

static void play_push(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece.at = event->at;
    figure->offset = glms_vec3_scale(travel_of(scene, event->step.from, event->at), progress - 1);
}

/* Each step is half of a walk's cycle. A step up or down is a jump. */
static void play_step(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    vec3s travel = travel_of(scene, clip->event.step.from, clip->event.at);

    play_push(scene, clip, figure, progress);
    jump(figure, (0.04F + 0.6F * fabsf(travel.y)) * arch(progress));
    face(figure, travel, progress);
    act(figure, QP_MOTION_WALK, progress);
    figure->motion_progress = (figure->motion_progress + (float)(clip->number % 2)) / 2;
}

static void play_strike(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    vec3s travel = travel_of(scene, event->strike.from, event->at);
    bool is_shot = hypotf(travel.x, travel.z) > 1.1F;

    figure->offset = glms_vec3_scale_as(travel, (is_shot ? -0.06F : 0.3F) * arch(progress));
    face(figure, travel, progress);
    act(figure, QP_MOTION_ATTACK, progress);
    if (is_shot && progress > 0.3F)
        shoot(scene, event->strike.from, event->at, 0xffb52e, (progress - 0.3F) / 0.4F);
}

/* A side's own health is shown along the top of the view, so a change to it flies to just below. */
static void fly_to_side(QpScene *scene, QpPicture picture, QpCell cell, int side, float progress)
{
    if (progress >= 1 || !qp_cell_is_set(cell))
        return;

    QpProjection projection = qp_camera_projection(&scene->camera);
    vec3s start = qp_vec3_along(centre_of(scene, cell), projection.up, 0.5F);
    vec2s end = {
        {projection.viewport.x * (side == 0 ? 0.36F : 0.64F), 0.15F * projection.viewport.y}};
    vec2s way = glms_vec2_scale(glms_vec2_sub(end, qp_projection_to_screen(&projection, start)),
                                glm_ease_quad_in(progress) /
                                    MAX(qp_projection_scale_at(&projection, start), 1));
    QpBillboard number = {
        picture,
        qp_vec3_along(qp_vec3_along(start, projection.right, way.x), projection.up, -way.y), 0.55F,
        1};

    g_array_append_val(scene->billboards, number);
}

static void show_health_change(QpScene *scene, const QpEvent *event, int side, int change,
                               float progress)
{
    QpPicture number = {QP_PICTURE_NUMBER, {.colour = change < 0 ? 0xffe27a : 0x8cf59a}, change};

    if (event->piece < 0)
        fly_to_side(scene, number, event->at, side, progress);
    else
        float_up(scene, number, event->at, 0.4F, 0.5F, progress);
}

static void play_damage(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    const float flinch = 0.45F; /* the share of the clip that it takes */

    figure->piece_info.hp = MAX(figure->piece_info.hp - event->damage.amount, 0);
    if (progress < flinch) {
        vec3s away = travel_of(scene, event->damage.from, event->at);
        figure->offset =
            glms_vec3_scale_as(qp_vec3(away.x, 0, away.z), 0.14F * arch(progress / flinch));
        figure->flash = MAX(0.8F - 4 * progress, 0);
        act(figure, QP_MOTION_HIT, progress / flinch);
    }
    burst(scene, QP_BURST_SPARKS, event->at, 0.5F, 0xffb340, progress / 0.55F);
    show_health_change(scene, event, event->damage.side, -event->damage.amount, progress);
}

static void play_healing(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece_info.hp += event->healing.amount;
    burst(scene, QP_BURST_GLITTER, event->at, 0.1F, 0x6dff8c, progress);
    show_health_change(scene, event, event->healing.side, event->healing.amount, progress);
}

static void play_arrival(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece.at = event->at;
    figure->piece_info.hp = event->arrival.hp;
    float fall = MIN(2 * progress, 1);
    jump(figure, 0.8F * (1 - fall * fall));
    figure->opacity = fall;
    burst(scene, QP_BURST_DUST, event->at, 0.05F, 0xf2e8d5, 2 * progress - 1);
}

static void play_use(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    float early = MIN(progress / 0.4F, 1);
    if (progress < 0.6F) {
        face(figure, travel_of(scene, event->use.from, event->at), 0);
        act(figure, QP_MOTION_ATTACK, progress / 0.6F);
    }
    burst(scene, QP_BURST_SPARKS, event->at, 0.4F, 0xb76bff, (progress - 0.4F) / 0.5F);
    shoot(scene, event->use.from, event->at, 0xb76bff, early);
    show_skill_name(scene, event->use.skill, event->use.from, 0xffffff, progress);
}

static void play_trigger(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    show_skill_name(scene, clip->event.triggered_skill, clip->event.at, 0xffffff, progress);
}

static void play_status(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    burst(scene, QP_BURST_GLITTER, clip->event.at, 0.1F, 0xc98cff, progress);
    show_skill_name(scene, clip->event.granted_skill, clip->event.at, 0xe6b0ff, progress);
}

static void play_conversion(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece.side = event->new_side;
    jump(figure, 0.3F * arch(progress));
}

static void play_removal(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    figure->motion = QP_MOTION_FALL;
    figure->motion_progress = MIN(progress / 0.65F, 1);
    figure->opacity = MIN(3 * (1 - progress), 1);
    burst(scene, QP_BURST_DUST, clip->event.at, 0.1F, 0xf2e8d5, 2 * progress - 1);
}

static void play_slide(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    float turn = remainderf(clip->after.facing_angle - figure->facing_angle, 2 * GLM_PIf);

    play_push(scene, clip, figure, progress);
    figure->facing_angle += turn * MIN(2 * progress, 1);
    act(figure, clip->pushes ? QP_MOTION_PUSH : QP_MOTION_WALK, progress);
    figure->motion_progress =
        (figure->motion_progress + (float)((clip->event.at.x + clip->event.at.y) & 1)) / 2;
    figure->glow = glm_lerp(figure->glow, clip->after.glow, progress);
    figure->shrink = glm_lerp(figure->shrink, clip->after.shrink, progress);
}

static void play_placement(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    *figure = clip->after;
    figure->piece.at = clip->event.at;
    jump(figure, 0.35F * (1 - progress) * (1 - progress));
    figure->piece.side = clip->event.placement.side;
    figure->piece.card = clip->event.placement.card;
}

/* Turns a piece over. It stands on edge halfway, and shows its new side from then on. */
static void play_flip(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    jump(figure, 0.5F * arch(progress));
    figure->roll = GLM_PIf * (progress < 0.5F ? progress : progress - 1);
    if (progress >= 0.5F) {
        figure->piece.side = clip->event.new_side;
        figure->piece.card = -1;
    }
}

static void play_combo(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    jump(figure, 0.2F * arch(progress));
    act(figure, QP_MOTION_ATTACK, progress);
    if (progress < 1)
        g_array_append_vals(
            scene->beams,
            &(QpBeam){clip->event.combo.from, clip->event.at, MAX(1 - 2 * progress, 0)}, 1);
    burst(scene, QP_BURST_SPARKS, clip->event.at, 0.3F, 0xffc93d, 2 * progress - 1);
}

static void play_clearing(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    float early = MIN(progress / 0.4F, 1);

    figure->glow = MIN(2 * early, 1);
    figure->shrink = early * early;
    figure->opacity = early < 1 ? 1 : 0;
    burst(scene, QP_BURST_SHARDS, clip->event.at, 0.2F,
          qp_piece_colour(scene->index, &figure->piece, figure->piece_info.source),
          (progress - 0.25F) / 0.75F);
}

static void play_points(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    if (clip->event.points != 0)
        float_up(scene, (QpPicture){QP_PICTURE_NUMBER, {.colour = 0xffffff}, clip->event.points},
                 clip->event.at, 0.3F, 0.7F, progress);
}

static void announce(QpScene *scene, const char *words, float progress)
{
    QpGrid grid = qp_level_grid(scene->level);

    float_up(
        scene,
        (QpPicture){QP_PICTURE_TEXT, {.colour = 0xffffff}, .words = g_quark_from_string(words)},
        (QpCell){grid.width / 2, grid.height / 2}, 0.3F, 0.7F, progress);
}

static void play_pass(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    g_autofree char *words = g_strdup_printf(
        _("%s passes"),
        qp_named_label(qp_index_get(scene->index, &qp_side_type, clip->event.passing_side)));
    announce(scene, words, progress);
}

static void play_new_objective(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    if (clip->event.objective.is_active && clip->event.objective.side == 0)
        announce(scene, _("New objective"), progress);
}

static void play_terrain_change(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    float_up(scene, (QpPicture){QP_PICTURE_SHOT, {.colour = 0xffe9b0}}, clip->event.at, 0.3F,
             0.5F + 0.9F * arch(progress), progress);
}

static void play_stance_change(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    jump(figure, 0.25F * arch(MIN(2 * progress, 1)));
    float_up(scene,
             (QpPicture){
                 QP_PICTURE_TEXT, {.colour = 0xffd34d}, .words = g_quark_from_static_string("!")},
             clip->event.at, 1.05F, 0.5F, progress);
}

/* How each kind of event is shown. It lasts `length` seconds, and the next starts after `lead`. */
static const struct {
    ShowClip play;
    float length, lead;
} clip_kinds[] = {
    [QP_EVENT_MOVED] = {play_step, 0.17F, 0.17F},
    [QP_EVENT_PUSHED] = {play_push, 0.13F, 0.13F},
    [QP_EVENT_STRUCK] = {play_strike, 0.5F, 0.3F},
    [QP_EVENT_DAMAGED] = {play_damage, 0.75F, 0.35F},
    [QP_EVENT_HEALED] = {play_healing, 0.75F, 0.25F},
    [QP_EVENT_APPEARED] = {play_arrival, 0.55F, 0.3F},
    [QP_EVENT_SKILL_USED] = {play_use, 0.9F, 0.36F},
    [QP_EVENT_SKILL_TRIGGERED] = {play_trigger, 0.8F, 0.3F},
    [QP_EVENT_STATUS_GRANTED] = {play_status, 0.8F, 0.3F},
    [QP_EVENT_CONVERTED] = {play_conversion, 0.3F, 0.3F},
    [QP_EVENT_REMOVED] = {play_removal, 0.8F, 0.5F},
    [QP_EVENT_SLID] = {play_slide, 0.1F, 0.1F},
    [QP_EVENT_PLACED] = {play_placement, 0.14F, 0.14F},
    [QP_EVENT_FLIPPED] = {play_flip, 0.4F, 0.4F},
    [QP_EVENT_COMBO] = {play_combo, 0.6F, 0.2F},
    [QP_EVENT_CLEARED] = {play_clearing, 0.7F, 0.3F},
    [QP_EVENT_SCORED] = {play_points, 0.8F, 0},
    [QP_EVENT_PASSED] = {play_pass, 1.1F, 1.1F},
    [QP_EVENT_LEVEL_EVENT_FIRED] = {NULL},
    [QP_EVENT_LINE_SPOKEN] = {NULL},
    [QP_EVENT_TERRAIN_CHANGED] = {play_terrain_change, 0.6F, 0.5F},
    [QP_EVENT_OBJECTIVE_CHANGED] = {play_new_objective, 1.1F, 0.4F},
    [QP_EVENT_STANCE_CHANGED] = {play_stance_change, 0.7F, 0.1F},
};

static bool follows_into(const Clip *clip, const Clip *other)
{
    return clip->event.kind == QP_EVENT_SLID && other->event.kind == QP_EVENT_SLID &&
           clip->start == other->start && qp_cell_equal(clip->event.at, other->event.step.from);
}

static void find_pushes(GArray *clips)
{
    for (guint i = 1; i < clips->len; i++) {
        Clip *first = &g_array_index(clips, Clip, i - 1);
        Clip *second = &g_array_index(clips, Clip, i);
        first->pushes = first->pushes || follows_into(first, second);
        second->pushes = follows_into(second, first);
    }
}

/* An action's points are shown as one sum, since several numbers would cover each other. */
static void sum_points(GArray *clips)
{
    QpEvent *previous = NULL;

    for (guint i = 0; i < clips->len; i++) {
        QpEvent *event = &g_array_index(clips, Clip, i).event;
        if (event->kind != QP_EVENT_SCORED)
            continue;
        if (previous != NULL) {
            event->points = (int)MIN((gint64)event->points + previous->points, G_MAXINT);
            previous->points = 0;
        }
        previous = event;
    }
}

QpAnimation *qp_animation_new(QpScene *scene, const GArray *events, const QpState *after)
{
    for (int piece = (int)scene->figures->len; piece < after->n_pieces; piece++) {
        QpFigure newcomer = qp_figure_in(after, piece);
        newcomer.piece.at = QP_NO_CELL;
        g_array_append_val(scene->figures, newcomer);
    }

    QpAnimation *self = g_new0(QpAnimation, 1);
    self->clips = g_array_sized_new(FALSE, FALSE, sizeof(Clip), events->len);
    float start = 0;
    float next_start = 0;

    for (guint i = 0; i < events->len; i++) {
        QpEvent event = g_array_index(events, QpEvent, i);
        if (!event.is_simultaneous)
            start = next_start;
        Clip clip = {event, .start = start, .number = i};
        if (event.piece >= 0) {
            clip.before = g_array_index(scene->figures, QpFigure, event.piece);
            clip.after = qp_figure_in(after, event.piece);
        }
        g_array_append_val(self->clips, clip);
        next_start = MAX(next_start, start + clip_kinds[event.kind].lead);
        self->duration = MAX(self->duration, start + clip_kinds[event.kind].length);
    }
    find_pushes(self->clips);
    sum_points(self->clips);
    return self;
}

void qp_animation_free(QpAnimation *self)
{
    g_array_unref(self->clips);
    g_free(self);
}

float qp_animation_duration(const QpAnimation *self)
{
    return self->duration;
}

const QpEvent *qp_animation_started_event(const QpAnimation *self, guint number, float time)
{
    const Clip *clips = (const Clip *)self->clips->data;
    return number < self->clips->len && clips[number].start <= time ? &clips[number].event : NULL;
}

int qp_animation_health_change(const QpAnimation *self, int side, float from, float to)
{
    gint64 change = 0;

    for (guint i = 0; i < self->clips->len; i++) {
        const Clip *clip = &g_array_index(self->clips, Clip, i);
        const QpEvent *event = &clip->event;
        float arrival = clip->start + 0.9F * clip_kinds[event->kind].length;
        if (event->piece >= 0 || arrival <= from || arrival > to)
            continue;

        if (event->kind == QP_EVENT_DAMAGED && event->damage.side == side)
            change -= event->damage.amount;
        else if (event->kind == QP_EVENT_HEALED && event->healing.side == side)
            change += event->healing.amount;
    }
    return (int)CLAMP(change, -G_MAXINT, G_MAXINT);
}

void qp_animation_show(const QpAnimation *self, QpScene *scene, float time)
{
    const Clip *clips = (const Clip *)self->clips->data;
    QpFigure *figures = (QpFigure *)scene->figures->data;

    qp_scene_clear_transients(scene);
    for (guint i = 0; i < self->clips->len; i++) {
        if (clips[i].event.piece >= 0)
            figures[clips[i].event.piece] = clips[i].before;
    }
    for (guint i = 0; i < self->clips->len && clips[i].start <= time; i++) {
        const QpEvent *event = &clips[i].event;
        if (clip_kinds[event->kind].play == NULL)
            continue;

        float progress = MIN((time - clips[i].start) / clip_kinds[event->kind].length, 1);
        clip_kinds[event->kind].play(scene, &clips[i],
                                     event->piece >= 0 ? &figures[event->piece] : &(QpFigure){0},
                                     progress);
    }
}
