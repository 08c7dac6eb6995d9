/*
 * Linked beside the programs' own objects for the window tests. It answers questions on standard
 * input about where things are and what they show. It never acts: input comes from the X server.
 * An empty answer means "not there yet".
 */
#include "games/reversi/pieces.h"
#include "games/tactics/pieces.h"
#include "widgets/face-view.h"
#include "widgets/scene-area.h"

#include <gdk/x11/gdkx.h>
#include <glib-unix.h>
#include <stdio.h>
#include <string.h>

static guint frames;
static guint clicks;

/* Every mapped widget of the window that has the focus. */
static void collect(GtkWidget *widget, GPtrArray *widgets)
{
    g_ptr_array_add(widgets, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child))
            collect(child, widgets);
    }
}

static GPtrArray *visible_widgets(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    GPtrArray *widgets = g_ptr_array_new();
    for (GList *window = windows; window != NULL; window = window->next) {
        if (gtk_window_is_active(window->data) && gtk_widget_get_mapped(window->data))
            collect(window->data, widgets);
    }
    return widgets;
}

static bool is_called(GtkWidget *widget, const char *name)
{
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
           g_str_equal(gtk_widget_get_name(widget), name) ||
           g_strcmp0(gtk_widget_get_tooltip_text(widget), name) == 0 ||
           (QP_IS_FACE_VIEW(widget) &&
            g_str_equal(qp_face_view_face(QP_FACE_VIEW(widget))->name, name)) ||
           (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), name));
}

/* "A/B" is a B inside an A. */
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

/* Answers with the screen position of a point in a widget, and the colour that is there. */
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

/* Rows of marks, or of pieces; a unit is its health. */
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
        QpProjection projection = qp_camera_projection(&scene->camera);
        vec2s point = qp_projection_to_screen(
            &projection, qp_layout_centre(qp_level_grid(scene->level).kind, cell));
        locate(GTK_WIDGET(area), point.x, point.y, answer);
    }
}

static void append_buffer(GtkTextBuffer *buffer, GString *answer)
{
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    g_string_append_printf(answer, "%s|", text);
}

/* Each face by name, with "*" if it is selected and "+" if it has fallen. */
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

static void answer_question(const char *question, GString *answer)
{
    g_autoptr(GPtrArray) widgets = visible_widgets();
    GtkWidget *widget =
        find(widgets, g_str_has_prefix(question, "find ") ? question + 5 : "QpSceneArea");

    if (g_str_equal(question, "frames")) {
        g_string_printf(answer, "%u", frames);
    } else if (g_str_equal(question, "clicks")) {
        g_string_printf(answer, "%u", clicks);
    } else if (g_str_equal(question, "widgets")) {
        g_string_printf(answer, "%u", widgets->len);
    } else if (g_str_equal(question, "faces")) {
        list_faces(widgets, answer);
    } else if (g_str_equal(question, "title")) {
        const char *title = widgets->len > 0 ? gtk_window_get_title(widgets->pdata[0]) : NULL;
        g_string_append(answer, title != NULL ? title : "");
    } else if (g_str_equal(question, "text")) {
        for (guint i = 0; i < widgets->len; i++) {
            if (GTK_IS_LABEL(widgets->pdata[i]))
                g_string_append_printf(answer, "%s|", gtk_label_get_text(widgets->pdata[i]));
            else if (GTK_IS_TEXT_VIEW(widgets->pdata[i]))
                append_buffer(gtk_text_view_get_buffer(widgets->pdata[i]), answer);
            else if (GTK_IS_TEXT(widgets->pdata[i]))
                g_string_append_printf(answer, "%s|", gtk_editable_get_text(widgets->pdata[i]));
        }
    } else if (widget != NULL && g_str_has_prefix(question, "find ")) {
        locate(widget, gtk_widget_get_width(widget) / 3.0, gtk_widget_get_height(widget) / 2.0,
               answer);
    } else if (widget != NULL) {
        answer_about_board(QP_SCENE_AREA(widget), question, answer);
    }
}

static gboolean count_frame(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer data)
{
    frames++;
    return TRUE;
}

static gboolean count_click(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer data)
{
    GdkEvent *event = g_value_peek_pointer(&values[1]);
    clicks += gdk_event_get_event_type(event) == GDK_BUTTON_PRESS &&
              gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY;
    return TRUE;
}

static gboolean on_question(int descriptor, GIOCondition condition, gpointer data)
{
    char question[256];
    g_autoptr(GString) answer = g_string_new(NULL);

    /* The test has gone, and its windows must not outlive it. */
    if (fgets(question, sizeof question, stdin) == NULL)
        _Exit(1);
    answer_question(g_strchomp(question), answer);
    puts(g_strdelimit(answer->str, "\n", ' '));
    fflush(stdout);
    return G_SOURCE_CONTINUE;
}

static gboolean start(gpointer data)
{
    g_type_class_ref(GTK_TYPE_GL_AREA);
    g_signal_add_emission_hook(g_signal_lookup("render", GTK_TYPE_GL_AREA), 0, count_frame, NULL,
                               NULL);
    g_type_class_ref(GDK_TYPE_SURFACE);
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, count_click, NULL,
                               NULL);
    /* At low priority, so that an answer comes after the events and the frame before it. */
    g_unix_fd_add_full(G_PRIORITY_LOW, 0, G_IO_IN | G_IO_HUP, on_question, NULL, NULL);
    return G_SOURCE_REMOVE;
}

__attribute__((constructor)) static void install(void)
{
    g_idle_add_full(G_PRIORITY_HIGH, start, NULL, NULL);
}
