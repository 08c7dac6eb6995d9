#include "ui/shortcuts.h"

#include "base/i18n.h"
#include "tools/tool.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/forms/rows.h"
#include "widgets/keyboard-layout.h"
#include "widgets/layout-shortcuts.h"

typedef struct {
    const char *label;  /* untranslated; NULL if an earlier line lists this key */
    const char *keys;   /* separated by spaces; NULL for a heading */
    const char *action; /* NULL for keys that a widget binds */
    enum {
        AFTER_FIELDS, /* A text field that has the focus gets the key first. */
        ALWAYS,
        NEW_COLUMN,
        BY_POSITION, /* The keys are positions on the keyboard, whatever the layout. */
    } kind;
} Shortcut;

/* The list continues that of the tools. */
static const Shortcut shortcuts[] = {
    {N_("Raise and Lower"), "u", "win.heights"},

    {N_("Without the pointer")},
    {N_("Move the cursor"), "Left Right Up Down"},
    {N_("Use the tool there"), "Return"},
    {N_("Choose in the palette"), "1...9"},
    {NULL, "1", "win.palette-item(1)"},
    {NULL, "2", "win.palette-item(2)"},
    {NULL, "3", "win.palette-item(3)"},
    {NULL, "4", "win.palette-item(4)"},
    {NULL, "5", "win.palette-item(5)"},
    {NULL, "6", "win.palette-item(6)"},
    {NULL, "7", "win.palette-item(7)"},
    {NULL, "8", "win.palette-item(8)"},
    {NULL, "9", "win.palette-item(9)"},
    {N_("The one before, or after"), "comma period"},
    {NULL, "comma", "win.next-palette-item(-1)"},
    {NULL, "period", "win.next-palette-item(1)"},

    {N_("Editing"), .kind = NEW_COLUMN},
    {N_("Undo"), "<Control>z", "win.undo", ALWAYS},
    {N_("Redo"), "<Control>y", "win.redo", ALWAYS},
    {NULL, "<Control><Shift>z", "win.redo", ALWAYS},
    {N_("Cut"), "<Control>x", "win.cut"},
    {N_("Copy"), "<Control>c", "win.copy"},
    {N_("Paste"), "<Control>v", "win.paste"},
    {N_("Remove what is selected"), "Delete", "win.remove"},
    {NULL, "BackSpace", "win.remove"},
    {N_("Select all"), "<Control>a", "win.select-all"},
    {N_("Invert the selection"), "<Control>i", "win.invert"},
    {N_("Cancel a drag, or deselect"), "Escape", "win.escape"},
    {N_("Nudge (any arrow)"), "<Control>Right", "win.nudge((1, 0))"},
    {NULL, "<Control>Left", "win.nudge((-1, 0))"},
    {NULL, "<Control>Down", "win.nudge((0, 1))"},
    {NULL, "<Control>Up", "win.nudge((0, -1))"},
    {N_("Turn clockwise"), "z", "win.rotate-flip::clockwise"},
    {N_("Turn anticlockwise"), "<Shift>z", "win.rotate-flip::anticlockwise"},
    {N_("Flip left to right"), "x", "win.rotate-flip::left-right"},
    {N_("Flip top to bottom"), "y", "win.rotate-flip::top-bottom"},
    {N_("Resize"), "<Control>r", "win.resize"},
    {N_("Generate"), "<Control>g", "win.generate"},
    {N_("Next view of the rules"), "h", "win.next-view"},

    {N_("Files"), .kind = NEW_COLUMN},
    {N_("New"), "<Control>n", "win.new", ALWAYS},
    {N_("Open"), "<Control>o", "win.open", ALWAYS},
    {N_("Save"), "<Control>s", "win.save", ALWAYS},
    {NULL, "<Control><Shift>s", "win.save-as", ALWAYS},
    {N_("Close"), "<Control>w", "win.close", ALWAYS},
    {NULL, "<Control>q", "window.close", ALWAYS},
    {N_("Next tab"), "<Control>Page_Down", "win.switch(1)", ALWAYS},
    {NULL, "<Control>Page_Up", "win.switch(-1)", ALWAYS},
    {N_("The levels of the game"), "<Control>l", "win.levels", ALWAYS},
    {N_("Board, terrain, skills…"), "<Alt>1...7"},
    {NULL, "<Alt>1", "win.page::board", ALWAYS},
    {NULL, "<Alt>2", "win.page::terrain", ALWAYS},
    {NULL, "<Alt>3", "win.page::skills", ALWAYS},
    {NULL, "<Alt>4", "win.page::cards", ALWAYS},
    {NULL, "<Alt>5", "win.page::decks", ALWAYS},
    {NULL, "<Alt>6", "win.page::libraries", ALWAYS},
    {NULL, "<Alt>7", "win.page::shapes", ALWAYS},
    {N_("Play-test the level, the game"), "F5 <Shift>F5"},
    {NULL, "F5", "win.play-test", ALWAYS},
    {NULL, "<Shift>F5", "win.play-game", ALWAYS},
    {N_("Export the game"), "<Control>e", "win.export-game", ALWAYS},
    {N_("Solve, simulate, check"), "F6 F7 F8"},
    {NULL, "F6", "win.solve", ALWAYS},
    {NULL, "F7", "win.simulate", ALWAYS},
    {NULL, "F8", "win.check", ALWAYS},
    {NULL, "F1 <Control>question", "win.show-help-overlay", ALWAYS},

    {N_("Camera")},
    {N_("Orbit or pan: right or middle drag"), ""},
    {N_("Show the whole board"), "f"},
    {N_("View from above"), "t"},
    {N_("Turn"), "bracketleft bracketright"},
    {N_("Zoom"), "plus minus"},
    {N_("Fly"), "w a s d", .kind = BY_POSITION},
    {N_("Fly up and down"), "space Shift_L"},
};

