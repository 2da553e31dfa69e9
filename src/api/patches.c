#include "src/api/patches.h"

#include "php.h"

#include "ext/standard/sha1.h"
#include "main/php_main.h"
#include "zend_system_id.h"

#include <fcntl.h>
#include <sys/stat.h>

#define SHA1_BYTES 20

static const char *folder;
static zend_op_array *(*next_compile_file)(zend_file_handle *file, int type);

static void stand_in_path(char path[MAXPATHLEN], const zend_string *script, const char *suffix)
{
    PHP_SHA1_CTX context;
    unsigned char digest[SHA1_BYTES];
    char digits[2 * SHA1_BYTES + 1];
    PHP_SHA1Init(&context);
    PHP_SHA1Update(&context, (const unsigned char *)ZSTR_VAL(script), ZSTR_LEN(script));
    PHP_SHA1Final(digest, &context);
    make_sha1_digest(digits, digest);
    snprintf(path, MAXPATHLEN, "%s/%s%s", folder, digits, suffix);
}

/* The script is read as usual first, so that its stream is left as it would have been. */
static bool replace_text(zend_file_handle *file, FILE *stand_in)
{
    struct stat status;
    char *text;
    size_t length;
    if (fstat(fileno(stand_in), &status) != 0 ||
        zend_stream_fixup(file, &text, &length) != SUCCESS) {
        return false;
    }
    efree(file->buf);
    /* The scanner reads ahead, and stops at zeros. */
    file->buf = ecalloc(1, status.st_size + ZEND_MMAP_AHEAD);
    file->len = fread(file->buf, 1, status.st_size, stand_in);
    return true;
}

static void touch(const char *path)
{
    int mark = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (mark >= 0) {
        close(mark);
    }
}

static void substitute(zend_file_handle *file)
{
    const zend_string *script = file->opened_path ? file->opened_path : file->filename;
    char path[MAXPATHLEN];
    stand_in_path(path, script, "");
    FILE *stand_in = fopen(path, "re");
    if (!stand_in) {
        return;
    }
    if (replace_text(file, stand_in)) {
        stand_in_path(path, script, ".used");
        touch(path);
    }
    (void)fclose(stand_in);
}

/* Only an open file has its full path. A failure to open it is told as the engine tells it. */
static zend_op_array *compile_patched(zend_file_handle *file, int type)
{
    if (file->type == ZEND_HANDLE_FILENAME && zend_stream_open(file) != SUCCESS) {
        if (!EG(exception)) {
            zend_message_dispatcher(type == ZEND_REQUIRE ? ZMSG_FAILED_REQUIRE_FOPEN
                                                         : ZMSG_FAILED_INCLUDE_FOPEN,
                                    ZSTR_VAL(file->filename));
        }
        return NULL;
    }
    substitute(file);
    return next_compile_file(file, type);
}

void cow_patches_startup(void)
{
    const zval *setting = cfg_get_entry(ZEND_STRL(COW_PATCHES_SETTING));
    if (!setting || Z_TYPE_P(setting) != IS_STRING || Z_STRLEN_P(setting) == 0 ||
        php_get_module_initialized()) {
        return;
    }
    folder = Z_STRVAL_P(setting);
    char path[MAXPATHLEN];
    snprintf(path, sizeof path, "%s/reached", folder);
    touch(path);
    /* Opcache's file cache must neither give the original nor keep the stand-in for other runs. */
    zend_add_system_entropy("cowtrace", "patches", folder, strlen(folder));
    next_compile_file = zend_compile_file;
    zend_compile_file = compile_patched;
}

void cow_patches_shutdown(void)
{
    if (zend_compile_file == compile_patched) {
        zend_compile_file = next_compile_file;
    }
}
