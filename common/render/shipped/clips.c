#include "render/shipped/clips.h"

#include "render/pose.h"
#include "render/shipped/builder.h"

enum {
    N_STEPS = 24, /* between the keyframes that a clip is sampled at */
};

/*
 * Positive pitch tips the top of a joint forward, so a hanging limb swings forward by a negative
 * one. Positive roll lifts a left limb outward. The last three are lengths and a percentage.
 */
typedef enum {
    ROLL,
    PITCH,
    YAW,
    RISE,
    ADVANCE,
    STRETCH,
    N_PROPERTIES,
} Property;

/* The values of one property, evenly spaced in time. A loop's last value is its first. */
typedef struct {
    QpJoint joint;
    Property property;
    const float *values;
    int n_values;
    bool is_mirrored; /* The right joint does as the left does. */
} Track;

typedef struct {
    float duration;
    const Track *tracks; /* ends with a zeroed one */
} Clip;

#define VALUES(...) (const float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}) / sizeof(float)
#define ONE(joint, property, ...)                              \
    {                                                          \
        QP_JOINT_##joint, property, VALUES(__VA_ARGS__), false \
    }
#define BOTH(joint, property, ...)                                 \
    {                                                              \
        QP_JOINT_LEFT_##joint, property, VALUES(__VA_ARGS__), true \
    }
#define TRACKS(...) ((const Track[]){__VA_ARGS__, {0}})

static const Track flinch[] = {
    ONE(ROOT, ADVANCE, 0, -12, -9, -3, 0), ONE(BODY, PITCH, 0, -24, -14, 4, 0),
    ONE(BODY, STRETCH, 0, -10, 4, 0, 0),   ONE(HEAD, PITCH, 0, -14, -18, 6, 0),
    BOTH(ARM, ROLL, 0, 32, 24, 4, 0),      BOTH(WING, ROLL, 0, 45, 20, -10, 0),
    ONE(TAIL, PITCH, 0, -10, 14, 6, 0),    {0},
};

static const Clip two_legs[QP_N_MOTIONS] = {
    [QP_MOTION_IDLE] = {1.8F,
                        TRACKS(ONE(BODY, RISE, 0, -2.5, 0), ONE(BODY, ROLL, 0, 1.5, 0, -1.5, 0),
                               ONE(HEAD, YAW, 0, 5, 0, -5, 0), ONE(HEAD, PITCH, 0, 3, 0),
                               BOTH(ARM, ROLL, 0, 5, 0), BOTH(HAND, PITCH, 0, 5, 0),
                               ONE(TAIL, PITCH, 0, 7, 0), BOTH(WING, YAW, 0, 18, 0))},
    [QP_MOTION_WALK] = {0.5F,
                        TRACKS(ONE(ROOT, RISE, 6, 0, 6, 0, 6), ONE(BODY, PITCH, 9),
                               ONE(BODY, YAW, 0, 9, 0, -9, 0), ONE(HEAD, YAW, 0, -7, 0, 7, 0),
                               ONE(LEFT_LEG, PITCH, 0, -44, 0, 44, 0),
                               ONE(RIGHT_LEG, PITCH, 0, 44, 0, -44, 0),
                               ONE(LEFT_ARM, PITCH, 0, 26, 0, -26, 0),
                               ONE(RIGHT_ARM, PITCH, 0, -26, 0, 26, 0),
                               ONE(TAIL, PITCH, 18, 30, 18, 30, 18), BOTH(WING, YAW, 0, 35, 0))},
    [QP_MOTION_HIT] = {0.4F, flinch},
    [QP_MOTION_FALL] = {0.8F,
                        TRACKS(ONE(ROOT, PITCH, 0, -10, -22, -58, -88, -80, -88),
                               ONE(ROOT, RISE, 0, 7, 10, 12, 13, 17, 13),
                               ONE(ROOT, ADVANCE, 0, 0, 8, 22, 34, 36, 36),
                               ONE(HEAD, YAW, 0, 0, 0, 10, 35), BOTH(ARM, ROLL, 0, 50, 70, 55),
                               BOTH(HAND, ROLL, 0, -20, -70, -85), BOTH(LEG, ROLL, 0, 4, 16),
                               BOTH(LEG, PITCH, 0, -10, -35, 0), ONE(TAIL, PITCH, 0, 10, -14))},
    [QP_MOTION_PUSH] = {0.6F,
                        TRACKS(ONE(ROOT, PITCH, 17), ONE(ROOT, ADVANCE, -10),
                               ONE(ROOT, RISE, 2, 0, 2, 0, 2), ONE(BODY, PITCH, 14),
                               ONE(HEAD, PITCH, -24), BOTH(ARM, PITCH, -92), BOTH(ARM, ROLL, -16),
                               BOTH(HAND, PITCH, 55), ONE(LEFT_LEG, PITCH, -5, -42, -5, 28, -5),
                               ONE(RIGHT_LEG, PITCH, -5, 28, -5, -42, -5))},
    [QP_MOTION_CHEER] = {0.7F, TRACKS(ONE(ROOT, RISE, 0, 14, 21, 14, 0, 0, 0),
                                      ONE(BODY, STRETCH, 0, 7, 2, 2, -4, -10, 0),
                                      ONE(HEAD, PITCH, -10), BOTH(ARM, ROLL, 70, 105, 105, 70, 70),
                                      BOTH(HAND, ROLL, -70, -105, -105, -70, -70),
                                      BOTH(LEG, ROLL, 0, 16, 4, 0), ONE(TAIL, PITCH, 6, 0, 34, 6),
                                      BOTH(WING, ROLL, 0, 28, 0))},
};

