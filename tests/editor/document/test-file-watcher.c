/* The file watcher reports each way in which another program can change a file. */
#include "document/document.h"
#include "document/file-watcher.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

/* A watcher of one file, and what the file held when it was last reported. */
typedef struct {
    QpFileWatcher *watcher;
    char *path;
    char *seen; /* "missing" if there was no file; NULL before the first report */
} Watch;

static void clear_watch(Watch *watch)
{
    qp_file_watcher_free(watch->watcher);
    g_free(watch->path);
    g_free(watch->seen);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Watch, clear_watch)

static void on_changed(gpointer data)
{
    Watch *watch = data;

    g_clear_pointer(&watch->seen, g_free);
    if (!g_file_get_contents(watch->path, &watch->seen, NULL, NULL))
        watch->seen = g_strdup("missing");
}

/* A change that is never reported leaves this waiting, and the suite then times out. */
static void await_report(Watch *watch, const char *contents)
{
    g_test_message("Waiting for %s to be reported as \"%s\"", watch->path, contents);
    while (g_strcmp0(watch->seen, contents) != 0)
        g_main_context_iteration(NULL, TRUE);
}

static void start_watch(Watch *watch, const char *name, const char *contents)
{
    *watch = (Watch){qp_file_watcher_new(on_changed, watch), scratch_path(name)};
    qp_file_watcher_set_paths(watch->watcher, (const char *[]){watch->path, NULL});
    await_report(watch, contents);
}

static void write_in_place(const char *name, const char *text)
{
    g_autofree char *path = scratch_path(name);
    FILE *file = fopen(path, "w");

    g_assert_nonnull(file);
    g_assert_cmpint(fputs(text, file), >=, 0);
    g_assert_no_errno(fclose(file));
}

static void move(const char *name, const char *new_name)
{
    g_autofree char *from = scratch_path(name);
    g_autofree char *to = scratch_path(new_name);
    g_assert_no_errno(g_rename(from, to));
}

static void remove_entry(const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_assert_no_errno(g_remove(path));
}

/* Replaces any link of that name in one step. */
static void point_link(const char *name, const char *target)
{
    g_autofree char *path = scratch_path("new-link");

    g_assert_no_errno(symlink(target, path));
    move("new-link", name);
}

static void test_a_file_is_written_replaced_deleted_and_made_again(void)
{
    g_auto(Watch) watch;

    put("a", "first");
    start_watch(&watch, "a", "first");
    write_in_place("a", "in place");
    await_report(&watch, "in place");
    put("b", "renamed over it");
    move("b", "a");
    await_report(&watch, "renamed over it");
    remove_entry("a");
    await_report(&watch, "missing");
    write_in_place("a", "made again");
    await_report(&watch, "made again");
}

static void test_a_folder_on_the_way_is_made_and_replaced(void)
{
    g_auto(Watch) watch;

    start_watch(&watch, "game/art/a", "missing");
    put("game/art/a", "first");
    await_report(&watch, "first");
    put("other/art/a", "second");
    move("game", "old");
    move("other", "game");
    await_report(&watch, "second");
    write_in_place("game/art/a", "third");
    await_report(&watch, "third");
}

static void test_symbolic_links_are_followed_and_may_be_redirected(void)
{
    g_auto(Watch) watch;

    put("v1/a", "first");
    put("v2/a", "second");
    put("game/b", "third");
    point_link("current", "v1");
    point_link("game/a", "../current/a");
    start_watch(&watch, "game/a", "first");
    put("v1/a", "edited");
    await_report(&watch, "edited");
    point_link("current", "v2");
    await_report(&watch, "second");
    point_link("game/a", "a");
    await_report(&watch, "missing");
    point_link("game/a", "b");
    await_report(&watch, "third");
}

static void test_a_write_through_another_hard_link_is_reported(void)
{
    g_autofree char *original = scratch_path("elsewhere/a");
    g_autofree char *other_name = scratch_path("a");
    g_auto(Watch) watch;

    put("elsewhere/a", "first");
    g_assert_no_errno(link(original, other_name));
    start_watch(&watch, "a", "first");
    write_in_place("elsewhere/a", "second");
    await_report(&watch, "second");
}

static void test_a_document_lists_its_file_its_libraries_and_their_art(void)
{
    g_autofree char *path = scratch_path("game/a.xml");
    g_autofree char *folder = scratch_path("game");
    g_autoptr(QpProblems) problems = qp_problems_new();

    put("game/a.xml", "<library format='1'><include href='lib/b.xml'/><include href='gone.xml'/>"
                      "<terrain id='own' art='own.png'/></library>");
    put("game/lib/b.xml",
        "<library format='1'><include href='c.xml'/><include href='broken.xml'/></library>");
    put("game/lib/broken.xml", "<library");
    put("game/lib/c.xml", "<library format='1'><terrain id='t' art='../t.png'/></library>");

    g_autoptr(QpDocument) document = qp_document_load(path, problems);
    qp_document_reread_libraries(document, NULL);
    g_auto(GStrv) files = qp_document_list_files(document);
    g_autofree char *joined = g_strjoinv(" ", files);
    g_autoptr(GString) names = g_string_new(joined);
    g_string_replace(names, folder, "", 0);
    g_assert_cmpstr(names->str, ==,
                    "/a.xml /lib/b.xml /lib/c.xml /lib/broken.xml /gone.xml /own.png /t.png");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_file_is_written_replaced_deleted_and_made_again);
    ADD_TEST(a_folder_on_the_way_is_made_and_replaced);
    ADD_TEST(symbolic_links_are_followed_and_may_be_redirected);
    ADD_TEST(a_write_through_another_hard_link_is_reported);
    ADD_TEST(a_document_lists_its_file_its_libraries_and_their_art);
    return g_test_run();
}
