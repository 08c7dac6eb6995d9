/* Each target reads or plays its input, and asserts what must hold for any input. */
#include "fuzz/targets.h"

#include "analysis/validate.h"
#include "base/text-file.h"
#include "base/text.h"
#include "formats/campaign-file.h"
#include "formats/collection.h"
#include "formats/gltf/reader.h"
#include "formats/gltf/side-files.h"
#include "formats/gltf/trim.h"
#include "formats/image-file.h"
#include "formats/level-file.h"
#include "formats/sokoban/file.h"
#include "formats/tiled/tmx.h"
#include "render/model-fit.h"
#include "render/pose.h"
#include "rules/recording.h"

enum {
    MOST_CELLS_PLAYED = 400, /* Larger boards only slow the fuzzer down. */
    MOST_ACTIONS = 40,
};

/* Whatever was read can be saved, opens again, and then saves the same. */
static void check_saving(const QpLevel *level)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GBytes) saved = qp_level_write(level);
    g_autoptr(QpLevel) reopened = qp_level_read(saved, problems);
    if (reopened == NULL)
        g_error("%s", qp_problems_to_text(problems, "saved", 1));

    g_autoptr(GBytes) again = qp_level_write(reopened);
    g_assert_true(g_bytes_equal(saved, again));
}

/* What was played can be written down, and replays to the same end. */
static void check_play(const QpLevel *level)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    if (qp_grid_area(qp_level_grid(level)) > MOST_CELLS_PLAYED)
        return;

    qp_validate_level(level, (QpValidateOptions){.warns = true}, problems);
    g_autoptr(QpSetup) setup = qp_level_has_board(level) ? qp_setup_new(level, problems) : NULL;
    if (setup == NULL)
        return;

    g_autoptr(QpState) state = qp_state_new(setup, qp_level_attributes(level)->seed);
    g_autoptr(QpState) replayed = qp_state_copy(state);
    g_autoptr(GArray) actions = qp_actions_new();
    QpRandom random = {state->seed};
    for (int i = 0; i < MOST_ACTIONS; i++) {
        g_autoptr(GArray) legal = qp_state_legal_actions(state);
        if (legal->len == 0)
            break;
        QpAction action = g_array_index(legal, QpAction, qp_random_below(&random, (int)legal->len));
        if (qp_state_apply(state, action, NULL, NULL))
            g_array_append_val(actions, action);
    }

    g_autofree char *text = qp_recording_write(setup, actions, true);
    g_assert_true(qp_recording_play(replayed, text, 1, NULL, problems));
    g_assert_cmpmem(replayed->pieces, (gsize)replayed->n_pieces * sizeof(QpPiece), state->pieces,
                    (gsize)state->n_pieces * sizeof(QpPiece));
}

/* A level's solutions bring the notations of all games along. */
static void run_level(GBytes *bytes)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_read(bytes, problems);
    g_autoptr(QpRecord) game = (QpRecord *)qp_campaign_read(bytes, problems);

    if (level != NULL) {
        check_saving(level);
        check_play(level);
    }
    if (game != NULL) {
        qp_campaign_check((QpCampaign *)game, problems);
        g_bytes_unref(qp_campaign_write((QpCampaign *)game));
    }
}

static void run_sokoban(GBytes *bytes)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSokobanFile) file = qp_sokoban_file_read(bytes, problems);
    const QpPuzzleSet *set = file != NULL ? file->set : NULL;

    for (guint i = 0; set != NULL && i < set->puzzles->len; i++) {
        g_autoptr(QpLevel) level =
            qp_puzzle_to_level(set->puzzles->pdata[i], set->author, problems);
        if (level != NULL) {
            check_saving(level);
            check_play(level);
        }
    }
}

/* The map lies in the current folder, where it can find an image. */
static void run_map(GBytes *bytes)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(QpLevel) level = qp_tmx_read(
        bytes, "map.tmx", (QpTmxImportOptions){"map.level.xml", NULL, images}, problems);

    qp_image_file_kind(bytes, NULL);
    g_assert_true((level == NULL) == (problems->errors > 0));
    if (level != NULL && qp_grid_area(qp_level_grid(level)) <= MOST_CELLS_PLAYED)
        check_saving(level);
}

