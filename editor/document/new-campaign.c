#include "document/new-campaign.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/template.h"
#include "formats/campaign-file.h"
#include "formats/level-file.h"
#include "formats/output.h"
#include "model/edits.h"

#define LIBRARY_FILE "starter.library.xml"
#define LEVEL_ID "level-1"
#define LEVEL_FILE LEVEL_ID ".level.xml"

QpLevel *qp_new_campaign_first_level(const QpGameType *game_type)
{
    for (guint i = 0; qp_template_at(i) != NULL; i++) {
        const QpTemplate *entry = qp_template_at(i);
        g_autoptr(QpLevel) level = qp_template_new_level(entry, _("Level 1"), entry->grid);
        if (entry->populate != NULL && qp_game_type_of(level) == game_type)
            return g_steal_pointer(&level);
    }
    g_return_val_if_reached(NULL);
}

static bool is_held_deck(const QpLevel *level, const QpRecord *record)
{
    for (guint i = 0; qp_as_deck(record) != NULL && i < qp_level_count(level, QP_SECTION_SIDES);
         i++) {
        const QpSide *side = qp_as_side(qp_level_get(level, QP_SECTION_SIDES, i));
        if (g_strcmp0(side->deck, qp_record_id(record)) == 0)
            return true;
    }
    return false;
}

/*
 * Moves the level's definitions into a library, and returns the library's XML. A side's deck stays
 * in the level, so that a first change to its cards needs no other file.
 */
static GBytes *move_out_definitions(QpLevel *level)
{
    g_autoptr(QpLevel) library = qp_level_new_library();

    for (guint kept = 0; kept < qp_level_count(level, QP_SECTION_DEFINITIONS);) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_DEFINITIONS, kept);
        if (is_held_deck(level, record)) {
            kept++;
        } else {
            qp_level_append(library, qp_record_ref(record));
            qp_level_remove(level, QP_SECTION_DEFINITIONS, kept);
        }
    }
    qp_edit_include(level, LIBRARY_FILE, NULL);
    return qp_level_write(library);
}

static GBytes *list_the_level(const char *folder)
{
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    g_autofree char *title = g_filename_display_basename(absolute);
    g_autofree char *slug = qp_text_slug(title, "game");
    /* Progress is stored by id, and two designers may choose one name, so part of it is random. */
    g_autofree char *id = g_strdup_printf("%s-%06x", slug, g_random_int() >> 8);
    g_autoptr(QpRecord) campaign = qp_record_new(&qp_campaign_type);

    qp_record_set_plain_text(campaign, "id", id);
    qp_record_set_plain_text(campaign, "title", title);
    qp_campaign_insert((QpCampaign *)campaign, 0, LEVEL_ID, LEVEL_FILE);
    return qp_campaign_write((const QpCampaign *)campaign);
}

bool qp_new_campaign_write(const QpLevel *first_level, const char *folder, GError **error)
{
    g_autoptr(QpLevel) level = qp_level_copy(first_level);
    g_autoptr(GBytes) library = move_out_definitions(level);
    g_autoptr(GBytes) first = qp_level_write(level);
    g_autoptr(GBytes) list = list_the_level(folder);
    const struct {
        const char *name;
        GBytes *bytes;
    } files[] = {{QP_CAMPAIGN_FILE, list}, {LIBRARY_FILE, library}, {LEVEL_FILE, first}};

    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i].name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
            return qp_refuse(error, _("it holds %s already"), files[i].name);
        qp_output_add_side_file(output, path, files[i].bytes);
    }
    return qp_output_write_prefixing_error(output, error);
}
