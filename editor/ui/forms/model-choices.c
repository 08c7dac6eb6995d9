#include "ui/forms/model-choices.h"

#include "base/i18n.h"
#include "formats/gltf/cache.h"
#include "formats/gltf/clip-matching.h"
#include "model/clip-names.h"
#include "model/held-item.h"
#include "render/model-fit.h"
#include "ui/forms/field-widget.h"
#include "ui/forms/labels.h"
#include "ui/forms/rows.h"
#include "widgets/long-text.h"

enum {
    MAX_CHOICES_WITHOUT_SEARCH = 20,
    MAX_SLOTS = 32,
};

/* The first entries of the lists. Only a slot's list has the second. */
enum {
    AUTOMATIC,
    NOTHING,
};

struct _QpModelChoices {
    GtkBox parent;
    QpEditorContext *context;
    QpRecordPath path;
    QpRecord *card; /* that the widgets show, or NULL */
    QpGltf *gltf;   /* its model, or NULL */
    bool is_editing;
};

G_DEFINE_FINAL_TYPE(QpModelChoices, qp_model_choices, GTK_TYPE_BOX)

/* One drop-down list: for a field of <clips>, or else for a slot. */
typedef struct {
    QpModelChoices *owner;
    const QpField *motion;
    char *slot;
    GtkStringList *labels; /* which the drop-down list takes */
    GPtrArray *names;      /* for each entry, the name of its clip or item, or NULL */
} Choice;

static void free_choice(gpointer data, GClosure *closure)
{
    Choice *choice = data;

    g_free(choice->slot);
    g_ptr_array_unref(choice->names);
    g_free(choice);
}

/* Returns the card's child that holds a choice, or NULL. */
static const QpRecord *child_for(const Choice *choice)
{
    const QpRecord *card = choice->owner->card;

    return choice->motion != NULL ? qp_record_find_child(card, &qp_clip_names_type)
                                  : (const QpRecord *)qp_held_item_in(card, choice->slot);
}

static bool is_empty(const QpRecord *record)
{
    g_autoptr(QpRecord) empty = qp_record_new(record->type);
    return qp_record_equal(record, empty);
}

/* Returns the child that says what has been chosen, or NULL if the card needs none. */
static QpRecord *new_child(const Choice *choice, guint entry)
{
    const QpRecord *old = child_for(choice);
    const QpRecordType *type = choice->motion != NULL ? &qp_clip_names_type : &qp_held_item_type;
    const QpField *field =
        choice->motion != NULL ? choice->motion : qp_record_type_find_field(type, "item");
    g_autoptr(QpRecord) child = old != NULL ? qp_record_copy(old) : qp_record_new(type);

    if (choice->slot != NULL)
        qp_record_set_string(&((QpHeldItem *)child)->slot, choice->slot);
    qp_record_reset(child, field);
    if (choice->names->pdata[entry] != NULL)
        qp_record_parse(child, field, choice->names->pdata[entry], NULL);
    return (choice->slot != NULL ? entry == AUTOMATIC : is_empty(child)) ? NULL
                                                                         : g_steal_pointer(&child);
}

static void on_chosen(GtkDropDown *list, GParamSpec *spec, const Choice *choice)
{
    QpModelChoices *self = choice->owner;
    guint entry = gtk_drop_down_get_selected(list);
    if (entry >= choice->names->len)
        return;

    QpRecord *card = qp_record_copy_to_edit(self->card);
    QpRecord *child = new_child(choice, entry);
    guint position = card->children->len;
    if (g_ptr_array_find(card->children, child_for(choice), &position))
        g_ptr_array_remove_index(card->children, position);
    if (child != NULL)
        g_ptr_array_insert(card->children, (int)position, child);

    self->is_editing = true;
    qp_record_path_put(qp_editor_context_begin(self->context, choice->slot != NULL
                                                                  ? _("Change Held Item")
                                                                  : _("Change Clip")),
                       self->path, card);
    qp_editor_context_commit(self->context, false, NULL);
    self->is_editing = false;
}

static void add_entry(const Choice *choice, const char *label, const char *name)
{
    gtk_string_list_take(choice->labels, qp_text_for_label(label));
    g_ptr_array_add(choice->names, g_strdup(name));
}

/* `usual` is what the automatic choice gives, or NULL for nothing. */
static Choice *new_choice(QpModelChoices *self, const char *usual)
{
    Choice *choice = g_new(Choice, 1);
    g_autofree char *label = g_strdup_printf(_("Automatic: %s"), usual != NULL ? usual : _("None"));

    *choice = (Choice){self, .labels = gtk_string_list_new(NULL),
                       .names = g_ptr_array_new_with_free_func(g_free)};
    add_entry(choice, label, NULL);
    return choice;
}

/* Returns the entry for a name. One that the model does not have gets an entry of its own. */
static guint entry_for(const Choice *choice, const char *name)
{
    for (guint i = 0; i < choice->names->len; i++) {
        if (g_strcmp0(choice->names->pdata[i], name) == 0)
            return i;
    }

    g_autofree char *label = g_strdup_printf(_("%s (not in the model)"), name);
    add_entry(choice, label, name);
    return choice->names->len - 1;
}

/* Takes the choice. */
static void add_list(GtkWidget *flow, const char *caption, Choice *choice, guint selected)
{
    g_autofree char *name = choice->motion != NULL
                                ? g_strconcat("clips-", choice->motion->name, NULL)
                                : g_strconcat("holds-", choice->slot, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    GtkWidget *list =
        gtk_drop_down_new(G_LIST_MODEL(choice->labels),
                          gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));

    qp_drop_down_shorten_choice(GTK_DROP_DOWN(list));
    g_object_set(list, "name", name, "selected", selected, "enable-search",
                 choice->names->len > MAX_CHOICES_WITHOUT_SEARCH, NULL);
    g_signal_connect_data(list, "notify::selected", G_CALLBACK(on_chosen), choice, free_choice, 0);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", caption, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "mnemonic-widget", list, "css-classes",
                                (const char *[]){"caption", NULL}, NULL));
    gtk_box_append(GTK_BOX(box), list);
    qp_flow_add(flow, box);
}

