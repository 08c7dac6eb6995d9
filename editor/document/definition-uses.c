#include "document/definition-uses.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/campaign-edits.h"
#include "document/record-path.h"
#include "model/rewrite-references.h"
#include "model/saved-ids.h"
#include "rules/recording.h"

#include <stdlib.h>

enum {
    MAX_NAMES_PER_LINE = 6,
};

struct QpDefinitionUses {
    QpWorkspace *workspace;
    QpRecord *definition;
    const char *file;     /* the library that defines it, or NULL if a level does */
    QpDocument *owner;    /* the document that defines it, or NULL if that could not be read */
    GPtrArray *referrers; /* the documents in which its id means this definition */
    GPtrArray *loaded;    /* the documents that were loaded here, and are not in the workspace */
    GHashTable *by_path;  /* real path → QpDocument, or NULL for a file that cannot be read */
    GString *unread;
};

static QpDocument *document_at(QpDefinitionUses *self, const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    gpointer document = qp_workspace_find(self->workspace, path);
    if (document != NULL || real == NULL ||
        g_hash_table_lookup_extended(self->by_path, real, NULL, &document))
        return document;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autofree char *name = g_filename_display_basename(path);
    document = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? qp_document_load(path, ignored) : NULL;
    g_hash_table_insert(self->by_path, g_steal_pointer(&real), document);
    if (document != NULL) {
        g_ptr_array_add(self->loaded, document);
        qp_workspace_link(self->workspace, document);
    } else {
        g_string_append_printf(self->unread, _("%s could not be read, so it may have more.\n"),
                               name);
    }
    return document;
}

static void add_referrer(QpDefinitionUses *self, QpDocument *document)
{
    if (document != NULL && !g_ptr_array_find(self->referrers, document, NULL))
        g_ptr_array_add(self->referrers, document);
}

/*
 * Adds a document that sees the definition to the referrers. Its libraries are added too, since a
 * library may use what it does not include, as long as a level includes both.
 */
static void consider(QpDefinitionUses *self, QpDocument *document)
{
    const QpLevel *level = document != NULL ? qp_document_level(document) : NULL;
    const QpRecord *seen =
        level != NULL ? qp_level_find(level, self->definition->type, qp_record_id(self->definition))
                      : NULL;
    if (seen == NULL || (document != self->owner &&
                         (seen->file == NULL || !qp_file_is_same(seen->file, self->file))))
        return;

    const char *last = NULL;
    add_referrer(self, document);
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDED); i++) {
        const char *file = qp_level_get(level, QP_SECTION_INCLUDED, i)->file;
        if (file != last)
            add_referrer(self, document_at(self, file));
        last = file;
    }
}

