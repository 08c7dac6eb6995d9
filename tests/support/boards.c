#include "support/boards.h"

#include "analysis/validate.h"
#include "formats/collection.h"
#include "support/levels.h"

QpLevel *crates_level(const char *text)
{
    g_autoptr(QpCollection) collection = qp_collection_from_text(text);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_assert_nonnull(collection);

    QpLevel *level = qp_collection_open(collection, 0, problems);
    g_assert_nonnull(level);
    return level;
}

char *picture_xml(const char *attributes, const char *grid, const char *rows, const char *body)
{
    static const char letters[] = "BXO$@";
    static const char *const pieces[] = {"block", "disc side='x'", "disc side='o'", "crate",
                                         "pusher"};
    g_auto(GStrv) lines = g_strsplit(rows, " ", -1);
    g_autoptr(GString) placed = g_string_new(NULL);
    GString *xml = g_string_new(NULL);

    g_string_printf(
        xml,
        "<level format='1' %s><terrain id='floor'/><terrain id='wall' passable='false'/>\n"
        "<board grid='%s'><legend symbol='.' terrain='floor'/><legend symbol='#' terrain='wall'/>",
        attributes, grid);
    for (int y = 0; lines[y] != NULL; y++) {
        for (int x = 0; lines[y][x] != '\0'; x++) {
            const char *letter = strchr(letters, lines[y][x]);
            if (letter != NULL)
                g_string_append_printf(placed, "<%s at='%d,%d'/>", pieces[letter - letters], x, y);
        }
        g_string_append_printf(xml, "<row>%s</row>", g_strdelimit(lines[y], letters, '.'));
    }
    g_string_append_printf(xml, "</board>\n%s\n%s</level>", placed->str, body);
    return g_string_free(xml, FALSE);
}

QpLevel *picture_level(const char *attributes, const char *grid, const char *rows, const char *body)
{
    g_autofree char *xml = picture_xml(attributes, grid, rows, body);
    return level_from_xml(xml);
}

QpLevel *classic_reversi(const char *squares)
{
    g_autoptr(GString) rows = g_string_new(NULL);

    squares = squares != NULL ? squares
                              : "---------------------------OX------XO---------------------------";
    for (gsize y = 0; y < 8; y++)
        g_string_append_printf(rows, "%s%.8s", y > 0 ? " " : "", squares + 8 * y);
    return picture_level("rules='reversi'", "square", g_strdelimit(rows->str, "-", '.'),
                         PLAIN_SIDES);
}

guint64 count_leaves(const QpState *state, int depth)
{
    g_autoptr(GArray) actions = qp_state_legal_actions(state);
    guint64 count = 0;

    if (depth == 1 || actions->len == 0)
        return MAX(actions->len, 1);
    for (guint i = 0; i < actions->len; i++) {
        g_autoptr(QpState) next = qp_state_copy(state);
        g_assert_true(qp_state_apply(next, g_array_index(actions, QpAction, i), NULL, NULL));
        count += count_leaves(next, depth - 1);
    }
    return count;
}

QpLevel *sample_level(const char *name)
{
    g_autofree char *relative = g_strdup_printf("data/samples/%s.level.xml", name);
    g_autofree char *path = project_path(relative);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLevel *level = qp_level_load(path, problems);

    g_assert_nonnull(level);
    return level;
}

static const char blocks_body[] = "<shape id='dot' cells='0,0'/><shape id='bar' cells='-1,0 "
                                  "0,0'/><shape id='hook' cells='1,1 1,2 2,1'/>"
                                  "<deck id='d' order='{}'><entry ref='dot' count='9'/><entry "
                                  "ref='bar' count='9'/><entry ref='hook' count='9'/></deck>"
                                  "<side id='x' deck='d'/>";
static const char duel_body[] =
    "<skill id='burn' on='turn-end' area='1' affects='enemies'><chance percent='50'/><damage "
    "amount='1'/></skill>"
    "<skill id='spite' on='flipped'><convert target='other'/><draw/></skill>"
    "<skill id='bless' on='combo'><heal amount='3'/><grant skill='burn' turns='2'/></skill>"
    "<skill id='charm' area='1'><convert/></skill><card id='charm' casts='charm'/>"
    "<card id='imp' attack='2'><knows skill='spite'/></card><card id='monk' attack='3' "
    "combo='4'><knows skill='bless'/></card>"
    "<deck id='d' order='{}'><entry ref='imp' count='4'/><entry ref='monk' count='6'/><entry "
    "ref='charm'/></deck>"
    "<side id='x' hp='60' deck='d'/><side id='o' hp='60' deck='d' hand='2'/>";