#define LUNGE                                                                                \
    ONE(ROOT, ADVANCE, 0, -4, -6, 14, 14, 6, 0), ONE(BODY, PITCH, 0, -8, -12, 20, 18, 6, 0), \
        ONE(LEFT_LEG, PITCH, 0, 0, -8, 30, 30, 12, 0),                                       \
        ONE(RIGHT_LEG, PITCH, 0, 0, 8, -34, -34, -12, 0), ONE(TAIL, PITCH, 0, 0, 0, 24, 34, 10, 0)

static const Clip two_legged_attacks[] = {
    [QP_ATTACK_SWING] = {0.6F, TRACKS(LUNGE, ONE(BODY, YAW, 0, -20, -32, 26, 32, 12, 0),
                                      ONE(RIGHT_ARM, PITCH, 0, -95, -140, -65, -30, -10, 0),
                                      ONE(RIGHT_HAND, PITCH, 0, 60, 80, 125, 115, 45, 0))},
    [QP_ATTACK_THRUST] = {0.6F, TRACKS(LUNGE, ONE(BODY, YAW, 0, -20, -30, 24, 22, 8, 0),
                                       ONE(RIGHT_ARM, PITCH, 0, 25, 45, -75, -70, -25, 0),
                                       ONE(RIGHT_ARM, YAW, 0, 20, 30, -18, -16, -6, 0),
                                       ONE(RIGHT_HAND, PITCH, 0, 50, 52, 142, 138, 60, 0))},
    [QP_ATTACK_SHOOT] = {0.7F, TRACKS(ONE(ROOT, ADVANCE, 0, 0, 0, 0, -7, -3, 0),
                                      ONE(BODY, YAW, 0, 26, 32, 32, 28, 14, 0),
                                      ONE(HEAD, YAW, 0, -26, -32, -32, -28, -14, 0),
                                      ONE(BODY, PITCH, 0, 0, -3, -3, -12, -4, 0),
                                      ONE(RIGHT_ARM, PITCH, 0, -60, -68, -68, -80, -40, 0),
                                      ONE(RIGHT_HAND, PITCH, 0, 60, 68, 68, 66, 36, 0),
                                      ONE(RIGHT_ARM, YAW, 0, -20, -26, -26, -22, -10, 0),
                                      ONE(LEFT_ARM, PITCH, 0, -70, -62, -45, 10, 5, 0),
                                      ONE(LEFT_ARM, YAW, 0, -65, -55, -40, 0, 0, 0))},
    [QP_ATTACK_CAST] = {0.7F, TRACKS(ONE(ROOT, RISE, 0, 4, 11, 2, 0, 0, 0),
                                     ONE(BODY, PITCH, 0, -8, -14, 16, 14, 5, 0),
                                     BOTH(ARM, PITCH, 0, -80, -125, -75, -65, -25, 0),
                                     BOTH(HAND, PITCH, 0, 75, 120, 100, 90, 35, 0),
                                     ONE(TAIL, PITCH, 0, 5, 10, 34, 24, 8, 0))},
};

#define WAG ONE(TAIL, ROLL, 0, 22, 0, -22, 0, 22, 0, -22, 0)

