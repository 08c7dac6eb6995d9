/*
 * The child is this same program, started again with CHILD_VARIABLE set. It answers requests on a
 * socket until the socket closes or a timer ends it, and is started anew when it is next needed.
 */
#include "platform/image-process.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define CHILD_VARIABLE "QIPAN_IMAGE_DECODER"

/* AddressSanitizer reserves terabytes, and so cannot run under a limit on memory. */
#if defined(__has_feature)
#define IS_SANITIZED __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define IS_SANITIZED 1
#else
#define IS_SANITIZED 0
#endif

enum {
    MAX_MEMORY_MIB = 2048,

    /* Some loaders work in yet another process, so there is a generous limit on real time too. */
    REAL_TIME_FACTOR = 30,
};

/* A request is followed by the bytes of the file. */
typedef struct {
    gint64 size, side;
    GTimeSpan limit;
} Request;

/* A reply is followed by the RGBA pixels, if its status is QP_IMAGE_OK. */
typedef struct {
    QpImageStatus status;
    int width, height;
    GTimeSpan processor_time;
} Reply;

static bool send_all(int channel, const void *data, gsize size)
{
    for (gsize done = 0; done < size;) {
        gssize count = send(channel, (const char *)data + done, size - done, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        done += (gsize)MAX(count, 0);
    }
    return true;
}

static bool receive_all(int channel, void *data, gsize size)
{
    for (gsize done = 0; done < size;) {
        gssize count = recv(channel, (char *)data + done, size - done, 0);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        done += (gsize)MAX(count, 0);
    }
    return true;
}

static GBytes *receive_bytes(int channel, gint64 size)
{
    g_autofree void *data = g_malloc((gsize)size);
    return receive_all(channel, data, (gsize)size)
               ? g_bytes_new_take(g_steal_pointer(&data), (gsize)size)
               : NULL;
}

/* Both timers end the process when they run out. A `limit` of 0 stops them. */
static void set_timers(GTimeSpan limit)
{
    struct itimerval timer = {.it_value = {limit / G_USEC_PER_SEC, limit % G_USEC_PER_SEC}};

    setitimer(ITIMER_PROF, &timer, NULL);
    alarm((unsigned)(limit * REAL_TIME_FACTOR / G_USEC_PER_SEC));
}

static GTimeSpan processor_time(void)
{
    struct timespec time;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

/*
 * Loads the fonts before the timer starts. That can take seconds on a new system, and should not
 * count against the first SVG.
 */
static void load_fonts_if_needed(GBytes *bytes)
{
    static const char sample[] = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>"
                                 "<text y='9'>a</text></svg>";
    static bool are_loaded;
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    if (are_loaded || size == 0 || g_strstr_len(data, (gssize)size, "<text") == NULL)
        return;

    g_autoptr(GBytes) svg = g_bytes_new_static(sample, sizeof sample - 1);
    g_autoptr(GdkPixbuf) image = NULL;
    qp_image_decode(svg, 0, &image);
    are_loaded = true;
}

static bool answer_request(int channel)
{
    Request request;
    g_autoptr(GBytes) bytes = receive_all(channel, &request, sizeof request)
                                  ? receive_bytes(channel, request.size)
                                  : NULL;
    if (bytes == NULL)
        return false;

    load_fonts_if_needed(bytes);
    g_autoptr(GdkPixbuf) image = NULL;
    GTimeSpan start = processor_time();
    set_timers(request.limit);
    Reply reply = {qp_image_decode(bytes, (int)request.side, &image)};
    set_timers(0);
    reply.processor_time = processor_time() - start;
    if (image == NULL)
        return send_all(channel, &reply, sizeof reply);

    reply.width = gdk_pixbuf_get_width(image);
    reply.height = gdk_pixbuf_get_height(image);
    return send_all(channel, &reply, sizeof reply) &&
           send_all(channel, gdk_pixbuf_read_pixels(image), gdk_pixbuf_get_byte_length(image));
}

/* Runs before main(), so that any program that reads images can be its own child. */
__attribute__((constructor)) static void run_if_child(void)
{
    if (getenv(CHILD_VARIABLE) == NULL)
        return;

    rlim_t memory = (rlim_t)MAX_MEMORY_MIB << 20;
    sigset_t none;

    if (!IS_SANITIZED)
        setrlimit(RLIMIT_DATA, &(struct rlimit){memory, memory});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGPROF, SIG_DFL);
    signal(SIGALRM, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    while (answer_request(STDIN_FILENO))
        continue;
    _exit(EXIT_SUCCESS);
}

static struct {
    GMutex lock;
    GPid pid; /* 0 while there is no child */
    int channel;
} child;

static bool start_child(void)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;

    /* librsvg gets one thread, so that the time charged does not depend on the number of cores. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), CHILD_VARIABLE, "1", TRUE);
    environment = g_environ_setenv(environment, "RAYON_NUM_THREADS", "1", TRUE);
    environment = g_environ_unsetenv(environment, "G_DEBUG");

    const char *arguments[] = {"/proc/self/exe", "qipan-image-decoder", NULL};
    bool is_started =
        g_spawn_async_with_fds(NULL, (char **)arguments, environment,
                               G_SPAWN_FILE_AND_ARGV_ZERO | G_SPAWN_DO_NOT_REAP_CHILD |
                                   G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                               NULL, NULL, &child.pid, ends[1], -1, -1, NULL);
    close(ends[1]);
    child.channel = ends[0];
    if (!is_started)
        close(ends[0]);
    return is_started;
}

/* Returns the signal that ended the child, or 0. */
static int stop_child(void)
{
    int status = 0;

    close(child.channel);
    while (waitpid(child.pid, &status, 0) < 0 && errno == EINTR)
        continue;
    child.pid = 0;
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

/* A child that is still decoding for another thread ends by itself. */
__attribute__((destructor)) static void stop_idle_child(void)
{
    if (!g_mutex_trylock(&child.lock))
        return;
    if (child.pid != 0)
        stop_child();
    g_mutex_unlock(&child.lock);
}

static bool send_request(GBytes *bytes, int side, GTimeSpan limit)
{
    Request request = {(gint64)g_bytes_get_size(bytes), side, limit};

    if (child.pid == 0 && !start_child())
        return false;
    if (send_all(child.channel, &request, sizeof request) &&
        send_all(child.channel, g_bytes_get_data(bytes, NULL), (gsize)request.size))
        return true;
    stop_child();
    return false;
}

QpImageResult qp_image_process_decode(GBytes *bytes, int side, GTimeSpan limit)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&child.lock);
    bool was_running = child.pid != 0;
    Reply reply;

    /* Try twice, since an idle child may have been killed from outside. */
    if (!send_request(bytes, side, limit) && !(was_running && send_request(bytes, side, limit)))
        return (QpImageResult){QP_IMAGE_NO_PROCESS};

    bool has_reply = receive_all(child.channel, &reply, sizeof reply);
    if (has_reply && reply.status != QP_IMAGE_OK)
        return (QpImageResult){reply.status, NULL, reply.processor_time};

    g_autoptr(QpRgbaImage) image = has_reply ? qp_rgba_image_new(reply.width, reply.height) : NULL;
    if (image == NULL || !receive_all(child.channel, image->pixels, qp_rgba_image_size(image))) {
        int cause = stop_child();
        bool is_too_slow = cause == SIGPROF || cause == SIGALRM;
        return (QpImageResult){is_too_slow ? QP_IMAGE_TOO_SLOW : QP_IMAGE_DAMAGED, NULL, limit};
    }
    return (QpImageResult){QP_IMAGE_OK, g_steal_pointer(&image), reply.processor_time};
}
