#include "rules/outcomes.h"

enum {
    /* This is a power of two that divides QP_CERTAIN, so that every sample weighs the same. */
    MAX_OUTCOMES = 4096,
    MIN_OUTCOMES = 64,   /* however large the level is */
    MAX_WORK = 64 << 20, /* for all outcomes together, in the unit of the setup's `node_weight` */
};

typedef struct {
    const QpState *state;
    QpOutcomeFunc work;
    gconstpointer data;
    GArray *list;
} Job;

static void clear_outcome(gpointer outcome)
{
    qp_state_free(((QpOutcome *)outcome)->after);
    g_array_unref(((QpOutcome *)outcome)->events);
}

/* Adds an outcome. `seed` deals the hidden cards, and makes the rolls unless there is a script. */
static QpOutcome *run_once(const Job *job, guint seed, QpRollScript *script)
{
    QpOutcome outcome = {qp_state_copy(job->state), qp_events_new()};

    outcome.after->random = (QpRandom){qp_random_next(&(QpRandom){seed})};
    if (job->state->setup->game_type->rules->conceal != NULL)
        job->state->setup->game_type->rules->conceal(outcome.after);
    outcome.after->random.script = script;
    job->work(outcome.after, outcome.events, job->data);
    outcome.after->random.script = NULL;
    g_array_append_val(job->list, outcome);
    return &g_array_index(job->list, QpOutcome, job->list->len - 1);
}

/*
 * Steps to the next script: turns the last success into a failure, and drops the rolls after it.
 * Returns false if no success is left.
 */
static bool advance(GByteArray *results)
{
    guint length = results != NULL ? results->len : 0;

    while (length > 0 && results->data[length - 1] == 0)
        length--;
    if (length > 0)
        g_byte_array_set_size(results, length)->data[length - 1] = 0;
    return length > 0;
}

/*
 * Lists every combination of rolls, depth first. Returns false if there are more than `limit`, or
 * if hidden cards matter.
 */
static bool enumerate(const Job *job, guint limit)
{
    g_autoptr(GByteArray) results = NULL;

    do {
        if (job->list->len == limit)
            return false;
        QpRollScript script = {results, .default_result = true, QP_CERTAIN, job->state->turn};
        QpOutcome *outcome = run_once(job, 0, &script);
        outcome->probability = script.probability;
        results = script.results;
        if (script.depends_on_hidden_cards)
            return false;
    } while (advance(results));
    return true;
}

/*
 * Takes random samples. These seldom hit the extremes, so it adds two outcomes of probability 0, in
 * which all rolls fail and all rolls succeed.
 */
static void sample(const Job *job, guint n_trials)
{
    for (guint trial = 0; trial < n_trials; trial++)
        run_once(job, trial, NULL)->probability = QP_CERTAIN / n_trials;
    for (int result = 0; result < 2; result++) {
        QpRollScript script = {.default_result = result};
        run_once(job, 0, &script);
        g_clear_pointer(&script.results, g_byte_array_unref);
    }
}

QpOutcomes *qp_outcomes_new(const QpState *state, QpOutcomeFunc work, gconstpointer data)
{
    return qp_outcomes_new_limited(state, work, data, MAX_OUTCOMES);
}

QpOutcomes *qp_outcomes_new_limited(const QpState *state, QpOutcomeFunc work, gconstpointer data,
                                    guint limit)
{
    QpOutcomes *self = g_new0(QpOutcomes, 1);
    Job job = {state, work, data, g_array_new(FALSE, FALSE, sizeof(QpOutcome))};

    while (limit > MIN_OUTCOMES && limit * state->setup->node_weight > MAX_WORK)
        limit /= 2;
    self->list = job.list;
    g_array_set_clear_func(self->list, clear_outcome);
    self->is_estimate = !enumerate(&job, limit);
    if (self->is_estimate) {
        g_array_set_size(self->list, 0);
        sample(&job, limit);
    }
    return self;
}

typedef struct {
    QpAction action;
    bool *is_accepted;
    GError **refusal; /* the first error, if any */
} Attempt;

static void attempt_action(QpState *copy, GArray *events, gconstpointer data)
{
    const Attempt *attempt = data;
    *attempt->is_accepted |= qp_state_apply(copy, attempt->action, events,
                                            *attempt->refusal == NULL ? attempt->refusal : NULL);
}

QpOutcomes *qp_outcomes_of_action(const QpState *state, QpAction action, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    bool is_accepted = false;
    g_autoptr(QpOutcomes) self =
        qp_outcomes_new(state, attempt_action, &(Attempt){action, &is_accepted, &refusal});

    if (is_accepted)
        return g_steal_pointer(&self);
    g_propagate_error(error, g_steal_pointer(&refusal));
    return NULL;
}

void qp_outcomes_free(QpOutcomes *self)
{
    g_array_unref(self->list);
    g_free(self);
}

GArray *qp_outcomes_distribution(const QpOutcomes *self, QpOutcomeMeasure measure,
                                 gconstpointer data)
{
    GArray *chances = g_array_new(FALSE, FALSE, sizeof(QpValueProbability));

    for (guint i = 0; i < self->list->len; i++) {
        const QpOutcome *outcome = qp_outcomes_get(self, i);
        QpValueProbability chance = {measure(outcome, data)};
        guint place = 0;

        while (place < chances->len &&
               g_array_index(chances, QpValueProbability, place).value < chance.value)
            place++;
        if (place == chances->len ||
            g_array_index(chances, QpValueProbability, place).value != chance.value)
            g_array_insert_val(chances, place, chance);
        g_array_index(chances, QpValueProbability, place).probability += outcome->probability;
    }
    return chances;
}
