#include "formats/json-changes.h"

typedef struct {
    GStrv path;
    json_t *before, *value; /* Each is NULL for a member that is not there. */
    QpJsonMerge merge;
} Change;

struct QpJsonChanges {
    GPtrArray *list; /* Change, oldest first, with at most one for each path */
};

static void free_change(gpointer data)
{
    Change *change = data;

    g_strfreev(change->path);
    json_decref(change->before);
    json_decref(change->value);
    g_free(change);
}

QpJsonChanges *qp_json_changes_new(void)
{
    QpJsonChanges *self = g_new(QpJsonChanges, 1);

    self->list = g_ptr_array_new_with_free_func(free_change);
    return self;
}

void qp_json_changes_free(QpJsonChanges *self)
{
    g_ptr_array_unref(self->list);
    g_free(self);
}

/* Returns NULL if the member is not there. */
static const json_t *look_up(const json_t *tree, char **path)
{
    for (; *path != NULL; path++)
        tree = json_object_get(tree, *path);
    return tree;
}

static bool is_improvement(const json_t *value, const json_t *present, QpJsonMerge merge)
{
    if (merge == QP_JSON_REPLACE || merge == QP_JSON_OVERRULE || !json_is_integer(present) ||
        json_integer_value(present) < 0)
        return true;
    return (json_integer_value(value) > json_integer_value(present)) ==
           (merge == QP_JSON_KEEP_HIGHEST);
}

/* Returns whether the tree was altered. */
static bool apply(const Change *change, json_t *root)
{
    json_t *object = root;
    char **name = change->path;
    const json_t *present = look_up(root, change->path);
    if (present == change->value || json_equal(present, change->value) ||
        !is_improvement(change->value, present, change->merge))
        return false;

    for (; name[1] != NULL; name++) {
        if (change->value != NULL && !json_is_object(json_object_get(object, *name)))
            json_object_set_new(object, *name, json_object());
        object = json_object_get(object, *name);
    }
    if (change->value != NULL)
        json_object_set_new(object, *name, json_deep_copy(change->value));
    else
        json_object_del(object, *name);
    return true;
}

static Change *change_for(QpJsonChanges *self, const json_t *root, const char *const *path)
{
    for (guint i = 0; i < self->list->len; i++) {
        Change *change = self->list->pdata[i];
        if (g_strv_equal((const char *const *)change->path, path))
            return change;
    }

    Change *change = g_new0(Change, 1);
    change->path = g_strdupv((char **)path);
    change->before = json_deep_copy(look_up(root, change->path));
    g_ptr_array_add(self->list, change);
    return change;
}

void qp_json_changes_make(QpJsonChanges *self, json_t *root, const char *const *path, json_t *value,
                          QpJsonMerge merge)
{
    Change *change = change_for(self, root, path);

    change->merge = merge;
    if (is_improvement(value, change->value, merge)) {
        json_decref(change->value);
        change->value = value;
    } else {
        json_decref(value);
    }
    apply(change, root);
}

/* Returns whether another program has since changed the member that this change replaces. */
static bool has_conflict(const Change *change, const json_t *root)
{
    const json_t *present = look_up(root, change->path);

    return change->merge == QP_JSON_REPLACE && present != change->before &&
           !json_equal(present, change->before);
}

bool qp_json_changes_repeat(QpJsonChanges *self, json_t *root)
{
    bool is_altered = false;

    for (guint i = 0; i < self->list->len;) {
        if (has_conflict(self->list->pdata[i], root))
            g_ptr_array_remove_index(self->list, i);
        else
            is_altered |= apply(self->list->pdata[i++], root);
    }
    return is_altered;
}

bool qp_json_changes_is_empty(const QpJsonChanges *self)
{
    return self->list->len == 0;
}

void qp_json_changes_clear(QpJsonChanges *self)
{
    g_ptr_array_set_size(self->list, 0);
}
