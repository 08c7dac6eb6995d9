/*
 * A record is one element of a file as a plain C struct, described by a table of its fields.
 * Reading, writing, copying and checking are written once, over those tables.
 *
 * Records are shared between levels and threads, so one is never changed after it has been put
 * in a level: change a copy, and replace the original with it.
 */
#pragma once

#include "grid/grid.h"
#include "model/features.h"
#include "model/foreign-xml.h"

enum {
    QP_UNSET = -1, /* the value of a keyword or a colour that the file does not give */
};

typedef enum {
    QP_FIELD_TEXT,      /* char *, a GRefString or NULL */
    QP_FIELD_PROSE,     /* a string that may be long and have several lines */
    QP_FIELD_PATH,      /* a string: a path relative to the record's file */
    QP_FIELD_WORD,      /* a string that is spelled like an id */
    QP_FIELD_CELLS,     /* a string: a list of cells, as in cells.h */
    QP_FIELD_ID,        /* a string: the record's own id */
    QP_FIELD_REFERENCE, /* a string: the id of a record of the type `refers_to` */
    QP_FIELD_INTEGER,   /* int; outside `min` to `max` it loads, but is reported */
    QP_FIELD_SEED,      /* guint32 */
    QP_FIELD_FLAG,      /* int, 0 or 1 */
    QP_FIELD_KEYWORD,   /* int, a position in `keywords` */
    QP_FIELD_COLOUR,    /* int, 0xrrggbb */
    QP_FIELD_SYMBOL,    /* gunichar */
    QP_FIELD_CELL,      /* QpCell */
} QpFieldKind;

/* What a path names. formats/asset-file.h knows the files of each kind. */
typedef enum {
    QP_ASSET_NONE, /* a level or a library */
    QP_ASSET_IMAGE,
    QP_ASSET_MODEL,
    QP_ASSET_MODEL_BUFFER, /* Only a model names one. */
    QP_ASSET_AUDIO,
} QpAssetKind;

/* How a file spells the values 0 and 1 of a flag; NULL-terminated. */
extern const char *const qp_flag_keywords[];

typedef struct QpRecordType QpRecordType;

typedef struct {
    const char *name;
    gsize offset;
    QpFieldKind kind;
    bool required;
    int default_value, min, max;
    QpAssetKind asset; /* for a path */
    QpFeatures needs;  /* what a game type must have for the field to matter */
    const char *const *keywords;
    const QpFeatures *keyword_needs; /* what it must have for each keyword, or NULL */
    const QpRecordType *refers_to;
    const QpRecordType *or_to; /* another type that it may name, or NULL */
} QpField;

/* A limit on the number of records in one file. Several types may share one. */
typedef struct {
    int most;
    const char *message; /* untranslated; "{}" stands for `most` */
} QpQuota;

struct QpRecordType {
    const char *element;
    gsize size;
    const QpField *fields;               /* in the order written; ends with a NULL name */
    const QpRecordType *const *children; /* NULL-terminated, or NULL */
    const QpQuota *quota;
    enum {
        QP_CONTENT_NONE,
        QP_CONTENT_INLINE, /* text on the element's own line */
        QP_CONTENT_LINES,
    } content;
    int variant;          /* tells apart types that share a struct */
    bool is_event_effect; /* Its struct is QpLevelEventEffect. */
    QpFeatures needs;     /* what a game type must have to use the element */
    bool is_only_look;    /* No rule reads it, so digests of a level leave it out. */
};

typedef struct {
    const QpRecordType *type;
    const char *file;    /* an interned path if it comes from an included library, or NULL */
    int line;            /* in the file that it was read from, or 0 */
    int text_line;       /* where `text` starts */
    guint32 given;       /* a bit for each field that the file spelled out, even as its default */
    char *text;          /* a GRefString or NULL */
    GPtrArray *children; /* QpRecord, or NULL */
    GPtrArray *translations;   /* QpTranslation, or NULL */
    QpForeignXml *foreign_xml; /* or NULL */
} QpRecord;

