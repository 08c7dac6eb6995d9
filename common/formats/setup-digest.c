#include "formats/setup-digest.h"

#include "formats/level-file.h"
#include "formats/normal-form.h"
#include "model/dependencies.h"
#include "model/heights.h"
#include "model/rewrite-references.h"
#include "model/saved-ids.h"

/* New saved matches get the first kind of digest. Those that older versions stored may have any. */
typedef enum {
    DIGEST_PLAY_ONLY,
    DIGEST_WITH_NOTES, /* includes what is_only_presentation() picks, and dialogue and comments */
    DIGEST_WHOLE,      /* also includes patterns, frames, and the ids of units and objectives */
    DIGEST_BEFORE_RENAMING, /* includes those, except looks that only a renaming made explicit */
    N_DIGEST_KINDS,
} DigestKind;

typedef struct {
    DigestKind kind;
    const QpIndex *index;
    const QpSavedIds *saved_ids;
} Digest;

/* Picks art, colours, emblems, whether a zone is shown, and what only describes a level. */
static bool is_only_presentation(const QpRecord *record, const QpField *field)
{
    static const char *const names[] = {"author", "notes", "min-win-rate", "max-win-rate", NULL};

    return qp_field_is_art(field) || field->kind == QP_FIELD_COLOUR ||
           g_str_equal(field->name, "emblem") ||
           (record->type == &qp_zone_type && g_str_equal(field->name, "hidden")) ||
           (record->type == &qp_level_type && g_strv_contains(names, field->name));
}

static bool omits_patterns_and_ids(const Digest *digest)
{
    return digest->kind == DIGEST_PLAY_ONLY || digest->kind == DIGEST_WITH_NOTES;
}

static bool is_ignored(const Digest *digest, const QpRecord *record, const QpField *field)
{
    if (qp_field_is_translatable(field) || g_str_equal(field->name, "saved-as") ||
        (qp_field_is_asset(field) && !qp_field_is_art(field)))
        return true;
    if (record->type == &qp_level_type && g_str_equal(field->name, "par"))
        return true;
    if (is_only_presentation(record, field))
        return digest->kind == DIGEST_PLAY_ONLY;
    if (!g_str_equal(field->name, "pattern") && !g_str_equal(field->name, "frame"))
        return false;
    if (digest->kind != DIGEST_BEFORE_RENAMING || !qp_record_has(record, field))
        return omits_patterns_and_ids(digest);

    g_autoptr(GString) look = g_string_new(NULL);
    qp_record_format(record, field, look);
    return g_strcmp0(look->str, ((const QpNamed *)record)->saved_as) == 0;
}

static QpRecord *strip(const QpRecord *record, gpointer data)
{
    const Digest *digest = data;
    QpRecord *copy = qp_record_copy_to_edit(record);

    g_clear_pointer(&copy->translations, g_ptr_array_unref);
    g_clear_pointer(&copy->foreign_xml, qp_foreign_xml_unref);
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (is_ignored(digest, record, field))
            qp_record_reset(copy, field);
    }

    /* Spelling out a default matters only in a unit, where it overrides the card's value. */
    if (digest->kind == DIGEST_PLAY_ONLY && record->type != &qp_unit_type)
        copy->given = 0;

    for (guint i = qp_record_n_children(record); i-- > 0;) {
        const QpRecord *child = record->children->pdata[i];
        if (child->type->is_only_look)
            g_ptr_array_remove_index(copy->children, i);
        else
            qp_record_replace_child(copy, i, strip(child, data));
    }
    return copy;
}

static char *stable_id(const QpRecord *record, const QpField *field, gconstpointer data)
{
    const Digest *digest = data;
    const char *id = qp_record_string(record, field);
    if (field->kind != QP_FIELD_ID && field->kind != QP_FIELD_REFERENCE)
        return NULL;

    const QpRecordType *type = field->kind == QP_FIELD_ID ? record->type : field->refers_to;
    if (field->or_to != NULL && qp_index_find(digest->index, type, id) < 0)
        type = field->or_to;
    if (omits_patterns_and_ids(digest) && (type == &qp_unit_type || type == &qp_objective_type))
        return g_strdup_printf("%d", qp_index_find(digest->index, type, id));

    const char *saved = qp_saved_ids_get(digest->saved_ids, type, id);
    return saved != id ? g_strdup(saved) : NULL;
}

char *qp_level_file_digest(const QpLevel *level)
{
    g_autoptr(GBytes) bytes = qp_level_write(level);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    return g_strndup(checksum, QP_DIGEST_LENGTH);
}

/*
 * Every kind leaves out wording, solutions, the par and unused definitions. The older kinds must
 * give exactly the values that earlier releases stored, so they strip fewer sections.
 */
