#include "formats/campaign-file.h"

#include "base/i18n.h"
#include "formats/level-file.h"
#include "formats/record-reader.h"
#include "formats/record-writer.h"
#include "model/check-references.h"
#include "model/theme.h"

static const QpRecordType *choose_root(const QpXmlTag *root, QpProblems *problems)
{
    return qp_root_has_known_format(root, problems) ? &qp_campaign_type : NULL;
}

QpCampaign *qp_campaign_read(GBytes *bytes, QpProblems *problems)
{
    guint earlier_errors = problems->errors;
    g_autoptr(QpRecord) root = qp_records_read(bytes, choose_root, problems);

    if (root != NULL && problems->errors == earlier_errors &&
        qp_campaign_n_entries((const QpCampaign *)root) == 0)
        qp_problems_add(problems, &qp_bad_structure_check, root->line,
                        _("the game has no <level>"));
    return problems->errors == earlier_errors ? (QpCampaign *)g_steal_pointer(&root) : NULL;
}

QpLevel *qp_level_or_campaign_read(GBytes *bytes, QpProblems *problems)
{
    g_autofree char *root = qp_xml_root_name(bytes);
    if (g_strcmp0(root, qp_campaign_type.element) != 0)
        return qp_level_read(bytes, problems);

    QpCampaign *campaign = qp_campaign_read(bytes, problems);
    return campaign != NULL ? qp_level_new_boardless(campaign) : NULL;
}

void qp_campaign_check(const QpCampaign *campaign, QpProblems *problems)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < qp_campaign_n_entries(campaign); i++) {
        QpCampaignEntry *campaign_entry = campaign->record.children->pdata[i];
        const QpRecord *first = g_hash_table_lookup(seen, campaign_entry->id);
        if (first != NULL)
            qp_problems_add_for(problems, &qp_duplicate_id_check, &campaign_entry->record,
                                _("the %s \"%s\" is already defined on line %d"),
                                first->type->element, campaign_entry->id, first->line);
        else
            g_hash_table_insert(seen, campaign_entry->id, campaign_entry);
    }
    if (qp_theme_in(campaign) != NULL)
        qp_check_ranges(&qp_theme_in(campaign)->record, problems);
}

GBytes *qp_campaign_write(const QpCampaign *campaign)
{
    GString *out = g_string_new(QP_XML_DECLARATION);

    qp_record_write_start(out, &campaign->record, 0);
    if (qp_theme_in(campaign) != NULL)
        qp_record_write(out, &qp_theme_in(campaign)->record, NULL, 1);
    for (guint i = 0; i < qp_campaign_n_entries(campaign); i++)
        qp_record_write(out, campaign->record.children->pdata[i], NULL, 1);
    qp_record_write_end(out, &campaign->record, 0);
    return g_string_free_to_bytes(out);
}

QpCampaignEntry *qp_campaign_insert(QpCampaign *campaign, guint position, const char *id,
                                    const char *href)
{
    QpCampaignEntry *campaign_entry = (QpCampaignEntry *)qp_record_new(&qp_campaign_entry_type);

    qp_record_set_string(&campaign_entry->id, id);
    qp_record_set_string(&campaign_entry->href, href);
    if (campaign->record.children == NULL)
        campaign->record.children = qp_record_array_new();
    g_ptr_array_insert(campaign->record.children, (int)position, campaign_entry);
    return campaign_entry;
}