static void consider_campaign_of(QpDefinitionUses *self, const char *path)
{
    g_autofree char *list = qp_campaign_file_near(path);
    g_autofree char *folder = qp_campaign_folder_of(path);
    const QpDocument *campaign = list != NULL ? document_at(self, list) : NULL;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
        if (g_str_has_suffix(name, ".level.xml") || g_str_has_suffix(name, ".library.xml"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    qp_text_sort(paths);
    for (guint i = 0; campaign != NULL &&
                      i < qp_campaign_n_entries(qp_level_attributes(qp_document_level(campaign)));
         i++)
        g_ptr_array_add(paths, qp_campaign_entry_path(campaign, i));
    for (guint i = 0; i < paths->len; i++)
        consider(self, document_at(self, paths->pdata[i]));
}

QpDefinitionUses *qp_definition_uses_find(QpWorkspace *workspace, QpDocument *document,
                                          const QpRecord *definition)
{
    QpDefinitionUses *self = g_new(QpDefinitionUses, 1);
    bool is_in_library = qp_level_is_library(qp_document_level(document));

    *self = (QpDefinitionUses){workspace,
                               qp_record_ref(definition),
                               definition->file == NULL && is_in_library
                                   ? g_intern_string(qp_document_path(document))
                                   : definition->file,
                               document,
                               g_ptr_array_new(),
                               g_ptr_array_new_with_free_func((GDestroyNotify)qp_document_free),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                               g_string_new(NULL)};
    add_referrer(self, document);
    if (self->file == NULL)
        return self;

    self->owner = definition->file != NULL ? document_at(self, self->file) : document;
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        if (qp_workspace_get(workspace, i) != document)
            qp_workspace_link(workspace, qp_workspace_get(workspace, i));
        consider(self, qp_workspace_get(workspace, i));
    }
    consider_campaign_of(self, self->file);
    if (qp_document_path(document) != NULL)
        consider_campaign_of(self, qp_document_path(document));
    return self;
}

void qp_definition_uses_free(QpDefinitionUses *self)
{
    qp_record_unref(self->definition);
    g_ptr_array_unref(self->referrers);
    g_ptr_array_unref(self->loaded);
    g_hash_table_unref(self->by_path);
    g_string_free(self->unread, TRUE);
    g_free(self);
}

typedef struct {
    QpRewrite edit;
    bool has_namesake; /* Decks hold cards and a card has this id too, so deck entries mean that
                          card. */
} Renaming;

static char *follow_id(const QpRecord *record, const QpField *field, gconstpointer data)
{
    const Renaming *renaming = data;
    const QpRewrite *edit = &renaming->edit;
    bool refers =
        field->refers_to == edit->type || (field->or_to == edit->type && !renaming->has_namesake);

    return refers && g_str_equal(qp_record_string(record, field), edit->old_id)
               ? g_strdup(edit->new_id)
               : NULL;
}

static void rename_references(QpLevel *level, const QpRecord *definition, const char *id)
{
    Renaming renaming = {{NULL, definition->type, qp_record_id(definition), id},
                         qp_level_find(level, &qp_card_type, qp_record_id(definition)) != NULL &&
                             qp_level_has_board(level) &&
                             qp_game_type_of(level)->deck_entry_type == &qp_card_type};

    qp_level_rewrite_strings(level, follow_id, &renaming);
    qp_recordings_rewrite(level, &renaming.edit);
}

/* Adds words that name the records of one section that differ between the two levels. */
static void name_users(const QpLevel *before, const QpLevel *after, QpSection section,
                       GPtrArray *words)
{
    guint count = 0;

    for (guint i = 0; i < qp_level_count(before, section); i++) {
        const QpRecord *user = qp_level_get(before, section, i);
        const QpLegend *legend = qp_as_legend(user);
        if (user == qp_level_get(after, section, i))
            continue;
        if (section == QP_SECTION_DEFINITIONS || section == QP_SECTION_SIDES ||
            qp_as_level_event(user) != NULL)
            g_ptr_array_add(words, g_strdup(qp_named_label((const QpNamed *)user)));
        else if (qp_as_award(user) != NULL)
            g_ptr_array_add(words, g_strdup(_("an award")));
        else
            count += legend == NULL || qp_board_holds(qp_level_board(before), legend->symbol);
    }
    if (count > 0 && section == QP_SECTION_LEGEND)
        g_ptr_array_add(words, g_strdup(_("the board")));
    else if (count > 0 && section == QP_SECTION_SOLUTIONS)
        g_ptr_array_add(words,
                        g_strdup_printf(ngettext("%u solution", "%u solutions", count), count));
    else if (count > 0)
        g_ptr_array_add(words, g_strdup_printf(ngettext("%u piece", "%u pieces", count), count));
}

/* The uses are found by renaming the definition in a copy of each level, and comparing. */
char *qp_definition_uses_describe(const QpDefinitionUses *self)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < self->referrers->len; i++) {
        const QpLevel *level = qp_document_level(self->referrers->pdata[i]);
        g_autoptr(QpLevel) renamed = qp_level_copy(level);
        g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
        g_autofree char *name = qp_document_file_name(self->referrers->pdata[i]);

        rename_references(renamed, self->definition, "#");
        for (QpSection section = QP_SECTION_DEFINITIONS; section < QP_N_SECTIONS; section++)
            name_users(level, renamed, section, words);
        for (guint j = 0; j < MIN(words->len, MAX_NAMES_PER_LINE + 1); j++)
            g_string_append_printf(text, "%s%s%s", j == 0 ? name : "", j == 0 ? ": " : ", ",
                                   j < MAX_NAMES_PER_LINE ? (char *)words->pdata[j] : "…");
        g_string_append(text, words->len > 0 ? "\n" : "");
    }
    return g_strchomp(g_string_free(g_string_append(text, self->unread->str), FALSE));
}

