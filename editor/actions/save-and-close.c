#include "actions/save-and-close.h"

#include "actions/replace-in-campaign.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/settings.h"
#include "document/campaign-edits.h"
#include "ui/dialogs/message-dialog.h"
#include "widgets/dialogs.h"

/* The state of a save or a close across its dialogs. They are modal, so the document stays open. */
typedef struct {
    GtkWindow *window;
    QpEditorContext *context;
    QpDocument *document;
    enum {
        THEN_STAY,
        THEN_SAVE_ALL,
        THEN_GO_ON,
        THEN_CLOSE,
        THEN_CLOSE_ALL,
    } then;
    char *path;          /* the destination, only while asking whether to replace it */
    QpDocument *changed; /* a document whose file has changed on disk, only while asking */
    QpDocument *subject; /* the document that the user asked to save, or NULL */
    guint n_saved;
    guint n_missing_accepted; /* missing files of companions that may be written again */
    QpAfterSaveFunc after_save;
} SaveRequest;

static SaveRequest *keep(SaveRequest request)
{
    return g_memdup2(&request, sizeof request);
}

static SaveRequest take(gpointer data)
{
    g_autofree SaveRequest *request = data;
    return *request;
}

static void ask(SaveRequest request, QpPrompt prompt, QpAnswerFunc answered)
{
    qp_message_dialog_ask(request.window, prompt, answered, keep(request));
}

static void save(SaveRequest request);

static void on_library_answer(QpAnswer answer, gpointer data)
{
    SaveRequest request = take(data);
    if (answer == QP_ANSWER_ACCEPT)
        save(request);
}

