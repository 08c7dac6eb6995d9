/* The player does not link libadwaita, so its widgets are known by type name and by property. */
#include "e2e/probe-questions.h"

#include "games/reversi/pieces.h"
#include "games/tactics/pieces.h"
#include "support/cell-points.h"
#include "widgets/face-view.h"
#include "widgets/scene-area.h"

#include <gdk/x11/gdkx.h>
#include <string.h>

GtkWindow *probe_active_window(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *window = windows; window != NULL; window = window->next) {
        if (gtk_window_is_active(window->data) && gtk_widget_get_mapped(window->data))
            return window->data;
    }
    return NULL;
}

static void collect(GtkWidget *widget, GPtrArray *widgets)
{
    g_ptr_array_add(widgets, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child) && gtk_widget_get_opacity(child) > 0)
            collect(child, widgets);
    }
}

/* Returns a widget, which may be NULL, and all that can be seen inside it. */
static GPtrArray *list_visible(GtkWidget *root)
{
    GPtrArray *widgets = g_ptr_array_new();

    if (root != NULL)
        collect(root, widgets);
    return widgets;
}

static bool is_a(gpointer object, const char *type_name)
{
    GType type = g_type_from_name(type_name);
    return type != G_TYPE_INVALID && G_TYPE_CHECK_INSTANCE_TYPE(object, type);
}

static char *get_string(gpointer object, const char *property)
{
    char *value = NULL;
    g_object_get(object, property, &value, NULL);
    return value;
}

static bool is_called(GtkWidget *widget, const char *name)
{
    g_autofree char *row_title =
        is_a(widget, "AdwPreferencesRow") ? get_string(widget, "title") : NULL;

    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
           g_str_equal(gtk_widget_get_name(widget), name) ||
           g_str_equal(G_OBJECT_TYPE_NAME(widget), name) ||
           g_strcmp0(gtk_widget_get_tooltip_text(widget), name) == 0 ||
           g_strcmp0(row_title, name) == 0 ||
           (QP_IS_FACE_VIEW(widget) &&
            g_str_equal(qp_face_view_face(QP_FACE_VIEW(widget))->name, name)) ||
           (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), name));
}

static GtkWidget *find(const GPtrArray *widgets, const char *name)
{
    const char *slash = strrchr(name, '/');
    g_autofree char *outer_name = slash != NULL ? g_strndup(name, (gsize)(slash - name)) : NULL;
    GtkWidget *outer = slash != NULL ? find(widgets, outer_name) : NULL;

    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if (is_called(widget, slash != NULL ? slash + 1 : name) &&
            gtk_widget_get_width(widget) > 0 &&
            (slash == NULL || (outer != NULL && gtk_widget_is_ancestor(widget, outer))))
            return widget;
    }
    return NULL;
}

/* Answers with the screen position of a point in a widget, and the hue of the pixel there. */
static void locate(GtkWidget *widget, double x, double y, GString *answer)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = gtk_native_get_surface(native);
    Display *display = gdk_x11_display_get_xdisplay(gdk_surface_get_display(surface));
    int scale = gtk_widget_get_scale_factor(widget);
    double margin_x = 0;
    double margin_y = 0;
    int screen_x = 0;
    int screen_y = 0;
    Window child = 0;

    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y);
    gtk_native_get_surface_transform(native, &margin_x, &margin_y);
    XTranslateCoordinates(display, gdk_x11_surface_get_xid(surface), DefaultRootWindow(display),
                          (int)((x + margin_x) * scale), (int)((y + margin_y) * scale), &screen_x,
                          &screen_y, &child);
    if (screen_x < 0 || screen_x >= DisplayWidth(display, DefaultScreen(display)) || screen_y < 0 ||
        screen_y >= DisplayHeight(display, DefaultScreen(display)))
        return;

    XImage *image = XGetImage(display, DefaultRootWindow(display), screen_x, screen_y, 1, 1,
                              AllPlanes, ZPixmap);
    unsigned long pixel = XGetPixel(image, 0, 0);
    unsigned long red = pixel >> 16 & 0xff;
    unsigned long green = pixel >> 8 & 0xff;
    unsigned long blue = pixel & 0xff;
    const char *hue = red > MAX(green, blue) ? "red" : "blue";
    g_string_printf(answer, "%d %d %s", screen_x, screen_y, green > MAX(red, blue) ? "green" : hue);
    XDestroyImage(image);
}

