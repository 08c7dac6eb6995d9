#include "render/animation.h"

#include "base/i18n.h"

/* The animation of one event. */
typedef struct {
    QpEvent event;
    QpFigure before, after; /* the event's piece, before and after the whole action */
    float start;
} Clip;

struct QpAnimation {
    GArray *clips;
    float duration;
};

/* Shows a clip at `progress`, which runs from 0 to 1. */
typedef void (*ShowClip)(QpScene *scene, const Clip *clip, QpFigure *figure, float progress);

static vec3s centre_of(const QpScene *scene, QpCell cell)
{
    return qp_layout_centre(qp_level_grid(scene->level).kind, cell);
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
             cell, 1.05F, 0.3F, progress);
}

static void shoot(QpScene *scene, QpCell from, QpCell to, QpRgb colour, float progress)
{
    QpBillboard shot = {{QP_PICTURE_SHOT, {.colour = colour}},
                        qp_vec3_along(centre_of(scene, from), travel_of(scene, from, to), progress),
                        0.4F,
                        1};
    shot.position.y = 0.5F + 0.6F * arch(progress);
    if (progress < 1)
        g_array_append_val(scene->billboards, shot);
}

static void play_push(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece.at = event->at;
    figure->offset = glms_vec3_scale(travel_of(scene, event->step.from, event->at), progress - 1);
}

static void play_step(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    play_push(scene, clip, figure, progress);
    figure->offset.y = 0.1F * arch(progress);
}

static void play_strike(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    vec3s travel = travel_of(scene, event->strike.from, event->at);
    bool is_shot = glms_vec3_norm(travel) > 1.1F;

    figure->offset = glms_vec3_scale_as(travel, (is_shot ? -0.1F : 0.42F) * arch(progress));
    if (is_shot)
        shoot(scene, event->strike.from, event->at, 0xffb52e, progress);
}

static void play_damage(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece_info.hp = MAX(figure->piece_info.hp - event->damage.amount, 0);
    if (progress < 0.3F)
        figure->offset = glms_vec3_scale_as(travel_of(scene, event->damage.from, event->at),
                                            0.14F * arch(progress / 0.3F));
    float_up(scene, (QpPicture){QP_PICTURE_NUMBER, {.colour = 0xffe27a}, -event->damage.amount},
             event->at, 0.7F, 0.42F, progress);
}

static void play_healing(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece_info.hp += event->healing.amount;
    float_up(scene, (QpPicture){QP_PICTURE_NUMBER, {.colour = 0x8cf59a}, event->healing.amount},
             event->at, 0.7F, 0.42F, progress);
}

static void play_arrival(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece.at = event->at;
    figure->piece_info.hp = event->arrival.hp;
    figure->offset.y = 0.8F * (1 - progress) * (1 - progress);
    figure->opacity = progress;
}

static void play_use(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    float early = MIN(progress / 0.4F, 1);
    figure->offset.y = 0.3F * arch(early);
    shoot(scene, event->use.from, event->at, 0xb76bff, early);
    show_skill_name(scene, event->use.skill, event->use.from, 0xffffff, progress);
}

static void play_trigger(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    show_skill_name(scene, clip->event.triggered_skill, clip->event.at, 0xffffff, progress);
}

static void play_status(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    show_skill_name(scene, clip->event.granted_skill, clip->event.at, 0xe6b0ff, progress);
}

static void play_conversion(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    const QpEvent *event = &clip->event;
    figure->piece.side = event->new_side;
    figure->offset.y = 0.3F * arch(progress);
}

static void play_removal(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    figure->piece_info.spent = true;
    figure->offset.y = 0.8F * progress * progress;
    figure->opacity = 1 - progress;
}

static void play_slide(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    float turn = remainderf(clip->after.facing_angle - figure->facing_angle, 2 * GLM_PIf);

    play_push(scene, clip, figure, progress);
    figure->facing_angle += turn * MIN(2 * progress, 1);
    figure->glow = glm_lerp(figure->glow, clip->after.glow, progress);
    figure->shrink = glm_lerp(figure->shrink, clip->after.shrink, progress);
}