/* The first byte picks one of the samples, which are found from the folder of the cases. */
static void run_actions(GBytes *bytes)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) samples = qp_collection_load("../../../../data/samples", problems);
    g_autofree char *text = qp_text_file_decode(bytes, NULL, NULL);
    if (text == NULL || *text == '\0')
        return;

    g_autoptr(QpSetup) setup = qp_collection_new_setup(
        samples, (guchar)*text % qp_collection_count(samples) + 1, problems);
    g_autoptr(QpState) state = qp_state_new(setup, 0);
    g_autoptr(QpLevel) level = qp_level_copy(setup->level);
    QpRecord *solution = qp_record_new(&qp_solution_type);

    qp_recording_play(state, g_utf8_next_char(text), 1, NULL, problems);
    qp_record_set_string(&solution->text, g_utf8_next_char(text));
    qp_level_append(level, solution);
    qp_recordings_rewrite(level, &(QpRewrite){.type = &qp_card_type, "copper", "tin"});
}

/* The renderer trusts every position and weight in a model. */
static void check_model(const QpModel3d *model)
{
    mat4s joints[QP_MAX_JOINTS];

    g_assert_cmpuint(model->joints->len, <=, QP_MAX_JOINTS);
    for (guint i = 0; i < model->indices->len; i++)
        g_assert_cmpuint(g_array_index(model->indices, guint32, i), <, model->vertices->len);
    for (guint i = 0; i < model->parts->len; i++) {
        const QpModelPart *part = &g_array_index(model->parts, QpModelPart, i);
        g_assert_cmpuint(part->first_index + part->n_indices, <=, model->indices->len);
        g_assert_cmpint(part->texture, <, (int)model->textures->len);
    }
    for (guint i = 0; i < model->vertices->len; i++) {
        const QpModelVertex *vertex = &g_array_index(model->vertices, QpModelVertex, i);
        int total = 0;
        for (int j = 0; j < QP_JOINTS_PER_VERTEX; j++) {
            g_assert_cmpuint(vertex->joints[j], <, model->joints->len);
            total += vertex->weights[j];
        }
        g_assert_cmpint(total, ==, 255);
        g_assert_cmpfloat_with_epsilon(glms_vec3_norm(vertex->normal), 1, 0.01);
    }
    for (guint i = 0; i < model->nodes->len; i++)
        g_assert_cmpint(g_array_index(model->nodes, QpModelNode, i).parent, <, (int)i);
    for (guint i = 0; i < model->clips->len; i++) {
        const QpModelClip *clip = &g_array_index(model->clips, QpModelClip, i);
        g_assert_true(clip->duration > 0 && isfinite(clip->duration));
        qp_pose_joints(model, clip, clip->duration / 3, joints);
    }
}

static char *move_side_file(QpAssetKind kind, const char *href, gpointer data)
{
    return g_strconcat("./", href, NULL);
}

/* The model lies in the current folder, where it can find its side files. */
static void run_model(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(QpGltf) gltf = qp_gltf_read(bytes, "model.gltf", &error);
    g_autoptr(GBytes) rewritten = qp_gltf_rewrite_side_files(bytes, move_side_file, NULL);

    g_assert_true((gltf == NULL) == (error != NULL));
    if (gltf == NULL) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }

    g_autoptr(QpRecord) card = qp_record_new(&qp_card_type);
    g_autoptr(QpModel3d) fitted = qp_model_fit(gltf, card);
    g_autoptr(QpGltf) moved = qp_gltf_read(rewritten, "model.gltf", NULL);
    g_autoptr(GHashTable) no_clips = g_hash_table_new(g_str_hash, g_str_equal);
    g_assert_nonnull(moved);
    g_bytes_unref(qp_gltf_trim(bytes, "model.gltf", no_clips));
    check_model(gltf->model);
    if (fitted != NULL)
        check_model(fitted);
}

const FuzzTarget fuzz_targets[] = {{"level", run_level}, {"sokoban", run_sokoban},
                                   {"map", run_map},     {"actions", run_actions},
                                   {"model", run_model}, {NULL}};
