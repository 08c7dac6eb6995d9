#include "formats/progress-private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/platform.h"
#include "base/text-file.h"
#include "base/text.h"
#include "model/elements.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    EDITION_VERSION = 2, /* of the digest in `edition`; older positions store no version */
};

static const char *const assistance_keywords[] = {"none",     "hint",     "solution",
                                                  "opponent", "computer", NULL};

/* The whole tree is kept, so that members which a later version adds survive a save. */
struct QpProgress {
    char *path; /* or NULL */
    json_t *root;
    GHashTable *errors; /* the messages that have been reported since the last save */

    /* These are in `root`, but not yet in the file. */
    QpJsonChanges *unsaved;
    GHashTable *inheritances; /* a campaign's id → the former ids whose progress it takes */
    bool is_file_behind;      /* The file lacks some of `results`, or has been set aside. */

    /* The wins, scores and awards recorded here. They are put back if the file loses them. */
    QpJsonChanges *results;
};

/* Takes `path`. */
static QpProgress *new_progress(char *path)
{
    QpProgress *self = g_new0(QpProgress, 1);

    self->path = path;
    self->root = json_pack("{s:i}", "format", QP_PROGRESS_FORMAT);
    self->errors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->unsaved = qp_json_changes_new();
    self->results = qp_json_changes_new();
    self->inheritances = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return self;
}

QpProgress *qp_progress_new(const char *path)
{
    return new_progress(
        path != NULL ? g_strdup(path)
                     : g_build_filename(g_get_user_data_dir(), "qipan", "progress.json", NULL));
}

QpProgress *qp_progress_new_in_memory(void)
{
    return new_progress(NULL);
}

void qp_progress_free(QpProgress *self)
{
    qp_json_changes_free(self->unsaved);
    qp_json_changes_free(self->results);
    g_hash_table_unref(self->inheritances);
    g_hash_table_unref(self->errors);
    json_decref(self->root);
    g_free(self->path);
    g_free(self);
}

/* The next two accept a NULL object, and treat a member of the wrong type as missing. */
static gint64 number_in(const json_t *object, const char *name)
{
    const json_t *member = json_object_get(object, name);
    return json_is_integer(member) ? MAX(json_integer_value(member), -1) : -1;
}

static const char *text_in(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

json_t *qp_progress_tree(const QpProgress *self)
{
    return self->root;
}

static bool write_tree(const QpProgress *self, GError **error)
{
    char *text = json_dumps(self->root, JSON_INDENT(2));
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, strlen(text), free, text);

    if (qp_platform()->save_stored(self->path, bytes, error))
        return true;
    g_prefix_error(error, "%s: ", self->path);
    return false;
}

/* The file must have just been loaded, or this would overwrite what another window has saved. */
static bool save(QpProgress *self, GError **error)
{
    if (self->path != NULL && !write_tree(self, error))
        return false;
    qp_json_changes_clear(self->unsaved);
    g_hash_table_remove_all(self->inheritances);
    self->is_file_behind = false;
    g_hash_table_remove_all(self->errors);
    return true;
}

static bool is_stored(const char *key)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = qp_platform()->load_stored(key, &error);
    return contents != NULL || error != NULL;
}

/*
 * Moves a damaged file to a new name, and writes any progress that is in memory in its place.
 * Always fails, with a message for the player. `bad_line` is where the file stops being JSON, or 0
 * if it is JSON but not progress.
 */
static bool set_aside(QpProgress *self, GBytes *contents, int bad_line, GError **error)
{
    g_autofree char *spare = NULL;
    g_autoptr(GError) cause = NULL;

    for (int number = 1; spare == NULL || is_stored(spare); number++) {
        g_free(spare);
        spare = g_strdup_printf("%s.damaged-%d", self->path, number);
    }
    if (!qp_platform()->save_stored(spare, contents, &cause) ||
        !qp_platform()->save_stored(self->path, NULL, &cause))
        return qp_refuse(error, _("%s is damaged, and cannot be set aside: %s"), self->path,
                         cause->message);

    g_autofree char *damage =
        bad_line > 0 ? g_strdup_printf(_("Line %d of the file cannot be read as JSON."), bad_line)
                     : g_strdup(_("The file has no valid format number."));
    if (qp_json_object_in(self->root, "games") == NULL)
        return qp_refuse(error, _("%s The file has been kept as %s, and a new one is begun."),
                         damage, spare);

    /* If this save fails, the next attempt reports why. */
    self->is_file_behind = true;
    save(self, NULL);
    return qp_refuse(
        error,
        _("%s The file has been kept as %s. The new one has the progress that this window had."),
        damage, spare);
}

