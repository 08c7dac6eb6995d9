#include "actions/save-and-close.h"

#include "base/error.h"
#include "base/file.h"
#include "base/settings.h"
#include "base/i18n.h"
#include "document/campaign-edits.h"
#include "widgets/dialogs.h"
#include "actions/replace-in-campaign.h"

/* What is under way while a dialog waits. Dialogs are modal, so the document stays open. */
typedef struct {
    GtkWindow *window;
    QpBench *bench;
    QpDocument *document;
    enum {
        THEN_STAY,
        THEN_SAVE_ALL,
        THEN_GO_ON,
        THEN_CLOSE,
        THEN_CLOSE_ALL,
    } then;
    char *path;          /* only while asking whether to replace it */
    QpDocument *changed; /* whose file another program has changed, while asking; or NULL */
    QpDocument *subject; /* that the errand is about, while its companions are saved; or NULL */
    guint n_saved;
    QpFilingSequel sequel;
} Errand;

static Errand *keep(Errand errand)
{
    return g_memdup2(&errand, sizeof errand);
}

static Errand take(gpointer data)
{
    g_autofree Errand *errand = data;
    return *errand;
}

static void await_answer(GtkDialog *dialog, int usual, GCallback on_response, Errand errand)
{
    qp_dialog_ask(dialog, usual, on_response, keep(errand));
}

static void save(Errand errand);

static void on_library_response(GtkDialog *dialog, int response, gpointer data)
{
    Errand errand = take(data);
    if (response == GTK_RESPONSE_ACCEPT)
        save(errand);
}

/* The level on disk could name things that are so far only in another tab. */
static void offer_to_save_library(Errand errand)
{
    errand.document =
        qp_workspace_unsaved_library(qp_bench_workspace(errand.bench), errand.document);
    if (errand.document == NULL)
        return;

    g_autofree char *name = qp_document_file_name(errand.document);
    g_autofree char *heading = g_strdup_printf(_("Save “%s” too?"), name);
    GtkDialog *dialog =
        qp_dialog_new(errand.window, heading,
                      _("What you saved includes this library, which has unsaved changes."));
    gtk_dialog_add_buttons(dialog, _("_Not Now"), GTK_RESPONSE_CANCEL, _("_Save"),
                           GTK_RESPONSE_ACCEPT, NULL);
    await_answer(dialog, GTK_RESPONSE_ACCEPT, G_CALLBACK(on_library_response), errand);
}

static QpDocument *first_unsaved(const QpWorkspace *workspace)
{
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        if (qp_document_is_modified(qp_workspace_get(workspace, i)))
            return qp_workspace_get(workspace, i);
    }
    return NULL;
}

static QpDocument *first_unsaved_file(const QpWorkspace *workspace)
{
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        QpDocument *document = qp_workspace_get(workspace, i);
        if (qp_document_is_modified(document) && qp_document_file(document) != NULL)
            return document;
    }
    return NULL;
}

static void finish(Errand errand)
{
    if (errand.then == THEN_GO_ON) {
        errand.sequel(errand.window, errand.bench);
        return;
    }
    if (errand.then == THEN_STAY || errand.then == THEN_SAVE_ALL) {
        offer_to_save_library(errand);
        return;
    }

    /* Hidden documents go with the last tab, unless it alone has been saved. */
    const QpWorkspace *workspace = qp_bench_workspace(errand.bench);
    if (qp_workspace_count_shown(workspace) == 1 &&
        (qp_document_is_modified(errand.document) || first_unsaved(workspace) == NULL)) {
        gtk_window_destroy(errand.window);
        return;
    }
    qp_bench_close(errand.bench, errand.document);
    if (errand.then == THEN_CLOSE_ALL)
        qp_filing_close_all(errand.window, errand.bench);
}

static void ask_where_to_save(Errand errand);

static void on_failure_response(GtkDialog *dialog, int response, gpointer data)
{
    Errand errand = take(data);
    if (response == GTK_RESPONSE_ACCEPT)
        ask_where_to_save(errand);
}

