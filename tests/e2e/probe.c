/*
 * Linked beside the programs' own objects for the window tests. It answers the driver's questions
 * about what is shown, and sends no input: that comes from the X server.
 *
 * A request is a line on standard input: a condition, a question and a text, with tabs between
 * them. The probe holds it until the answer meets the condition, and looks again each time that
 * the program has done something.
 *
 *   is, contains, is-not  compare the answer with the text
 *   settles               the answer is not empty, and stays the same through a whole frame
 *   never                 waits for the program to end
 *
 * The reply is a line with "=" and the answer. Lines before it start with "?", and say how things
 * stand meanwhile.
 *
 * Beside the questions of probe-questions.h, "frames" counts the boards that have been drawn, and
 * "clicks" the presses of the primary button.
 */
#include "e2e/probe-questions.h"

#include <glib-unix.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static guint frames;
static guint clicks;

static struct {
    GStrv fields; /* the condition, the question and the text; NULL while there is no request */
    char *status; /* the last line that started with "?" */

    /* For "settles": an answer, and the frame after which it was first seen. */
    char *candidate;
    GdkFrameClock *clock;
    gint64 frame;
} request;

static bool needs_check;

static char *answer_for(const char *question)
{
    if (g_str_equal(question, "frames"))
        return frames > 0 ? g_strdup_printf("%u", frames) : g_strdup("");
    if (g_str_equal(question, "clicks"))
        return g_strdup_printf("%u", clicks);
    return probe_answer(question);
}

static bool has_settled(const char *answer)
{
    GtkWindow *window = probe_active_window();
    GdkFrameClock *clock = window != NULL ? gtk_widget_get_frame_clock(GTK_WIDGET(window)) : NULL;
    bool is_same = clock == request.clock && g_strcmp0(answer, request.candidate) == 0;

    if (is_same && clock != NULL && *answer != '\0')
        return gdk_frame_clock_get_frame_counter(clock) > request.frame;

    g_free(request.candidate);
    request.candidate = g_strdup(answer);
    g_set_object(&request.clock, clock);
    if (clock != NULL && *answer != '\0') {
        request.frame = gdk_frame_clock_get_frame_counter(clock);
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
    }
    return false;
}

static bool meets(const char *answer, const char *condition, const char *text)
{
    if (g_str_equal(condition, "is"))
        return g_str_equal(answer, text);
    if (g_str_equal(condition, "contains"))
        return strstr(answer, text) != NULL;
    if (g_str_equal(condition, "is-not"))
        return !g_str_equal(answer, text);
    return g_str_equal(condition, "settles") && has_settled(answer);
}

static void reply(char kind, const char *text)
{
    printf("%c%s\n", kind, text);
    fflush(stdout);
}

static void report_status(const char *answer)
{
    g_autofree char *text = probe_answer("text");
    char *status = g_strdup_printf("but it is \"%.500s\" in \"%s\"", answer, text);

    if (g_strcmp0(status, request.status) != 0)
        reply('?', status);
    g_free(request.status);
    request.status = status;
}

static void check_request(void)
{
    g_autofree char *answer = answer_for(request.fields[1]);

    if (!meets(answer, request.fields[0], request.fields[2])) {
        report_status(answer);
        return;
    }
    reply('=', answer);
    g_clear_pointer(&request.fields, g_strfreev);
    g_clear_pointer(&request.status, g_free);
    g_clear_pointer(&request.candidate, g_free);
    g_clear_object(&request.clock);
}

static gboolean on_check_due(GSource *source, GSourceFunc callback, gpointer data)
{
    needs_check = false;
    if (request.fields != NULL)
        check_request();
    return G_SOURCE_CONTINUE;
}

/*
 * While a key holds the camera in motion, slow frames follow each other without a pause. So the
 * requests that can be made at such a time are also checked after each frame.
 */
static gboolean on_painted(GSignalInvocationHint *hint, guint count, const GValue *values,
                           gpointer data)
{
    if (request.fields != NULL &&
        (g_str_equal(request.fields[0], "is-not") || g_str_equal(request.fields[1], "clicks")))
        check_request();
    return TRUE;
}

static gboolean is_check_due(GSource *source, int *timeout)
{
    *timeout = -1;
    return request.fields != NULL && needs_check;
}

/* Every turn of the main loop polls, and whatever it then dispatches may change an answer. */
static int poll_and_note(GPollFD *descriptors, guint count, int timeout)
{
    needs_check = true;
    return g_poll(descriptors, count, timeout);
}

static gboolean on_request(int descriptor, GIOCondition condition, gpointer input)
{
    g_autofree char *line = NULL;
    gsize end = 0;

    /* The test has gone, and its windows must not outlive it. */
    if (g_io_channel_read_line(input, &line, NULL, &end, NULL) != G_IO_STATUS_NORMAL)
        _Exit(1);
    line[end] = '\0';
    request.fields = g_strsplit(line, "\t", 3);

    /* Fetch the events that the X server already has, so that they are handled first. */
    if (gdk_display_get_default() != NULL)
        gdk_display_sync(gdk_display_get_default());
    return G_SOURCE_CONTINUE;
}

static gboolean count_frame(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer data)
{
    frames++;
    return TRUE;
}

static gboolean count_click(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer data)
{
    GdkEvent *event = g_value_peek_pointer(&values[1]);
    clicks += gdk_event_get_event_type(event) == GDK_BUTTON_PRESS &&
              gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY;
    return TRUE;
}

static void hook(GType type, const char *signal, GSignalEmissionHook handler)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, handler, NULL, NULL);
}

static gboolean start(gpointer data)
{
    static GSourceFuncs functions = {.prepare = is_check_due, .dispatch = on_check_due};
    g_autoptr(GSource) checker = g_source_new(&functions, sizeof *checker);

    hook(GTK_TYPE_GL_AREA, "render", count_frame);
    hook(GDK_TYPE_SURFACE, "event", count_click);
    hook(GDK_TYPE_FRAME_CLOCK, "after-paint", on_painted);

    /* The lowest priority, so that an answer comes after the events and the frame before it. */
    g_source_set_priority(checker, G_MAXINT - 1);
    g_source_attach(checker, NULL);
    g_main_context_set_poll_func(NULL, poll_and_note);
    g_unix_fd_add(0, G_IO_IN | G_IO_HUP, on_request, g_io_channel_unix_new(0));
    return G_SOURCE_REMOVE;
}

__attribute__((constructor)) static void install(void)
{
    g_idle_add_full(G_PRIORITY_HIGH, start, NULL, NULL);
}
