#include "model/record.h"

#include <string.h>

QpRecord *qp_record_new(const QpRecordType *type)
{
    QpRecord *self = g_atomic_rc_box_alloc0(type->size);
    self->type = type;
    for (const QpField *field = type->fields; field->name != NULL; field++) {
        if (field->default_value != 0)
            G_STRUCT_MEMBER(int, self, field->offset) = field->default_value;
    }
    return self;
}

QpRecord *qp_record_copy(const QpRecord *self)
{
    QpRecord *copy = g_atomic_rc_box_dup(self->type->size, (QpRecord *)self);

    for (const QpField *field = self->type->fields; field->name != NULL; field++) {
        if (qp_field_holds_string(field) && qp_record_string(copy, field) != NULL)
            g_ref_string_acquire(G_STRUCT_MEMBER(char *, copy, field->offset));
    }
    if (copy->text != NULL)
        g_ref_string_acquire(copy->text);
    if (copy->children != NULL)
        g_ptr_array_ref(copy->children);
    if (copy->translations != NULL)
        g_ptr_array_ref(copy->translations);
    if (copy->foreign_xml != NULL)
        qp_foreign_xml_ref(copy->foreign_xml);
    return copy;
}

QpRecord *qp_record_copy_to_edit(const QpRecord *self)
{
    QpRecord *copy = qp_record_copy(self);

    g_clear_pointer(&copy->children, g_ptr_array_unref);
    copy->children = qp_record_array_new();
    for (guint i = 0; i < qp_record_n_children(self); i++)
        g_ptr_array_add(copy->children, qp_record_ref(self->children->pdata[i]));
    return copy;
}

void qp_record_replace_child(QpRecord *self, guint index, QpRecord *child)
{
    qp_record_unref(self->children->pdata[index]);
    self->children->pdata[index] = child;
}

QpRecord *qp_record_ref(const QpRecord *self)
{
    return g_atomic_rc_box_acquire((QpRecord *)self);
}

static void clear_record(gpointer data)
{
    QpRecord *self = data;

    for (const QpField *field = self->type->fields; field->name != NULL; field++) {
        if (qp_field_holds_string(field))
            qp_record_set_string(G_STRUCT_MEMBER_P(self, field->offset), NULL);
    }
    qp_record_set_string(&self->text, NULL);
    g_clear_pointer(&self->children, g_ptr_array_unref);
    g_clear_pointer(&self->translations, g_ptr_array_unref);
    g_clear_pointer(&self->foreign_xml, qp_foreign_xml_unref);
}

void qp_record_unref(QpRecord *self)
{
    g_atomic_rc_box_release_full(self, clear_record);
}

void qp_destroy_record(gpointer record)
{
    qp_record_unref(record);
}

GPtrArray *qp_record_array_new(void)
{
    return g_ptr_array_new_with_free_func(qp_destroy_record);
}

const QpField *qp_record_type_find_field(const QpRecordType *type, const char *name)
{
    for (const QpField *field = type->fields; field->name != NULL; field++) {
        if (strcmp(field->name, name) == 0)
            return field;
    }
    return NULL;
}

const QpField *qp_record_type_find_reference(const QpRecordType *type, const QpRecordType *target)
{
    for (const QpField *field = type->fields; field->name != NULL; field++) {
        if (field->refers_to == target)
            return field;
    }
    return NULL;
}

const char *qp_record_reference(const QpRecord *self, const QpRecordType *type)
{
    const QpField *field = qp_record_type_find_reference(self->type, type);
    return field != NULL ? qp_record_string(self, field) : NULL;
}

int qp_record_colour(const QpRecord *self)
{
    for (const QpField *field = self->type->fields; field->name != NULL; field++) {
        if (field->kind == QP_FIELD_COLOUR)
            return *(const int *)qp_record_value(self, field);
    }
    return QP_UNSET;
}

const char *qp_record_id(const QpRecord *self)
{
    for (const QpField *field = self->type->fields; field->name != NULL; field++) {
        if (field->kind == QP_FIELD_ID)
            return qp_record_string(self, field);
    }
    return NULL;
}

bool qp_record_specifies(const QpRecord *self, const char *field)
{
    return qp_record_has(self, qp_record_type_find_field(self->type, field));
}

bool qp_record_equal(const QpRecord *self, const QpRecord *other)
{
    if (self->type != other->type)
        return false;

    for (const QpField *field = self->type->fields; field->name != NULL; field++) {
        gsize size = field->kind == QP_FIELD_CELL ? sizeof(QpCell) : sizeof(int);
        if (qp_field_holds_string(field)
                ? g_strcmp0(qp_record_string(self, field), qp_record_string(other, field)) != 0
                : memcmp(qp_record_value(self, field), qp_record_value(other, field), size) != 0)
            return false;
    }
    return true;
}

bool qp_record_has(const QpRecord *self, const QpField *field)
{
    if (qp_field_holds_string(field))
        return qp_record_string(self, field) != NULL;
    return field->required || (self->given & 1U << (field - self->type->fields)) != 0 ||
           *(const int *)qp_record_value(self, field) != field->default_value;
}

void qp_record_reset(QpRecord *self, const QpField *field)
{
    self->given &= ~(1U << (field - self->type->fields));
    if (qp_field_holds_string(field))
        qp_record_set_string(G_STRUCT_MEMBER_P(self, field->offset), NULL);
    else
        G_STRUCT_MEMBER(int, self, field->offset) = field->default_value;
}

void qp_record_set_string(char **slot, const char *text)
{
    char *old = *slot;
    *slot = text != NULL ? g_ref_string_new(text) : NULL;
    if (old != NULL)
        g_ref_string_release(old);
}

guint qp_record_count_children_of(const QpRecord *self, const QpRecordType *type)
{
    guint count = 0;

    for (guint i = 0; i < qp_record_n_children(self); i++)
        count += ((const QpRecord *)self->children->pdata[i])->type == type;
    return count;
}

const QpRecord *qp_record_find_child(const QpRecord *self, const QpRecordType *type)
{
    for (guint i = 0; i < qp_record_n_children(self); i++) {
        const QpRecord *child = self->children->pdata[i];
        if (child->type == type)
            return child;
    }
    return NULL;
}
