#include "src/summary/project.h"

#include "src/report/sources.h"
#include "src/summary/fields.h"

#define LONG_PATH 64

/* The parts of a long path that stay: vendor/acme/package/.../Folder/File.php. */
#define PACKAGE_PARTS 3
#define LAST_PARTS 2

/* Where a system keeps libraries and tools. */
static const char *const installed[] = {"/usr/share/php/", "/usr/local/lib/php/", "/usr/bin/",
                                        "/usr/local/bin/", NULL};

/* Where frameworks and tools write code, in a project or beside it. */
static const char *const generated[] = {
    "cache/", ".cache/", "var/cache/", "tmp/cache/", "temp/cache/", "bootstrap/cache/", NULL};

struct cow_project {
    zend_string *root; /* may be NULL */
    HashTable files;
};

static void free_file(zval *entry)
{
    cow_project_file *file = Z_PTR_P(entry);
    zend_string_release(file->path);
    zend_string_release(file->brief);
    efree(file);
}

static bool starts_with(const char *text, const char *opening)
{
    return strncmp(text, opening, strlen(opening)) == 0;
}

static bool starts_with_any(const char *text, const char *const *openings)
{
    while (*openings && !starts_with(text, *openings)) {
        openings++;
    }
    return *openings != NULL;
}

/* How much of `folder` is a folder that `path` is in too, without its last slash. */
static size_t shared_length(const char *folder, const char *path)
{
    size_t length = 0;
    for (size_t at = 0; path[at]; at++) {
        if (path[at] == '/' && (folder[at] == '/' || !folder[at])) {
            length = at;
        }
        if (folder[at] != path[at]) {
            break;
        }
    }
    return length;
}

/* A request's root is the folder of its script, such as public/. Its project is the nearest folder,
 * from there up, whose vendor/ it ran code from. */
static zend_string *folder_of(const zend_array *report)
{
    const zend_array *run = cow_field_array(report, "run");
    const zend_string *root = cow_field_text(run, "root");
    if (!root || ZSTR_LEN(root) <= 1) {
        return NULL;
    }
    size_t length = 0;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(report, "sources"), entry) {
        const zend_string *file = cow_field_text(cow_as_array(entry), "file");
        size_t shared = file ? shared_length(ZSTR_VAL(root), ZSTR_VAL(file)) : 0;
        if (shared > length && starts_with(ZSTR_VAL(file) + shared, "/vendor/")) {
            length = shared;
        }
    }
    ZEND_HASH_FOREACH_END();
    bool as_given = length == 0 || cow_field_is(run, "sapi", "cli");
    return zend_string_init(ZSTR_VAL(root), as_given ? ZSTR_LEN(root) : length, false);
}

cow_project *cow_project_new(const zend_array *report)
{
    cow_project *project = emalloc(sizeof *project);
    project->root = folder_of(report);
    zend_hash_init(&project->files, 0, NULL, free_file, false);
    return project;
}

void cow_project_free(cow_project *project)
{
    zend_hash_destroy(&project->files);
    if (project->root) {
        zend_string_release(project->root);
    }
    efree(project);
}

static const char *below_root(const cow_project *project, const char *path)
{
    const zend_string *root = project->root;
    bool below = root && strlen(path) > ZSTR_LEN(root) + 1 && path[ZSTR_LEN(root)] == '/' &&
                 memcmp(path, ZSTR_VAL(root), ZSTR_LEN(root)) == 0;
    return below ? path + ZSTR_LEN(root) + 1 : path;
}

/* composer.json may give the folder any name. */
static bool has_composers_list(const char *path, const char *end)
{
    char list[MAXPATHLEN];
    snprintf(list, sizeof list, "%.*s/composer/installed.json", (int)(end - path), path);
    return path[0] == '/' && end - path < MAXPATHLEN && php_check_open_basedir_ex(list, 0) == 0 &&
           access(list, F_OK) == 0;
}

/* The part of a path, from `from` on, that names its vendor folder; or NULL. */
static const char *vendor_folder(const cow_project *project, const char *path, const char *from)
{
    const char *end;
    for (const char *part = from; (end = strchr(part, '/')); part = end + 1) {
        /* Laravel publishes a package's views for the user to edit. */
        bool published = part - path >= (ptrdiff_t)strlen("/views/") &&
                         starts_with(part - strlen("/views/"), "/views/");
        /* The project itself may lie below a folder called vendor. */
        bool above_root =
            project->root && strncmp(ZSTR_VAL(project->root), path, end + 1 - path) == 0;
        if ((starts_with(part, "vendor/") && !published && !above_root) ||
            (end > part && has_composers_list(path, end))) {
            return part;
        }
    }
    return NULL;
}

/* The last part of a path that names a phar, or NULL. */
static const char *phar_name(const char *path)
{
    const char *name = strstr(path, ".phar/");
    while (name && name > path && name[-1] != '/') {
        name--;
    }
    return name;
}

static zend_string *without_middle(zend_string *path, int first_parts)
{
    const char *text = ZSTR_VAL(path);
    const char *head = text;
    for (int part = 0; head && part < first_parts; part++) {
        head = strchr(head + 1, '/');
    }
    const char *tail = text + ZSTR_LEN(path);
    for (int part = 0; tail && part < LAST_PARTS; part++) {
        tail = zend_memrchr(text, '/', tail - text);
    }
    if (ZSTR_LEN(path) <= LONG_PATH || !head || !tail || tail - head <= (ptrdiff_t)strlen("/...")) {
        return zend_string_copy(path);
    }
    return zend_string_concat3(text, head - text, ZEND_STRL("/..."), tail,
                               text + ZSTR_LEN(path) - tail);
}

static bool is_generated(const cow_project *project, const char *path)
{
    return project->root && path[0] == '/' &&
           starts_with_any(path + shared_length(ZSTR_VAL(project->root), path) + 1, generated);
}

static cow_project_file describe(const cow_project *project, const zend_string *name)
{
    const char *path = cow_source_path(ZSTR_VAL(name));
    bool in_phar = path != ZSTR_VAL(name);
    const char *relative = below_root(project, path);
    const char *vendor = vendor_folder(project, path, relative);
    const char *phar = in_phar ? phar_name(path) : NULL;

    const char *shown = relative == path && vendor ? vendor : relative;
    shown = phar ? phar : shown;
    cow_project_file file = {
        .library = in_phar || vendor || starts_with_any(relative, installed) ||
                   is_generated(project, path) ||
                   zend_memnstr(path, ZEND_STRL(".phar\0"), ZSTR_VAL(name) + ZSTR_LEN(name) + 1),
        .path = zend_string_init(shown, ZSTR_VAL(name) + ZSTR_LEN(name) - shown, false),
    };
    file.brief = phar || shown == vendor ? without_middle(file.path, phar ? 1 : PACKAGE_PARTS)
                                         : zend_string_copy(file.path);
    return file;
}

const cow_project_file *cow_project_file_named(cow_project *project, const zend_string *name)
{
    const cow_project_file *known = zend_hash_find_ptr(&project->files, (zend_string *)name);
    if (known) {
        return known;
    }
    cow_project_file file = describe(project, name);
    return zend_hash_str_add_new_mem(&project->files, ZSTR_VAL(name), ZSTR_LEN(name), &file,
                                     sizeof file);
}
