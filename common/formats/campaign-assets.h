/* The files that a game uses: its list, levels, libraries and art, found by following its paths. */
#pragma once

#include "formats/collection.h"
#include "formats/output.h"

typedef struct {
    char *path;
    bool is_art;
    bool is_outside;  /* of the game's folder, once links are followed */
    GBytes *contents; /* or NULL, and then `error` says why */
    GError *error;
    QpLevel *level; /* NULL for art, and for a file that is refused */
    char *new_name; /* The caller sets this to where the file goes, or leaves NULL to omit it. */
} QpCampaignAsset;

typedef struct {
    GPtrArray *list; /* QpCampaignAsset: game.xml, and then the others as they were first named */
    GHashTable *by_identity;
} QpCampaignAssets;

/* A file that is named by an absolute path is not followed. */
QpCampaignAssets *qp_campaign_assets_find(const char *campaign);
void qp_campaign_assets_free(QpCampaignAssets *self);

/* Whether the game uses this level or library, by whatever path. */
bool qp_campaign_assets_has(const QpCampaignAssets *self, const char *path);

/* Counts every file that a game uses as an input, even if only one of its levels is read. */
void qp_campaign_assets_protect(const QpCollection *source, QpOutput *output);

/* A copy of a file's level in which each path leads to the `new_name` of its target. */
QpLevel *qp_campaign_assets_relocate(const QpCampaignAssets *self, const QpCampaignAsset *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpCampaignAssets, qp_campaign_assets_free)
