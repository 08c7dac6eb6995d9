#include "formats/collection.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/builtin.h"
#include "formats/campaign-file.h"
#include "formats/file-kind.h"
#include "formats/format-detection.h"
#include "formats/pack.h"
#include "formats/setup-digest.h"
#include "formats/sokoban/file.h"
#include "formats/sokoban/text.h"
#include "formats/web-page.h"
#include "formats/zip.h"

#include <string.h>

struct QpCollection {
    const char *path; /* interned */
    bool is_builtin;
    QpCampaign *metadata; /* For a campaign, its children include the entries. */
    QpLevel *level;       /* for a single level or library */
    char *level_key;      /* that level's key, once it has been asked for */
    QpPuzzleSet *set;     /* for a Sokoban file */
    bool is_encoding_assumed;
    QpVfsMount *pack;      /* that holds the campaign, or NULL */
    GHashTable *overrides; /* an entry's index → QpLevel; or NULL */
};

static QpCollection *new_collection(const char *path, QpCampaign *metadata)
{
    QpCollection *self = g_atomic_rc_box_new0(QpCollection);
    self->path = g_intern_string(path);
    self->metadata = metadata != NULL ? metadata : (QpCampaign *)qp_record_new(&qp_campaign_type);
    return self;
}

/* Takes ownership of the set. */
static QpCollection *new_sokoban_collection(const char *path, QpPuzzleSet *set)
{
    QpCollection *self = new_collection(path, NULL);

    self->set = set;
    qp_record_set_plain_text(&self->metadata->record, "title", set->title);
    qp_record_set_plain_text(&self->metadata->record, "author", set->author);
    qp_record_set_plain_text(&self->metadata->record, "notes", set->notes->str);
    return self;
}

static QpCollection *read_level(const char *path, GBytes *bytes, QpProblems *problems)
{
    QpLevel *level = qp_level_read_at(bytes, path, problems);
    return level != NULL ? qp_collection_for_level(level, path) : NULL;
}

static QpCollection *read_sokoban(const char *path, GBytes *bytes, QpFormat format,
                                  QpProblems *problems)
{
    g_autoptr(QpSokobanFile) file = qp_sokoban_file_read(bytes, problems);
    if (file == NULL)
        return NULL;

    if (file->set->puzzles->len > 0) {
        QpCollection *self = new_sokoban_collection(path, g_steal_pointer(&file->set));
        self->is_encoding_assumed = file->text != NULL && file->text->is_assumed;
        return self;
    }
    if (format == QP_FORMAT_SLC)
        qp_problems_add(problems, &qp_not_a_level_check, 0,
                        _("there is no Sokoban board in this file"));
    else if (qp_format_without_boards(path, bytes) == QP_FORMAT_LEVEL)
        return read_level(path, bytes, problems);
    else
        qp_problems_add_unknown_format(problems, path, bytes);
    return NULL;
}

static void refuse_web_page(QpProblems *problems)
{
    qp_problems_add(problems, &qp_not_a_level_check, 0,
                    _("this is a web page; open it in a browser"));
}

static QpCollection *read_collection(const char *path, GBytes *bytes, QpProblems *problems)
{
    QpFormat format = qp_format_detect(path, bytes);

    switch (format) {
    case QP_FORMAT_LEVEL:
        return read_level(path, bytes, problems);
    case QP_FORMAT_CAMPAIGN: {
        QpCampaign *campaign = qp_campaign_read(bytes, problems);
        return campaign != NULL ? new_collection(path, campaign) : NULL;
    }
    case QP_FORMAT_SLC:
    case QP_FORMAT_TEXT:
        return read_sokoban(path, bytes, format, problems);
    case QP_FORMAT_TILED_MAP:
        qp_problems_add(problems, &qp_not_a_level_check, 0,
                        _("this is a Tiled map; open it in the editor, or use \"qipan convert\""));
        break;
    case QP_FORMAT_WEB_PAGE:
        refuse_web_page(problems);
        break;
    case QP_FORMAT_TRUNCATED:
        qp_problems_add(problems, &qp_malformed_xml_check, 1,
                        _("malformed XML: the file is cut short"));
        break;
    case QP_FORMAT_UNKNOWN:
        qp_problems_add_unknown_format(problems, path, bytes);
        break;
    }
    return NULL;
}