static void save_next(Errand errand)
{
    const QpWorkspace *workspace = qp_bench_workspace(errand.bench);

    errand.document =
        errand.n_saved == 0 || qp_document_is_modified(errand.subject) ? errand.subject : NULL;
    if (errand.document == NULL && errand.then == THEN_GO_ON)
        errand.document = first_unsaved_file(workspace);
    if (errand.document == NULL)
        errand.document = errand.then == THEN_SAVE_ALL
                              ? first_unsaved(workspace)
                              : qp_workspace_unsaved_companion(workspace, errand.subject);
    if (errand.document != NULL) {
        save(errand);
        return;
    }

    g_autofree char *notice = g_strdup_printf(
        ngettext("Saved %u file.", "Saved %u files.", errand.n_saved), errand.n_saved);
    if (errand.n_saved > 1 && qp_document_collection_path(errand.subject) == NULL)
        qp_bench_tell(errand.bench, notice);
    qp_habits_note_file(QP_HABITS_EDITOR, qp_document_file(errand.subject));
    finish((Errand){errand.window, errand.bench, errand.subject, errand.then,
                    .sequel = errand.sequel});
}

/* Saving only some of the files that a command changed would leave the game broken. */
static void save_with_companions(Errand errand)
{
    errand.subject = errand.document;
    save_next(errand);
}

static void tell_failure(Errand errand, QpDocument *failed, const char *path, const GError *error)
{
    g_autofree char *name =
        g_filename_display_basename(failed == errand.document ? path : qp_document_path(failed));
    g_autofree char *heading = g_strdup_printf(_("“%s” could not be saved"), name);
    g_autofree char *body = g_strdup_printf(
        _("The cause: %s.\nYour changes are still here, and no file was changed."), error->message);
    GtkDialog *dialog = qp_dialog_new(errand.window, heading, body);

    errand.document = failed;
    qp_bench_switch_to(errand.bench, failed);
    gtk_dialog_add_buttons(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL, _("Save _As…"),
                           GTK_RESPONSE_ACCEPT, NULL);
    await_answer(dialog, GTK_RESPONSE_ACCEPT, G_CALLBACK(on_failure_response), errand);
}

static void on_relisted(gpointer data, bool has_failed)
{
    Errand errand = take(data);
    if (!has_failed)
        save_next(errand);
}

static bool is_own_file(const QpDocument *document, const char *path)
{
    const char *own = qp_document_file(document);
    return own != NULL && (g_str_equal(own, path) || qp_file_is_same(own, path));
}

static bool try_to_save(Errand errand, const char *path, const GPtrArray *companions,
                        QpDocument **failed, GError **error)
{
    const QpDocument *holder = qp_workspace_find(qp_bench_workspace(errand.bench), path);

    *failed = errand.document;
    if (qp_document_collection_path(errand.document) != NULL && is_own_file(errand.document, path))
        return qp_bench_save_in_collection(errand.bench, errand.document, error);
    if (holder != NULL && holder != errand.document)
        return qp_refuse(error, _("it is open in another tab"));
    return qp_bench_save_together(errand.bench, errand.document, path, companions, failed, error);
}

/* The first of the documents to be saved whose file another program has changed, or NULL. */
static QpDocument *find_changed_outside(QpDocument *document, const char *path,
                                        const GPtrArray *companions)
{
    qp_document_follow_collection(document);
    if (is_own_file(document, path) && qp_document_changed_outside(document))
        return document;
    for (guint i = 0; i < companions->len; i++) {
        if (qp_document_changed_outside(companions->pdata[i]))
            return companions->pdata[i];
    }
    return NULL;
}

static void ask_to_replace(Errand errand, const char *path, const char *reason);

/* Every question comes before anything is written, so that a refusal leaves all files alone. */
static void save_to(Errand errand, const char *path)
{
    g_autoptr(GPtrArray) companions =
        qp_workspace_companions_to_save(qp_bench_workspace(errand.bench), errand.document);
    g_autofree char *old_path = g_strdup(qp_document_path(errand.document));
    g_autoptr(GError) error = NULL;
    QpDocument *failed = NULL;

    errand.changed = find_changed_outside(errand.document, path, companions);
    if (errand.changed != NULL) {
        ask_to_replace(
            errand, path,
            _("Another program has changed the file. Replacing it loses those changes."));
        return;
    }
    if (!try_to_save(errand, path, companions, &failed, &error)) {
        tell_failure(errand, failed, path, error);
        return;
    }

    errand.subject = errand.subject != NULL ? errand.subject : errand.document;
    errand.n_saved++;
    for (guint i = 0; i < companions->len; i++)
        errand.n_saved += !qp_document_is_modified(companions->pdata[i]);
    if (old_path != NULL && !is_own_file(errand.document, old_path))
        qp_relisting_offer(errand.window, errand.bench, old_path, path, on_relisted, keep(errand));
    else
        save_next(errand);
}

