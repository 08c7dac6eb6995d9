#include "formats/progress.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "model/elements.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <string.h>

enum {
    PROGRESS_FORMAT = 1,
};

static const char *const assistance_keywords[] = {"none",     "hint",     "solution",
                                                  "opponent", "computer", NULL};

/* The whole tree is kept, so that members which a later version adds survive a save. */
struct QpProgress {
    char *path; /* or NULL */
    JsonObject *root;
};

static JsonObject *new_root(void)
{
    JsonObject *root = json_object_new();
    json_object_set_int_member(root, "format", PROGRESS_FORMAT);
    return root;
}

QpProgress *qp_progress_new(const char *path)
{
    QpProgress *self = g_new(QpProgress, 1);
    self->path = path != NULL
                     ? g_strdup(path)
                     : g_build_filename(g_get_user_data_dir(), "qipan", "progress.json", NULL);
    self->root = new_root();
    return self;
}

QpProgress *qp_progress_new_in_memory(void)
{
    return g_memdup2(&(QpProgress){NULL, new_root()}, sizeof(QpProgress));
}

void qp_progress_free(QpProgress *self)
{
    json_object_unref(self->root);
    g_free(self->path);
    g_free(self);
}

static JsonNode *member_of(JsonObject *object, const char *name, GType type)
{
    JsonNode *node = object != NULL ? json_object_get_member(object, name) : NULL;
    return node != NULL && json_node_get_value_type(node) == type ? node : NULL;
}

static gint64 number_in(JsonObject *object, const char *name)
{
    JsonNode *node = member_of(object, name, G_TYPE_INT64);
    return node != NULL ? MAX(json_node_get_int(node), -1) : -1;
}

static JsonObject *object_in(JsonObject *object, const char *name)
{
    JsonNode *node = member_of(object, name, JSON_TYPE_OBJECT);
    return node != NULL ? json_node_get_object(node) : NULL;
}

static JsonObject *ensure_object(JsonObject *object, const char *name)
{
    if (object_in(object, name) == NULL)
        json_object_set_object_member(object, name, json_object_new());
    return object_in(object, name);
}

static bool set_aside(const QpProgress *self, GError **error)
{
    g_autofree char *spare = NULL;

    for (int number = 1; spare == NULL || g_file_test(spare, G_FILE_TEST_EXISTS); number++) {
        g_free(spare);
        spare = g_strdup_printf("%s.damaged-%d", self->path, number);
    }
    if (g_rename(self->path, spare) != 0)
        return qp_refuse(error, _("%s is damaged, and cannot be set aside: %s"), self->path,
                         g_strerror(errno));
    return qp_refuse(
        error, _("The file was damaged. It has been kept as %s, and a new one is begun."), spare);
}

bool qp_progress_load(QpProgress *self, GError **error)
{
    if (self->path == NULL || !g_file_test(self->path, G_FILE_TEST_EXISTS))
        return true;

    g_autoptr(GBytes) bytes = qp_file_read(self->path, error);
    if (bytes == NULL) {
        g_prefix_error(error, "%s: ", self->path);
        return false;
    }

    g_autoptr(JsonParser) parser = json_parser_new();
    gsize size = g_bytes_get_size(bytes);
    JsonNode *node = size > 0 && json_parser_load_from_data(parser, g_bytes_get_data(bytes, NULL),
                                                            (gssize)size, NULL)
                         ? json_parser_get_root(parser)
                         : NULL;
    JsonObject *root =
        node != NULL && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
    if (number_in(root, "format") < 1)
        return set_aside(self, error);
    if (number_in(root, "format") > PROGRESS_FORMAT)
        return qp_refuse(error,
                         _("%s is from a newer version of Qipan. It is left as it is, so this "
                           "version saves no results."),
                         self->path);

    json_object_unref(self->root);
    self->root = json_object_ref(root);
    return true;
}

static JsonObject *entry_of(const QpProgress *self, const char *campaign, const char *level)
{
    return object_in(object_in(object_in(self->root, "games"), campaign != NULL ? campaign : ""),
                     level);
}

static JsonObject *ensure_entry(QpProgress *self, const char *campaign, const char *level)
{
    return ensure_object(
        ensure_object(ensure_object(self->root, "games"), campaign != NULL ? campaign : ""), level);
}

