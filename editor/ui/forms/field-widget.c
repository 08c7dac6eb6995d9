#include "ui/forms/field-widget.h"

#include "base/i18n.h"
#include "model/assets.h"
#include "model/figure-parts.h"
#include "render/look.h"
#include "render/piece-look.h"
#include "ui/forms/art-button.h"
#include "ui/forms/labels.h"
#include "ui/forms/model-gallery.h"
#include "ui/forms/rows.h"
#include "ui/forms/shape-editor.h"
#include "widgets/long-text.h"

enum {
    MAX_CHOICE_CHARS = 26,
    MAX_CHOICES_WITHOUT_SEARCH = 20,
    MAX_CHOICES = 500,
    PROSE_HEIGHT = 88,
};

typedef struct {
    QpFieldChanged changed;
    gpointer data;
    const QpGameType *game_type; /* or NULL */
    const QpLevel *level;        /* valid only while the widget is being made */
    GPtrArray *values;           /* for a drop-down list, each entry's value as a file spells it */
} Binding;

static void free_binding(gpointer data, GClosure *closure)
{
    Binding *binding = data;
    g_clear_pointer(&binding->values, g_ptr_array_unref);
    g_free(binding);
}

static GtkWidget *attach(GtkWidget *widget, const char *signal, GCallback handler, Binding binding)
{
    g_signal_connect_data(widget, signal, handler, g_memdup2(&binding, sizeof binding),
                          free_binding, 0);
    return widget;
}

static void on_typed(GtkEditable *entry, Binding *binding)
{
    const char *text = gtk_editable_get_text(entry);
    binding->changed(*text != '\0' ? text : NULL, binding->data);
}

static void on_spun(GtkSpinButton *spin, Binding *binding)
{
    g_autofree char *text = g_strdup_printf("%.0f", gtk_spin_button_get_value(spin));
    binding->changed(text, binding->data);
}

/*
 * GTK would silently drop an invalid number. This passes it on, so that the edit is refused with a
 * reason.
 */
static int on_number_typed(GtkSpinButton *spin, double *value, Binding *binding)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(spin))));
    double least = 0;
    double most = 0;
    gint64 number = 0;

    gtk_spin_button_get_range(spin, &least, &most);
    if (g_ascii_string_to_signed(text, 10, (gint64)least, (gint64)most, &number, NULL)) {
        *value = (double)number;
    } else {
        *value = gtk_spin_button_get_value(spin);
        binding->changed(text, binding->data);
    }
    return TRUE;
}

static void on_text_emitted(GtkWidget *widget, const char *text, Binding *binding)
{
    binding->changed(text, binding->data);
}

static void on_checked(GtkCheckButton *check, Binding *binding)
{
    binding->changed(gtk_check_button_get_active(check) ? "true" : "false", binding->data);
}

static void on_chosen(GtkDropDown *choice, GParamSpec *spec, Binding *binding)
{
    if (gtk_drop_down_get_selected(choice) < binding->values->len)
        binding->changed(binding->values->pdata[gtk_drop_down_get_selected(choice)], binding->data);
}

char *qp_colour_chooser_spell(GtkColorChooser *chooser)
{
    GdkRGBA colour;
    gtk_color_chooser_get_rgba(chooser, &colour);
    return g_strdup_printf("#%02x%02x%02x", (guint)(colour.red * 255 + 0.5F),
                           (guint)(colour.green * 255 + 0.5F), (guint)(colour.blue * 255 + 0.5F));
}

static void on_coloured(GtkColorChooser *chooser, Binding *binding)
{
    g_autofree char *text = qp_colour_chooser_spell(chooser);
    binding->changed(text, binding->data);
}

static void show_choice(GtkListItemFactory *factory, GtkListItem *item)
{
    const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL);

    if (g_utf8_strlen(name, -1) > MAX_CHOICE_CHARS)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", MAX_CHOICE_CHARS / 2,
                     "max-width-chars", MAX_CHOICE_CHARS, NULL);
    gtk_list_item_set_child(item, label);
}

void qp_drop_down_shorten_choice(GtkDropDown *choice)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "bind", G_CALLBACK(show_choice), NULL);
    gtk_drop_down_set_list_factory(choice, gtk_drop_down_get_factory(choice));
    gtk_drop_down_set_factory(choice, factory);
}

static void add_entry(GtkStringList *names, GPtrArray *values, char *name, const char *value)
{
    gtk_string_list_take(names, qp_text_for_label(name));
    g_free(name);
    g_ptr_array_add(values, g_strdup(value));
}

/*
 * Lists the records of a type that have no id. Each is spelled as "#" and its position in its
 * section, which cannot be mistaken for an id.
 */
static void list_unnamed(const QpRecordType *type, const QpLevel *level, GtkStringList *names,
                         GPtrArray *values)
{
    QpSection section = qp_section_of(type);

    for (guint i = 0; i < qp_level_count(level, section) && values->len < MAX_CHOICES; i++) {
        const QpRecord *record = qp_level_get(level, section, i);
        if (record->type != type || qp_record_id(record) != NULL)
            continue;
        g_autofree char *value = g_strdup_printf("#%u", i);
        add_entry(names, values, qp_record_label(record), value);
    }
}