static void bind_after_fields(GtkShortcutController *controller, const char *key,
                              const char *detailed_action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    g_action_parse_detailed_name(detailed_action, &name, &target, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

static void bind_always(GtkApplication *application, const char *key, const char *detailed_action)
{
    g_auto(GStrv) bound = gtk_application_get_accels_for_action(application, detailed_action);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_addv(builder, (const char **)bound);
    g_strv_builder_add(builder, key);
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    gtk_application_set_accels_for_action(application, detailed_action, (const char *const *)keys);
}

/* Shows a menu's accelerators as they are on the keyboard layout. "x-accel" keeps the originals. */
static void relabel_menu(GMenuModel *menu, GtkWidget *window)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(menu, i);
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        g_autofree char *shown = NULL;
        g_autofree char *written = NULL;

        for (GMenuModel *inner; g_menu_link_iter_get_next(links, NULL, &inner);
             g_object_unref(inner))
            relabel_menu(inner, window);
        if (!G_IS_MENU(menu) || !g_menu_item_get_attribute(item, "accel", "s", &shown))
            continue;
        if (!g_menu_item_get_attribute(item, "x-accel", "s", &written))
            written = g_strdup(shown);

        g_autofree char *actual = qp_layout_shortcut_accelerator(window, written);
        if (!g_str_equal(actual, shown)) {
            g_menu_item_set_attribute(item, "x-accel", "s", written);
            g_menu_item_set_attribute(item, "accel", "s", actual);
            g_menu_remove(G_MENU(menu), i);
            g_menu_insert_item(G_MENU(menu), i, item);
        }
    }
}

static void relabel_menus(GtkWidget *widget)
{
    if (GTK_IS_MENU_BUTTON(widget)) {
        GMenuModel *menu = gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(widget));
        if (menu != NULL)
            relabel_menu(menu, widget);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        relabel_menus(child);
}

static gboolean is_in_text_field(GtkWidget *window, GVariant *arguments, gpointer data)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
}