json_t *qp_progress_parse(GBytes *bytes, int *bad_line)
{
    g_autoptr(QpTextFile) file = qp_text_file_new(bytes, "UTF-8", bad_line, NULL);
    if (file == NULL)
        return NULL;

    json_error_t error;
    json_t *root = json_loads(file->text, 0, &error);
    if (root == NULL)
        *bad_line = error.line;
    return root;
}

/* Gives a member of an object a copy of another member's value, if there is one. */
static void copy_member(json_t *object, const char *from, const char *to)
{
    if (json_object_get(object, from) != NULL)
        json_object_set_new(object, to, json_deep_copy(json_object_get(object, from)));
}

/*
 * Gives a campaign that has no progress a copy of that of its first former id that has any. Returns
 * whether it did.
 */
static bool copy_predecessor(json_t *root, const char *campaign, const char *former_ids)
{
    json_t *campaigns = qp_json_object_in(root, "games");
    g_auto(GStrv) ids = g_strsplit(former_ids, " ", -1);

    for (char **id = ids; *id != NULL && qp_json_object_in(campaigns, campaign) == NULL; id++) {
        if (**id != '\0' && qp_json_object_in(campaigns, *id) != NULL) {
            copy_member(campaigns, *id, campaign);
            copy_member(qp_json_object_in(root, "playing"), *id, campaign);
            return true;
        }
    }
    return false;
}

/* Adds the unsaved changes, and any results that the file has lost, to a newly read tree. */
static void repeat_unsaved(QpProgress *self)
{
    GHashTableIter iter;
    gpointer campaign = NULL;
    gpointer former_ids = NULL;

    g_hash_table_iter_init(&iter, self->inheritances);
    while (g_hash_table_iter_next(&iter, &campaign, &former_ids))
        copy_predecessor(self->root, campaign, former_ids);
    qp_json_changes_repeat(self->unsaved, self->root);
    self->is_file_behind |= qp_json_changes_repeat(self->results, self->root);
}

bool qp_progress_load(QpProgress *self, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes =
        self->path != NULL ? qp_platform()->load_stored(self->path, &cause) : NULL;
    if (bytes == NULL)
        return cause == NULL || qp_refuse(error, "%s: %s", self->path, cause->message);

    int bad_line = 0;
    json_t *root = qp_progress_parse(bytes, &bad_line);
    gint64 format = number_in(root, "format");
    if (format == QP_PROGRESS_FORMAT) {
        json_decref(self->root);
        self->root = root;
        repeat_unsaved(self);
        return true;
    }

    json_decref(root);
    if (format < QP_PROGRESS_FORMAT)
        return set_aside(self, bytes, bad_line, error);
    return qp_refuse(error,
                     _("%s is from a newer version of Qipan. It is left as it is, so this "
                       "version saves no results."),
                     self->path);
}

static json_t *entry_of(const QpProgress *self, const char *campaign, const char *level)
{
    return qp_json_object_in(
        qp_json_object_in(qp_json_object_in(self->root, "games"), qp_progress_key_of(campaign)),
        level);
}

int qp_progress_count_won(const QpProgress *self, const char *campaign, const char *level,
                          const char *card)
{
    gint64 count = number_in(qp_json_object_in(entry_of(self, campaign, level), "awards"), card);
    return (int)CLAMP(count, 0, QP_MAX_DECK);
}

GPtrArray *qp_progress_list_awards(const QpProgress *self, const char *campaign, const char *level)
{
    json_t *awards = qp_json_object_in(entry_of(self, campaign, level), "awards");
    GPtrArray *ids = g_ptr_array_new();

    for (void *iter = json_object_iter(awards); iter != NULL;
         iter = json_object_iter_next(awards, iter))
        g_ptr_array_add(ids, (gpointer)json_object_iter_key(iter));
    return ids;
}

QpLevelResult qp_progress_get(const QpProgress *self, const char *campaign, const char *level)
{
    json_t *entry = entry_of(self, campaign, level);
    return (QpLevelResult){json_is_true(json_object_get(entry, "done")), number_in(entry, "best"),
                           number_in(entry, "seed")};
}

