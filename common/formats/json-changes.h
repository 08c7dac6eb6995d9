/*
 * Changes to a JSON tree that have not been saved yet. They can be made again in a fresh copy of
 * the tree, to which another process may have made changes of its own.
 */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef struct QpJsonChanges QpJsonChanges;

/* How a new value is combined with the one that is there. */
typedef enum {
    QP_JSON_REPLACE,      /* It is not made again if someone else has changed the member since. */
    QP_JSON_OVERRULE,     /* It is made again whatever is there. */
    QP_JSON_KEEP_HIGHEST, /* These two are for counts and scores, which are never negative. */
    QP_JSON_KEEP_LOWEST,
} QpJsonMerge;

/* The names of the members that lead from the root to a value. */
#define QP_JSON_PATH(...) ((const char *const[]){__VA_ARGS__, NULL})

QpJsonChanges *qp_json_changes_new(void);
void qp_json_changes_free(QpJsonChanges *self);

/*
 * Sets a member of a tree, adding any objects that lead to it, and remembers the change. Takes
 * `value`, which is NULL to delete the member.
 */
void qp_json_changes_make(QpJsonChanges *self, json_t *root, const char *const *path, json_t *value,
                          QpJsonMerge merge);

/* Makes the changes again in a tree that has just been read. Returns whether that altered it. */
bool qp_json_changes_repeat(QpJsonChanges *self, json_t *root);

bool qp_json_changes_is_empty(const QpJsonChanges *self);

/* Forgets the changes, once they have been saved. */
void qp_json_changes_clear(QpJsonChanges *self);