static GtkWidget *add_section(QpModelChoices *self, const char *title)
{
    GtkWidget *part =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                     "css-classes", (const char *[]){"card", "form-part", NULL}, NULL);
    GtkWidget *flow = qp_flow_new(3);

    gtk_box_append(GTK_BOX(part),
                   g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "css-classes",
                                (const char *[]){"heading", NULL}, NULL));
    gtk_box_append(GTK_BOX(part), flow);
    gtk_box_append(GTK_BOX(self), part);
    return flow;
}

/* The fields of <clips> are in the order of the motions. */
static void add_motions(QpModelChoices *self)
{
    const QpRecord *names = qp_record_find_child(self->card, &qp_clip_names_type);
    const GArray *clips = self->gltf->model->clips;
    if (clips->len == 0 && names == NULL)
        return;

    GtkWidget *flow = add_section(self, _("Animation Clips"));
    for (QpMotion motion = 0; qp_clip_names_type.fields[motion].name != NULL; motion++) {
        int usual = qp_clip_matching(self->gltf->model, motion);
        Choice *choice =
            new_choice(self, usual >= 0 ? g_array_index(clips, QpModelClip, usual).name : NULL);

        choice->motion = &qp_clip_names_type.fields[motion];
        for (guint i = 0; i < clips->len; i++)
            add_entry(choice, g_array_index(clips, QpModelClip, i).name,
                      g_array_index(clips, QpModelClip, i).name);
        add_list(flow, qp_keyword_label_in("clips", choice->motion->name), choice,
                 entry_for(choice, names != NULL ? qp_record_string(names, choice->motion) : NULL));
    }
}

static void add_slot(QpModelChoices *self, GtkWidget *flow, const char *slot)
{
    const GArray *items = self->gltf->items;
    const QpHeldItem *held = qp_held_item_in(self->card, slot);
    int usual = qp_model_usual_item(self->gltf, slot);
    Choice *choice =
        new_choice(self, usual >= 0 ? g_array_index(items, QpGltfItem, usual).name : NULL);
    g_autofree char *caption = qp_text_for_label(slot);

    choice->slot = g_strdup(slot);
    add_entry(choice, _("None"), NULL);
    for (guint i = 0; i < items->len; i++) {
        const QpGltfItem *item = &g_array_index(items, QpGltfItem, i);
        if (g_str_equal(item->slot, slot))
            add_entry(choice, item->name, item->name);
    }
    add_list(flow, caption, choice,
             held == NULL         ? AUTOMATIC
             : held->item == NULL ? NOTHING
                                  : entry_for(choice, held->item));
}

static void note_slot(GPtrArray *slots, char *slot)
{
    if (slots->len < MAX_SLOTS && !g_ptr_array_find_with_equal_func(slots, slot, g_str_equal, NULL))
        g_ptr_array_add(slots, slot);
}

/* A slot that only the card names is listed too, so that its <holds> can be removed. */
static void add_slots(QpModelChoices *self)
{
    g_autoptr(GPtrArray) slots = g_ptr_array_new();

    for (guint i = 0; i < self->gltf->items->len; i++)
        note_slot(slots, g_array_index(self->gltf->items, QpGltfItem, i).slot);
    for (guint i = 0; i < qp_record_n_children(self->card); i++) {
        const QpHeldItem *held = qp_as_held_item(self->card->children->pdata[i]);
        if (held != NULL)
            note_slot(slots, held->slot);
    }

    GtkWidget *flow = slots->len > 0 ? add_section(self, _("Held Items")) : NULL;
    for (guint i = 0; i < slots->len; i++)
        add_slot(self, flow, slots->pdata[i]);
}

static void clear(QpModelChoices *self)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self))) != NULL;)
        gtk_box_remove(GTK_BOX(self), child);
}

void qp_model_choices_show(QpModelChoices *self, QpEditorContext *context, const QpRecordPath *path)
{
    const QpRecord *record =
        path != NULL ? qp_record_path_get(qp_editor_context_level(context), path) : NULL;
    g_autoptr(QpRecord) old_card = g_steal_pointer(&self->card);
    g_autoptr(QpGltf) old_gltf = g_steal_pointer(&self->gltf);

    g_set_object(&self->context, context);
    if (qp_as_card(record) != NULL && qp_as_card(record)->casts == NULL) {
        self->path = *path;
        self->card = qp_record_ref(record);
        self->gltf = qp_gltf_load_for(qp_editor_context_index(context), record);
        gtk_widget_set_sensitive(GTK_WIDGET(self), path->section != QP_SECTION_INCLUDED);
    }
    if (self->gltf != NULL && self->gltf == old_gltf &&
        (self->is_editing || self->card->children == old_card->children))
        return;

    clear(self);
    if (self->gltf != NULL) {
        add_motions(self);
        add_slots(self);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), gtk_widget_get_first_child(GTK_WIDGET(self)) != NULL);
}

static void dispose(GObject *object)
{
    QpModelChoices *self = QP_MODEL_CHOICES(object);

    clear(self);
    g_clear_pointer(&self->card, qp_record_unref);
    g_clear_pointer(&self->gltf, qp_gltf_unref);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_model_choices_parent_class)->dispose(object);
}

static void qp_model_choices_class_init(QpModelChoicesClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_model_choices_init(QpModelChoices *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "visible", FALSE,
                 NULL);
}