QpCollection *qp_collection_for_level(QpLevel *level, const char *path)
{
    QpCollection *self = new_collection(path, NULL);
    self->level = level;
    return self;
}

static QpCollection *load_file(const char *path, QpProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_read(path, &error);

    if (bytes != NULL)
        return read_collection(path, bytes, problems);

    /* A page may be too large to be read. */
    if (g_error_matches(error, QP_ERROR, QP_ERROR_LIMIT) && qp_file_is_exported_page(path))
        refuse_web_page(problems);
    else
        qp_problems_add_unreadable(problems, error);
    return NULL;
}

static QpCollection *load_pack(const char *path, QpProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(QpVfsMount) pack = qp_pack_mount(path, &error);
    if (pack == NULL) {
        qp_problems_add(problems,
                        g_error_matches(error, QP_ERROR, QP_ERROR_LIMIT) ? &qp_limit_check
                                                                         : &qp_bad_pack_check,
                        0, "%s", error->message);
        return NULL;
    }

    g_autofree char *campaign = g_build_filename(path, QP_CAMPAIGN_FILE, NULL);
    g_autoptr(QpProblems) faults = qp_problems_new();
    QpCollection *self = load_file(campaign, faults);
    qp_problems_append(problems, faults, g_intern_string(campaign));
    if (self != NULL)
        self->pack = g_steal_pointer(&pack);
    return self;
}

QpCollection *qp_collection_load(const char *path, QpProblems *problems)
{
    /* A ".xml" file is almost never a pack or a folder, so try it first and open it only once. */
    g_autoptr(GBytes) bytes = g_str_has_suffix(path, ".xml") ? qp_file_read(path, NULL) : NULL;
    if (bytes != NULL && !qp_bytes_are_zip(bytes))
        return read_collection(path, bytes, problems);
    if (qp_file_is_zip(path))
        return load_pack(path, problems);

    g_autofree char *inside = g_build_filename(path, QP_CAMPAIGN_FILE, NULL);
    return load_file(g_file_test(inside, G_FILE_TEST_IS_REGULAR) ? inside : path, problems);
}

QpCollection *qp_collection_load_sokoban(const char *path, QpProblems *problems)
{
    g_autoptr(QpCollection) self = qp_collection_load(path, problems);
    return self != NULL && self->set != NULL ? g_steal_pointer(&self) : NULL;
}

QpCollection *qp_collection_from_text(const char *text)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(QpPuzzleSet) set = qp_sokoban_read_text(valid, ignored);

    return set != NULL && set->puzzles->len > 0 ? new_sokoban_collection("", g_steal_pointer(&set))
                                                : NULL;
}

QpCollection *qp_collection_for_campaign(const QpCampaign *campaign, const char *path)
{
    return new_collection(path, (QpCampaign *)qp_record_ref(&campaign->record));
}

QpCollection *qp_collection_load_builtin(const char *path)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GBytes) bytes = qp_builtin_read(path);
    QpCampaign *campaign = bytes != NULL ? qp_campaign_read(bytes, problems) : NULL;
    if (campaign == NULL)
        g_error("The built-in game %s is missing or broken", path);

    QpCollection *self = new_collection(path, campaign);
    self->is_builtin = true;
    return self;
}

QpCollection *qp_collection_ref(const QpCollection *self)
{
    return g_atomic_rc_box_acquire((QpCollection *)self);
}

static void clear_collection(gpointer data)
{
    QpCollection *self = data;
    qp_record_unref(&self->metadata->record);
    g_clear_pointer(&self->level, qp_level_free);
    g_free(self->level_key);
    g_clear_pointer(&self->overrides, g_hash_table_unref);
    g_clear_pointer(&self->set, qp_puzzle_set_free);
    g_clear_pointer(&self->pack, qp_vfs_unmount);
}

void qp_collection_unref(QpCollection *self)
{
    g_atomic_rc_box_release_full(self, clear_collection);
}

QpCollectionKind qp_collection_kind(const QpCollection *self)
{
    if (self->level != NULL)
        return QP_COLLECTION_SINGLE;
    return self->set != NULL ? QP_COLLECTION_SOKOBAN : QP_COLLECTION_CAMPAIGN;
}