bool qp_progress_save_pending(QpProgress *self, GError **error)
{
    bool is_saved = qp_json_changes_is_empty(self->unsaved) &&
                    g_hash_table_size(self->inheritances) == 0 && !self->is_file_behind;

    return is_saved || (qp_progress_load(self, error) && save(self, error));
}

void qp_progress_replace(QpProgress *self, const char *const *path, json_t *value)
{
    qp_json_changes_make(self->unsaved, self->root, path, value, QP_JSON_REPLACE);
}

void qp_progress_improve(QpProgress *self, const char *const *path, json_t *value,
                         QpJsonMerge merge)
{
    qp_json_changes_make(self->results, self->root, path, value, merge);
    self->is_file_behind = true;
}

void qp_progress_add_result(QpProgress *self, const char *campaign, const char *level,
                            QpLevelResult result, bool high_score_is_best)
{
    const char *game = qp_progress_key_of(campaign);

    if (result.is_done)
        qp_progress_improve(self, QP_JSON_PATH("games", game, level, "done"), json_true(),
                            QP_JSON_OVERRULE);
    if (result.best >= 0)
        qp_progress_improve(self, QP_JSON_PATH("games", game, level, "best"),
                            json_integer(result.best),
                            high_score_is_best ? QP_JSON_KEEP_HIGHEST : QP_JSON_KEEP_LOWEST);
    if (result.seed >= 0)
        qp_progress_replace(self, QP_JSON_PATH("games", game, level, "seed"),
                            json_integer(result.seed));

    /* The highest count of each card is kept, so winning again neither adds nor removes copies. */
    for (guint i = 0; result.awards != NULL && i < result.awards->len; i++) {
        const QpAward *award = result.awards->pdata[i];
        qp_progress_improve(self, QP_JSON_PATH("games", game, level, "awards", award->card),
                            json_integer(award->count), QP_JSON_KEEP_HIGHEST);
    }
}

bool qp_progress_record(QpProgress *self, const char *campaign, const char *level,
                        QpLevelResult result, bool high_score_is_best, GError **error)
{
    bool is_loaded = qp_progress_load(self, error);

    qp_progress_add_result(self, campaign, level, result, high_score_is_best);
    return is_loaded && save(self, error);
}

