/* Copying and pasting a whole board as Sokoban text. */
#include "document/sokoban-clipboard.h"
#include "support/boards.h"
#include "support/suite.h"

static void test_paste_and_copy_keep_rows_notes_and_saved_games(void)
{
    static const char text[] = " * * *\n#######\n#@ $ .#\n#######\nTitle: Crown\n; A note\n\n"
                               "Best solution\nrRR\n; By Ann\n\nBackwards\n[rr]L\n";
    g_autoptr(QpLevel) level = crates_level("#####\n#@$.#\n#####\n\nOld attempt\n[]\n");
    g_autoptr(QpLevel) pasted = qp_sokoban_clipboard_to_level(text, NULL);

    qp_sokoban_clipboard_paste(level, pasted);
    g_autofree char *copied = qp_sokoban_clipboard_from_level(level, NULL);
    g_assert_cmpstr(copied, ==, text);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(paste_and_copy_keep_rows_notes_and_saved_games);
    return g_test_run();
}