static QpLevel *try_random_level(const char *rules, GRand *random, QpGridKind kind)
{
    static const char *const orders[] = {"listed", "shuffled", "random"};
    bool is_crates = g_str_equal(rules, "crates");
    bool is_blocks = g_str_equal(rules, "blocks");
    const char *letters = is_crates ? "........$#_" : (is_blocks ? ".......BB#_" : ".....XXOO#_");
    int width = g_rand_int_range(random, 2, 9);
    int height = g_rand_int_range(random, 2, 9);
    g_autofree char *attributes = g_strdup_printf("rules='%s' flip-bonus='50'", rules);
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) body = g_string_new(
        is_blocks ? blocks_body
                  : (is_crates ? "" : (g_rand_boolean(random) ? duel_body : PLAIN_SIDES)));
    int owed_goals = 0;

    g_string_replace(body, "{}", orders[g_rand_int_range(random, 0, 3)], 1);
    if (is_blocks && g_rand_boolean(random))
        g_string_append(body, "<objective type='lines' amount='3'/>");
    for (int i = 0; i < width * height; i++) {
        const char *letter =
            is_crates && i == width ? "@" : &letters[g_rand_int_range(random, 0, 11)];
        g_string_append_printf(rows, "%s%c", i > 0 && i % width == 0 ? " " : "", *letter);
        owed_goals += *letter == '$';
        if (*letter == '.' && owed_goals > 0) {
            g_string_append_printf(body, "<goal at='%d,%d'/>", i % width, i / width);
            owed_goals--;
        }
    }
    return picture_level(attributes, kind == QP_GRID_HEX ? "hex" : "square", rows->str, body->str);
}

QpLevel *random_level_of(const char *rules, GRand *random, QpGridKind kind)
{
    for (;;) {
        g_autoptr(QpLevel) level = try_random_level(rules, random, kind);
        g_autoptr(QpProblems) problems = qp_problems_new();
        qp_validate_level(level, (QpValidateOptions){0}, problems);
        if (problems->errors == 0)
            return g_steal_pointer(&level);
    }
}

void assert_picture(const QpState *state, const char *expected)
{
    QpGrid grid = state->setup->grid;
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        int piece = qp_state_piece_at(state, qp_grid_cell(grid, i));
        gunichar symbol = qp_board_get(qp_level_board(state->setup->level), qp_grid_cell(grid, i));
        if (piece >= 0)
            symbol = (gunichar)(state->pieces[piece].side >= 0 ? "XO"[state->pieces[piece].side]
                                                               : state->pieces[piece].type->symbol);
        g_string_append_unichar(g_string_append(text, i > 0 && i % grid.width == 0 ? " " : ""),
                                symbol);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

void assert_checks(QpLevel *level, const char *checks, const char *cause)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GString) names = g_string_new(NULL);

    qp_validate_level(level, (QpValidateOptions){0}, problems);
    qp_level_free(level);
    for (guint i = 0; i < problems->listed->len; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? " " : "",
                               qp_problems_get(problems, i)->check->name);
    g_autofree char *text = qp_problems_to_text(problems, "level", G_MAXUINT);
    assert_contains(text, cause);
    g_assert_cmpstr(names->str, ==, checks);
}

void assert_warnings(QpLevel *level, gint64 nodes, const char *checks, const char *cause)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GString) names = g_string_new(NULL);

    qp_validate_level(level, (QpValidateOptions){true, true, .nodes_to_solve = nodes}, problems);
    qp_level_free(level);
    for (guint i = 0; i < problems->listed->len; i++) {
        const QpCheck *check = qp_problems_get(problems, i)->check;
        if (check != &qp_unused_definition_check && check != &qp_no_solution_check)
            g_string_append_printf(names, "%s%s", names->len > 0 ? " " : "", check->name);
    }

    g_autofree char *text = qp_problems_to_text(problems, "file", G_MAXUINT);
    g_assert_cmpstr(names->str, ==, checks);
    assert_contains(text, cause);
}

QpLevel *hopeless_crates_level(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *wall = g_strnfill(102, '#');

    g_string_append_printf(text, "%s\n#@%99s#\n", wall, "");
    for (int row = 0; row < 100; row++)
        g_string_append_printf(text, "#%-100s#\n", row % 4 == 1 ? "   $." : "");
    g_string_append_printf(text, "# %s\n#  $ $ ..#\n##########", wall + 2);
    return crates_level(text->str);
}