static GHashTable *new_deck(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* `stored` may be NULL. */
static void read_deck(json_t *stored, GHashTable *deck)
{
    for (void *iter = json_object_iter(stored); iter != NULL;
         iter = json_object_iter_next(stored, iter)) {
        const char *card = json_object_iter_key(iter);
        gint64 count = number_in(stored, card);
        g_hash_table_insert(deck, g_strdup(card), GINT_TO_POINTER(CLAMP(count, 0, QP_MAX_DECK)));
    }
}

static json_t *deck_to_json(GHashTable *deck)
{
    json_t *stored = json_object();
    g_autoptr(GPtrArray) cards = qp_text_sorted_keys(deck);

    for (guint i = 0; i < cards->len; i++) {
        int count = GPOINTER_TO_INT(g_hash_table_lookup(deck, cards->pdata[i]));
        json_object_set_new(stored, cards->pdata[i], json_integer(count));
    }
    return stored;
}

GHashTable *qp_progress_chosen_deck(const QpProgress *self, const char *campaign, const char *level)
{
    GHashTable *deck = new_deck();

    read_deck(qp_json_object_in(entry_of(self, campaign, level), "deck"), deck);
    return deck;
}

bool qp_progress_set_chosen_deck(QpProgress *self, const char *campaign, const char *level,
                                 GHashTable *deck, GError **error)
{
    bool is_loaded = qp_progress_load(self, error);

    qp_progress_replace(self, QP_JSON_PATH("games", qp_progress_key_of(campaign), level, "deck"),
                        deck_to_json(deck));
    return is_loaded && save(self, error);
}

QpSavedMatch *qp_saved_match_new(void)
{
    QpSavedMatch *self = g_new0(QpSavedMatch, 1);

    self->people = g_array_new(FALSE, FALSE, sizeof(int));
    self->deck = new_deck();
    return self;
}

void qp_saved_match_free(QpSavedMatch *self)
{
    g_free(self->setup_digest);
    g_free(self->actions);
    g_array_unref(self->people);
    g_hash_table_unref(self->deck);
    g_free(self);
}

QpSavedMatch *qp_progress_saved_match(const QpProgress *self, const char *campaign,
                                      const char *level)
{
    json_t *saved = qp_json_object_in(entry_of(self, campaign, level), "position");
    if (text_in(saved, "actions") == NULL)
        return NULL;

    QpSavedMatch *saved_match = qp_saved_match_new();
    const json_t *people = json_object_get(saved, "people");

    saved_match->setup_digest = g_strdup(text_in(saved, "edition"));
    saved_match->has_old_digest =
        saved_match->setup_digest != NULL && json_object_get(saved, "edition-version") == NULL;
    saved_match->seed = (guint32)number_in(saved, "seed");
    saved_match->actions = g_strdup(text_in(saved, "actions"));
    if (text_in(saved, "help") != NULL)
        saved_match->assistance =
            (QpAssistance)MAX(qp_text_find_keyword(assistance_keywords, text_in(saved, "help")), 0);
    for (gsize i = 0; i < json_array_size(people); i++) {
        const json_t *side = json_array_get(people, i);
        if (json_is_integer(side))
            g_array_append_vals(saved_match->people, &(int){(int)json_integer_value(side)}, 1);
    }
    read_deck(qp_json_object_in(saved, "deck"), saved_match->deck);
    return saved_match;
}

static json_t *saved_match_to_json(const QpSavedMatch *saved_match)
{
    json_t *saved = json_pack("{s:s?, s:I, s:s?}", "edition", saved_match->setup_digest, "seed",
                              (json_int_t)saved_match->seed, "actions", saved_match->actions);
    json_t *people = json_array();

    if (!saved_match->has_old_digest)
        json_object_set_new(saved, "edition-version", json_integer(EDITION_VERSION));
    if (saved_match->assistance != QP_ASSISTANCE_NONE)
        json_object_set_new(saved, "help",
                            json_string(assistance_keywords[saved_match->assistance]));
    for (guint i = 0; i < saved_match->people->len; i++)
        json_array_append_new(people, json_integer(g_array_index(saved_match->people, int, i)));
    json_object_set_new(saved, "people", people);
    if (g_hash_table_size(saved_match->deck) > 0)
        json_object_set_new(saved, "deck", deck_to_json(saved_match->deck));
    return saved;
}

bool qp_progress_set_saved_match(QpProgress *self, const char *campaign, const char *level,
                                 const QpSavedMatch *saved_match, GError **error)
{
    if (saved_match == NULL &&
        qp_json_object_in(entry_of(self, campaign, level), "position") == NULL)
        return true;

    bool is_loaded = qp_progress_load(self, error);
    qp_progress_replace(self,
                        QP_JSON_PATH("games", qp_progress_key_of(campaign), level, "position"),
                        saved_match != NULL ? saved_match_to_json(saved_match) : NULL);
    if (saved_match != NULL)
        qp_progress_replace(self, QP_JSON_PATH("playing", qp_progress_key_of(campaign)),
                            json_string(level));
    return is_loaded && save(self, error);
}

const char *qp_progress_current_level(const QpProgress *self, const char *campaign)
{
    const char *level =
        text_in(qp_json_object_in(self->root, "playing"), qp_progress_key_of(campaign));
    return level != NULL && qp_json_object_in(entry_of(self, campaign, level), "position") != NULL
               ? level
               : NULL;
}

guint qp_progress_collection_level(const QpProgress *self, const char *digest)
{
    return (guint)CLAMP(number_in(qp_json_object_in(self->root, "collections"), digest), 0,
                        G_MAXINT);
}

void qp_progress_set_collection_level(QpProgress *self, const char *digest, guint number)
{
    qp_json_changes_make(self->unsaved, self->root, QP_JSON_PATH("collections", digest),
                         json_integer(number), QP_JSON_OVERRULE);
}

bool qp_progress_inherit(QpProgress *self, const char *campaign, const char *former_ids,
                         GError **error)
{
    if (former_ids == NULL)
        return true;

    bool is_loaded = qp_progress_load(self, error);
    if (is_loaded && !copy_predecessor(self->root, campaign, former_ids))
        return true;

    g_hash_table_insert(self->inheritances, g_strdup(campaign), g_strdup(former_ids));
    return is_loaded && save(self, error);
}

bool qp_progress_note_error(QpProgress *self, const GError *error)
{
    return g_hash_table_add(self->errors, g_strdup(error->message));
}