int qp_progress_count_won(const QpProgress *self, const char *campaign, const char *level,
                          const char *card)
{
    gint64 count = number_in(object_in(entry_of(self, campaign, level), "awards"), card);
    return (int)CLAMP(count, 0, QP_MAX_DECK);
}

GPtrArray *qp_progress_list_awards(const QpProgress *self, const char *campaign, const char *level)
{
    JsonObject *awards = object_in(entry_of(self, campaign, level), "awards");
    g_autoptr(GList) cards = awards != NULL ? json_object_get_members(awards) : NULL;
    GPtrArray *ids = g_ptr_array_new();

    for (const GList *card = cards; card != NULL; card = card->next)
        g_ptr_array_add(ids, card->data);
    return ids;
}

QpLevelResult qp_progress_get(const QpProgress *self, const char *campaign, const char *level)
{
    JsonObject *entry = entry_of(self, campaign, level);
    JsonNode *done = member_of(entry, "done", G_TYPE_BOOLEAN);
    return (QpLevelResult){done != NULL && json_node_get_boolean(done), number_in(entry, "best"),
                           number_in(entry, "seed")};
}

static bool save(const QpProgress *self, GError **error)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), self->root);
    g_autofree char *text = json_to_string(node, TRUE);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autofree char *folder = g_path_get_dirname(self->path);

    g_mkdir_with_parents(folder, 0700);
    if (qp_file_replace(self->path, bytes, error))
        return true;
    g_prefix_error(error, "%s: ", self->path);
    return false;
}

/* Winning again brings no second copy, and takes none away. */
static void record_awards(JsonObject *won, const GPtrArray *awards)
{
    for (guint i = 0; i < awards->len; i++) {
        const QpAward *award = awards->pdata[i];
        json_object_set_int_member(won, award->card,
                                   MAX(award->count, number_in(won, award->card)));
    }
}

bool qp_progress_record(QpProgress *self, const char *campaign, const char *level,
                        QpLevelResult result, bool high_score_is_best, GError **error)
{
    bool is_loaded = qp_progress_load(self, error);
    QpLevelResult old = qp_progress_get(self, campaign, level);
    JsonObject *entry = ensure_entry(self, campaign, level);

    if (result.is_done)
        json_object_set_boolean_member(entry, "done", TRUE);
    if (result.best >= 0 && (old.best < 0 || (result.best > old.best) == high_score_is_best))
        json_object_set_int_member(entry, "best", result.best);
    if (result.seed >= 0)
        json_object_set_int_member(entry, "seed", result.seed);
    if (result.awards != NULL && result.awards->len > 0)
        record_awards(ensure_object(entry, "awards"), result.awards);
    return is_loaded && (self->path == NULL || save(self, error));
}