static char *compute(const QpLevel *level, const QpIndex *index, DigestKind kind)
{
    g_autoptr(QpSavedIds) saved_ids = qp_saved_ids_new(index);
    Digest digest = {kind, index, saved_ids};
    g_autoptr(QpLevel) core = qp_level_copy(level);
    g_autoptr(GPtrArray) dependencies = qp_find_dependencies_of_level(index, level);

    if (!qp_level_heights_affect_play(core))
        qp_level_remove_heights(core);
    qp_level_empty(core, QP_SECTION_SOLUTIONS);
    qp_level_empty(core, QP_SECTION_INCLUDES);
    qp_level_empty(core, QP_SECTION_DEFINITIONS);
    for (guint i = 0; i < dependencies->len; i++)
        qp_level_append(core, qp_record_ref(dependencies->pdata[i]));
    if (kind == DIGEST_PLAY_ONLY) {
        qp_level_map_all(core, strip, &digest);
    } else {
        qp_level_set_attributes(
            core, (QpLevelAttributes *)strip(&qp_level_attributes(core)->record, &digest));
        qp_level_map(core, QP_SECTION_DEFINITIONS, strip, &digest);
        qp_level_map(core, QP_SECTION_SIDES, strip, &digest);
        qp_level_map(core, QP_SECTION_SCENARIO, strip, &digest);
    }
    qp_level_rewrite_strings(core, stable_id, &digest);
    return qp_level_file_digest(core);
}

static char *digest_of_kind(const QpLevel *level, const QpIndex *index, DigestKind kind)
{
    if (kind != DIGEST_PLAY_ONLY)
        return compute(level, index, kind);

    g_autoptr(QpLevel) normal = qp_level_normal_form(level, index);
    g_autoptr(QpIndex) normal_index = qp_index_new(normal);
    return compute(normal, normal_index, kind);
}

char *qp_level_play_digest(const QpLevel *level)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    return digest_of_kind(level, index, DIGEST_PLAY_ONLY);
}

char *qp_setup_digest(const QpSetup *setup)
{
    return digest_of_kind(setup->level, setup->index, DIGEST_PLAY_ONLY);
}

bool qp_setup_digest_matches(const QpSetup *setup, const char *setup_digest)
{
    for (DigestKind kind = 0; kind < N_DIGEST_KINDS; kind++) {
        g_autofree char *digest = digest_of_kind(setup->level, setup->index, kind);
        if (g_strcmp0(digest, setup_digest) == 0)
            return true;
    }
    return false;
}

static void rewrite_lines(const QpGameType *game_type, GStrv lines, QpRewrite edit)
{
    for (char **line = lines; *line != NULL; line++) {
        GString *rewritten = g_string_new(NULL);
        game_type->rules->rewrite(game_type->rules->verbs, *line, &edit, rewritten);
        g_free(*line);
        *line = g_string_free(rewritten, FALSE);
    }
}

/*
 * Rewrites the ids of one type. It goes through placeholders, since one record's new id may be
 * another's old id.
 */
static void rewrite_ids_of_type(const QpSetup *setup, const QpSavedIds *saved_ids,
                                const QpRecordType *type, bool to_saved, GStrv lines)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < qp_index_count(setup->index, type); i++) {
            const char *id = qp_index_get(setup->index, type, i)->id;
            const char *saved = qp_saved_ids_get(saved_ids, type, id);
            if (g_str_equal(id, saved))
                continue;
            g_autofree char *placeholder = g_strdup_printf("@%d", i);
            rewrite_lines(setup->game_type, lines,
                          pass == 0 ? (QpRewrite){NULL, type, to_saved ? id : saved, placeholder}
                                    : (QpRewrite){NULL, type, placeholder, to_saved ? saved : id});
        }
    }
}

static char *rewrite_ids(const QpSetup *setup, const char *actions, bool to_saved)
{
    g_autoptr(QpSavedIds) saved_ids = qp_saved_ids_new(setup->index);
    g_auto(GStrv) lines = g_strsplit(actions, "\n", -1);

    rewrite_ids_of_type(setup, saved_ids, &qp_skill_type, to_saved, lines);
    if (setup->game_type->deck_entry_type != NULL)
        rewrite_ids_of_type(setup, saved_ids, setup->game_type->deck_entry_type, to_saved, lines);
    return g_strjoinv("\n", lines);
}

char *qp_recording_to_saved_ids(const QpSetup *setup, const char *actions)
{
    return rewrite_ids(setup, actions, true);
}

char *qp_recording_from_saved_ids(const QpSetup *setup, const char *actions)
{
    return rewrite_ids(setup, actions, false);
}