static gunichar letter_for(const QpFigure *figure)
{
    if (figure->piece.type == &qp_unit_piece)
        return '0' + (gunichar)figure->piece_info.hp;
    return (gunichar)(figure->piece.type == &qp_disc_piece ? "XO"[figure->piece.side]
                                                           : figure->piece.type->symbol);
}

static void draw_board(const QpScene *scene, bool marks, GString *answer)
{
    QpGrid grid = qp_level_grid(scene->level);

    for (int i = 0; i < grid.width * grid.height; i++) {
        QpCell cell = {i % grid.width, i / grid.width};
        gunichar symbol = qp_board_get(qp_level_board(scene->level), cell);
        for (guint piece = 0; piece < scene->figures->len; piece++) {
            const QpFigure *figure = &g_array_index(scene->figures, QpFigure, piece);
            if (qp_cell_equal(figure->piece.at, cell))
                symbol = letter_for(figure);
        }
        g_string_append(answer, i > 0 && cell.x == 0 ? " " : "");
        g_string_append_unichar(
            answer,
            marks ? (gunichar) ".brTygSA..zo*h"[qp_mark_map_get(&scene->marks, cell)] : symbol);
    }
}

static void answer_about_board(QpSceneArea *area, const char *question, GString *answer)
{
    const QpScene *scene = qp_scene_area_scene(area);
    GdkGLContext *context = gtk_gl_area_get_context(GTK_GL_AREA(area));
    const GError *error = gtk_gl_area_get_error(GTK_GL_AREA(area));
    QpCell cell;

    if (scene == NULL || scene->level == NULL)
        return;
    if (g_str_equal(question, "gl")) {
        g_string_append(answer, error != NULL ? error->message : "");
        if (context != NULL && error == NULL)
            g_string_append(answer, gdk_gl_context_get_use_es(context) ? "es" : "desktop");
    } else if (g_str_equal(question, "camera")) {
        g_string_printf(answer, "%.2f %.2f %.1f", scene->camera.yaw, scene->camera.pitch,
                        scene->camera.distance);
    } else if (g_str_equal(question, "board") || g_str_equal(question, "marks")) {
        draw_board(scene, g_str_equal(question, "marks"), answer);
    } else if (qp_cell_scan(&question, &cell)) {
        vec2s point = point_that_picks(scene, cell);
        locate(GTK_WIDGET(area), point.x, point.y, answer);
    }
}

static void list_texts(GtkWidget *root, GString *answer)
{
    g_autoptr(GPtrArray) widgets = list_visible(root);

    for (guint i = 0; i < widgets->len; i++) {
        gpointer widget = widgets->pdata[i];
        g_autofree char *text = NULL;
        if (GTK_IS_LABEL(widget))
            text = g_strdup(gtk_label_get_text(widget));
        else if (GTK_IS_TEXT_VIEW(widget))
            text = get_string(gtk_text_view_get_buffer(widget), "text");
        else if (GTK_IS_TEXT(widget))
            text = get_string(widget, "text");
        if (text != NULL)
            g_string_append_printf(answer, "%s|", text);
    }
}

static void list_tabs(GtkWidget *tab_bar, GString *answer)
{
    g_autoptr(GObject) tab_view = NULL;
    g_autoptr(GListModel) pages = NULL;

    if (tab_bar != NULL)
        g_object_get(tab_bar, "view", &tab_view, NULL);
    if (tab_view != NULL)
        g_object_get(tab_view, "pages", &pages, NULL);
    for (guint i = 0; pages != NULL && i < g_list_model_get_n_items(pages); i++) {
        g_autoptr(GObject) page = g_list_model_get_item(pages, i);
        g_autofree char *title = get_string(page, "title");
        bool is_selected = gtk_selection_model_is_selected(GTK_SELECTION_MODEL(pages), i);
        g_string_append_printf(answer, "%s%s|", title, is_selected ? "*" : "");
    }
}

static void list_toasts(const GPtrArray *widgets, GString *answer)
{
    for (guint i = 0; i < widgets->len; i++) {
        if (g_str_equal(gtk_widget_get_css_name(widgets->pdata[i]), "toast"))
            list_texts(widgets->pdata[i], answer);
    }
}

