#include "support/heights.h"

#include <string.h>

QpLevel *with_heights(QpLevel *level, const char *rows)
{
    QpGrid grid = qp_level_grid(level);

    g_assert_cmpuint(strlen(rows) + 1, ==, qp_grid_area(grid) + grid.height);
    for (int i = 0; i < qp_grid_area(grid); i++)
        qp_level_set_height(level, qp_grid_cell(grid, i), rows[i + i / grid.width] - '0');
    return level;
}

QpLevel *with_random_heights(QpLevel *level, GRand *random, int rarity)
{
    QpGrid grid = qp_level_grid(level);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        bool is_raised = g_rand_int_range(random, 0, rarity) == 0;
        qp_level_set_height(level, qp_grid_cell(grid, i),
                            is_raised ? g_rand_int_range(random, 1, 5) : 0);
    }
    return level;
}

static QpRecord *with_random_jump(const QpRecord *record, gpointer random)
{
    if (qp_as_card(record) == NULL)
        return qp_record_ref(record);

    QpCard *card = (QpCard *)qp_record_copy(record);
    card->jump = g_rand_int_range(random, 0, 4);
    return &card->named.record;
}

QpLevel *with_random_jumps(QpLevel *level, GRand *random)
{
    qp_level_map(level, QP_SECTION_DEFINITIONS, with_random_jump, random);
    return level;
}

void assert_heights(const QpLevel *level, const char *rows)
{
    QpGrid grid = qp_level_grid(level);
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < qp_grid_area(grid); i++)
        g_string_append_printf(text, "%s%d", i > 0 && i % grid.width == 0 ? " " : "",
                               qp_board_height(qp_level_board(level), qp_grid_cell(grid, i)));
    g_assert_cmpstr(text->str, ==, rows);
}