static const Track trot[] = {
    ONE(ROOT, RISE, 5, 0, 5, 0, 5),
    ONE(HEAD, PITCH, 0, 7, 0, 7, 0),
    ONE(LEFT_ARM, PITCH, 0, 40, 0, -40, 0),
    ONE(RIGHT_ARM, PITCH, 0, -40, 0, 40, 0),
    ONE(LEFT_LEG, PITCH, 0, -40, 0, 40, 0),
    ONE(RIGHT_LEG, PITCH, 0, 40, 0, -40, 0),
    ONE(TAIL, PITCH, -25),
    BOTH(WING, ROLL, 15, -35, 15),
    {0},
};

static const Clip four_legs[QP_N_MOTIONS] = {
    [QP_MOTION_IDLE] = {1.6F, TRACKS(ONE(BODY, RISE, 0, -1.5, 0), ONE(HEAD, ROLL, 0, 7, 0, -7, 0),
                                     WAG, BOTH(WING, ROLL, 0, -14, 0))},
    [QP_MOTION_WALK] = {0.45F, trot},
    [QP_MOTION_ATTACK] = {0.6F, TRACKS(ONE(ROOT, ADVANCE, 0, -8, -4, 20, 16, 6, 0),
                                       ONE(ROOT, RISE, 0, 0, 12, 6, 0, 0, 0),
                                       ONE(BODY, PITCH, 0, -14, -34, 4, 8, 2, 0),
                                       ONE(HEAD, PITCH, 0, 0, -10, 24, 14, 4, 0),
                                       BOTH(ARM, PITCH, 0, -20, -60, -50, -15, 0, 0),
                                       BOTH(WING, ROLL, 0, 20, 25, -40, -25, 0, 0))},
    [QP_MOTION_HIT] = {0.4F, flinch},
    [QP_MOTION_FALL] = {0.8F, TRACKS(ONE(ROOT, ROLL, 0, -8, 25, 86, 80, 86),
                                     ONE(ROOT, RISE, 0, 8, 14, 14, 17, 14),
                                     ONE(HEAD, PITCH, 0, -15, 20), BOTH(WING, ROLL, 0, -10, 40))},
    [QP_MOTION_PUSH] = {0.7F, trot},
    [QP_MOTION_CHEER] = {0.7F, TRACKS(ONE(ROOT, RISE, 0, 12, 0), ONE(BODY, PITCH, -22, -40, -22),
                                      BOTH(ARM, PITCH, -20, -55, -20), WAG,
                                      BOTH(WING, ROLL, 15, -30, 15))},
};

static const Track flight[] = {
    ONE(ROOT, RISE, 6, 12, 6),
    ONE(BODY, PITCH, 22),
    BOTH(WING, ROLL, 38, -22, 38),
    BOTH(WING, YAW, -20, 12, -20),
    {0},
};

static const Clip flying[QP_N_MOTIONS] = {
    [QP_MOTION_IDLE] = {1.5F, TRACKS(ONE(ROOT, RISE, 0, 7, 0), ONE(BODY, ROLL, 0, 4, 0, -4, 0),
                                     BOTH(WING, ROLL, 0, 20, 0, 20, 0),
                                     BOTH(WING, YAW, 4, -26, 4, -26, 4))},
    [QP_MOTION_WALK] = {0.28F, flight},
    [QP_MOTION_ATTACK] = {0.6F, TRACKS(ONE(ROOT, RISE, 0, 14, 22, -10, -8, 0, 0),
                                       ONE(ROOT, ADVANCE, 0, -8, -10, 24, 18, 6, 0),
                                       ONE(BODY, PITCH, 0, -14, -18, 42, 28, 8, 0),
                                       BOTH(WING, YAW, 0, 30, 40, -55, -30, 15, 0))},
    [QP_MOTION_HIT] = {0.4F, flinch},
    [QP_MOTION_FALL] = {0.8F,
                        TRACKS(ONE(BODY, RISE, 0, 6, -10, -36, -33, -36),
                               ONE(BODY, YAW, 0, 25, 80, 130, 140), ONE(BODY, PITCH, 0, -10, -36),
                               BOTH(WING, ROLL, 0, 45, 10, 35, 0, -6))},
    [QP_MOTION_PUSH] = {0.4F, flight},
    [QP_MOTION_CHEER] = {0.7F, TRACKS(ONE(ROOT, RISE, 4, 24, 4), ONE(BODY, ROLL, 0, 16, 0, -16, 0),
                                      BOTH(WING, ROLL, 30, -15, 30, -15, 30))},
};

/* Returns a value of a track, which repeats if it loops and otherwise stops at its ends. */
static float value_at(const Track *track, int index, bool loops)
{
    int last = track->n_values - 1;
    return track->values[loops && last > 0 ? (index + last) % last : CLAMP(index, 0, last)];
}

