#include "rules/state.h"

#include "base/error.h"
#include "base/i18n.h"
#include "grid/distances.h"
#include "rules/skills/level-events.h"
#include "rules/terrain.h"

const char *qp_status_name(QpStatus status)
{
    static const char *const names[] = {
        [QP_STATUS_PLAYING] = "playing",
        [QP_STATUS_WON] = "won",
        [QP_STATUS_LOST] = "lost",
        [QP_STATUS_DRAW] = "draw",
    };

    return names[status];
}

/*
 * Returns the hash table from cell to piece. It uses open addressing and is at most half full. A
 * slot holds a piece's number plus one. A GHashTable would not do, since a state is copied with
 * memcpy.
 */
static int *slots_of(const QpState *self)
{
    return (int *)(self->pieces + self->setup->piece_capacity);
}

static guint32 slot_mask(const QpState *self)
{
    return (1U << self->slot_bits) - 1;
}

static guint32 home_slot(const QpState *self, QpCell cell)
{
    guint32 key = (guint32)cell.y * (guint32)self->setup->grid.width + (guint32)cell.x;
    return key * 0x9e3779b9U >> (32 - self->slot_bits);
}

/* Returns the slot of the piece on a cell, or else the empty slot where it would go. */
static guint32 find_slot(const QpState *self, QpCell cell)
{
    const int *slots = slots_of(self);
    guint32 slot = home_slot(self, cell);

    while (slots[slot] != 0 && !qp_cell_equal(self->pieces[slots[slot] - 1].at, cell))
        slot = (slot + 1) & slot_mask(self);
    return slot;
}

/* Empties a slot, and moves later entries back into the gap so that lookups still find them. */
static void vacate(QpState *self, guint32 gap)
{
    int *slots = slots_of(self);
    guint32 mask = slot_mask(self);

    for (guint32 slot = (gap + 1) & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
        guint32 home = home_slot(self, self->pieces[slots[slot] - 1].at);
        if (((slot - home) & mask) >= ((slot - gap) & mask)) {
            slots[gap] = slots[slot];
            gap = slot;
        }
    }
    slots[gap] = 0;
}

static QpState *allocate_with_pieces(const QpSetup *setup, guint32 seed)
{
    int slot_bits = (int)g_bit_storage((gulong)setup->piece_capacity) + 1;
    gsize shared_size = sizeof(QpState) + (gsize)setup->piece_capacity * sizeof(QpPiece) +
                        (sizeof(int) << slot_bits);
    gsize data_offset = (shared_size + sizeof(guint64) - 1) / sizeof(guint64) * sizeof(guint64);
    gsize size = data_offset + setup->data_size;

    QpState *self = g_malloc0(size);
    *self = (QpState){.setup = setup,
                      .random = {seed},
                      .seed = seed,
                      .size = (guint32)size,
                      .data_offset = (guint32)data_offset,
                      .slot_bits = slot_bits,
                      .winner = -1,
                      .round = 1};
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_PIECES); i++) {
        const QpRecord *record = qp_level_get(setup->level, QP_SECTION_PIECES, i);
        qp_state_add_piece(self, qp_piece_from_record(record, setup->index));
    }
    qp_state_init_terrain(self);
    qp_level_events_note_start(self);
    return self;
}

static bool start(QpState *self, GArray *events, GError **error)
{
    const QpRuleset *rules = self->setup->game_type->rules;

    if (rules->start != NULL && !rules->start(self, events, error))
        return false;
    qp_level_events_finish(self, events);
    return true;
}

QpState *qp_state_new(const QpSetup *setup, guint32 seed)
{
    return qp_state_new_with_first_side(setup, seed, 0);
}

QpState *qp_state_new_with_first_side(const QpSetup *setup, guint32 seed, int side)
{
    QpState *self = allocate_with_pieces(setup, seed);
    self->turn = side;
    start(self, NULL, NULL);
    return self;
}

QpState *qp_state_try_new(const QpSetup *setup, guint32 seed, GArray *events, GError **error)
{
    g_autoptr(QpState) self = allocate_with_pieces(setup, seed);
    return start(self, events, error) ? g_steal_pointer(&self) : NULL;
}

