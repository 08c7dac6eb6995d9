#include "document/import.h"

#include "base/file.h"
#include "base/i18n.h"
#include "formats/level-file.h"
#include "formats/tiled/tmx.h"
#include "model/needs.h"
#include "rules/piece.h"

#include <errno.h>

static void define(QpLevel *level, const QpIndex *index, GHashTable *defined, QpRecord *record,
                   const char *id)
{
    bool is_new = id != NULL && qp_index_find(index, record->type, id) < 0 &&
                  g_hash_table_add(defined, g_strconcat(record->type->element, " ", id, NULL));

    qp_record_set_string(&((QpNamed *)record)->id, id);
    if (is_new)
        qp_level_append(level, qp_record_ref(record));
    qp_record_unref(record);
}

/* A card that the starter library has is copied from there. */
static void borrow_cards(QpLevel *level)
{
    g_autoptr(QpLevel) starter = qp_level_load_builtin("/org/qipan/starter.library.xml");
    g_autoptr(QpIndex) index = qp_index_new(starter);
    g_autoptr(GPtrArray) needs = g_ptr_array_new();
    g_autoptr(QpIndex) own = qp_index_new(level);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(level, QP_SECTION_PIECES, i));
        if (unit != NULL && qp_index_find(own, &qp_card_type, unit->card) < 0)
            qp_find_needs(index, &unit->placed.record, needs);
    }
    qp_add_missing(level, needs);
}

static void define_the_rest(QpLevel *level)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(GHashTable) defined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpRecord *piece = qp_level_get(level, QP_SECTION_PIECES, i);
        QpSide *side = (QpSide *)qp_record_new(&qp_side_type);
        side->control =
            qp_level_count(level, QP_SECTION_SIDES) > 0 ? QP_CONTROL_COMPUTER : QP_CONTROL_HUMAN;
        define(level, index, defined, &side->named.record, qp_piece_side_id(piece));
        if (qp_as_unit(piece) != NULL)
            define(level, index, defined, qp_record_new(&qp_card_type), qp_as_unit(piece)->card);
    }
}

static bool write_art(GHashTable *images, const char *destination, QpProblems *problems)
{
    GHashTableIter iterator;
    gpointer href = NULL;
    gpointer bytes = NULL;

    g_hash_table_iter_init(&iterator, images);
    while (g_hash_table_iter_next(&iterator, &href, &bytes)) {
        g_autofree char *path = qp_file_beside(destination, href);
        g_autofree char *folder = g_path_get_dirname(path);
        g_autoptr(GError) error = NULL;
        if (g_mkdir_with_parents(folder, 0777) == 0 &&
            (g_file_test(path, G_FILE_TEST_EXISTS) || qp_file_replace(path, bytes, &error)))
            continue;
        qp_problems_add(problems, QP_CHECK_UNREADABLE, 0, _("cannot write its art to %s: %s"),
                        folder, error != NULL ? error->message : g_strerror(errno));
        return false;
    }
    return true;
}

QpLevel *qp_import_map(const char *path, const char *destination, const char *rules,
                       QpProblems *problems)
{
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    const char *home = destination != NULL ? destination : path;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_read(path, &error);
    g_autoptr(QpLevel) level =
        bytes != NULL ? qp_tmx_read(bytes, path, (QpTmxOrder){home, rules, images}, problems)
                      : NULL;

    if (bytes == NULL)
        qp_problems_add_unreadable(problems, error);
    if (level == NULL || (destination != NULL && !write_art(images, destination, problems)))
        return NULL;

    /* What a missing library may define is not made up. */
    const QpProblems *includes = qp_level_include_problems(level);
    if (includes == NULL || includes->errors == 0) {
        borrow_cards(level);
        define_the_rest(level);
    }
    qp_level_link(level, home, NULL);
    return g_steal_pointer(&level);
}
