#include "model/board.h"

#include <string.h>

typedef struct {
    int ref_count; /* atomic: workers read snapshots while the editor paints */
    gunichar symbols[QP_CHUNK_SIDE][QP_CHUNK_SIDE];
    guint8 heights[QP_CHUNK_SIDE][QP_CHUNK_SIDE];
} Chunk;

struct QpBoard {
    QpGrid grid;
    int columns; /* of chunks */
    int n_chunks;
    guint64 seen[3]; /* a bit for each ASCII symbol that was ever set, and one for all others */
    int height_limit;
    Chunk *chunks[];
};

static int chunks_across(int cells)
{
    return (cells + QP_CHUNK_SIDE - 1) / QP_CHUNK_SIDE;
}

static gsize board_size(int n_chunks)
{
    return sizeof(QpBoard) + (gsize)n_chunks * sizeof(Chunk *);
}

static int chunk_index(const QpBoard *self, QpCell cell)
{
    return cell.y / QP_CHUNK_SIDE * self->columns + cell.x / QP_CHUNK_SIDE;
}

static void release_chunk(Chunk *chunk)
{
    if (g_atomic_int_dec_and_test(&chunk->ref_count))
        g_free(chunk);
}

static void note_symbol(QpBoard *self, gunichar symbol)
{
    self->seen[MIN(symbol, 128) / 64] |= (guint64)1 << MIN(symbol, 128) % 64;
}

QpBoard *qp_board_new(QpGrid grid, gunichar symbol)
{
    int columns = chunks_across(grid.width);
    int n_chunks = columns * chunks_across(grid.height);
    g_assert(n_chunks > 0);

    Chunk *filled = g_new0(Chunk, 1);
    filled->ref_count = n_chunks;
    for (int y = 0; y < QP_CHUNK_SIDE; y++) {
        for (int x = 0; x < QP_CHUNK_SIDE; x++)
            filled->symbols[y][x] = symbol;
    }

    QpBoard *self = g_malloc(board_size(n_chunks));
    *self = (QpBoard){grid, columns, n_chunks};
    note_symbol(self, symbol);
    for (int i = 0; i < n_chunks; i++)
        self->chunks[i] = filled;
    return self;
}

QpBoard *qp_board_copy(const QpBoard *self)
{
    for (int i = 0; i < self->n_chunks; i++)
        g_atomic_int_inc(&self->chunks[i]->ref_count);
    return g_memdup2(self, board_size(self->n_chunks));
}

void qp_board_free(QpBoard *self)
{
    for (int i = 0; i < self->n_chunks; i++)
        release_chunk(self->chunks[i]);
    g_free(self);
}

QpGrid qp_board_grid(const QpBoard *self)
{
    return self->grid;
}

gunichar qp_board_get(const QpBoard *self, QpCell cell)
{
    if (!qp_grid_contains(self->grid, cell))
        return QP_NO_TERRAIN;
    const Chunk *chunk = self->chunks[chunk_index(self, cell)];
    return chunk->symbols[cell.y % QP_CHUNK_SIDE][cell.x % QP_CHUNK_SIDE];
}

static Chunk *own_chunk(QpBoard *self, QpCell cell)
{
    Chunk **slot = &self->chunks[chunk_index(self, cell)];

    if (g_atomic_int_get(&(*slot)->ref_count) > 1) {
        Chunk *own = g_new(Chunk, 1);
        own->ref_count = 1;
        memcpy(own->symbols, (*slot)->symbols, sizeof own->symbols);
        memcpy(own->heights, (*slot)->heights, sizeof own->heights);
        release_chunk(*slot);
        *slot = own;
    }
    return *slot;
}

void qp_board_set(QpBoard *self, QpCell cell, gunichar symbol)
{
    g_return_if_fail(qp_grid_contains(self->grid, cell));
    if (qp_board_get(self, cell) == symbol)
        return;

    own_chunk(self, cell)->symbols[cell.y % QP_CHUNK_SIDE][cell.x % QP_CHUNK_SIDE] = symbol;
    note_symbol(self, symbol);
}

int qp_board_height(const QpBoard *self, QpCell cell)
{
    if (!qp_grid_contains(self->grid, cell))
        return 0;
    const Chunk *chunk = self->chunks[chunk_index(self, cell)];
    return chunk->heights[cell.y % QP_CHUNK_SIDE][cell.x % QP_CHUNK_SIDE];
}

void qp_board_set_height(QpBoard *self, QpCell cell, int height)
{
    g_return_if_fail(qp_grid_contains(self->grid, cell));
    if (qp_board_height(self, cell) == height)
        return;

    own_chunk(self, cell)->heights[cell.y % QP_CHUNK_SIDE][cell.x % QP_CHUNK_SIDE] = (guint8)height;
    self->height_limit = MAX(self->height_limit, height);
}