QpState *qp_state_determinize(const QpState *self)
{
    QpState *copy = qp_state_copy(self);
    copy->random = (QpRandom){(guint64)(self->n_actions + 1) << 32 | self->seed};
    if (self->setup->game_type->rules->conceal != NULL)
        self->setup->game_type->rules->conceal(copy);
    return copy;
}

QpState *qp_state_copy(const QpState *self)
{
    return g_memdup2(self, self->size);
}

void qp_state_free(QpState *self)
{
    g_free(self);
}

GArray *qp_state_legal_actions(const QpState *self)
{
    GArray *actions = qp_actions_new();
    if (self->status == QP_STATUS_PLAYING)
        self->setup->game_type->rules->list_actions(self, actions);
    return actions;
}

bool qp_state_apply(QpState *self, QpAction action, GArray *events, GError **error)
{
    if (self->status != QP_STATUS_PLAYING)
        return qp_refuse(error, _("the game is already over"));
    if (!self->setup->game_type->rules->apply(self, action, events, error))
        return false;
    qp_level_events_note_action(self);
    qp_level_events_finish(self, events);
    self->n_actions++;
    return true;
}

int qp_state_piece_at(const QpState *self, QpCell cell)
{
    return slots_of(self)[find_slot(self, cell)] - 1;
}

QpPieceInfo qp_state_piece_info(const QpState *self, int piece)
{
    const QpRuleset *rules = self->setup->game_type->rules;
    return rules->piece_info != NULL ? rules->piece_info(self, piece) : (QpPieceInfo){0};
}

bool qp_state_is_free(const QpState *self, QpCell cell)
{
    return qp_state_step_cost(self, cell) != QP_BLOCKED && qp_state_piece_at(self, cell) < 0;
}

QpNearbyIter qp_nearby_begin(const QpState *state, QpCell centre, int radius)
{
    QpBox box = qp_grid_grow(state->setup->grid, (QpBox){centre, centre}, radius);
    bool by_cell = qp_box_area(box) <= (gsize)state->n_pieces;
    return (QpNearbyIter){
        state, centre, radius, box, by_cell, 0, by_cell ? (int)qp_box_area(box) : state->n_pieces};
}

int qp_nearby_next(QpNearbyIter *self)
{
    const QpState *state = self->state;
    int width = qp_box_width(self->box);

    while (self->next < self->end) {
        int piece = self->next++;
        if (self->by_cell)
            piece = qp_state_piece_at(
                state, (QpCell){self->box.min.x + piece % width, self->box.min.y + piece / width});
        if (piece >= 0 && qp_box_contains(self->box, state->pieces[piece].at) &&
            qp_grid_distance(state->setup->grid.kind, self->centre, state->pieces[piece].at) <=
                self->radius)
            return piece;
    }
    return -1;
}

void qp_state_finish(QpState *self, int winner)
{
    self->winner = winner >= 0 ? self->setup->teams[winner] : -1;
    self->status = self->winner == 0 ? QP_STATUS_WON : QP_STATUS_LOST;
    if (winner < 0)
        self->status = QP_STATUS_DRAW;
}

int qp_state_add_piece(QpState *self, QpPiece piece)
{
    g_assert(self->n_pieces < self->setup->piece_capacity);
    int number = self->n_pieces++;
    self->pieces[number] = piece;
    self->pieces[number].at = QP_NO_CELL;
    qp_state_move_piece(self, number, piece.at);
    return number;
}

void qp_state_move_piece(QpState *self, int piece, QpCell to)
{
    QpCell from = self->pieces[piece].at;

    if (qp_cell_is_set(from))
        vacate(self, find_slot(self, from));
    self->pieces[piece].at = to;
    if (!qp_cell_is_set(to))
        return;
    slots_of(self)[find_slot(self, to)] = piece + 1;
    if (self->setup->skills->n_level_events > 0)
        qp_level_events_note_arrival(self, piece, from);
}