/*
 * Stops Select All, Cut, Copy and Paste from reaching the board when a text field passes them on,
 * as an empty one does. This controller must be added last, which makes it run first.
 */
static void keep_editing_keys_in_fields(GtkWindow *window)
{
    GtkEventController *controller = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(
            gtk_shortcut_trigger_parse_string("<Control>a|<Control>x|<Control>c|<Control>v"),
            gtk_callback_action_new(is_in_text_field, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

void qp_shortcuts_bind(GtkWindow *window)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());

    for (const Shortcut *entry = shortcuts; entry < shortcuts + G_N_ELEMENTS(shortcuts); entry++) {
        g_auto(GStrv) keys = g_strsplit(entry->action != NULL ? entry->keys : "", " ", -1);
        for (char **key = keys; *key != NULL; key++) {
            if (entry->kind == ALWAYS)
                bind_always(gtk_window_get_application(window), *key, entry->action);
            else
                bind_after_fields(controller, *key, entry->action);
        }
    }
    for (const QpTool *const *tool = qp_tools; *tool != NULL; tool++) {
        g_autofree char *action = g_strconcat("win.tool::", (*tool)->id, NULL);
        if ((*tool)->key != NULL)
            bind_after_fields(controller, (*tool)->key, action);
    }
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(controller));
    keep_editing_keys_in_fields(window);
    qp_keyboard_layout_watch(GTK_WIDGET(window), relabel_menus);
}

static void relabel_keys(GtkWidget *label)
{
    g_auto(GStrv) keys = g_strsplit(g_object_get_data(G_OBJECT(label), "keys"), " ", -1);
    bool is_by_position = g_object_get_data(G_OBJECT(label), "by-position") != NULL;

    for (char **key = keys; *key != NULL; key++) {
        g_autofree char *written = *key;
        *key = is_by_position ? gtk_accelerator_name(qp_key_typed_at((guint)*written), 0)
                              : qp_layout_shortcut_accelerator(label, written);
    }
    g_autofree char *shown = g_strjoinv(" ", keys);
    gtk_shortcut_label_set_accelerator(GTK_SHORTCUT_LABEL(label), shown);
}

static GtkWidget *new_keys_label(const char *keys, bool is_by_position)
{
    GtkWidget *label = gtk_shortcut_label_new("");

    g_object_set_data(G_OBJECT(label), "keys", (gpointer)keys);
    g_object_set_data(G_OBJECT(label), "by-position", GINT_TO_POINTER(is_by_position));
    qp_keyboard_layout_watch(label, relabel_keys);
    return label;
}

static GtkWidget *add_column(GtkWidget *row)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(row), column);
    return column;
}

/* The lines are plain ones, since preference rows would not fit on a small screen. */
static void add_line(GtkWidget *column, const char *text, GtkWidget *keys)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, "mnemonic-widget", keys, NULL));
    gtk_box_append(GTK_BOX(line), keys);
    gtk_box_append(GTK_BOX(column), line);
}

void qp_shortcuts_show(GtkWindow *window)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 32, "css-classes",
                                  (const char *[]){"dialog-content", "shortcuts", NULL}, NULL);
    GtkWidget *column = add_column(row);

    qp_rows_add_heading(column, _("Tools"));
    for (const QpTool *const *tool = qp_tools; *tool != NULL; tool++) {
        if ((*tool)->key != NULL)
            add_line(column, _((*tool)->command), new_keys_label((*tool)->key, false));
    }
    for (const Shortcut *entry = shortcuts; entry < shortcuts + G_N_ELEMENTS(shortcuts); entry++) {
        column = entry->kind == NEW_COLUMN ? add_column(row) : column;
        if (entry->keys == NULL)
            qp_rows_add_heading(column, _(entry->label));
        else if (entry->label != NULL)
            add_line(column, _(entry->label),
                     new_keys_label(entry->keys, entry->kind == BY_POSITION));
    }
    qp_editor_dialog_show_page(window, _("Keyboard Shortcuts"),
                               g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", row, NULL));
}