int qp_board_height_limit(const QpBoard *self)
{
    return self->height_limit;
}

/* Returns how many cells of a row lie in the chunk that starts at column `x`. */
static gsize run_length(const QpBoard *self, int x)
{
    return (gsize)MIN(self->grid.width - x, QP_CHUNK_SIDE);
}

/* Returns the size of those cells' symbols. */
static gsize run_size(const QpBoard *self, int x)
{
    return run_length(self, x) * sizeof(gunichar);
}

void qp_board_get_row(const QpBoard *self, int y, gunichar *symbols)
{
    for (int x = 0; x < self->grid.width; x += QP_CHUNK_SIDE)
        memcpy(symbols + x,
               self->chunks[chunk_index(self, (QpCell){x, y})]->symbols[y % QP_CHUNK_SIDE],
               run_size(self, x));
}

void qp_board_set_row(QpBoard *self, int y, const gunichar *symbols)
{
    for (int x = 0; x < self->grid.width; x += QP_CHUNK_SIDE) {
        QpCell first = {x, y};
        if (memcmp(self->chunks[chunk_index(self, first)]->symbols[y % QP_CHUNK_SIDE], symbols + x,
                   run_size(self, x)) != 0)
            memcpy(own_chunk(self, first)->symbols[y % QP_CHUNK_SIDE], symbols + x,
                   run_size(self, x));
    }
    for (int x = 0; x < self->grid.width; x++)
        note_symbol(self, symbols[x]);
}

static const guint8 *height_run(const QpBoard *self, QpCell first)
{
    return self->chunks[chunk_index(self, first)]->heights[first.y % QP_CHUNK_SIDE];
}

void qp_board_get_height_row(const QpBoard *self, int y, guint8 *heights)
{
    for (int x = 0; x < self->grid.width; x += QP_CHUNK_SIDE)
        memcpy(heights + x, height_run(self, (QpCell){x, y}), run_length(self, x));
}

void qp_board_set_height_row(QpBoard *self, int y, const guint8 *heights)
{
    for (QpCell first = {0, y}; first.x < self->grid.width; first.x += QP_CHUNK_SIDE) {
        gsize length = run_length(self, first.x);
        if (memcmp(height_run(self, first), heights + first.x, length) != 0)
            memcpy(own_chunk(self, first)->heights[y % QP_CHUNK_SIDE], heights + first.x, length);
    }
    for (int x = 0; x < self->grid.width; x++)
        self->height_limit = MAX(self->height_limit, heights[x]);
}

bool qp_board_is_flat(const QpBoard *self)
{
    static const guint8 flat[QP_CHUNK_SIDE][QP_CHUNK_SIDE];

    for (int i = 0; self->height_limit > 0 && i < self->n_chunks; i++) {
        if (memcmp(self->chunks[i]->heights, flat, sizeof flat) != 0)
            return false;
    }
    return true;
}

bool qp_board_holds(const QpBoard *self, gunichar symbol)
{
    if ((self->seen[MIN(symbol, 128) / 64] >> MIN(symbol, 128) % 64 & 1) == 0)
        return false;
    for (int i = 0; i < qp_grid_area(self->grid); i++) {
        if (qp_board_get(self, qp_grid_cell(self->grid, i)) == symbol)
            return true;
    }
    return false;
}

static QpBox find_differences(const Chunk *a, const Chunk *b, QpBox area)
{
    QpBox differences = QP_EMPTY_BOX;

    for (int y = 0; y < qp_box_height(area); y++) {
        for (int x = 0; x < qp_box_width(area); x++) {
            if (a->symbols[y][x] != b->symbols[y][x] || a->heights[y][x] != b->heights[y][x])
                differences = qp_box_include(differences, (QpCell){area.min.x + x, area.min.y + y});
        }
    }
    return differences;
}

GArray *qp_board_changes(const QpBoard *self, const QpBoard *other)
{
    g_return_val_if_fail(qp_grid_equal(self->grid, other->grid), NULL);
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(QpBox));

    for (int i = 0; i < self->n_chunks; i++) {
        if (self->chunks[i] == other->chunks[i])
            continue;
        QpCell min = {i % self->columns * QP_CHUNK_SIDE, i / self->columns * QP_CHUNK_SIDE};
        QpCell max = {min.x + QP_CHUNK_SIDE - 1, min.y + QP_CHUNK_SIDE - 1};
        QpBox box = find_differences(self->chunks[i], other->chunks[i],
                                     qp_grid_grow(self->grid, (QpBox){min, max}, 0));
        if (qp_box_area(box) > 0)
            g_array_append_val(boxes, box);
    }
    return boxes;
}

bool qp_board_same(const QpBoard *self, const QpBoard *other)
{
    return qp_grid_equal(self->grid, other->grid) &&
           memcmp(self->chunks, other->chunks, (gsize)self->n_chunks * sizeof(Chunk *)) == 0;
}
