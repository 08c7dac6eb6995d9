#include "document/tiled-import.h"

#include "base/file.h"
#include "base/i18n.h"
#include "document/template.h"
#include "formats/level-file.h"
#include "formats/tiled/tmx.h"
#include "model/dependencies.h"
#include "model/game-type.h"
#include "model/rewrite-references.h"
#include "rules/piece.h"

static bool define(QpLevel *level, const QpIndex *index, GHashTable *defined, QpRecord *record,
                   const char *id)
{
    bool is_new = id != NULL && qp_index_find(index, record->type, id) < 0 &&
                  g_hash_table_add(defined, g_strconcat(record->type->element, " ", id, NULL));

    qp_record_set_string(&((QpNamed *)record)->id, id);
    if (is_new)
        qp_level_append(level, qp_record_ref(record));
    qp_record_unref(record);
    return is_new;
}

typedef struct {
    const QpIndex *own, *starter;
    GHashTable *sides; /* a side's id in lower case → its first spelling */
} CaseMatcher;

/* Returns a reference in the case of its definition, so that "Guard" means the card "guard". */
static char *match_case(const QpRecord *record, const QpField *field, gconstpointer data)
{
    const CaseMatcher *matcher = data;
    const char *id = qp_record_string(record, field);
    if (field->refers_to == NULL || qp_index_find(matcher->own, field->refers_to, id) >= 0)
        return NULL;

    g_autofree char *lower = g_utf8_strdown(id, -1);
    if (qp_index_find(matcher->own, field->refers_to, lower) >= 0 ||
        qp_index_find(matcher->starter, field->refers_to, lower) >= 0)
        return g_steal_pointer(&lower);
    if (field->refers_to != &qp_side_type)
        return NULL;
    if (!g_hash_table_contains(matcher->sides, lower))
        g_hash_table_insert(matcher->sides, g_strdup(lower), g_strdup(id));
    return g_strdup(g_hash_table_lookup(matcher->sides, lower));
}

static QpRecord *match_piece_case(const QpRecord *piece, gpointer matcher)
{
    return qp_record_rewrite_strings(piece, match_case, matcher);
}

static QpLevel *load_starter(void)
{
    return qp_level_load_builtin("/org/qipan/starter.library.xml");
}

/* Copies the cards that the pieces name from the starter library, if the level lacks them. */
static void copy_starter_cards(QpLevel *level)
{
    g_autoptr(QpLevel) starter = load_starter();
    g_autoptr(QpIndex) index = qp_index_new(starter);
    g_autoptr(GPtrArray) dependencies = g_ptr_array_new();
    g_autoptr(QpIndex) own = qp_index_new(level);
    g_autoptr(GHashTable) sides = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    qp_level_map(level, QP_SECTION_PIECES, match_piece_case, &(CaseMatcher){own, index, sides});
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(level, QP_SECTION_PIECES, i));
        if (unit != NULL && qp_index_find(own, &qp_card_type, unit->card) < 0)
            qp_find_dependencies(index, &unit->placed.record, dependencies);
    }
    qp_add_missing_definitions(level, dependencies);
}

static void define_the_rest(QpLevel *level, QpProblems *problems)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(GHashTable) defined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpRecord *piece = qp_level_get(level, QP_SECTION_PIECES, i);
        QpSide *side = (QpSide *)qp_record_new(&qp_side_type);
        side->control =
            qp_level_count(level, QP_SECTION_SIDES) > 0 ? QP_CONTROL_COMPUTER : QP_CONTROL_HUMAN;
        define(level, index, defined, &side->named.record,
               qp_record_reference(piece, &qp_side_type));
        if (qp_as_unit(piece) != NULL &&
            define(level, index, defined, qp_record_new(&qp_card_type), qp_as_unit(piece)->card))
            qp_problems_add(problems, &qp_left_out_check, 0,
                            _("no card \"%s\" is known, so it is made with 1 HP and no attack"),
                            qp_as_unit(piece)->card);
    }
}

static void add_art(GHashTable *images, const char *destination, QpOutput *output)
{
    GHashTableIter iterator;
    gpointer href = NULL;
    gpointer bytes = NULL;

    g_hash_table_iter_init(&iterator, images);
    while (g_hash_table_iter_next(&iterator, &href, &bytes)) {
        g_autofree char *path = qp_file_resolve(destination, href);
        qp_output_add_side_file(output, path, bytes);
    }
}

QpLevel *qp_import_tiled_map(const char *path, const char *destination, const char *rules,
                             QpOutput *output, QpProblems *problems)
{
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    const char *home = destination != NULL ? destination : path;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_read(path, &error);
    g_autoptr(QpLevel) level =
        bytes != NULL
            ? qp_tmx_read(bytes, path, (QpTmxImportOptions){home, rules, images}, problems)
            : NULL;

    if (bytes == NULL)
        qp_problems_add_unreadable(problems, error);
    if (level == NULL)
        return NULL;
    if (destination != NULL)
        add_art(images, destination, output);

    /* No definitions are invented while a library is missing, since it may hold them. */
    const QpProblems *includes = qp_level_include_problems(level);
    if (includes == NULL || includes->errors == 0) {
        copy_starter_cards(level);
        define_the_rest(level, problems);
    }
    qp_level_link(level, home, NULL);
    return g_steal_pointer(&level);
}

void qp_import_add_default_sides(QpLevel *level)
{
    if (!qp_game_has(qp_game_type_of(level), QP_FEATURE_UNITS) ||
        qp_level_count(level, QP_SECTION_SIDES) > 0)
        return;

    const QpTemplate *first = qp_game_editing_of(level)->templates;
    g_autoptr(QpLevel) template = qp_template_new_level(first, "", first->grid);
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    for (guint i = 0; i < qp_level_count(template, QP_SECTION_SIDES); i++)
        qp_level_append(level, qp_record_detach(qp_level_get(template, QP_SECTION_SIDES, i)));
    for (guint i = 0; i < qp_level_count(template, QP_SECTION_DEFINITIONS); i++) {
        if (qp_as_terrain(qp_level_get(template, QP_SECTION_DEFINITIONS, i)) == NULL)
            g_ptr_array_add(cards, (gpointer)qp_level_get(template, QP_SECTION_DEFINITIONS, i));
    }
    qp_add_missing_definitions(level, cards);
}
