/* Finds the assets that records name. An asset is an image, a 3D model or a sound in a file. */
#pragma once

#include "model/level.h"

/* One field of one record that names an asset. It is valid for as long as the record is. */
typedef struct {
    const QpRecord *record;
    const QpField *field;
    const char *href; /* relative to the record's file */
} QpAssetReference;

/*
 * Whether this text in a field is a path, to an asset, a level or a library. A field for a model or
 * a sound may hold the name of a shipped one instead.
 */
bool qp_field_text_is_path(const QpField *field, const char *text);

/* Returns a path as a field must hold it. A bare name gets "./", or it would mean a shipped asset.
 */
char *qp_field_text_for_path(const QpField *field, const char *path);

/* Returns the path that a field holds, or NULL if it holds none. */
const char *qp_record_href(const QpRecord *record, const QpField *field);

/* Appends a QpAssetReference for each asset that a record or any record below it names. */
void qp_record_list_assets(const QpRecord *record, GArray *references);

typedef enum {
    QP_ASSETS_OWN,
    QP_ASSETS_WITH_LIBRARIES,
} QpAssetScope;

/* Returns a QpAssetReference for each asset that a level, a library or a campaign names. */
GArray *qp_level_list_assets(const QpLevel *level, QpAssetScope scope);
