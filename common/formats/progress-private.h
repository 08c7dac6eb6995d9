/* What progress.c shares with progress-file.c. None of it loads or saves. */
#pragma once

#include "formats/json-changes.h"
#include "formats/progress.h"

enum {
    QP_PROGRESS_FORMAT = 1,
};

/* Returns a member of a JSON object, or NULL if that is not itself an object. `object` may be NULL.
 */
static inline json_t *qp_json_object_in(const json_t *object, const char *name)
{
    json_t *member = json_object_get(object, name);
    return json_is_object(member) ? member : NULL;
}

/* Returns the name under which a campaign is stored. `campaign` may be NULL. */
static inline const char *qp_progress_key_of(const char *campaign)
{
    return campaign != NULL ? campaign : "";
}

/*
 * Returns NULL and sets `bad_line` if it is not JSON. A text editor may have put a byte-order mark
 * before it.
 */
json_t *qp_progress_parse(GBytes *bytes, int *bad_line);

json_t *qp_progress_tree(const QpProgress *self);

/* Takes `value`, which is NULL to delete the member. */
void qp_progress_replace(QpProgress *self, const char *const *path, json_t *value);

/* Takes `value`, and keeps it unless a better one is there. */
void qp_progress_improve(QpProgress *self, const char *const *path, json_t *value,
                         QpJsonMerge merge);

/* Adds a result to the progress in memory. */
void qp_progress_add_result(QpProgress *self, const char *campaign, const char *level,
                            QpLevelResult result, bool high_score_is_best);
