#include "document/record-path.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/new-clause.h"
#include "games/editing.h"
#include "model/game-type.h"
#include "model/rewrite-references.h"

const QpRecord *qp_record_path_get(const QpLevel *level, const QpRecordPath *path)
{
    if (path->depth == 0)
        return &qp_level_attributes(level)->record;
    bool is_campaign = qp_level_is_campaign(level) && path->section == QP_ATTRIBUTES_PATH.section;
    if (!is_campaign && path->steps[0] >= qp_level_count(level, path->section))
        return NULL;

    const QpRecord *record = is_campaign ? &qp_level_attributes(level)->record
                                         : qp_level_get(level, path->section, path->steps[0]);
    for (int i = !is_campaign; record != NULL && i < path->depth; i++)
        record = path->steps[i] < qp_record_n_children(record)
                     ? record->children->pdata[path->steps[i]]
                     : NULL;
    return record;
}

static bool holds(const QpRecord *record, const QpRecord *part)
{
    bool found = record == part;
    for (guint i = 0; !found && i < qp_record_n_children(record); i++)
        found = holds(record->children->pdata[i], part);
    return found;
}

bool qp_record_path_find(const QpLevel *level, const QpRecord *part, QpRecordPath *path)
{
    for (QpSection section = 0; section < QP_N_SECTIONS; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++) {
            if (holds(qp_level_get(level, section, i), part)) {
                *path = (QpRecordPath){section, 1, {i}};
                return true;
            }
        }
    }
    *path = QP_ATTRIBUTES_PATH;
    return part == qp_record_path_get(level, path);
}

static QpRecordPath parent_of(QpRecordPath path)
{
    path.depth--;
    return path;
}

void qp_record_path_put(QpLevel *level, QpRecordPath path, QpRecord *record)
{
    for (; path.depth > !qp_level_is_campaign(level); path.depth--) {
        QpRecordPath above = parent_of(path);
        QpRecord *parent = qp_record_copy_to_edit(qp_record_path_get(level, &above));
        qp_record_replace_child(parent, path.steps[above.depth], record);
        record = parent;
    }
    if (path.depth == 0)
        qp_level_set_attributes(level, (QpLevelAttributes *)record);
    else
        qp_level_replace(level, path.steps[0], record);
}

/* Returns the new id for a reference to a unit or an objective whose id changes, or else NULL. */
static char *follow_id(const QpRecord *record, const QpField *field, gconstpointer old_and_new)
{
    const QpRecord *const *named = old_and_new;
    bool refers = field->refers_to == named[0]->type &&
                  g_str_equal(qp_record_string(record, field), qp_record_id(named[0]));

    return refers ? g_strdup(qp_record_id(named[1])) : NULL;
}

static bool is_named_in(const QpLevel *level, const QpRecord *record)
{
    g_autoptr(QpLevel) probe = qp_level_copy(level);

    qp_level_rewrite_strings(probe, follow_id, (const QpRecord *[]){record, record});
    return !qp_level_same(probe, level);
}

bool qp_record_path_set_field(QpLevel *level, const QpRecordPath *path, const char *field,
                              const char *text, GError **error)
{
    const QpRecord *old = qp_record_path_get(level, path);
    const QpField *described = qp_record_type_find_field(old->type, field);
    g_autoptr(QpRecord) copy = qp_record_copy(old);

    if (text == NULL && described->required)
        return qp_refuse(error, _("it cannot be empty"));
    if (text == NULL && described->kind == QP_FIELD_ID && qp_record_id(old) != NULL &&
        is_named_in(level, old))
        return qp_refuse(error, _("an event or an objective goes by it"));
    if (text == NULL)
        qp_record_reset(copy, described);
    else if (!qp_record_parse(copy, described, text, error))
        return false;

    int number = described->kind == QP_FIELD_INTEGER
                     ? *(const int *)qp_record_value(copy, described)
                     : described->min;
    if (number < described->min || number > described->max)
        return qp_refuse(error, _("expected a whole number from %d to %d"), described->min,
                         described->max);

    /* A number on a unit overrides that of its card, even if it is the field's default. */
    bool overrides = old->type == &qp_unit_type &&
                     qp_record_has(copy, described) != qp_record_has(old, described);
    if (!overrides && qp_record_equal(copy, old))
        return true;

    if (qp_field_is_translatable(described))
        qp_record_outdate_translations(copy, field);

    g_autoptr(QpRecord) former = qp_record_ref(old);
    qp_record_path_put(level, *path, qp_record_ref(copy));
    if (described->kind == QP_FIELD_ID && !described->required && qp_record_id(former) != NULL &&
        qp_record_id(copy) != NULL)
        qp_level_rewrite_strings(level, follow_id, (const QpRecord *[]){former, copy});
    return true;
}

void qp_record_path_reset_numbers(QpLevel *level, const QpRecordPath *path)
{
    for (const QpField *field = qp_record_path_get(level, path)->type->fields; field->name != NULL;
         field++) {
        if (field->kind == QP_FIELD_INTEGER)
            qp_record_path_set_field(level, path, field->name, NULL, NULL);
    }
}

void qp_record_path_remove(QpLevel *level, const QpRecordPath *path)
{
    if (path->depth == 1) {
        qp_level_remove(level, path->section, path->steps[0]);
        return;
    }
    QpRecordPath above = parent_of(*path);
    QpRecord *parent = qp_record_copy_to_edit(qp_record_path_get(level, &above));
    g_ptr_array_remove_index(parent->children, path->steps[above.depth]);
    qp_record_path_put(level, above, parent);
}

