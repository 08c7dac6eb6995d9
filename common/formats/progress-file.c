#include "formats/progress-file.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/progress-private.h"
#include "formats/setup-digest.h"

#include <stdlib.h>

static const char *id_of(const QpCollection *game)
{
    return qp_collection_metadata(game)->id;
}

/* Returns the object that holds the levels stored under a campaign's id, or NULL. */
static json_t *levels_in(const json_t *root, const char *campaign)
{
    return qp_json_object_in(qp_json_object_in(root, "games"), qp_progress_key_of(campaign));
}

/* Levels that are in no campaign are all stored together, so this picks out the game's own. */
static json_t *copy_levels(const json_t *levels, const QpCollection *game)
{
    if (levels != NULL && id_of(game) != NULL)
        return json_deep_copy(levels);

    json_t *copy = json_object();
    for (guint i = 0; levels != NULL && i < qp_collection_count(game); i++) {
        g_autofree char *key = qp_collection_key_of(game, i);
        if (qp_json_object_in(levels, key) != NULL)
            json_object_set_new(copy, key, json_deep_copy(json_object_get(levels, key)));
    }
    return copy;
}

QpProgress *qp_progress_extract(const QpProgress *self, const QpCollection *game)
{
    const json_t *root = qp_progress_tree(self);
    QpProgress *copy = qp_progress_new_in_memory();
    const char *name = qp_progress_key_of(id_of(game));
    json_t *levels = copy_levels(levels_in(root, name), game);
    const char *current =
        json_string_value(json_object_get(json_object_get(root, "playing"), name));

    json_object_set_new(qp_progress_tree(copy), "games", json_pack("{s:o}", name, levels));
    if (current != NULL && json_object_get(levels, current) != NULL)
        json_object_set_new(qp_progress_tree(copy), "playing", json_pack("{s:s}", name, current));
    return copy;
}

char *qp_progress_file_write(const QpProgress *self)
{
    char *json = json_dumps(qp_progress_tree(self), JSON_INDENT(2));
    char *text = g_strconcat(json, "\n", NULL);

    free(json);
    return text;
}

char *qp_progress_file_name(const char *title)
{
    g_autofree char *slug = qp_text_slug(title, "game");
    return g_strconcat(slug, ".progress.json", NULL);
}

static bool check_format(const json_t *root, GError **error)
{
    json_int_t format = json_integer_value(json_object_get(root, "format"));

    if (format > QP_PROGRESS_FORMAT)
        return qp_refuse(error, _("The file is from a newer version of Qipan."));
    if (format < QP_PROGRESS_FORMAT || qp_json_object_in(root, "games") == NULL)
        return qp_refuse(error, _("The file is JSON, but it is not a progress file."));
    return true;
}

/* `counts` may be NULL. */
static void drop_bad_counts(json_t *counts)
{
    const char *card = NULL;
    json_t *count = NULL;
    void *next = NULL;

    json_object_foreach_safe(counts, next, card, count)
    {
        if (!json_is_integer(count))
            json_object_del(counts, card);
    }
}

/* Drops the values of the wrong type that would otherwise be read as 0 or as nobody. */
static void drop_bad_values(json_t *levels)
{
    const char *key = NULL;
    json_t *entry = NULL;

    json_object_foreach(levels, key, entry)
    {
        const json_t *position = json_object_get(entry, "position");

        drop_bad_counts(qp_json_object_in(entry, "awards"));
        drop_bad_counts(qp_json_object_in(entry, "deck"));
        if (!json_is_integer(json_object_get(position, "seed")) ||
            !json_is_array(json_object_get(position, "people")))
            json_object_del(entry, "position");
    }
}

static QpProgress *read_game(json_t *root, const QpCollection *game, GError **error)
{
    g_autoptr(QpProgress) whole = qp_progress_new_in_memory();

    json_object_update(qp_progress_tree(whole), root);
    drop_bad_values(levels_in(root, NULL));
    qp_progress_take_over(whole, game, NULL);

    g_autoptr(QpProgress) found = qp_progress_extract(whole, game);
    const json_t *stored = levels_in(qp_progress_tree(whole), id_of(game));
    json_t *own = levels_in(qp_progress_tree(found), id_of(game));

    if (stored == NULL || (json_object_size(stored) > 0 && json_object_size(own) == 0)) {
        qp_refuse(error, _("The file is for another game, and has no progress in this one."));
        return NULL;
    }
    drop_bad_values(own);
    return g_steal_pointer(&found);
}

QpProgress *qp_progress_file_read(GBytes *contents, const QpCollection *game, GError **error)
{
    if (g_bytes_get_size(contents) > (gsize)QP_MAX_FILE_MIB << 20) {
        qp_refuse(error, _("The file is larger than the limit of %d MiB."), QP_MAX_FILE_MIB);
        return NULL;
    }

    int bad_line = 1;
    json_t *root = qp_progress_parse(contents, &bad_line);
    if (root == NULL) {
        qp_refuse(error, _("Line %d of the file cannot be read as JSON."), bad_line);
        return NULL;
    }

    QpProgress *found = check_format(root, error) ? read_game(root, game, error) : NULL;
    json_decref(root);
    return found;
}