static void list_faces(const GPtrArray *widgets, GString *answer)
{
    for (guint i = 0; i < widgets->len; i++) {
        if (!QP_IS_FACE_VIEW(widgets->pdata[i]))
            continue;
        const QpFace *face = qp_face_view_face(widgets->pdata[i]);
        bool is_selected =
            gtk_widget_has_css_class(gtk_widget_get_parent(widgets->pdata[i]), "selected");
        g_string_append_printf(answer, "%s%s%s%s", answer->len > 0 ? " " : "", face->name,
                               is_selected ? "*" : "", face->is_fallen ? "+" : "");
    }
}

static void append_title(GtkWindow *window, GString *answer)
{
    g_autofree char *title =
        get_string(window, is_a(window, "AdwMessageDialog") ? "heading" : "title");
    g_string_append(answer, title != NULL ? title : "");
}

/* A dark style has light text. */
static void append_style(GtkWidget *widget, GString *answer)
{
    GdkRGBA text;
    if (widget == NULL)
        return;

    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
    g_string_append(answer, text.green > 0.5F ? "dark" : "light");
}

static void answer_about_place(const GPtrArray *widgets, const char *question, GString *answer)
{
    bool is_widget = g_str_has_prefix(question, "find ");
    GtkWidget *widget = find(widgets, is_widget ? question + strlen("find ") : "QpSceneArea");

    if (widget != NULL && is_widget)
        locate(widget, gtk_widget_get_width(widget) / 3.0, gtk_widget_get_height(widget) / 2.0,
               answer);
    else if (widget != NULL)
        answer_about_board(QP_SCENE_AREA(widget), question, answer);
}

static void append_position(const GPtrArray *widgets, const char *place, GString *answer)
{
    g_autofree char *question = g_strconcat(g_ascii_isdigit(*place) ? "" : "find ", place, NULL);

    answer_about_place(widgets, question, answer);
    if (answer->len > 0)
        g_string_truncate(answer, (gsize)(strrchr(answer->str, ' ') - answer->str));
}

static void append_width(GtkWidget *widget, GString *answer)
{
    if (widget != NULL)
        g_string_append_printf(answer, "%d", gtk_widget_get_allocated_width(widget));
}

static void answer_about_window(GtkWidget *window, const char *question, GString *answer)
{
    g_autoptr(GPtrArray) widgets = list_visible(window);

    if (g_str_equal(question, "title"))
        append_title(GTK_WINDOW(window), answer);
    else if (g_str_equal(question, "size"))
        g_string_printf(answer, "%d %d", gtk_widget_get_width(window),
                        gtk_widget_get_height(window));
    else if (g_str_has_prefix(question, "width "))
        append_width(find(widgets, question + strlen("width ")), answer);
    else if (g_str_equal(question, "text"))
        list_texts(window, answer);
    else if (g_str_has_prefix(question, "text "))
        list_texts(find(widgets, question + strlen("text ")), answer);
    else if (g_str_equal(question, "focus"))
        list_texts(gtk_window_get_focus(GTK_WINDOW(window)), answer);
    else if (g_str_equal(question, "tabs"))
        list_tabs(find(widgets, "AdwTabBar"), answer);
    else if (g_str_equal(question, "toast"))
        list_toasts(widgets, answer);
    else if (g_str_equal(question, "faces"))
        list_faces(widgets, answer);
    else if (g_str_equal(question, "widgets"))
        g_string_printf(answer, "%u", widgets->len);
    else if (g_str_equal(question, "style"))
        append_style(window, answer);
    else if (g_str_has_prefix(question, "style "))
        append_style(find(widgets, question + strlen("style ")), answer);
    else if (g_str_has_prefix(question, "position "))
        append_position(widgets, question + strlen("position "), answer);
    else
        answer_about_place(widgets, question, answer);
}

char *probe_answer(const char *question)
{
    GtkWindow *window = probe_active_window();
    GString *answer = g_string_new(NULL);

    if (window != NULL)
        answer_about_window(GTK_WIDGET(window), question, answer);
    return g_strdelimit(g_string_free(answer, FALSE), "\n", ' ');
}