QpSavedMatch *qp_saved_match_new(void)
{
    QpSavedMatch *self = g_new0(QpSavedMatch, 1);

    self->people = g_array_new(FALSE, FALSE, sizeof(int));
    self->deck = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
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

static const char *text_in(JsonObject *object, const char *name)
{
    JsonNode *node = member_of(object, name, G_TYPE_STRING);
    return node != NULL ? json_node_get_string(node) : NULL;
}

QpSavedMatch *qp_progress_saved_match(const QpProgress *self, const char *campaign,
                                      const char *level)
{
    JsonObject *saved = object_in(entry_of(self, campaign, level), "position");
    if (text_in(saved, "actions") == NULL)
        return NULL;

    QpSavedMatch *saved_match = qp_saved_match_new();
    JsonNode *people = member_of(saved, "people", JSON_TYPE_ARRAY);
    JsonObject *deck = object_in(saved, "deck");
    g_autoptr(GList) cards = deck != NULL ? json_object_get_members(deck) : NULL;

    saved_match->setup_digest = g_strdup(text_in(saved, "edition"));
    saved_match->seed = (guint32)number_in(saved, "seed");
    saved_match->actions = g_strdup(text_in(saved, "actions"));
    if (text_in(saved, "help") != NULL)
        saved_match->assistance =
            (QpAssistance)MAX(qp_text_find_keyword(assistance_keywords, text_in(saved, "help")), 0);
    for (guint i = 0; people != NULL && i < json_array_get_length(json_node_get_array(people));
         i++) {
        JsonNode *side = json_array_get_element(json_node_get_array(people), i);
        if (json_node_get_value_type(side) == G_TYPE_INT64)
            g_array_append_vals(saved_match->people, &(int){(int)json_node_get_int(side)}, 1);
    }
    for (const GList *card = cards; card != NULL; card = card->next) {
        gint64 count = number_in(deck, card->data);
        g_hash_table_insert(saved_match->deck, g_strdup(card->data),
                            GINT_TO_POINTER(CLAMP(count, 0, QP_MAX_DECK)));
    }
    return saved_match;
}

static JsonObject *describe(const QpSavedMatch *saved_match)
{
    JsonObject *saved = json_object_new();
    JsonArray *people = json_array_new();
    g_autoptr(GList) cards =
        g_list_sort(g_hash_table_get_keys(saved_match->deck), (GCompareFunc)strcmp);

    json_object_set_string_member(saved, "edition", saved_match->setup_digest);
    json_object_set_int_member(saved, "seed", saved_match->seed);
    json_object_set_string_member(saved, "actions", saved_match->actions);
    if (saved_match->assistance != QP_ASSISTANCE_NONE)
        json_object_set_string_member(saved, "help", assistance_keywords[saved_match->assistance]);
    for (guint i = 0; i < saved_match->people->len; i++)
        json_array_add_int_element(people, g_array_index(saved_match->people, int, i));
    json_object_set_array_member(saved, "people", people);
    for (const GList *card = cards; card != NULL; card = card->next)
        json_object_set_int_member(
            ensure_object(saved, "deck"), card->data,
            GPOINTER_TO_INT(g_hash_table_lookup(saved_match->deck, card->data)));
    return saved;
}

bool qp_progress_set_saved_match(QpProgress *self, const char *campaign, const char *level,
                                 const QpSavedMatch *saved_match, GError **error)
{
    if (saved_match == NULL && object_in(entry_of(self, campaign, level), "position") == NULL)
        return true;

    bool is_loaded = qp_progress_load(self, error);
    JsonObject *entry = ensure_entry(self, campaign, level);
    if (saved_match != NULL) {
        json_object_set_object_member(entry, "position", describe(saved_match));
        json_object_set_string_member(ensure_object(self->root, "playing"),
                                      campaign != NULL ? campaign : "", level);
    } else {
        json_object_remove_member(entry, "position");
    }
    return is_loaded && (self->path == NULL || save(self, error));
}

const char *qp_progress_current_level(const QpProgress *self, const char *campaign)
{
    const char *level = text_in(object_in(self->root, "playing"), campaign != NULL ? campaign : "");
    return level != NULL && object_in(entry_of(self, campaign, level), "position") != NULL ? level
                                                                                           : NULL;
}

/* NULL if the game has progress of its own, or none of its former ids has any. */
static char *find_predecessor(const QpProgress *self, const char *campaign, const char *former_ids)
{
    JsonObject *games = object_in(self->root, "games");
    g_auto(GStrv) ids = g_strsplit(former_ids != NULL ? former_ids : "", " ", -1);

    for (char **id = ids; *id != NULL && object_in(games, campaign) == NULL; id++) {
        if (**id != '\0' && object_in(games, *id) != NULL)
            return g_strdup(*id);
    }
    return NULL;
}

bool qp_progress_inherit(QpProgress *self, const char *campaign, const char *former_ids,
                         GError **error)
{
    if (former_ids != NULL && !qp_progress_load(self, error))
        return false;

    g_autofree char *former = find_predecessor(self, campaign, former_ids);
    if (former == NULL)
        return true;

    /* json_node_copy() would share the objects inside, so the copy is made by way of text. */
    JsonObject *games = object_in(self->root, "games");
    g_autofree char *text = json_to_string(json_object_get_member(games, former), FALSE);
    const char *level = qp_progress_current_level(self, former);
    json_object_set_member(games, campaign, json_from_string(text, NULL));
    if (level != NULL)
        json_object_set_string_member(object_in(self->root, "playing"), campaign, level);
    return self->path == NULL || save(self, error);
}
