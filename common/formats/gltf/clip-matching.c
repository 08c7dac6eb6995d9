#include "formats/gltf/clip-matching.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    SHORTEST_STEM = 4, /* A keyword of this many bytes also matches the words that it begins. */

    /* The parts of a clip's score. A further word in its name adds 1, and the lowest score wins. */
    PER_RANK = 1 << 8,
    FOR_SPECIAL = 1 << 16,
    NO_MATCH = 1 << 24,
};

/* The surest come first. "fall" is last, since packs use it for falling through the air. */
static const char *const *const keywords[QP_N_MOTIONS] = {
    [QP_MOTION_IDLE] = WORDS("idle", "待机", "stand", "breath", "wait", "hover"),
    [QP_MOTION_WALK] = WORDS("walk", "行走", "run", "running", "jog", "jogging", "sprint", "move",
                             "moving", "fly", "flying", "swim"),
    [QP_MOTION_ATTACK] = WORDS("attack", "攻击", "slash", "strike", "melee", "swing", "chop",
                               "stab", "punch", "bite", "shoot", "cast", "spell", "kick"),
    [QP_MOTION_HIT] =
        WORDS("hit", "受击", "hurt", "damage", "flinch", "hitreact", "impact", "react"),
    [QP_MOTION_FALL] = WORDS("death", "死亡", "die", "dying", "dead", "defeat", "faint", "fall"),
    [QP_MOTION_PUSH] = WORDS("push", "shove"),
    [QP_MOTION_CHEER] =
        WORDS("cheer", "胜利", "victory", "win", "celebrat", "dance", "yes", "wave"),
};

/* These mark a special form of a motion, such as "Block_Attack" or "Walking_Backwards". */
static const char *const *const special_words =
    WORDS("bloc", "jump", "sit", "sitting", "lie", "crouch", "backward", "strafe", "pose", "air",
          "open", "close");

/* Splits "Rig|HitReact_02" into "hit" and "react". The rig's name says nothing about the clip. */
static GPtrArray *words_of(const char *name)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    const char *end_of_rig = strchr(name, '|');

    name = end_of_rig != NULL ? end_of_rig : name;
    while (*name != '\0') {
        gsize length = 0;
        while ((g_ascii_isalpha(name[length]) || (guchar)name[length] >= 0x80) &&
               !(length > 0 && g_ascii_islower(name[length - 1]) && g_ascii_isupper(name[length])))
            length++;
        if (length > 0)
            g_ptr_array_add(words, g_ascii_strdown(name, (gssize)length));
        name += MAX(length, 1);
    }
    return words;
}

/* Returns the position of the first of the keywords that is among the words, or -1. */
static int find_keyword(const char *const *list, const GPtrArray *words)
{
    for (int rank = 0; list[rank] != NULL; rank++) {
        for (guint i = 0; i < words->len; i++) {
            if (strlen(list[rank]) >= SHORTEST_STEM ? g_str_has_prefix(words->pdata[i], list[rank])
                                                    : g_str_equal(words->pdata[i], list[rank]))
                return rank;
        }
    }
    return -1;
}

static int score_of(const GPtrArray *words, QpMotion motion)
{
    int rank = find_keyword(keywords[motion], words);

    return rank < 0 ? NO_MATCH
                    : rank * PER_RANK + (int)words->len +
                          (find_keyword(special_words, words) >= 0 ? FOR_SPECIAL : 0);
}

/* Whether a name such as "Take 001" says nothing about what the clip shows. */
static bool is_unrecognised(const GPtrArray *words)
{
    for (int motion = 0; motion < QP_N_MOTIONS; motion++) {
        if (find_keyword(keywords[motion], words) >= 0)
            return false;
    }
    return find_keyword(special_words, words) < 0;
}

int qp_clip_matching(const QpModel3d *model, QpMotion motion)
{
    int best = -1;
    int best_score = NO_MATCH;

    for (guint i = 0; i < model->clips->len; i++) {
        g_autoptr(GPtrArray) words = words_of(g_array_index(model->clips, QpModelClip, i).name);
        int score = score_of(words, motion);
        if (motion == QP_MOTION_IDLE && model->clips->len == 1 && is_unrecognised(words))
            return 0;
        if (score < best_score) {
            best = (int)i;
            best_score = score;
        }
    }
    return best;
}