void qp_record_path_move_up(QpLevel *level, const QpRecordPath *path)
{
    QpRecordPath above = parent_of(*path);
    guint index = path->steps[above.depth];
    QpRecord *parent = qp_record_copy_to_edit(qp_record_path_get(level, &above));

    g_ptr_array_insert(parent->children, (int)index - 1,
                       g_ptr_array_steal_index(parent->children, index));
    qp_record_path_put(level, above, parent);
}

static char *unused_id(const QpLevel *level, const QpRecordType *type, const char *name)
{
    g_autofree char *stem = qp_text_slug(name, type->element);
    char *id = g_strdup(stem);

    for (int number = 2; qp_level_find(level, type, id) != NULL; number++) {
        g_free(id);
        id = qp_text_numbered(stem, number);
    }
    return id;
}

const char *qp_record_path_ensure_id(QpLevel *level, const QpRecordPath *path)
{
    const QpRecord *record = qp_record_path_get(level, path);
    if (qp_record_id(record) != NULL)
        return qp_record_id(record);

    const char *stem = qp_as_unit(record) != NULL
                           ? qp_as_unit(record)->card
                           : record->type->fields->keywords[qp_as_objective(record)->type];
    g_autofree char *id = unused_id(level, record->type, stem);
    qp_record_path_set_field(level, path, "id", id, NULL);
    return qp_record_id(qp_record_path_get(level, path));
}

/* Returns the id of the newest record of a type, which is most likely the wanted one, or NULL. */
static const char *newest_id(QpLevel *level, const QpRecordType *type)
{
    QpSection section = qp_section_of(type);

    for (guint i = qp_level_count(level, section); i-- > 0;) {
        if (qp_level_get(level, section, i)->type == type)
            return qp_record_path_ensure_id(level, &(QpRecordPath){section, 1, {i}});
    }

    const QpRecord *included = qp_level_find(level, type, NULL);
    return included != NULL ? qp_record_id(included) : NULL;
}

static const QpRecordType *default_target(QpLevel *level, const QpField *field)
{
    const QpGameType *game_type = qp_game_type_of(level);

    if (field->or_to != NULL && game_type != NULL && game_type->deck_entry_type != NULL)
        return game_type->deck_entry_type;
    return field->or_to != NULL && newest_id(level, field->refers_to) == NULL ? field->or_to
                                                                              : field->refers_to;
}

static bool fill_in(QpRecord *record, QpLevel *level, GError **error)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->required && field->kind == QP_FIELD_REFERENCE) {
            const QpRecordType *target = default_target(level, field);
            if (newest_id(level, target) == NULL && target == &qp_objective_type)
                return qp_refuse(error, _("Add an objective first."));
            if (newest_id(level, target) == NULL)
                return qp_refuse(error, _("Make a %s first."), target->element);
            qp_record_parse(record, field, newest_id(level, target), NULL);
        } else if (field->kind == QP_FIELD_CELLS ||
                   (field->required && field->kind == QP_FIELD_TEXT)) {
            qp_record_parse(record, field, "", NULL);
        } else if (field->kind == QP_FIELD_INTEGER && g_str_equal(field->name, "amount") &&
                   record->type->variant != 0) {
            qp_record_parse(record, field, "1", NULL);
        }
    }
    for (const QpPreset *preset = qp_game_editing_of(level)->presets;
         preset != NULL && preset->type != NULL; preset++) {
        if (preset->type == record->type)
            qp_record_parse(record, qp_record_type_find_field(record->type, preset->field),
                            preset->text, NULL);
    }
    return true;
}

static bool has_room_for(const QpLevel *level, const QpRecordPath *parent, const QpRecordType *type)
{
    int count = 0;
    for (guint i = 0; type->quota != NULL && i < qp_level_count(level, qp_section_of(type)); i++)
        count += qp_level_get(level, qp_section_of(type), i)->type == type;
    return (type->quota == NULL || count < type->quota->most) &&
           (parent == NULL || parent->depth + 2 <= QP_MAX_XML_DEPTH);
}

bool qp_record_path_add(QpLevel *level, const QpRecordPath *parent, const QpRecordType *type,
                        const QpRecord *prototype, const char *name, GError **error)
{
    g_autoptr(QpRecord) record =
        prototype != NULL ? qp_record_detach(prototype) : qp_record_new(type);
    if (!has_room_for(level, parent, type))
        return qp_refuse(error, _("A level has no room for more of these."));
    if (prototype == NULL && !fill_in(record, level, error))
        return false;
    if (prototype == NULL && type->variant != 0 &&
        !qp_clause_set_defaults(record, level, parent, error))
        return false;

    if (type->fields->kind == QP_FIELD_ID) {
        g_autofree char *id = unused_id(level, type, name);
        qp_record_set_string(&((QpNamed *)record)->id, id);
        if (((QpNamed *)record)->saved_as != NULL)
            qp_record_reset(record, qp_record_type_find_field(type, "saved-as"));
        if (g_strcmp0(((QpNamed *)record)->name, name) != 0)
            g_clear_pointer(&record->translations, g_ptr_array_unref);
        if (!qp_record_parse(record, qp_record_type_find_field(type, "name"), name, error))
            return false;
    }
    if (parent == NULL) {
        qp_level_append(level, g_steal_pointer(&record));
        return true;
    }
    QpRecord *holder = qp_record_copy_to_edit(qp_record_path_get(level, parent));
    g_ptr_array_add(holder->children, g_steal_pointer(&record));
    qp_record_path_put(level, *parent, holder);
    return true;
}