/* Follows a Catmull-Rom spline through the values. `progress` is from 0 to 1. */
static float sample_track(const Track *track, float progress, bool loops)
{
    float position = progress * (float)(track->n_values - 1);
    int index = (int)position;
    float before = value_at(track, index - 1, loops);
    float from = value_at(track, index, loops);
    float to = value_at(track, index + 1, loops);
    float after = value_at(track, index + 2, loops);

    return glm_hermite(position - (float)index, from, (to - before) / 2, (after - from) / 2, to);
}

/* Returns the properties that a clip gives a joint, as bits, and fills in their values. */
static guint sample_joint(const Clip *clip, QpJoint joint, float progress, bool loops,
                          float values[N_PROPERTIES])
{
    guint given = 0;

    for (const Track *track = clip->tracks; track->values != NULL; track++) {
        bool is_mirror = track->is_mirrored && track->joint + 1 == joint;
        bool is_reversed = is_mirror && (track->property == ROLL || track->property == YAW);

        if (track->joint == joint || is_mirror) {
            values[track->property] =
                sample_track(track, progress, loops) * (is_reversed ? -1.0F : 1);
            given |= 1U << track->property;
        }
    }
    return given;
}

static vec4s channel_value(QpChannelProperty property, const float values[N_PROPERTIES], vec3s rest)
{
    if (property == QP_CHANNEL_ROTATION) {
        versors turn = qp_solids_rotation(values[ROLL], values[PITCH], values[YAW]);
        return (vec4s){{turn.x, turn.y, turn.z, turn.w}};
    }
    if (property == QP_CHANNEL_TRANSLATION)
        return glms_vec4(
            qp_vec3_along(rest, qp_vec3(0, values[RISE], values[ADVANCE]), QP_SOLID_UNIT), 0);

    float stretch = values[STRETCH] / 100;
    return (vec4s){{1 - stretch / 2, 1 + stretch, 1 - stretch / 2, 0}};
}

static void add_channels(QpModelClip *out, const Clip *clip, QpJoint joint, vec3s rest, bool loops)
{
    static const guint properties_of[] = {
        [QP_CHANNEL_TRANSLATION] = 1U << RISE | 1U << ADVANCE,
        [QP_CHANNEL_ROTATION] = 1U << ROLL | 1U << PITCH | 1U << YAW,
        [QP_CHANNEL_SCALE] = 1U << STRETCH,
    };
    float values[N_STEPS + 1][N_PROPERTIES] = {0};
    guint given = 0;

    for (int step = 0; step <= N_STEPS; step++)
        given = sample_joint(clip, joint, (float)step / N_STEPS, loops, values[step]);
    for (QpChannelProperty property = 0; property <= QP_CHANNEL_SCALE; property++) {
        if ((given & properties_of[property]) == 0)
            continue;
        QpModelChannel *channel = qp_model_clip_add_channel(out, (int)joint, property);
        for (int step = 0; step <= N_STEPS; step++) {
            vec4s value = channel_value(property, values[step], rest);
            QpKeyframe key = {clip->duration * (float)step / N_STEPS,
                              {value.x, value.y, value.z, value.w}};
            g_array_append_val(channel->keys, key);
        }
    }
}

void qp_shipped_clips_add(QpModel3d *model, QpGait gait, QpAttackStyle attack)
{
    static const char *const names[QP_N_MOTIONS] = {"idle", "walk", "attack", "hit",
                                                    "fall", "push", "cheer"};
    static const Clip *const gaits[] = {
        [QP_GAIT_TWO_LEGS] = two_legs, [QP_GAIT_FOUR_LEGS] = four_legs, [QP_GAIT_FLYING] = flying};

    for (int motion = 0; motion < QP_N_MOTIONS; motion++) {
        bool is_armed = gait == QP_GAIT_TWO_LEGS && motion == QP_MOTION_ATTACK;
        bool loops = qp_motion_loops((QpMotion)motion);
        const Clip *clip = is_armed ? &two_legged_attacks[attack] : &gaits[gait][motion];

        model->motion_clips[motion] = (int)model->clips->len;
        QpModelClip *out = qp_model_3d_add_clip(model, names[motion]);
        out->duration = clip->duration;
        for (QpJoint joint = 0; joint < QP_N_JOINTS; joint++)
            add_channels(out, clip, joint,
                         g_array_index(model->nodes, QpModelNode, joint).translation, loops);
    }
}
