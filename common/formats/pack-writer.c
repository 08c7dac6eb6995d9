/* Follows a game's paths from file to file, and gives each file its place in the pack. */
#include "formats/pack.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/game-file.h"
#include "formats/image-file.h"
#include "formats/level-file.h"
#include "formats/output.h"
#include "formats/zip.h"
#include "model/respell.h"

#include <string.h>

#define OUTSIDE_FOLDER "outside/"

typedef struct {
    char *path, *name;
    bool is_art;
} Item;

typedef struct {
    char *folder;      /* the game's, canonical */
    GPtrArray *items;  /* Item, in the order that they were first named */
    GHashTable *known; /* a file's identity → Item */
    GHashTable *names; /* those that are taken */
    bool has_solutions;
} Packer;

typedef struct {
    Packer *packer;
    const Item *item;
} Visit;

static void free_item(gpointer data)
{
    Item *item = data;
    g_free(item->path);
    g_free(item->name);
    g_free(item);
}

/* Other systems read a backslash or a colon as more than a letter. */
static char *choose_name(const Packer *packer, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *relative = qp_file_relative_path(packer->folder, absolute);
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *inside = qp_mount_name(relative);
    g_autofree char *outside = g_strconcat(OUTSIDE_FOLDER, base, NULL);
    char *name = g_strdelimit(qp_mount_name(inside != NULL ? inside : outside), "\\:", '-');

    for (int number = 2; g_hash_table_contains(packer->names, name); number++) {
        g_autofree char *numbered = g_strdup_printf(OUTSIDE_FOLDER "%d/%s", number, base);
        g_free(name);
        name = g_strdelimit(qp_mount_name(numbered), "\\:", '-');
    }
    return name;
}

/* Takes the name, or chooses one for NULL. */
static const Item *admit(Packer *packer, const char *path, char *name, bool is_art)
{
    g_autofree char *real = qp_file_identity(path);
    const char *identity = real != NULL ? real : path;
    Item *item = g_hash_table_lookup(packer->known, identity);

    if (item == NULL) {
        item = g_new(Item, 1);
        *item = (Item){g_strdup(path), name != NULL ? name : choose_name(packer, path), is_art};
        g_ptr_array_add(packer->items, item);
        g_hash_table_insert(packer->known, g_strdup(identity), item);
        g_hash_table_add(packer->names, item->name);
    }
    return item;
}

static char *follow(const QpRecord *record, const QpField *field, gconstpointer data)
{
    const Visit *visit = data;
    const char *written = qp_record_string(record, field);
    if (field->kind != QP_FIELD_PATH || g_path_is_absolute(written))
        return NULL;

    g_autofree char *path = qp_file_beside(visit->item->path, written);
    if (qp_field_is_art(field) && !qp_image_file_check(path, NULL))
        return NULL;

    const Item *target = admit(visit->packer, path, NULL, qp_field_is_art(field));
    g_autofree char *own = g_strconcat("/", visit->item->name, NULL);
    g_autofree char *from = g_path_get_dirname(own);
    g_autofree char *to = g_strconcat("/", target->name, NULL);
    return qp_file_relative_path(from, to);
}

/* NULL for a file that is refused. */
static GBytes *rewrite(Packer *packer, const Item *item, GBytes *bytes)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    const Visit visit = {packer, item};

    if (g_str_equal(item->name, QP_GAME_FILE)) {
        g_autoptr(QpRecord) game = (QpRecord *)qp_game_read(bytes, problems);
        g_autoptr(QpRecord) moved = game != NULL ? qp_record_respell(game, follow, &visit) : NULL;
        return moved != NULL ? qp_game_write((const QpGame *)moved) : NULL;
    }

    g_autoptr(QpLevel) level = qp_level_read(bytes, problems);
    if (level == NULL)
        return NULL;
    if (!packer->has_solutions)
        qp_level_empty(level, QP_SECTION_SOLUTIONS);
    qp_level_respell(level, follow, &visit);
    return qp_level_write(level);
}

static bool add_file(Packer *packer, const Item *item, GHashTable *files, GError **error)
{
    g_autoptr(GBytes) bytes =
        qp_file_check_reference("", item->path, error) ? qp_file_read(item->path, error) : NULL;
    GBytes *packed = NULL;

    if (bytes != NULL)
        packed = item->is_art ? g_bytes_ref(bytes) : rewrite(packer, item, bytes);
    if (packed != NULL) {
        g_hash_table_insert(files, g_strdup(item->name), packed);
        return true;
    }

    g_autofree char *shown = qp_text_printable(item->path);
    if (bytes != NULL)
        qp_refuse(error, _("it has errors"));
    g_prefix_error(error, "%s: ", shown);
    return false;
}

bool qp_pack_save(const char *game, bool has_solutions, const char *path, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(game);
    g_autofree char *folder = g_canonicalize_filename(parent, NULL);
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(free_item);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) files = qp_zip_table_new();
    Packer packer = {folder, items, known, names, has_solutions};

    admit(&packer, game, g_strdup(QP_GAME_FILE), false);
    for (guint i = 0; i < items->len; i++) {
        if (!add_file(&packer, items->pdata[i], files, error))
            return false;
    }

    g_autofree char *destination = qp_file_identity(path);
    if (destination != NULL && g_hash_table_contains(known, destination))
        return qp_refuse(error, _("it is one of the game's own files"));

    g_autoptr(GBytes) pack = qp_zip_write(files, error);
    return pack != NULL && qp_output_save(path, pack, QP_FORCE_UNAVAILABLE, error);
}
