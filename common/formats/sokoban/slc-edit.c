/* Changes the <Level> elements of an SLC file. */
#include "formats/sokoban/edit.h"

#include "formats/sokoban/slc.h"
#include "formats/xml-edit.h"

#include <string.h>

typedef struct {
    QpTextFile *file;
    const QpPuzzle *puzzle;
    const QpXmlElement *level;
    GArray *parts; /* QpXmlElement: those inside the level, in the reader's order */
} Editor;

/*
 * Lists the elements inside `parent`, at any depth. If `only` is not NULL, it lists just the
 * outermost elements of that name.
 */
static void list_elements(const QpTextFile *file, const QpXmlElement *parent, const char *only,
                          GArray *list)
{
    g_autoptr(GArray) children = qp_xml_edit_children(file, parent);

    for (guint i = 0; i < children->len; i++) {
        const QpXmlElement *child = &g_array_index(children, QpXmlElement, i);
        const char *tag = file->text + child->start;
        if (memchr(child->name.start, ':', child->name.length) != NULL ||
            (parent != NULL &&
             g_strstr_len(tag, (gssize)(child->content_start - child->start), " xmlns=") != NULL))
            continue;

        bool is_listed = only == NULL || qp_xml_element_is(child, only);
        if (is_listed)
            g_array_append_vals(list, child, 1);
        if (only == NULL || !is_listed)
            list_elements(file, child, only, list);
    }
}

static const QpXmlElement *part_at(const Editor *self, int number)
{
    return &g_array_index(self->parts, QpXmlElement, MIN((guint)number, self->parts->len) - 1);
}

static void append_element(Editor *self, const GString *xml)
{
    qp_xml_edit_insert(self->file, self->level->content_end, part_at(self, 1), xml->str);
}

static void update_size(Editor *self, const char *name, guint old, guint new)
{
    g_autofree char *number = g_strdup_printf("%u", new);

    if (old != new)
        qp_xml_edit_set_attribute(self->file, self->level, name, number);
}

static void edit_rows(Editor *self, const GArray *rows)
{
    const GArray *old = self->puzzle->rows;
    QpLinesDiff diff = qp_lines_diff(old, rows);
    guint next = diff.first + diff.n_old;
    guint following =
        (guint)qp_lines_get(old, MIN(next, old->len - 1))->element + (next == old->len);
    gsize place = following <= self->parts->len ? part_at(self, (int)following)->start
                                                : self->level->content_end;

    update_size(self, "Width", qp_slc_width(old), qp_slc_width(rows));
    update_size(self, "Height", old->len, rows->len);
    for (guint i = 0; i < MAX(diff.n_old, diff.n_new); i++) {
        guint y = diff.first + i;
        g_autoptr(GString) xml = g_string_new(NULL);
        if (i >= diff.n_new) {
            qp_xml_edit_remove(self->file, part_at(self, qp_lines_get(old, y)->element));
        } else if (i >= diff.n_old) {
            qp_slc_append_element(xml, "L", qp_lines_get(rows, y)->text);
            qp_xml_edit_insert(self->file, place, part_at(self, 1), xml->str);
        } else if (!g_str_equal(qp_lines_get(old, y)->text, qp_lines_get(rows, y)->text)) {
            qp_xml_edit_set_text(self->file, part_at(self, qp_lines_get(old, y)->element),
                                 qp_lines_get(rows, y)->text);
        }
    }
}

/*
 * Removes the element or attribute that a note came from. A note from an attribute starts with its
 * name.
 */
static void remove_source(Editor *self, const QpLineOfText *note)
{
    g_autofree char *name = g_strndup(note->text, strcspn(note->text, ":"));

    if (note->element > 0)
        qp_xml_edit_remove(self->file, part_at(self, note->element));
    else
        qp_xml_edit_set_attribute(self->file, self->level, name, NULL);
}

/*
 * Each old note is one attribute or element. It is kept if the new text still starts or ends with
 * it.
 */
static void edit_notes(Editor *self, const GArray *notes)
{
    const GArray *old = self->puzzle->notes;
    g_autofree char *joined = qp_lines_join(notes);
    g_autofree char *whole = g_strconcat("\n", joined, "\n", NULL);
    char *text = whole;
    guint first = 0;
    guint end = old->len;

    for (; first < end; first++) {
        g_autofree char *part = g_strconcat("\n", qp_lines_get(old, first)->text, "\n", NULL);
        if (!g_str_has_prefix(text, part))
            break;
        text += strlen(part) - 1;
    }
    for (; end > first + 1 && qp_lines_get(old, end - 1)->element > 0; end--) {
        g_autofree char *part = g_strconcat("\n", qp_lines_get(old, end - 1)->text, "\n", NULL);
        if (!g_str_has_suffix(text, part))
            break;
        text[strlen(text) - strlen(part) + 1] = '\0';
    }

    g_autoptr(GString) xml = g_string_new(NULL);
    qp_slc_append_element(xml, "Description", g_strstrip(text));
    if (xml->len > 0 && end < old->len)
        qp_xml_edit_insert(self->file, part_at(self, qp_lines_get(old, end)->element)->start,
                           part_at(self, 1), xml->str);
    else if (xml->len > 0)
        append_element(self, xml);
    for (guint i = first; i < end; i++)
        remove_source(self, qp_lines_get(old, i));
}

static void edit_level(Editor *self, const QpPuzzleEdit *edit)
{
    if (edit->title != NULL)
        qp_xml_edit_set_attribute(self->file, self->level, "Id", edit->title);
    if (edit->author != NULL)
        qp_xml_edit_set_attribute(self->file, self->level, "Copyright", edit->author);
    if (edit->rows != NULL)
        edit_rows(self, edit->rows);
    if (edit->notes != NULL)
        edit_notes(self, edit->notes);
    for (guint i = 0; i < edit->removed->len; i++)
        qp_xml_edit_remove(self->file,
                           part_at(self, ((QpSavedGame *)edit->removed->pdata[i])->element));
    for (guint i = 0; i < edit->added->len; i++) {
        g_autoptr(GString) xml = g_string_new(NULL);
        qp_slc_append_saved_game(xml, edit->added->pdata[i]);
        append_element(self, xml);
    }
}

void qp_sokoban_edit_slc(QpTextFile *file, const QpPuzzleSet *set, const GArray *edits)
{
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(QpXmlElement));

    list_elements(file, NULL, "Level", levels);
    for (guint i = 0; i < edits->len && levels->len == set->puzzles->len; i++) {
        const QpPuzzleEdit *edit = &g_array_index(edits, QpPuzzleEdit, i);
        g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(QpXmlElement));
        Editor self = {file, set->puzzles->pdata[edit->index],
                       &g_array_index(levels, QpXmlElement, edit->index), parts};
        list_elements(file, self.level, NULL, parts);
        if (parts->len > 0)
            edit_level(&self, edit);
    }
}