guint qp_collection_count(const QpCollection *self)
{
    if (self->level != NULL)
        return 1;
    return self->set != NULL ? self->set->puzzles->len : qp_campaign_n_entries(self->metadata);
}

int qp_collection_first_comment_line(const QpCollection *self)
{
    return self->set != NULL ? self->set->first_comment_line : 0;
}

const QpCampaign *qp_collection_metadata(const QpCollection *self)
{
    return self->metadata;
}

const char *qp_collection_path(const QpCollection *self)
{
    return self->path;
}

QpLevel *qp_collection_as_list_level(const QpCollection *self)
{
    QpLevel *list = qp_level_new_boardless((QpCampaign *)qp_record_ref(&self->metadata->record));
    qp_level_link(list, self->path, NULL);
    return list;
}

static const QpCampaignEntry *campaign_entry_at(const QpCollection *self, guint index)
{
    return self->metadata->record.children->pdata[index];
}

static char *locate(const QpCollection *self, guint index)
{
    return qp_file_resolve(self->path, campaign_entry_at(self, index)->href);
}

const char *qp_collection_path_of(const QpCollection *self, guint index)
{
    if (self->set != NULL || self->is_builtin)
        return NULL;

    g_autofree char *path = self->level == NULL ? locate(self, index) : NULL;
    return path != NULL ? g_intern_string(path) : self->path;
}

static QpLevel *open_campaign_entry(const QpCollection *self, guint index, QpProblems *problems)
{
    const QpCampaignEntry *campaign_entry = campaign_entry_at(self, index);
    g_autofree char *path = locate(self, index);
    if (self->is_builtin)
        return qp_level_load_builtin(path);

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_check_reference(campaign_entry->href, path, &error)
                                  ? qp_file_read(path, &error)
                                  : NULL;
    g_autoptr(QpProblems) faults = qp_problems_new();
    g_autoptr(QpLevel) level = bytes != NULL ? qp_level_read_at(bytes, path, faults) : NULL;

    if (bytes != NULL && (level == NULL || qp_level_is_library(level))) {
        QpFileKind kind = level != NULL ? QP_FILE_LIBRARY : qp_file_kind_of_contents(bytes);
        if (kind != QP_FILE_LEVEL && kind != QP_FILE_OTHER && kind != QP_FILE_EMPTY)
            qp_refuse(&error, _("it is %s"), qp_file_kind_name(kind));
    }
    if (error != NULL) {
        qp_problems_add_for(problems, &qp_missing_level_check, &campaign_entry->record,
                            _("cannot open the level \"%s\": %s"), campaign_entry->href,
                            error->message);
        return NULL;
    }
    qp_problems_append(problems, faults, g_intern_string(path));
    return g_steal_pointer(&level);
}

QpLevel *qp_collection_open(const QpCollection *self, guint index, QpProblems *problems)
{
    if (self->level != NULL)
        return qp_level_copy(self->level);
    if (self->set != NULL)
        return qp_puzzle_to_level(self->set->puzzles->pdata[index], self->set->author, problems);

    const QpLevel *replacement = self->overrides != NULL
                                     ? g_hash_table_lookup(self->overrides, GUINT_TO_POINTER(index))
                                     : NULL;
    QpLevel *level = replacement != NULL ? qp_level_copy(replacement)
                                         : open_campaign_entry(self, index, problems);
    if (level != NULL)
        qp_level_set_game_theme(level, self->metadata, self->path);
    return level;
}

static void free_level(gpointer level)
{
    qp_level_free(level);
}

void qp_collection_override_level(QpCollection *self, guint index, const QpLevel *level)
{
    if (self->overrides == NULL)
        self->overrides = g_hash_table_new_full(NULL, NULL, NULL, free_level);
    g_hash_table_insert(self->overrides, GUINT_TO_POINTER(index), qp_level_copy(level));
}

const char *qp_collection_briefing_of(const QpCollection *self, guint index)
{
    return qp_collection_kind(self) == QP_COLLECTION_CAMPAIGN
               ? qp_record_localised_text(&campaign_entry_at(self, index)->record, "briefing")
               : NULL;
}

char *qp_collection_cover(const QpCollection *self)
{
    const char *cover = self->metadata->cover;
    return cover != NULL && !g_path_is_absolute(cover) ? qp_file_resolve(self->path, cover) : NULL;
}