static void play_placement(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    *figure = clip->after;
    figure->piece.at = clip->event.at;
    figure->offset.y = 0.35F * (1 - progress) * (1 - progress);
    figure->piece.side = clip->event.placement.side;
    figure->piece.card = clip->event.placement.card;
}

/* Turns a piece over. It stands on edge halfway, and shows its new side from then on. */
static void play_flip(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    figure->offset.y = 0.5F * arch(progress);
    figure->roll = GLM_PIf * (progress < 0.5F ? progress : progress - 1);
    if (progress >= 0.5F) {
        figure->piece.side = clip->event.new_side;
        figure->piece.card = -1;
    }
}

static void play_combo(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    figure->offset.y = 0.2F * arch(progress);
    if (progress < 1)
        g_array_append_vals(scene->beams, &(QpBeam){clip->event.combo.from, clip->event.at}, 1);
}

static void play_clearing(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    figure->glow = MIN(3 * progress, 1);
    figure->shrink = progress * progress;
    figure->opacity = 1 - progress * progress;
}

static void play_points(QpScene *scene, const Clip *clip, QpFigure *figure, float progress)
{
    float_up(scene, (QpPicture){QP_PICTURE_NUMBER, {.colour = 0xffffff}, clip->event.points},
             clip->event.at, 0.3F, 0.55F, progress);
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
    figure->offset.y = 0.25F * arch(MIN(2 * progress, 1));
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
    [QP_EVENT_MOVED] = {play_step, 0.13F, 0.13F},
    [QP_EVENT_PUSHED] = {play_push, 0.13F, 0.13F},
    [QP_EVENT_STRUCK] = {play_strike, 0.3F, 0.26F},
    [QP_EVENT_DAMAGED] = {play_damage, 0.75F, 0.35F},
    [QP_EVENT_HEALED] = {play_healing, 0.75F, 0.25F},
    [QP_EVENT_APPEARED] = {play_arrival, 0.3F, 0.3F},
    [QP_EVENT_SKILL_USED] = {play_use, 0.9F, 0.36F},
    [QP_EVENT_SKILL_TRIGGERED] = {play_trigger, 0.8F, 0.3F},
    [QP_EVENT_STATUS_GRANTED] = {play_status, 0.8F, 0.3F},
    [QP_EVENT_CONVERTED] = {play_conversion, 0.3F, 0.3F},
    [QP_EVENT_REMOVED] = {play_removal, 0.45F, 0.45F},
    [QP_EVENT_SLID] = {play_slide, 0.1F, 0.1F},
    [QP_EVENT_PLACED] = {play_placement, 0.14F, 0.14F},
    [QP_EVENT_FLIPPED] = {play_flip, 0.4F, 0.4F},
    [QP_EVENT_COMBO] = {play_combo, 0.6F, 0.2F},
    [QP_EVENT_CLEARED] = {play_clearing, 0.4F, 0.3F},
    [QP_EVENT_SCORED] = {play_points, 0.8F, 0},
    [QP_EVENT_PASSED] = {play_pass, 1.1F, 1.1F},
    [QP_EVENT_LEVEL_EVENT_FIRED] = {NULL},
    [QP_EVENT_LINE_SPOKEN] = {NULL},
    [QP_EVENT_TERRAIN_CHANGED] = {play_terrain_change, 0.6F, 0.5F},
    [QP_EVENT_OBJECTIVE_CHANGED] = {play_new_objective, 1.1F, 0.4F},
    [QP_EVENT_STANCE_CHANGED] = {play_stance_change, 0.7F, 0.1F},
};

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
        Clip clip = {event, .start = start};
        if (event.piece >= 0) {
            clip.before = g_array_index(scene->figures, QpFigure, event.piece);
            clip.after = qp_figure_in(after, event.piece);
        }
        g_array_append_val(self->clips, clip);
        next_start = MAX(next_start, start + clip_kinds[event.kind].lead);
        self->duration = MAX(self->duration, start + clip_kinds[event.kind].length);
    }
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
