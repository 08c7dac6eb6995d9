/* Finds the files that a campaign uses: its game.xml, levels, libraries, assets and side files. */
#pragma once

#include "formats/collection.h"
#include "formats/output.h"

typedef struct {
    char *path;
    QpAssetKind kind; /* QP_ASSET_NONE for XML */
    bool is_outside;  /* of the campaign's folder, once links are followed */
    GBytes *contents; /* or NULL, and then `error` says why */
    GError *error;
    QpLevel *level; /* NULL for an asset, and for a file that is refused */
    char *new_name; /* The caller sets this to the file's new path, or leaves it NULL to omit it. */
} QpCampaignAsset;

typedef struct {
    GPtrArray *list; /* QpCampaignAsset: game.xml first, then in the order of first use */
    GHashTable *by_identity;
} QpCampaignAssets;

/* Follows every relative path from a game.xml or a level. Absolute paths are not followed. */
QpCampaignAssets *qp_campaign_assets_find(const char *campaign);

/*
 * The same, for a copy that is only played. A card or a terrain that nothing refers to loses its
 * model file, and the other models keep only what can be shown.
 */
QpCampaignAssets *qp_campaign_assets_find_for_play(const char *campaign);
void qp_campaign_assets_free(QpCampaignAssets *self);

/* Returns whether the campaign uses this level or library, under any path. */
bool qp_campaign_assets_has(const QpCampaignAssets *self, const char *path);

/*
 * Protects every file that a campaign uses from being overwritten, even if only one level is read.
 */
void qp_campaign_assets_protect(const QpCollection *source, QpOutput *output);

/* Returns a copy of a file's level in which each path leads to the `new_name` of its target. */
QpLevel *qp_campaign_assets_relocate(const QpCampaignAssets *self, const QpCampaignAsset *file);

/* Returns an asset's contents, in which each path leads to the `new_name` of its side file. */
GBytes *qp_campaign_assets_relocate_side_files(const QpCampaignAssets *self,
                                               const QpCampaignAsset *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpCampaignAssets, qp_campaign_assets_free)