static void list_references(const QpRecordType *type, const QpIndex *index, GtkStringList *names,
                            Binding binding)
{
    for (int i = 0; i < qp_index_count(index, type); i++) {
        const QpRecord *record = qp_index_record(index, type, i);
        add_entry(names, binding.values, qp_record_label(record), qp_record_id(record));
    }
    if (type == &qp_unit_type || type == &qp_objective_type)
        list_unnamed(type, binding.level, names, binding.values);
}

/* Lists the choices that the game type has. The current value is listed in any case. */
static void list_choices(const QpField *field, const QpIndex *index, const char *current,
                         GtkStringList *names, Binding binding)
{
    const QpRecordType *types[] = {field->refers_to, field->or_to};

    for (gsize i = 0; i < G_N_ELEMENTS(types) && types[i] != NULL; i++) {
        if (field->or_to == NULL || qp_game_has_element(binding.game_type, types[i]))
            list_references(types[i], index, names, binding);
    }
    for (const char *const *word = field->keywords; word != NULL && *word != NULL; word++) {
        if (qp_game_has_keyword(binding.game_type, field, (int)(word - field->keywords)) ||
            g_strcmp0(*word, current) == 0)
            add_entry(names, binding.values, g_strdup(qp_keyword_label_in(field->name, *word)),
                      *word);
    }
}

static const char *label_for_unset(const QpRecord *record, const QpField *field)
{
    const QpLevelEventEffect *event_effect = qp_as_level_event_effect(record);
    bool narrows = (event_effect != NULL && qp_as_say(record) == NULL &&
                    qp_clause_kind(&event_effect->clause) != QP_EFFECT_DRAW &&
                    field->refers_to != &qp_skill_type && !g_str_equal(field->name, "post")) ||
                   (qp_as_level_event(record) != NULL && field->refers_to == &qp_unit_type);

    if (qp_as_level_event(record) != NULL && field->refers_to == &qp_side_type)
        return _("Player’s team");
    if (narrows)
        return _("Any");
    return field->refers_to == &qp_side_type ? _("The first") : _("None");
}

/*
 * Makes a drop-down list. `current` is NULL if the field is unset. A value that is not among the
 * choices gets an entry of its own.
 */
static GtkWidget *new_choice(const QpRecord *record, const QpField *field, const QpIndex *index,
                             const char *current, Binding binding)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    guint selected = 0;

    binding.values = g_ptr_array_new_with_free_func(g_free);
    if (field->kind == QP_FIELD_REFERENCE ? !field->required : field->default_value == QP_UNSET)
        add_entry(names, binding.values,
                  g_strdup(field->kind == QP_FIELD_REFERENCE ? label_for_unset(record, field)
                                                             : _("Automatic")),
                  NULL);
    list_choices(field, index, current, names, binding);

    while (selected < binding.values->len &&
           g_strcmp0(binding.values->pdata[selected], current) != 0)
        selected++;
    if (selected == binding.values->len)
        add_entry(names, binding.values, g_strdup_printf(_("%s (not defined)"), current), current);

    GtkWidget *choice = gtk_drop_down_new(
        G_LIST_MODEL(names), gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    qp_drop_down_shorten_choice(GTK_DROP_DOWN(choice));
    gtk_drop_down_set_enable_search(GTK_DROP_DOWN(choice),
                                    binding.values->len > MAX_CHOICES_WITHOUT_SEARCH);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), selected);
    return attach(choice, "notify::selected", G_CALLBACK(on_chosen), binding);
}

/* Returns the number to show. For a stat that a unit does not set, that is its card's. */
static double number_of(const QpRecord *record, const QpField *field, const QpIndex *index)
{
    const QpUnit *unit = qp_as_unit(record);
    int card = unit != NULL && !qp_record_has(record, field)
                   ? qp_index_find(index, &qp_card_type, unit->card)
                   : -1;

    if (field->kind == QP_FIELD_SEED)
        return *(const guint32 *)qp_record_value(record, field);
    if (card >= 0)
        return *(const int *)qp_record_value(qp_index_record(index, &qp_card_type, card),
                                             qp_record_type_find_field(&qp_card_type, field->name));
    return *(const int *)qp_record_value(record, field);
}

static GtkWidget *new_number(const QpField *field, double value, Binding binding)
{
    double most = field->kind == QP_FIELD_SEED ? G_MAXUINT32 : (double)field->max;
    GtkWidget *spin = gtk_spin_button_new_with_range(MIN(field->min, value), MAX(most, value), 1);

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    qp_spin_ignore_wheel(spin);
    gtk_spin_button_set_numeric(GTK_SPIN_BUTTON(spin), FALSE);
    attach(spin, "input", G_CALLBACK(on_number_typed), binding);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 3);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 3);
    return attach(spin, "value-changed", G_CALLBACK(on_spun), binding);
}