QpLevel *qp_collection_open_numbered(const QpCollection *self, guint64 number, QpProblems *problems)
{
    guint count = qp_collection_count(self);

    if (self->level != NULL && qp_level_is_library(self->level))
        qp_problems_add(problems, &qp_not_a_level_check, 0, _("this is a library, not a level"));
    else if (count == 1 && number != 1)
        qp_problems_add(problems, &qp_not_a_level_check, 0,
                        _("there is no level %u: the file holds one level"), (guint)number);
    else if (number < 1 || number > count)
        qp_problems_add(problems, &qp_not_a_level_check, 0,
                        _("there is no level %u: the last is %u"), (guint)number, count);
    else
        return qp_collection_open(self, (guint)number - 1, problems);
    return NULL;
}

QpSetup *qp_collection_new_setup(const QpCollection *self, guint64 number, QpProblems *problems)
{
    g_autoptr(QpLevel) level = qp_collection_open_numbered(self, number, problems);
    if (level == NULL)
        return NULL;

    g_autoptr(QpProblems) faults = qp_problems_new();
    QpSetup *setup = qp_setup_new(level, faults);
    bool is_campaign = qp_collection_kind(self) == QP_COLLECTION_CAMPAIGN;
    qp_problems_append(problems, faults,
                       is_campaign ? qp_collection_path_of(self, (guint)number - 1) : NULL);
    return setup;
}

char *qp_collection_title_of(const QpCollection *self, guint index)
{
    if (self->set != NULL) {
        const char *title = ((const QpPuzzle *)self->set->puzzles->pdata[index])->title;
        bool is_descriptive = title != NULL && title[strspn(title, G_CSET_DIGITS)] != '\0';
        g_autofree char *number = g_strdup_printf("%u", index + 1);
        return is_descriptive ? qp_text_printable(title)
                              : g_strdup_printf(_("Level %s"),
                                                title != NULL && *title != '\0' ? title : number);
    }

    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(self, index, ignored);
    bool has_title = level != NULL && qp_level_attributes(level)->title != NULL;
    return g_strdup(has_title || self->level != NULL ? qp_level_title(level)
                                                     : campaign_entry_at(self, index)->id);
}

/* Computes the key on first use and caches it, since that takes a pass over the whole level. */
static const char *lone_level_key(const QpCollection *self)
{
    char **key = &((QpCollection *)self)->level_key;

    if (g_once_init_enter(key))
        g_once_init_leave(key, qp_level_play_digest(self->level));
    return *key;
}

char *qp_collection_key_of(const QpCollection *self, guint index)
{
    if (qp_collection_kind(self) == QP_COLLECTION_CAMPAIGN)
        return g_strdup(campaign_entry_at(self, index)->id);
    if (self->level != NULL)
        return g_strdup(lone_level_key(self));

    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    const GArray *rows = ((const QpPuzzle *)self->set->puzzles->pdata[index])->rows;
    for (guint i = 0; i < rows->len; i++) {
        const char *row = qp_lines_get(rows, i)->text;
        g_checksum_update(digest, (const guchar *)row, (gssize)strlen(row) + 1);
    }
    return g_strndup(g_checksum_get_string(digest), QP_DIGEST_LENGTH);
}

char *qp_collection_digest(const QpCollection *self)
{
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);

    for (guint i = 0; i < qp_collection_count(self); i++) {
        g_autofree char *key = qp_collection_key_of(self, i);
        g_checksum_update(digest, (const guchar *)key, -1);
    }
    return g_strndup(g_checksum_get_string(digest), QP_DIGEST_LENGTH);
}

const QpLevel *qp_collection_lone_level(const QpCollection *self)
{
    return self->level;
}

const QpPuzzleSet *qp_collection_puzzles(const QpCollection *self)
{
    return self->set;
}

const char *qp_collection_encoding_note(const QpCollection *self)
{
    return self->is_encoding_assumed ? qp_encoding_note() : NULL;
}

void qp_collection_print_note(const QpCollection *self)
{
    if (self != NULL && self->is_encoding_assumed)
        qp_encoding_print_note(self->path);
}

bool qp_file_has_boards(GBytes *bytes)
{
    return qp_sokoban_count_levels(bytes) > 0;
}
