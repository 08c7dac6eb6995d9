#include "formats/campaign-file.h"

#include "base/i18n.h"
#include "formats/level-file.h"
#include "formats/record-reader.h"
#include "formats/record-writer.h"

static const QpRecordType *choose_root(const QpXmlTag *root, QpProblems *problems)
{
    return qp_root_has_known_format(root, problems) ? &qp_game_type : NULL;
}

QpGame *qp_game_read(GBytes *bytes, QpProblems *problems)
{
    guint earlier_errors = problems->errors;
    g_autoptr(QpRecord) root = qp_records_read(bytes, choose_root, problems);

    if (root != NULL && problems->errors == earlier_errors && qp_record_n_children(root) == 0)
        qp_problems_add(problems, QP_CHECK_BAD_STRUCTURE, root->line, _("the game has no <level>"));
    return problems->errors == earlier_errors ? (QpGame *)g_steal_pointer(&root) : NULL;
}

QpLevel *qp_level_or_game_read(GBytes *bytes, QpProblems *problems)
{
    g_autofree char *root = qp_xml_root_name(bytes);
    if (g_strcmp0(root, qp_game_type.element) != 0)
        return qp_level_read(bytes, problems);

    QpGame *game = qp_game_read(bytes, problems);
    return game != NULL ? qp_level_new_boardless(game) : NULL;
}

void qp_game_check(const QpGame *game, QpProblems *problems)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < qp_record_n_children(&game->record); i++) {
        QpChapter *chapter = game->record.children->pdata[i];
        const QpRecord *first = g_hash_table_lookup(seen, chapter->id);
        if (first != NULL)
            qp_problems_add_for(problems, QP_CHECK_DUPLICATE_ID, &chapter->record,
                                _("the %s \"%s\" is already defined on line %d"),
                                first->type->element, chapter->id, first->line);
        else
            g_hash_table_insert(seen, chapter->id, chapter);
    }
}

GBytes *qp_game_write(const QpGame *game)
{
    GString *out = g_string_new(QP_XML_DECLARATION);
    qp_record_write(out, &game->record, NULL, 0);
    return g_string_free_to_bytes(out);
}

QpChapter *qp_game_insert(QpGame *game, guint position, const char *id, const char *href)
{
    QpChapter *chapter = (QpChapter *)qp_record_new(&qp_chapter_type);

    qp_record_set_string(&chapter->id, id);
    qp_record_set_string(&chapter->href, href);
    if (game->record.children == NULL)
        game->record.children = qp_record_array_new();
    g_ptr_array_insert(game->record.children, (int)position, chapter);
    return chapter;
}