static void on_replace_response(GtkDialog *dialog, int response, gpointer data)
{
    Errand errand = take(data);
    g_autofree char *path = g_steal_pointer(&errand.path);
    QpDocument *changed = g_steal_pointer(&errand.changed);

    if (response == GTK_RESPONSE_ACCEPT && (changed != NULL || is_own_file(errand.document, path)))
        qp_document_overrule_file(changed != NULL ? changed : errand.document);
    if (response == GTK_RESPONSE_ACCEPT)
        save_to(errand, path);
    else if (response == GTK_RESPONSE_REJECT)
        ask_where_to_save(errand);
}

/*
 * The question is about the file of `errand.changed` if there is one, and otherwise about `path`.
 */
static void ask_to_replace(Errand errand, const char *path, const char *reason)
{
    QpDocument *shown = errand.changed != NULL ? errand.changed : errand.document;
    g_autofree char *name =
        g_filename_display_basename(errand.changed != NULL ? qp_document_file(shown) : path);
    g_autofree char *heading = g_strdup_printf(_("Replace “%s”?"), name);
    GtkDialog *dialog = qp_dialog_new(errand.window, heading, reason);
    bool offers_save_as = shown == errand.document;

    qp_bench_switch_to(errand.bench, shown);
    errand.path = g_strdup(path);
    gtk_dialog_add_button(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL);
    gtk_widget_add_css_class(gtk_dialog_add_button(dialog, _("_Replace"), GTK_RESPONSE_ACCEPT),
                             "destructive-action");
    if (offers_save_as)
        gtk_dialog_add_button(dialog, _("Save _As…"), GTK_RESPONSE_REJECT);
    await_answer(dialog, offers_save_as ? GTK_RESPONSE_REJECT : GTK_RESPONSE_CANCEL,
                 G_CALLBACK(on_replace_response), errand);
}

char *qp_filing_complete_name(const char *path, const char *kind)
{
    g_autofree char *name = g_ascii_strdown(path, -1);

    if (g_str_has_suffix(name, ".xml"))
        return g_strdup(path);
    return g_strconcat(path, g_str_has_suffix(name, kind) ? "" : kind, ".xml", NULL);
}

/* A sentence if the file is another level of a game, which its name may not show; or NULL. */
static char *describe_role_in_game(Errand errand, const char *path)
{
    g_autoptr(QpCollection) game =
        is_own_file(errand.document, path)
            ? NULL
            : qp_game_listed_near(qp_bench_workspace(errand.bench), path);
    int position = game != NULL ? qp_game_position_of(game, path) : -1;
    if (position < 0)
        return NULL;

    g_autofree char *title = qp_collection_title_of(game, (guint)position);
    return g_strdup_printf(
        _("That file is level %d of the game, “%s”. Replacing it loses that level."), position + 1,
        title);
}

static void on_destination_chosen(const char *path, gpointer data)
{
    Errand errand = take(data);
    if (path == NULL)
        return;

    /* The chooser has not seen the completed name, so it has not asked about replacing it. */
    g_autofree char *completed = qp_filing_complete_name(path, qp_document_kind(errand.document));
    bool is_as_typed = g_str_equal(path, completed) || g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *role = describe_role_in_game(errand, is_as_typed ? path : completed);
    if (role != NULL)
        ask_to_replace(errand, is_as_typed ? path : completed, role);
    else if (is_as_typed)
        save_to(errand, path);
    else if (g_file_test(completed, G_FILE_TEST_EXISTS))
        ask_to_replace(errand, completed, _("A file of that name already exists."));
    else
        save_to(errand, completed);
}

static void ask_where_to_save(Errand errand)
{
    g_autofree char *name = qp_document_file_name(errand.document);
    qp_dialog_choose_destination(errand.window, _("Save Level"), qp_document_file(errand.document),
                                 name, on_destination_chosen, keep(errand));
}

static void save(Errand errand)
{
    g_autofree char *path = g_strdup(qp_document_file(errand.document));

    if (path == NULL)
        ask_where_to_save(errand);
    else
        save_to(errand, path);
}

void qp_filing_save(GtkWindow *window, QpBench *bench)
{
    save_with_companions((Errand){window, bench, qp_bench_document(bench), THEN_STAY});
}