static QpRgb colour_of(const QpRecord *record, const QpField *field, const QpIndex *index)
{
    const QpSide *side = qp_as_side(record);

    if (qp_as_figure_parts(record) != NULL) {
        QpFigureParts shown = {.design =
                                   qp_figure_design_coloured(qp_as_figure_parts(record)->design)};
        return (QpRgb) * (const int *)qp_record_value(&shown.record, field);
    }
    if (side != NULL)
        return qp_side_colour(side, qp_index_find(index, &qp_side_type, side->named.id));
    return qp_as_terrain(record) != NULL ? qp_terrain_look(index, qp_as_terrain(record)).colour
                                         : qp_record_shown_colour(index, record);
}

static GtkWidget *new_colour(const QpRecord *record, const QpField *field, const QpIndex *index,
                             Binding binding)
{
    QpRgb rgb = colour_of(record, field, index);
    GdkRGBA colour = {(float)qp_rgb_channel(rgb, 0) / 255, (float)qp_rgb_channel(rgb, 1) / 255,
                      (float)qp_rgb_channel(rgb, 2) / 255, 1};
    GtkWidget *button = gtk_color_button_new_with_rgba(&colour);

    gtk_color_button_set_modal(GTK_COLOR_BUTTON(button), TRUE);
    return attach(button, "color-set", G_CALLBACK(on_coloured), binding);
}

static void on_written(GtkTextBuffer *buffer, Binding *binding)
{
    g_autofree char *text = NULL;

    g_object_get(buffer, "text", &text, NULL);
    binding->changed(*text != '\0' ? text : NULL, binding->data);
}

static GtkWidget *new_prose(const char *text, Binding binding)
{
    GtkTextView *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                     "accepts-tab", FALSE, "left-margin", 8, "right-margin", 8,
                                     "top-margin", 6, "bottom-margin", 6, NULL);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);

    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    gtk_text_buffer_set_text(buffer, text, -1);
    attach((gpointer)buffer, "changed", G_CALLBACK(on_written), binding);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                        "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", PROSE_HEIGHT,
                        NULL);
}

static GtkWidget *new_entry(const char *text, Binding binding)
{
    GtkEntry *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 8,
                                   "enable-undo", FALSE, NULL);
    return attach(qp_entry_set_text(entry, text), "changed", G_CALLBACK(on_typed), binding);
}

/* A model is chosen from the gallery, or imported as any other asset is. */
static GtkWidget *new_asset_choice(const QpRecord *record, const QpField *field, Binding binding)
{
    GtkWidget *import = attach(qp_art_button_new(field->asset, qp_record_href(record, field)),
                               "chosen", G_CALLBACK(on_text_emitted), binding);
    if (field->asset != QP_ASSET_MODEL)
        return import;

    GtkWidget *both = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(both),
                   attach(qp_model_gallery_new(record, qp_record_string(record, field)), "chosen",
                          G_CALLBACK(on_text_emitted), binding));
    gtk_box_append(GTK_BOX(both), import);
    return both;
}

GtkWidget *qp_field_widget_new(const QpRecord *record, const QpField *field, const QpLevel *level,
                               const QpIndex *index, QpFieldChanged changed, gpointer data)
{
    Binding binding = {changed, data, qp_game_type_of(level), level};
    bool is_unset = qp_field_holds_string(field)
                        ? !qp_record_has(record, field)
                        : field->default_value == QP_UNSET &&
                              *(const int *)qp_record_value(record, field) == QP_UNSET;
    g_autoptr(GString) spelling = g_string_new(NULL);
    if (!is_unset)
        qp_record_format(record, field, spelling);

    if (field->kind == QP_FIELD_CELLS && qp_as_shape(record) != NULL)
        return attach(qp_shape_editor_new(qp_as_shape(record), level), "changed",
                      G_CALLBACK(on_text_emitted), binding);
    switch (field->kind) {
    case QP_FIELD_REFERENCE:
    case QP_FIELD_KEYWORD:
        return new_choice(record, field, index, is_unset ? NULL : spelling->str, binding);
    case QP_FIELD_INTEGER:
    case QP_FIELD_SEED:
        return new_number(field, number_of(record, field, index), binding);
    case QP_FIELD_PROSE:
        return qp_text_fits_text_view(spelling->str) ? new_prose(spelling->str, binding)
                                                     : new_entry(spelling->str, binding);
    case QP_FIELD_PATH:
        return new_asset_choice(record, field, binding);
    case QP_FIELD_COLOUR:
        return new_colour(record, field, index, binding);
    case QP_FIELD_FLAG:
        return attach(g_object_new(GTK_TYPE_CHECK_BUTTON, "active",
                                   *(const int *)qp_record_value(record, field), "vexpand", TRUE,
                                   NULL),
                      "toggled", G_CALLBACK(on_checked), binding);
    default:
        return new_entry(spelling->str, binding);
    }
}
