/* `qipan convert IN FOLDER/`: writes the levels as a campaign. */
#include "cli/conversion.h"

#include "analysis/fingerprint.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/campaign-file.h"
#include "formats/setup-digest.h"
#include "formats/zip.h"

#include <stdio.h>
#include <string.h>

enum {
    ID_DIGEST_LENGTH = 8,
};

typedef struct {
    QpCampaign *campaign;
    GChecksum *digest; /* of the levels' contents */
    guint n_unchanged; /* levels that match the file that they replace */
} NewCampaign;

/* Returns whether the file at `path` holds a level with the same board and pieces. */
static bool is_like_file(const QpLevel *level, const char *path)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(GBytes) bytes = qp_file_read_unlogged(path);
    g_autoptr(QpLevel) old = bytes != NULL ? qp_level_read_at(bytes, path, ignored) : NULL;

    return old != NULL && qp_level_has_board(old) && qp_level_has_board(level) &&
           qp_fingerprint_of(old).views[0] == qp_fingerprint_of(level).views[0];
}

/* A lone level counts whole, so that two levels never give games with one id. */
static char *identify_level(const QpCollection *source, guint index)
{
    const QpLevel *level = qp_collection_lone_level(source);
    return level != NULL ? qp_level_file_digest(level) : qp_collection_key_of(source, index);
}

static void add_level(const QpConversion *self, NewCampaign *new_campaign, guint index)
{
    g_autoptr(QpLevel) level = qp_conversion_open_level(self, index);
    g_autoptr(GBytes) bytes =
        level != NULL ? qp_conversion_level_bytes(self, index, level, self->out) : NULL;
    if (bytes == NULL)
        return;

    bool is_campaign = qp_collection_kind(self->source) == QP_COLLECTION_CAMPAIGN;
    g_autofree char *number =
        g_strdup_printf("%0*u", snprintf(NULL, 0, "%u", self->end), index + 1);
    g_autofree char *key = identify_level(self->source, index);
    g_autofree char *name = g_strconcat(number, ".level.xml", NULL);
    g_autofree char *path = g_build_filename(self->out, name, NULL);
    QpCampaign *campaign = new_campaign->campaign;
    QpCampaignEntry *campaign_entry = qp_campaign_insert(campaign, qp_campaign_n_entries(campaign),
                                                         is_campaign ? key : number, name);

    if (is_campaign) {
        const QpCampaignEntry *old =
            qp_collection_metadata(self->source)->record.children->pdata[index];
        qp_record_set_string(&campaign_entry->briefing, old->briefing);
        if (old->record.foreign_xml != NULL)
            campaign_entry->record.foreign_xml = qp_foreign_xml_ref(old->record.foreign_xml);
        if (old->record.translations != NULL)
            campaign_entry->record.translations = g_ptr_array_ref(old->record.translations);
    } else {
        g_checksum_update(new_campaign->digest, (const guchar *)key, -1);
        new_campaign->n_unchanged += is_like_file(level, path);
    }
    qp_output_add_side_file(self->output, path, bytes);
}

static QpCampaign *copy_attributes(const QpConversion *self)
{
    g_autoptr(QpLevel) list = qp_collection_as_list_level(self->source);
    g_autofree char *home = g_path_get_dirname(qp_collection_path(self->source));
    g_autoptr(QpLevel) moved = qp_level_rebased(list, home, self->out);
    QpCampaign *campaign =
        (QpCampaign *)qp_record_copy_to_edit(&qp_level_attributes(moved)->record);
    g_autofree char *name = g_filename_display_basename(self->in);

    name[strcspn(name, ".")] = '\0';
    if (campaign->title == NULL)
        qp_record_set_plain_text(&campaign->record, "title", name);
    if (qp_file_is_zip(self->in))
        qp_record_set_string(&campaign->cover, NULL);
    g_ptr_array_remove_range(campaign->record.children, 0, qp_campaign_n_entries(campaign));
    return campaign;
}

/*
 * Returns the campaign's id, under which players' progress is stored. It ends in a digest of the
 * levels, so that two campaigns with one title do not share progress. If at least half of the
 * levels are unchanged from the campaign that is being replaced, that campaign's id is kept.
 */
static char *choose_id(const NewCampaign *new_campaign, const char *path)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    bool is_edition =
        2 * new_campaign->n_unchanged >= qp_campaign_n_entries(new_campaign->campaign);
    g_autoptr(GBytes) bytes = is_edition ? qp_file_read_unlogged(path) : NULL;
    g_autoptr(QpRecord) old = bytes != NULL ? (QpRecord *)qp_campaign_read(bytes, ignored) : NULL;
    if (old != NULL)
        return g_strdup(((const QpCampaign *)old)->id);

    const char *title = new_campaign->campaign->title;
    g_autofree char *slug = qp_text_slug(title != NULL ? title : "", "game");
    return g_strdup_printf("%s-%.*s", slug, ID_DIGEST_LENGTH,
                           g_checksum_get_string(new_campaign->digest));
}

bool qp_conversion_to_campaign(const QpConversion *self, GError **error)
{
    g_autofree char *path = g_build_filename(self->out, QP_CAMPAIGN_FILE, NULL);
    g_autoptr(QpRecord) record = &copy_attributes(self)->record;
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    NewCampaign new_campaign = {(QpCampaign *)record, digest};

    if (!self->is_forced && g_file_test(path, G_FILE_TEST_EXISTS))
        return qp_refuse(error, _("it holds %s already; --force replaces it"), QP_CAMPAIGN_FILE);
    for (guint i = self->first; i < self->end; i++)
        add_level(self, &new_campaign, i);
    if (qp_campaign_n_entries(new_campaign.campaign) == 0)
        return true;
    if (new_campaign.campaign->id == NULL) {
        g_autofree char *id = choose_id(&new_campaign, path);
        qp_record_set_string(&new_campaign.campaign->id, id);
    }

    g_autoptr(GBytes) bytes = qp_campaign_write(new_campaign.campaign);
    qp_output_add_side_file(self->output, path, bytes);
    return true;
}