/* Writes out a pattern or a frame that the old id implied, so that the look survives a rename. */
static void keep_look(QpLevel *level, const QpRecordPath *path)
{
    const QpRecord *record = qp_record_path_get(level, path);

    for (const char *const *name = (const char *[]){"pattern", "frame", NULL}; *name != NULL;
         name++) {
        const QpField *field = qp_record_type_find_field(record->type, *name);
        if (field != NULL && !qp_record_has(record, field) &&
            qp_text_find_keyword(field->keywords, qp_record_id(record)) >= 0) {
            qp_record_path_set_field(level, path, *name, qp_record_id(record), NULL);
            return;
        }
    }
}

/* Records the id under which players' progress stores the definition, so that they keep it. */
static void keep_saved_id(QpLevel *level, const QpRecordPath *path, const char *new_id)
{
    const QpRecord *record = qp_record_path_get(level, path);
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(QpSavedIds) saved_ids = qp_saved_ids_new(index);
    g_autofree char *saved =
        g_strdup(qp_saved_ids_get(saved_ids, record->type, qp_record_id(record)));

    qp_record_path_set_field(level, path, "saved-as", g_str_equal(saved, new_id) ? NULL : saved,
                             NULL);
}

static QpLevel *edit(QpDefinitionUses *self, QpDocument *document)
{
    guint position = 0;

    if (g_ptr_array_find(self->loaded, document, &position))
        qp_workspace_add_hidden(self->workspace, g_ptr_array_steal_index(self->loaded, position));
    return qp_workspace_edit(self->workspace, document);
}

static bool find_definition(const QpDefinitionUses *self, const QpLevel *level, QpRecordPath *path)
{
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_DEFINITIONS); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_DEFINITIONS, i);
        *path = (QpRecordPath){QP_SECTION_DEFINITIONS, 1, {i}};
        if (self->definition->file == NULL ? record == self->definition
                                           : qp_record_equal(record, self->definition))
            return true;
    }
    return false;
}

static bool check_is_free(const QpDefinitionUses *self, const char *id, GError **error)
{
    for (guint i = 0; i < self->referrers->len; i++) {
        g_autofree char *name = qp_document_file_name(self->referrers->pdata[i]);
        if (qp_level_find(qp_document_level(self->referrers->pdata[i]), self->definition->type,
                          id) != NULL)
            return qp_refuse(error, _("%s has a %s \"%s\" already"), name,
                             self->definition->type->element, id);
    }
    return true;
}

bool qp_definition_uses_rename(QpDefinitionUses *self, const char *id, const char *name,
                               GError **error)
{
    g_autoptr(QpLevel) home =
        self->owner != NULL ? qp_level_copy(qp_document_level(self->owner)) : NULL;
    bool changes_id = !g_str_equal(id, qp_record_id(self->definition));
    QpRecordPath path;

    if (home == NULL || !find_definition(self, home, &path))
        return qp_refuse(error, _("its library has changed, or cannot be read"));

    /* If two definitions share an id, references mean the first. */
    bool is_meant = qp_level_find(home, self->definition->type, qp_record_id(self->definition)) ==
                    qp_record_path_get(home, &path);
    if (changes_id)
        keep_look(home, &path);
    if (changes_id && is_meant)
        keep_saved_id(home, &path, id);
    if (!qp_record_path_set_field(home, &path, "id", id, error) ||
        !qp_record_path_set_field(home, &path, "name", *name != '\0' ? name : NULL, error) ||
        (changes_id && !check_is_free(self, id, error)))
        return false;

    if (!qp_level_same(home, qp_document_level(self->owner)))
        qp_level_assign(edit(self, self->owner), home);
    for (guint i = 0; changes_id && is_meant && i < self->referrers->len; i++) {
        g_autoptr(QpLevel) level = qp_level_copy(qp_document_level(self->referrers->pdata[i]));
        rename_references(level, self->definition, id);
        if (!qp_level_same(level, qp_document_level(self->referrers->pdata[i])))
            qp_level_assign(edit(self, self->referrers->pdata[i]), level);
    }
    return true;
}
