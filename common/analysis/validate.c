#include "analysis/validate.h"

#include "analysis/check-assets.h"
#include "analysis/check-dead-events.h"
#include "analysis/check-libraries.h"
#include "analysis/check-winnable.h"
#include "analysis/game-analysis.h"
#include "base/i18n.h"
#include "formats/campaign-file.h"
#include "model/check-references.h"
#include "model/dependencies.h"

void qp_solution_tally_add(QpSolutionTally *self, QpSolutionTally more)
{
    self->replayed += more.replayed;
    self->won += more.won;
    self->scripted += more.scripted;
    self->found += more.found;
    self->unchecked += more.unchecked;
}

static void check_translations_of(const QpRecord *record, QpProblems *problems)
{
    for (guint i = 0; i < qp_record_n_translations(record); i++) {
        const QpTranslation *translation = record->translations->pdata[i];
        if (translation->outdated)
            qp_problems_add_for(
                problems, &qp_outdated_translation_check, record,
                _("a text of this <%s> has changed since it was translated into %s"),
                record->type->element, translation->language);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        check_translations_of(record->children->pdata[i], problems);
}

static void check_translations(const QpLevel *level, QpProblems *problems)
{
    static const QpSection sections[] = {QP_SECTION_DEFINITIONS, QP_SECTION_SIDES,
                                         QP_SECTION_SCENARIO};

    check_translations_of(&qp_level_attributes(level)->record, problems);
    for (gsize s = 0; s < G_N_ELEMENTS(sections); s++) {
        for (guint i = 0; i < qp_level_count(level, sections[s]); i++)
            check_translations_of(qp_level_get(level, sections[s], i), problems);
    }
}

void qp_validate_campaign_file(const QpCollection *campaign, QpProblems *problems)
{
    g_autoptr(QpLevel) campaign_level = qp_collection_as_list_level(campaign);
    qp_check_assets(campaign_level, problems);
    check_translations(campaign_level, problems);
    qp_campaign_check(qp_collection_metadata(campaign), problems);
}

/* Validates a campaign and its levels, as they are saved on disk. */
static QpSolutionTally validate_campaign(const QpLevel *campaign_level, QpValidateOptions options,
                                         QpProblems *problems)
{
    QpSolutionTally tally = {0};
    const char *home = qp_level_path(campaign_level);
    g_autoptr(QpCollection) campaign =
        qp_collection_for_campaign(qp_level_attributes(campaign_level), home);
    g_autoptr(QpLibraryCheck) libraries = qp_library_check_new();

    qp_campaign_check(qp_level_attributes(campaign_level), problems);
    for (guint i = 0; home != NULL && i < qp_collection_count(campaign); i++) {
        g_autoptr(QpLevel) level = qp_collection_open(campaign, i, problems);
        g_autoptr(QpProblems) own = qp_problems_new();
        if (level == NULL)
            continue;
        qp_library_check_add(libraries, level);
        qp_solution_tally_add(&tally, qp_validate_level(level, options, own));
        qp_problems_append(problems, own, qp_collection_path_of(campaign, i));
    }
    if (options.warns)
        qp_library_check_run(libraries, problems);
    return tally;
}

/* Warns of unused definitions. A library serves many levels, so its definitions are exempt. */
static void check_use(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    g_autoptr(GPtrArray) dependencies = qp_find_dependencies_of_level(index, level);
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < dependencies->len; i++)
        g_hash_table_add(used, dependencies->pdata[i]);
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_DEFINITIONS); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_DEFINITIONS, i);
        if (!g_hash_table_contains(used, record))
            qp_problems_add_for(problems, &qp_unused_definition_check, record,
                                _("the %s \"%s\" is not used in this level"), record->type->element,
                                qp_record_id(record));
    }
}

static QpSolutionTally validate_playable(const QpSetup *setup, QpValidateOptions options,
                                         QpProblems *problems)
{
    const QpGameAnalysis *analysis = qp_game_analysis_for(setup);

    if (options.warns)
        check_use(setup->level, setup->index, problems);
    if (options.warns && !analysis->warns_of_dead_events)
        qp_check_dead_level_events(setup, (QpEventScope){setup->step_costs}, problems);
    if (options.warns && analysis->warn != NULL) {
        g_autoptr(QpState) start = qp_state_new(setup, qp_level_attributes(setup->level)->seed);
        analysis->warn(start, problems);
    }
    if (options.simulates)
        qp_check_win_rate(setup, options.cancel, problems);
    return qp_check_winnable(setup, options, problems);
}

QpSolutionTally qp_validate_level(const QpLevel *level, QpValidateOptions options,
                                  QpProblems *problems)
{
    g_autoptr(QpIndex) index = qp_level_is_library(level) ? qp_index_new(level) : NULL;
    g_autoptr(QpReplayLimit) own_limit =
        options.replay_limit == NULL ? qp_replay_limit_new() : NULL;
    QpSolutionTally tally = {0};

    if (own_limit != NULL)
        options.replay_limit = own_limit;
    qp_check_assets(level, problems);
    check_translations(level, problems);
    if (qp_level_is_campaign(level))
        tally = validate_campaign(level, options, problems);
    else if (index != NULL)
        qp_check_references(level, index, problems);

    g_autoptr(QpSetup) setup = qp_level_has_board(level) ? qp_setup_new(level, problems) : NULL;
    if (setup != NULL)
        tally = validate_playable(setup, options, problems);
    qp_problems_sort_by_line(problems);
    return tally;
}

void qp_validate_collection(const QpCollection *collection, QpValidateOptions options,
                            QpProblems *problems)
{
    if (qp_collection_kind(collection) == QP_COLLECTION_CAMPAIGN) {
        g_autoptr(QpLevel) list = qp_collection_as_list_level(collection);
        qp_validate_level(list, options, problems);
        return;
    }

    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();
    options.replay_limit = options.replay_limit != NULL ? options.replay_limit : limit;
    for (guint i = 0; i < qp_collection_count(collection); i++) {
        g_autoptr(QpProblems) own = qp_problems_new();
        g_autoptr(QpLevel) level = qp_collection_open(collection, i, own);
        g_autofree char *prefix = g_strdup_printf(_("level %u: "), i + 1);
        if (level != NULL)
            qp_validate_level(level, options, own);
        if (qp_collection_kind(collection) == QP_COLLECTION_SOKOBAN)
            qp_problems_prefix(own, prefix);
        qp_problems_append(problems, own, NULL);
    }
}
