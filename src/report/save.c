#include "src/report/save.h"

#include "src/observe/listeners.h"
#include "src/report/document.h"
#include "src/report/json.h"
#include "src/report/limits.h"

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The part of a file's name from its last dot on, or its end. */
static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

bool cow_save_expand(char *path, const char *pattern, uint64_t number, bool own_name)
{
    const char *extension = own_name && !strstr(pattern, "%p") ? extension_of(pattern) : NULL;
    size_t length = 0;
    for (const char *at = pattern; length + MAX_LENGTH_OF_LONG * 2 < MAXPATHLEN; at++) {
        if (extension && at == extension) {
            length += (size_t)snprintf(path + length, MAX_LENGTH_OF_LONG, ".%d", (int)getpid());
        }
        if (at[0] == '%' && at[1] && strchr("ptn", at[1])) {
            at++;
            zend_long value = (zend_long)number;
            if (*at != 'n') {
                value = *at == 'p' ? (zend_long)getpid() : (zend_long)time(NULL);
            }
            length += (size_t)snprintf(path + length, MAX_LENGTH_OF_LONG, ZEND_LONG_FMT, value);
            continue;
        }
        at += at[0] == '%' && at[1] == '%';
        path[length++] = *at;
        if (*at == '\0') {
            return true;
        }
    }
    return false;
}

/* The program's serialize_precision must not round the report's numbers. */
static void write_exactly(FILE *file, cow_record *record, const char *label)
{
    zend_long precision = PG(serialize_precision);
    PG(serialize_precision) = -1;
    cow_json_writer json = cow_json_writer_into(file, &cow_request_code.memo);
    cow_write_report(&json.writer, record, label);
    PG(serialize_precision) = precision;
}

/* Returns 0 or an errno. Closes the descriptor. */
static int write_file(int descriptor, cow_record *record, const char *label)
{
    FILE *file = fdopen(descriptor, "w");
    if (!file) {
        int error = errno;
        close(descriptor);
        return error;
    }
    write_exactly(file, record, label);
    int error = fflush(file) != 0 || ferror(file) ? (errno ? errno : EIO) : 0;
    return fclose(file) != 0 && !error ? errno : error;
}

const char *cow_save(cow_record *record, const char *path, const char *label)
{
    /* Renaming over a device or a pipe would replace it. */
    struct stat existing;
    if (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) {
        return S_ISDIR(existing.st_mode) ? strerror(EISDIR) : "It is not a regular file";
    }
    char temporary[MAXPATHLEN + sizeof "/.cowtrace-XXXXXX"];
    const char *slash = strrchr(path, '/');
    snprintf(temporary, sizeof temporary, "%.*s.cowtrace-XXXXXX",
             slash ? (int)(slash - path) + 1 : 0, path);
    int descriptor = mkstemp(temporary);
    if (descriptor < 0) {
        return strerror(errno);
    }
    /* Encoding one value takes a little of PHP's memory, and the program may have left none. */
    cow_limits limits = cow_limits_lift();
    int error = write_file(descriptor, record, label);
    cow_limits_restore(&limits);
    if (!error && rename(temporary, path) != 0) {
        error = errno;
    }
    if (error) {
        unlink(temporary);
    }
    return error ? strerror(error) : NULL;
}
