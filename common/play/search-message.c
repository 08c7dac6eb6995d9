#include "play/search-message.h"

#include "formats/level-file.h"
#include "model/rewrite-references.h"

#include <string.h>

/* A request is this header, the state, and the level as XML. */
typedef struct {
    QpSearchKind kind;
    QpStrength strength;
    guint32 state_size;
} RequestHeader;

/* A reply is this header, and then each action followed by its waypoints as a C string. */
typedef struct {
    QpVerdict verdict;
    guint32 n_actions;
} ReplyHeader;

/* A level in both of its forms. The members are NULL until it is first used. */
typedef struct {
    QpSetup *setup;
    GBytes *xml;
} CachedLevel;

/* The part of a message that has not been read yet. */
typedef struct {
    const char *next;
    gsize n_left;
} Reader;

static Reader start_reading(GBytes *message)
{
    return (Reader){g_bytes_get_data(message, NULL), g_bytes_get_size(message)};
}

/* Copies the next `size` bytes. Returns false if there are not so many. */
static bool read_bytes(Reader *self, gpointer out, gsize size)
{
    if (size > self->n_left)
        return false;
    memcpy(out, self->next, size);
    *self = (Reader){self->next + size, self->n_left - size};
    return true;
}

static bool read_waypoints(Reader *self, QpWaypoints *waypoints)
{
    const char *end = memchr(self->next, '\0', self->n_left);
    if (end == NULL)
        return false;

    const char *text = self->next;
    g_autoptr(GArray) cells = qp_waypoints_scan(&text);
    *waypoints = qp_waypoints_from_cells(cells);
    *self = (Reader){end + 1, self->n_left - (gsize)(end + 1 - self->next)};
    return true;
}

/* Takes ownership of the setup, which may be NULL, and of the XML. */
static void replace_cached(CachedLevel *cache, QpSetup *setup, GBytes *xml)
{
    g_clear_pointer(&cache->setup, qp_setup_unref);
    g_clear_pointer(&cache->xml, g_bytes_unref);
    *cache = (CachedLevel){setup, xml};
}

/* Writes a level with its libraries' definitions ahead of its own, as its index numbers them. */
static GBytes *write_with_libraries(const QpLevel *level)
{
    g_autoptr(QpLevel) whole = qp_level_copy(level);

    qp_level_empty(whole, QP_SECTION_INCLUDES);
    qp_level_empty(whole, QP_SECTION_DEFINITIONS);
    qp_level_empty(whole, QP_SECTION_SOLUTIONS);
    for (QpSection section = QP_SECTION_INCLUDED; section <= QP_SECTION_DEFINITIONS; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++)
            qp_level_append(whole, qp_record_detach(qp_level_get(level, section, i)));
    }
    return qp_level_write(whole);
}

GBytes *qp_search_write_request(const QpSearch *search)
{
    static CachedLevel sent;
    const QpState *state = search->found->state;
    RequestHeader header = {search->kind, search->strength, state->size};
    GString *out = g_string_new(NULL);

    if (sent.setup != state->setup)
        replace_cached(&sent, qp_setup_ref(state->setup),
                       write_with_libraries(state->setup->level));
    g_string_append_len(out, (const char *)&header, sizeof header);
    g_string_append_len(out, (const char *)state, (gssize)state->size);
    g_string_append_len(out, g_bytes_get_data(sent.xml, NULL), (gssize)g_bytes_get_size(sent.xml));
    return g_string_free_to_bytes(out);
}

/* Returns the level that ends a request, or NULL if it has errors. It lasts until the next call. */
static const QpSetup *read_setup(const Reader *reader)
{
    static CachedLevel received;
    g_autoptr(GBytes) xml = g_bytes_new(reader->next, reader->n_left);

    if (received.xml == NULL || !g_bytes_equal(received.xml, xml)) {
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpLevel) level = qp_level_read(xml, ignored);
        replace_cached(&received, level != NULL ? qp_setup_new(level, ignored) : NULL,
                       g_bytes_ref(xml));
    }
    return received.setup;
}

static QpSearch *read_request(GBytes *request)
{
    Reader reader = start_reading(request);
    RequestHeader header;
    if (!read_bytes(&reader, &header, sizeof header) || header.state_size < sizeof(QpState) ||
        header.state_size > reader.n_left)
        return NULL;

    /* Only the setup needs a new address: piece types are static, and both ends run one module. */
    g_autofree QpState *state = g_malloc(header.state_size);
    read_bytes(&reader, state, header.state_size);
    state->setup = read_setup(&reader);
    if (state->setup == NULL || state->size != header.state_size)
        return NULL;
    return qp_search_new(header.kind, state, header.strength);
}

static GBytes *write_reply(const QpHint *found)
{
    ReplyHeader header = {found->verdict, found->actions->len};
    GString *out = g_string_new_len((const char *)&header, sizeof header);

    for (guint i = 0; i < found->actions->len; i++) {
        QpAction action = g_array_index(found->actions, QpAction, i);
        const char *waypoints = action.via != 0 ? qp_waypoints_text(action.via) : "";

        action.via = 0;
        g_string_append_len(out, (const char *)&action, sizeof action);
        g_string_append_len(out, waypoints, (gssize)strlen(waypoints) + 1);
    }
    return g_string_free_to_bytes(out);
}

GBytes *qp_search_answer(GBytes *request)
{
    g_autoptr(QpSearch) search = read_request(request);
    if (search == NULL)
        return g_bytes_new(NULL, 0);

    qp_search_run(search, NULL);
    return write_reply(search->found);
}

bool qp_search_read_reply(QpSearch *search, GBytes *reply)
{
    Reader reader = start_reading(reply);
    ReplyHeader header;
    if (!read_bytes(&reader, &header, sizeof header))
        return false;

    search->found->verdict = header.verdict;
    for (guint32 i = 0; i < header.n_actions; i++) {
        QpAction action;
        if (!read_bytes(&reader, &action, sizeof action) || !read_waypoints(&reader, &action.via))
            return false;
        g_array_append_val(search->found->actions, action);
    }
    return true;
}