QpRecord *qp_record_new(const QpRecordType *type);
QpRecord *qp_record_copy(const QpRecord *self);
QpRecord *qp_record_ref(const QpRecord *self);
void qp_record_unref(QpRecord *self);
void qp_destroy_record(gpointer record); /* the same, as a GDestroyNotify */

/* Returns a copy whose list of children may be changed. The list is never NULL. */
QpRecord *qp_record_copy_to_edit(const QpRecord *self);

/* Replaces a child of such a copy, and takes ownership of the new one. */
void qp_record_replace_child(QpRecord *self, guint index, QpRecord *child);

/* Returns an empty array that owns the records put in it. */
GPtrArray *qp_record_array_new(void);

const QpField *qp_record_type_find_field(const QpRecordType *type, const char *name);

/* Returns the first field that refers to a record of the type `target`, or NULL. */
const QpField *qp_record_type_find_reference(const QpRecordType *type, const QpRecordType *target);

/* Whether the element stands on a cell, as a piece or a goal does. */
static inline bool qp_record_type_is_placed(const QpRecordType *type)
{
    return type->fields->kind == QP_FIELD_CELL;
}

static inline bool qp_field_holds_string(const QpField *field)
{
    return field->kind <= QP_FIELD_REFERENCE;
}

static inline bool qp_field_is_asset(const QpField *field)
{
    return field->asset != QP_ASSET_NONE;
}

static inline bool qp_field_is_art(const QpField *field)
{
    return field->asset == QP_ASSET_IMAGE;
}

static inline gconstpointer qp_record_value(const QpRecord *self, const QpField *field)
{
    return (const char *)self + field->offset;
}

static inline const char *qp_record_string(const QpRecord *self, const QpField *field)
{
    return *(char *const *)qp_record_value(self, field);
}

static inline guint qp_record_n_children(const QpRecord *self)
{
    return self->children != NULL ? self->children->len : 0;
}

/* Returns the number of children of a type, and the first of them or NULL. */
guint qp_record_count_children_of(const QpRecord *self, const QpRecordType *type);
const QpRecord *qp_record_find_child(const QpRecord *self, const QpRecordType *type);

/* Like qp_record_has(), for a field that is given by name. */
bool qp_record_specifies(const QpRecord *self, const char *field);

/* Returns the id by which a record refers to one of a type, such as its side; or NULL. */
const char *qp_record_reference(const QpRecord *self, const QpRecordType *type);

/* Returns the record's own colour as 0xrrggbb, or QP_UNSET. */
int qp_record_colour(const QpRecord *self);

/* Returns the record's own id, or NULL if it has none. */
const char *qp_record_id(const QpRecord *self);

/*
 * Whether two records have the same type and equal fields. Children, text and translations are not
 * compared.
 */
bool qp_record_equal(const QpRecord *self, const QpRecord *other);

/*
 * Whether saving writes a field: it is required, the file gave it, or it differs from its default.
 */
bool qp_record_has(const QpRecord *self, const QpField *field);

/* Sets a field from its spelling in a file. The error says what was expected. */
bool qp_record_parse(QpRecord *self, const QpField *field, const char *text, GError **error);

/*
 * Sets a text field from another program's text. Control characters become spaces, and blank text
 * leaves the field as it is.
 */
void qp_record_set_plain_text(QpRecord *self, const char *field, const char *text);

/* Resets an optional field to its default, as if the file had left it out. */
void qp_record_reset(QpRecord *self, const QpField *field);

/* Appends a field's value as a saved file spells it. */
void qp_record_format(const QpRecord *self, const QpField *field, GString *out);

/* Sets one of a record's strings to a copy of `text`, which may be NULL. */
void qp_record_set_string(char **slot, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpRecord, qp_record_unref)

/* Declares qp_NAME_type, and qp_as_NAME(), which gives NULL for any other record or for none. */
#define QP_DECLARE_RECORD(Type, name)                                                             \
    extern const QpRecordType qp_##name##_type;                                                   \
    static inline const Type *qp_as_##name(const QpRecord *record)                                \
    {                                                                                             \
        return record != NULL && record->type == &qp_##name##_type ? (const Type *)record : NULL; \
    }