void qp_filing_save_as(GtkWindow *window, QpBench *bench)
{
    ask_where_to_save((Errand){window, bench, qp_bench_document(bench), THEN_STAY});
}

void qp_filing_save_all(GtkWindow *window, QpBench *bench)
{
    QpDocument *first = first_unsaved(qp_bench_workspace(bench));

    if (first != NULL)
        save_with_companions((Errand){window, bench, first, THEN_SAVE_ALL});
    else
        qp_bench_tell(bench, _("Everything is saved."));
}

static void on_save_first_response(GtkDialog *dialog, int response, gpointer data)
{
    Errand errand = take(data);
    if (response == GTK_RESPONSE_ACCEPT)
        save_with_companions(errand);
}

void qp_filing_save_first(GtkWindow *window, QpBench *bench, QpFilingSequel sequel)
{
    QpDocument *first = first_unsaved_file(qp_bench_workspace(bench));
    if (first == NULL) {
        sequel(window, bench);
        return;
    }

    GtkDialog *dialog =
        qp_dialog_new(window, _("Save your changes first?"), _("Only what is saved will be used."));
    gtk_dialog_add_buttons(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL, _("_Save All"),
                           GTK_RESPONSE_ACCEPT, NULL);
    await_answer(dialog, GTK_RESPONSE_ACCEPT, G_CALLBACK(on_save_first_response),
                 (Errand){window, bench, first, THEN_GO_ON, .sequel = sequel});
}

static void on_close_response(GtkDialog *dialog, int response, gpointer data)
{
    Errand errand = take(data);
    if (response == GTK_RESPONSE_ACCEPT)
        save_with_companions(errand);
    else if (response == GTK_RESPONSE_REJECT)
        finish(errand);
}

/* A command is kept or dropped whole, so its documents stay until the last of their tabs goes. */
static bool hide_if_tied(Errand errand)
{
    const QpDocument *companion = qp_workspace_shown_companion(
        qp_bench_workspace(errand.bench), errand.document, errand.then == THEN_CLOSE_ALL);
    if (companion == NULL)
        return false;

    g_autofree char *name = qp_document_file_name(companion);
    g_autofree char *notice =
        g_strdup_printf(_("Its changes stay, and go with those to %s."), name);
    qp_bench_hide(errand.bench, errand.document);
    if (qp_document_is_modified(errand.document))
        qp_bench_tell(errand.bench, notice);
    if (errand.then == THEN_CLOSE_ALL)
        qp_filing_close_all(errand.window, errand.bench);
    return true;
}

static void close_or_ask(Errand errand)
{
    qp_bench_release(errand.bench);
    if (hide_if_tied(errand))
        return;
    if (!qp_document_is_modified(errand.document)) {
        finish(errand);
        return;
    }

    bool has_others =
        qp_workspace_unsaved_companion(qp_bench_workspace(errand.bench), errand.document) != NULL;
    g_autofree char *name = qp_document_title(errand.document);
    g_autofree char *heading = g_strdup_printf(_("Save the changes to “%s”?"), name);
    GtkDialog *dialog =
        qp_dialog_new(errand.window, heading,
                      has_others ? _("Other files were changed along with it. All of them are "
                                     "saved, or all of their changes are lost.")
                                 : _("Changes that are not saved will be lost."));
    qp_bench_switch_to(errand.bench, errand.document);
    gtk_dialog_add_button(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL);
    gtk_widget_add_css_class(gtk_dialog_add_button(dialog, _("_Discard"), GTK_RESPONSE_REJECT),
                             "destructive-action");
    gtk_dialog_add_button(dialog, _("_Save"), GTK_RESPONSE_ACCEPT);
    await_answer(dialog, GTK_RESPONSE_ACCEPT, G_CALLBACK(on_close_response), errand);
}

void qp_filing_close(GtkWindow *window, QpBench *bench, QpDocument *document)
{
    close_or_ask((Errand){window, bench, document, THEN_CLOSE});
}

void qp_filing_close_all(GtkWindow *window, QpBench *bench)
{
    /* The others stay open until every question is answered, in case the answer is Cancel. */
    qp_bench_release(bench);
    QpDocument *first = first_unsaved(qp_bench_workspace(bench));

    if (first != NULL)
        close_or_ask((Errand){window, bench, first, THEN_CLOSE_ALL});
    else
        gtk_window_destroy(window);
}