/* Returns a member of a level's entry, or NULL if that is not an object with something in it. */
static json_t *copy_member(const QpProgress *self, const char *campaign, const char *level,
                           const char *name)
{
    const json_t *entry = qp_json_object_in(levels_in(qp_progress_tree(self), campaign), level);
    const json_t *member = qp_json_object_in(entry, name);

    return json_object_size(member) > 0 ? json_deep_copy(member) : NULL;
}

/* Merges what `other` stores under `other_key` into the result of one of the game's levels. */
static void merge_result(QpProgress *self, const QpCollection *game, guint index,
                         const QpProgress *other, const char *other_key)
{
    const char *id = id_of(game);
    const char *name = qp_progress_key_of(id);
    g_autofree char *key = qp_collection_key_of(game, index);
    QpLevelResult result = qp_progress_get(other, id, other_key);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level =
        result.best >= 0 ? qp_collection_open_numbered(game, (guint64)index + 1, ignored) : NULL;
    g_autoptr(GPtrArray) cards = qp_progress_list_awards(other, id, other_key);
    json_t *deck = copy_member(other, id, other_key, "deck");

    /* Only the level can tell which of two results is the better. */
    result.best = level != NULL ? result.best : -1;
    qp_progress_add_result(self, id, key, result,
                           level != NULL && qp_game_type_of(level)->rules->high_score_is_best);
    for (guint i = 0; i < cards->len; i++) {
        const char *card = cards->pdata[i];
        qp_progress_improve(self, QP_JSON_PATH("games", name, key, "awards", card),
                            json_integer(qp_progress_count_won(other, id, other_key, card)),
                            QP_JSON_KEEP_HIGHEST);
    }
    if (deck != NULL)
        qp_progress_replace(self, QP_JSON_PATH("games", name, key, "deck"), deck);
}

bool qp_progress_merge_results(QpProgress *self, const QpProgress *other, const QpCollection *game,
                               GError **error)
{
    bool is_loaded = qp_progress_load(self, error);

    for (guint i = 0; i < qp_collection_count(game); i++) {
        g_autofree char *key = qp_collection_key_of(game, i);
        merge_result(self, game, i, other, key);
    }
    return is_loaded && qp_progress_save_pending(self, error);
}

bool qp_progress_merge_saved_matches(QpProgress *self, const QpProgress *other,
                                     const QpCollection *game, GError **error)
{
    bool is_loaded = qp_progress_load(self, error);
    const char *name = qp_progress_key_of(id_of(game));
    const char *current = qp_progress_current_level(other, id_of(game));

    for (guint i = 0; i < qp_collection_count(game); i++) {
        g_autofree char *key = qp_collection_key_of(game, i);
        json_t *position = copy_member(other, id_of(game), key, "position");
        if (position == NULL)
            continue;

        qp_progress_replace(self, QP_JSON_PATH("games", name, key, "position"), position);
        if (g_strcmp0(key, current) == 0)
            qp_progress_replace(self, QP_JSON_PATH("playing", name), json_string(key));
    }
    return is_loaded && qp_progress_save_pending(self, error);
}

/*
 * Earlier releases stored a lone level under a digest of its whole file. Each edition of the file
 * may have such an entry, so the results are merged. A position under the present key is the later
 * one, and stays.
 */
static bool move_from_file_digest(QpProgress *self, const QpCollection *game, GError **error)
{
    const json_t *levels = levels_in(qp_progress_tree(self), NULL);
    if (json_object_size(levels) == 0)
        return true;

    g_autofree char *old_key = qp_level_file_digest(qp_collection_lone_level(game));
    g_autofree char *key = qp_collection_key_of(game, 0);
    const char *name = qp_progress_key_of(NULL);
    if (g_str_equal(old_key, key) || qp_json_object_in(levels, old_key) == NULL)
        return true;

    json_t *position = json_object_get(json_object_get(levels, key), "position") == NULL
                           ? copy_member(self, NULL, old_key, "position")
                           : NULL;
    merge_result(self, game, 0, self, old_key);
    if (position != NULL)
        qp_progress_replace(self, QP_JSON_PATH("games", name, key, "position"), position);
    if (g_strcmp0(qp_progress_current_level(self, NULL), old_key) == 0)
        qp_progress_replace(self, QP_JSON_PATH("playing", name), json_string(key));
    qp_progress_replace(self, QP_JSON_PATH("games", name, old_key), NULL);
    return qp_progress_save_pending(self, error);
}

bool qp_progress_take_over(QpProgress *self, const QpCollection *game, GError **error)
{
    return qp_collection_lone_level(game) != NULL
               ? move_from_file_digest(self, game, error)
               : qp_progress_inherit(self, id_of(game), qp_collection_metadata(game)->former_ids,
                                     error);
}
