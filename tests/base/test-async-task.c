/* Async tasks: delivery, cancellation and replacement, on held jobs and on real threads. */
#include "base/async-task.h"
#include "support/suite.h"
#include "support/test-platform.h"

typedef struct {
    QpAsyncTask *running;
    GString *log;
    GThread *worker;
} Owner;

typedef struct {
    Owner *owner;
    char name;
} Work;

static void work(gpointer data, const QpCancelFlag *cancel)
{
    const Work *self = data;

    self->owner->worker = g_thread_self();
    g_string_append_printf(self->owner->log, "%s-%c ",
                           qp_cancel_flag_is_set(cancel) ? "stop" : "work", self->name);
}

static void finish(gpointer owner, gpointer data)
{
    g_assert_null(((Owner *)owner)->running);
    g_string_append_printf(((Owner *)owner)->log, "finish-%c ", ((Work *)data)->name);
}

static void free_work(gpointer data)
{
    g_autofree Work *self = data;
    g_string_append_printf(self->owner->log, "free-%c ", self->name);
}

static void start(Owner *owner, char name)
{
    static const QpAsyncTaskFuncs funcs = {work, finish, free_work};
    qp_async_task_start(&owner->running, &funcs, owner,
                        g_memdup2(&(Work){owner, name}, sizeof(Work)));
}

static void test_a_cancelled_task_is_freed_but_not_finished(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    Owner owner = {.log = log};

    hold_jobs();
    start(&owner, 'a');
    g_assert_nonnull(owner.running);
    qp_async_task_cancel(&owner.running);
    g_assert_null(owner.running);
    g_assert_cmpuint(run_all_jobs(), ==, 1);
    g_assert_cmpstr(log->str, ==, "stop-a free-a ");
}

static void test_a_new_task_cancels_the_one_before(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    Owner owner = {.log = log};

    hold_jobs();
    start(&owner, 'a');
    start(&owner, 'b');
    g_assert_cmpuint(count_held_jobs(), ==, 2);
    g_assert_true(run_next_job());
    g_assert_nonnull(owner.running);
    g_assert_true(run_next_job());
    g_assert_cmpstr(log->str, ==, "stop-a free-a work-b finish-b free-b ");
}

static void test_the_native_platform_works_on_another_thread(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    Owner owner = {.log = log};

    start(&owner, 'a');
    while (owner.running != NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpstr(log->str, ==, "work-a finish-a free-a ");
    g_assert_true(owner.worker != g_thread_self());
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_cancelled_task_is_freed_but_not_finished);
    ADD_TEST(a_new_task_cancels_the_one_before);
    ADD_TEST(the_native_platform_works_on_another_thread);
    return g_test_run();
}