/* Offers to save an included library, since the saved level may name things that only it has. */
static void offer_to_save_library(SaveRequest request)
{
    request.document = qp_workspace_unsaved_library(qp_editor_context_workspace(request.context),
                                                    request.document);
    if (request.document == NULL)
        return;

    g_autofree char *name = qp_document_file_name(request.document);
    g_autofree char *heading = g_strdup_printf(_("Save “%s” too?"), name);
    ask(request,
        (QpPrompt){heading, _("What you saved includes this library, which has unsaved changes."),
                   .cancel = _("_Not Now"), .accept = _("_Save")},
        on_library_answer);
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

static void finish(SaveRequest request)
{
    if (request.then == THEN_GO_ON) {
        request.after_save(request.window, request.context);
        return;
    }
    if (request.then == THEN_STAY || request.then == THEN_SAVE_ALL) {
        offer_to_save_library(request);
        return;
    }

    /* Closing the last tab ends the editor, unless it is saved while hidden documents are not. */
    const QpWorkspace *workspace = qp_editor_context_workspace(request.context);
    if (qp_workspace_count_shown(workspace) == 1 &&
        (qp_document_is_modified(request.document) || first_unsaved(workspace) == NULL)) {
        gtk_window_destroy(request.window);
        return;
    }
    qp_editor_context_close(request.context, request.document);
    if (request.then == THEN_CLOSE_ALL)
        qp_close_all_documents(request.window, request.context);
}

static void ask_where_to_save(SaveRequest request);

static void on_failure_answer(QpAnswer answer, gpointer data)
{
    SaveRequest request = take(data);
    if (answer == QP_ANSWER_ACCEPT)
        ask_where_to_save(request);
}

static void save_next(SaveRequest request)
{
    const QpWorkspace *workspace = qp_editor_context_workspace(request.context);

    request.document =
        request.n_saved == 0 || qp_document_is_modified(request.subject) ? request.subject : NULL;
    if (request.document == NULL && request.then == THEN_GO_ON)
        request.document = first_unsaved_file(workspace);
    if (request.document == NULL)
        request.document = request.then == THEN_SAVE_ALL
                               ? first_unsaved(workspace)
                               : qp_workspace_unsaved_companion(workspace, request.subject);
    if (request.document != NULL) {
        save(request);
        return;
    }

    g_autofree char *notice = g_strdup_printf(
        ngettext("Saved %u file.", "Saved %u files.", request.n_saved), request.n_saved);
    if (request.n_saved > 1 && qp_document_collection_path(request.subject) == NULL)
        qp_editor_context_show_notice(request.context, notice);
    qp_settings_add_recent_file(QP_SETTINGS_EDITOR, qp_document_file(request.subject));
    finish((SaveRequest){request.window, request.context, request.subject, request.then,
                         .after_save = request.after_save});
}

/* Saves the companions too, since saving only some files of a command would break the campaign. */
static void save_with_companions(SaveRequest request)
{
    request.subject = request.document;
    save_next(request);
}

static void show_failure(SaveRequest request, QpDocument *failed, const char *path,
                         const GError *error)
{
    g_autofree char *name =
        g_filename_display_basename(failed == request.document ? path : qp_document_path(failed));
    g_autofree char *heading = g_strdup_printf(_("“%s” could not be saved"), name);
    g_autofree char *body = g_strdup_printf(
        _("The cause: %s.\nYour changes are still here, and no file was changed."), error->message);

    request.document = failed;
    qp_editor_context_switch_to(request.context, failed);
    ask(request, (QpPrompt){heading, body, .cancel = _("_Cancel"), .accept = _("Save _As…")},
        on_failure_answer);
}

static void on_campaign_updated(gpointer data, bool has_failed)
{
    SaveRequest request = take(data);
    if (!has_failed)
        save_next(request);
}

static bool is_own_file(const QpDocument *document, const char *path)
{
    const char *own = qp_document_file(document);
    return own != NULL && (g_str_equal(own, path) || qp_file_is_same(own, path));
}

static bool try_to_save(SaveRequest request, const char *path, const GPtrArray *companions,
                        QpDocument **failed, GError **error)
{
    const QpDocument *holder =
        qp_workspace_find(qp_editor_context_workspace(request.context), path);

    *failed = request.document;
    if (qp_document_collection_path(request.document) != NULL &&
        is_own_file(request.document, path))
        return qp_editor_context_save_in_collection(request.context, request.document, error);
    if (holder != NULL && holder != request.document)
        return qp_refuse(error, _("it is open in another tab"));
    return qp_editor_context_save_together(request.context, request.document, path, companions,
                                           failed, error);
}

/* Returns the first of the documents to be saved whose file has changed on disk, or NULL. */
static QpDocument *find_changed_on_disk(QpDocument *document, const char *path,
                                        const GPtrArray *companions)
{
    qp_document_relocate_in_collection(document);
    if (is_own_file(document, path) && qp_document_changed_on_disk(document))
        return document;
    for (guint i = 0; i < companions->len; i++) {
        if (qp_document_changed_on_disk(companions->pdata[i]))
            return companions->pdata[i];
    }
    return NULL;
}

static void ask_to_replace(SaveRequest request, const char *path, const char *reason);
static void ask_to_save_missing(SaveRequest request, const char *path, QpDocument *missing);

/* Returns a companion whose file is missing, after skipping that many of them; or NULL. */
static QpDocument *find_missing(const GPtrArray *companions, guint n_skipped)
{
    for (guint i = 0; i < companions->len; i++) {
        if (qp_document_file_is_missing(companions->pdata[i]) && n_skipped-- == 0)
            return companions->pdata[i];
    }
    return NULL;
}

/* Every question comes before anything is written, so that a refusal leaves all files alone. */
static void save_to(SaveRequest request, const char *path)
{
    g_autoptr(GPtrArray) companions = qp_workspace_companions_to_save(
        qp_editor_context_workspace(request.context), request.document);
    g_autofree char *old_path = g_strdup(qp_document_path(request.document));
    g_autoptr(GError) error = NULL;
    QpDocument *failed = NULL;

    request.changed = find_changed_on_disk(request.document, path, companions);
    if (request.changed != NULL) {
        ask_to_replace(
            request, path,
            _("Another program has changed the file. Replacing it loses those changes."));
        return;
    }

    QpDocument *missing = find_missing(companions, request.n_missing_accepted);
    if (missing != NULL) {
        ask_to_save_missing(request, path, missing);
        return;
    }
    request.n_missing_accepted = 0;
    if (!try_to_save(request, path, companions, &failed, &error)) {
        show_failure(request, failed, path, error);
        return;
    }

    request.subject = request.subject != NULL ? request.subject : request.document;
    request.n_saved++;
    for (guint i = 0; i < companions->len; i++)
        request.n_saved += !qp_document_is_modified(companions->pdata[i]);
    if (old_path != NULL && !is_own_file(request.document, old_path))
        qp_offer_replace_in_campaign(request.window, request.context, old_path, path,
                                     on_campaign_updated, keep(request));
    else
        save_next(request);
}

static void on_replace_answer(QpAnswer answer, gpointer data)
{
    SaveRequest request = take(data);
    g_autofree char *path = g_steal_pointer(&request.path);
    QpDocument *changed = g_steal_pointer(&request.changed);
    bool replaces = answer == QP_ANSWER_DESTRUCTIVE;

    if (replaces && (changed != NULL || is_own_file(request.document, path)))
        qp_document_allow_overwrite(changed != NULL ? changed : request.document);
    if (replaces)
        save_to(request, path);
    else if (answer == QP_ANSWER_ACCEPT)
        ask_where_to_save(request);
}

/* Asks about the file of `request.changed` if there is one, and otherwise about `path`. */
static void ask_to_replace(SaveRequest request, const char *path, const char *reason)
{
    QpDocument *shown = request.changed != NULL ? request.changed : request.document;
    g_autofree char *name =
        g_filename_display_basename(request.changed != NULL ? qp_document_file(shown) : path);
    g_autofree char *heading = g_strdup_printf(_("Replace “%s”?"), name);
    bool offers_save_as = shown == request.document;

    qp_editor_context_switch_to(request.context, shown);
    request.path = g_strdup(path);
    ask(request,
        (QpPrompt){heading, reason, .cancel = _("_Cancel"), .destructive = _("_Replace"),
                   .accept = offers_save_as ? _("Save _As…") : NULL},
        on_replace_answer);
}

static void on_missing_answer(QpAnswer answer, gpointer data)
{
    SaveRequest request = take(data);
    g_autofree char *path = g_steal_pointer(&request.path);

    request.n_missing_accepted++;
    if (answer == QP_ANSWER_ACCEPT)
        save_to(request, path);
}

/* Asks whether to write a companion's missing file again. Its tab lets the user leave it out. */
static void ask_to_save_missing(SaveRequest request, const char *path, QpDocument *missing)
{
    g_autofree char *name = qp_document_file_name(missing);
    g_autofree char *heading = g_strdup_printf(_("Save “%s” again?"), name);

    qp_editor_context_switch_to(request.context, missing);
    request.path = g_strdup(path);
    ask(request,
        (QpPrompt){heading,
                   _("Another program has moved or deleted this file, but its changes go with what "
                     "you are saving. To leave it out, cancel and close its tab."),
                   .cancel = _("_Cancel"), .accept = _("_Save")},
        on_missing_answer);
}

char *qp_complete_file_name(const char *path, const char *suffix)
{
    g_autofree char *name = g_ascii_strdown(path, -1);

    if (g_str_has_suffix(name, ".xml"))
        return g_strdup(path);
    return g_strconcat(path, g_str_has_suffix(name, suffix) ? "" : suffix, ".xml", NULL);
}

/* Returns a warning if the file is another level of a campaign, or else NULL. */
static char *describe_role_in_campaign(SaveRequest request, const char *path)
{
    g_autoptr(QpCollection) campaign =
        is_own_file(request.document, path)
            ? NULL
            : qp_campaign_listed_near(qp_editor_context_workspace(request.context), path);
    int position = campaign != NULL ? qp_campaign_position_of(campaign, path) : -1;
    if (position < 0)
        return NULL;

    g_autofree char *title = qp_collection_title_of(campaign, (guint)position);
    return g_strdup_printf(
        _("That file is level %d of the game, “%s”. Replacing it loses that level."), position + 1,
        title);
}

static void on_destination_chosen(const char *path, gpointer data)
{
    SaveRequest request = take(data);
    if (path == NULL)
        return;

    /* The user may have chosen the name of a deleted file, which a hidden document still has. */
    qp_editor_context_close_obsolete(request.context);

    /* The chooser has not seen the completed name, so it has not asked about replacing it. */
    g_autofree char *completed =
        qp_complete_file_name(path, qp_document_name_suffix(request.document));
    bool is_as_typed = g_str_equal(path, completed) || g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *role = describe_role_in_campaign(request, is_as_typed ? path : completed);
    if (role != NULL)
        ask_to_replace(request, is_as_typed ? path : completed, role);
    else if (is_as_typed)
        save_to(request, path);
    else if (g_file_test(completed, G_FILE_TEST_EXISTS))
        ask_to_replace(request, completed, _("A file of that name already exists."));
    else
        save_to(request, completed);
}

static void ask_where_to_save(SaveRequest request)
{
    g_autofree char *name = qp_document_file_name(request.document);
    qp_dialog_choose_destination(request.window, _("Save Level"),
                                 qp_document_file(request.document), name, on_destination_chosen,
                                 keep(request));
}

static void save(SaveRequest request)
{
    g_autofree char *path = g_strdup(qp_document_file(request.document));

    if (path == NULL)
        ask_where_to_save(request);
    else
        save_to(request, path);
}

void qp_save_current(GtkWindow *window, QpEditorContext *context)
{
    save_with_companions(
        (SaveRequest){window, context, qp_editor_context_document(context), THEN_STAY});
}

void qp_save_current_as(GtkWindow *window, QpEditorContext *context)
{
    ask_where_to_save(
        (SaveRequest){window, context, qp_editor_context_document(context), THEN_STAY});
}

void qp_save_all(GtkWindow *window, QpEditorContext *context)
{
    QpDocument *first = first_unsaved(qp_editor_context_workspace(context));

    if (first != NULL)
        save_with_companions((SaveRequest){window, context, first, THEN_SAVE_ALL});
    else
        qp_editor_context_show_notice(context, _("Everything is saved."));
}

static void on_save_first_answer(QpAnswer answer, gpointer data)
{
    SaveRequest request = take(data);
    if (answer == QP_ANSWER_ACCEPT)
        save_with_companions(request);
}

void qp_save_all_then(GtkWindow *window, QpEditorContext *context, QpAfterSaveFunc after_save)
{
    QpDocument *current = qp_editor_context_document(context);
    QpDocument *first = qp_document_file(current) == NULL
                            ? current
                            : first_unsaved_file(qp_editor_context_workspace(context));
    if (first == NULL) {
        after_save(window, context);
        return;
    }

    ask((SaveRequest){window, context, first, THEN_GO_ON, .after_save = after_save},
        (QpPrompt){_("Save your changes first?"), _("Only what is saved will be used."),
                   .cancel = _("_Cancel"), .accept = _("_Save All")},
        on_save_first_answer);
}

static void on_close_answer(QpAnswer answer, gpointer data)
{
    SaveRequest request = take(data);
    if (answer == QP_ANSWER_ACCEPT)
        save_with_companions(request);
    else if (answer == QP_ANSWER_DESTRUCTIVE)
        finish(request);
}

/*
 * Hides a document that has a shown companion, in place of closing it, and returns whether it did.
 * Their shared changes are saved or discarded when the last of their tabs closes.
 */
static bool hide_if_accompanied(SaveRequest request)
{
    const QpDocument *companion =
        qp_workspace_shown_companion(qp_editor_context_workspace(request.context), request.document,
                                     request.then == THEN_CLOSE_ALL);
    if (companion == NULL)
        return false;

    g_autofree char *name = qp_document_file_name(companion);
    g_autofree char *notice =
        g_strdup_printf(_("Its changes stay, and go with those to %s."), name);
    qp_editor_context_hide(request.context, request.document);
    if (qp_document_is_modified(request.document))
        qp_editor_context_show_notice(request.context, notice);
    if (request.then == THEN_CLOSE_ALL)
        qp_close_all_documents(request.window, request.context);
    return true;
}

/*
 * Returns whether closing a document would lose the level itself, and not just edits. Such a
 * document is never hidden, since nothing would ask about it later.
 */
static bool would_lose_level(const QpDocument *document)
{
    return qp_document_is_modified(document) &&
           (qp_document_file_is_missing(document) || !qp_document_has_edits(document));
}

static void close_or_ask(SaveRequest request)
{
    qp_editor_context_release(request.context);
    if (!would_lose_level(request.document) && hide_if_accompanied(request))
        return;
    if (!qp_document_is_modified(request.document)) {
        finish(request);
        return;
    }

    bool has_others = qp_workspace_has_hidden_edits(qp_editor_context_workspace(request.context),
                                                    request.document);
    g_autofree char *name = qp_document_title(request.document);
    g_autofree char *heading = g_strdup_printf(_("Save the changes to “%s”?"), name);
    const char *body = has_others ? _("Other files were changed along with it. All of them are "
                                      "saved, or all of their changes are lost.")
                                  : _("Changes that are not saved will be lost.");

    qp_editor_context_switch_to(request.context, request.document);
    ask(request,
        (QpPrompt){heading, body, .cancel = _("_Cancel"), .destructive = _("_Discard"),
                   .accept = _("_Save")},
        on_close_answer);
}

void qp_close_document(GtkWindow *window, QpEditorContext *context, QpDocument *document)
{
    close_or_ask((SaveRequest){window, context, document, THEN_CLOSE});
}

void qp_close_all_documents(GtkWindow *window, QpEditorContext *context)
{
    /* Saved documents stay open until every question is answered, in case one is cancelled. */
    qp_editor_context_release(context);
    QpDocument *first = first_unsaved(qp_editor_context_workspace(context));

    if (first != NULL)
        close_or_ask((SaveRequest){window, context, first, THEN_CLOSE_ALL});
    else
        gtk_window_destroy(window);
}
