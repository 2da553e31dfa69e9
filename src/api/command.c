#include "src/api/command.h"

#include "php.h"

#include "main/php_main.h"
#include "php_ini.h"
#include "src/observe/status.h"
#include "src/report/limits.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>

/* As lib/Php/Launch.php and ScanFolder.php write them. */
#define FOLDER "cowtrace_command.folder"
#define OUTPUT "cowtrace_command.output"
#define EVENTS "cowtrace_command.events"
#define GUARDED_INI "/cowtrace-run.ini"
#define PLAIN_INI "/cowtrace-run.inc"

#define MAX_ANCESTORS 64

/* Exported, but in no header. */
extern PHPAPI char *php_ini_scanned_files;

static pthread_mutex_t joining = PTHREAD_MUTEX_INITIALIZER;
static pid_t joined;
static char id[MAX_LENGTH_OF_LONG * 2];
static char log_path[MAXPATHLEN];
static char pattern[MAXPATHLEN];

static const char *configured(const char *name)
{
    const zval *value = cfg_get_entry(name, strlen(name));
    return value && Z_TYPE_P(value) == IS_STRING ? Z_STRVAL_P(value) : NULL;
}

bool cow_command_wants_events(void)
{
    const char *wanted = configured(EVENTS);
    return !wanted || strcmp(wanted, "0") != 0;
}

static void (*next_error)(int type, zend_string *file, uint32_t line, zend_string *message);

static void drop_one_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
    zend_error_cb = next_error;
}

void cow_command_excuse_second_load(void)
{
    Dl_info self;
    /* PHP closes a second file before it warns, so this one is opened once more. */
    if (configured(FOLDER) && !php_get_module_initialized() &&
        zend_hash_str_exists(&module_registry, ZEND_STRL("cowtrace")) &&
        dladdr((void *)drop_one_error, &self) && dlopen(self.dli_fname, RTLD_LAZY)) {
        next_error = zend_error_cb;
        zend_error_cb = drop_one_error;
    }
}

/* A program that turns the JIT on with -d would get PHP's warning that the hooks turn it off.
 * Opcache starts after the extension, unless it is built in. */
static void disable_jit(void)
{
    zval value;
    ZVAL_STR(&value, zend_string_init_interned(ZEND_STRL("disable"), true));
    zend_ini_entry *entry = zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL("opcache.jit"));
    if (!entry) {
        zend_hash_str_update(php_ini_get_configuration_hash(), ZEND_STRL("opcache.jit"), &value);
    } else if (entry->on_modify(entry, Z_STR(value), entry->mh_arg1, entry->mh_arg2, entry->mh_arg3,
                                ZEND_INI_STAGE_STARTUP) == SUCCESS) {
        entry->value = Z_STR(value);
    }
}

/* Tools that restart PHP without Xdebug join the scanned files into one, less their [PATH=]
 * sections. They are shown a twin of the command's file that has none. */
static void show_plain_ini(void)
{
    char *name = php_ini_scanned_files;
    while (name && (name = strstr(name, GUARDED_INI))) {
        memcpy(name, PLAIN_INI, sizeof PLAIN_INI - 1);
    }
}

void cow_command_startup(void)
{
    if (!configured(FOLDER)) {
        return;
    }
    show_plain_ini();
    if (cow_hooks.mode == COW_MODE_FULL) {
        disable_jit();
    }
}

bool cow_command_collects(const char *output)
{
    return output && configured(FOLDER) && configured(OUTPUT) &&
           strcmp(output, configured(OUTPUT)) == 0;
}

/* One write, so that the entries of processes do not mix. No descriptor is kept: the program may
 * close or count them. */
static void append(const char *entry)
{
    int error = errno;
    cow_limits limits = cow_limits_lift();
    int log = open(log_path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (log >= 0) {
        ZEND_IGNORE_VALUE(write(log, entry, strlen(entry) + 1));
        close(log);
    }
    cow_limits_restore(&limits);
    errno = error;
}

/* Returns 0 where /proc does not tell. */
static pid_t parent_of(pid_t process)
{
    char text[128];
    snprintf(text, sizeof text, "/proc/%d/stat", (int)process);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[MAX(length, 0)] = '\0';
    /* "PID (NAME) STATE PARENT" */
    const char *rest = strrchr(text, ')');
    return rest && strlen(rest) > strlen(") S ") ? (pid_t)strtol(rest + 4, NULL, 10) : 0;
}

static long long nanoseconds_on(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void begin(void)
{
    char entry[sizeof id * 2 + MAX_ANCESTORS * MAX_LENGTH_OF_LONG];
    const char *output = configured(OUTPUT);
    /* The process id is not enough: pcntl_exec() keeps it. */
    snprintf(id, sizeof id, "%lld.%d", nanoseconds_on(CLOCK_MONOTONIC), (int)getpid());
    snprintf(log_path, sizeof log_path, "%s/processes.log", configured(FOLDER));
    const char *name = strrchr(output, '/');
    snprintf(pattern, sizeof pattern, "%.*s/%s-%%p-%%n.json", name ? (int)(name - output) : 0,
             output, id);

    int length = snprintf(entry, sizeof entry, "begin %s %d", id, (int)getpid());
    pid_t ancestor = getppid();
    for (int depth = 0; ancestor > 1 && depth < MAX_ANCESTORS; depth++) {
        length += snprintf(entry + length, MAX_LENGTH_OF_LONG, ",%d", (int)ancestor);
        ancestor = parent_of(ancestor);
    }
    append(entry);
    joined = getpid();
}

const char *cow_command_join(void)
{
    if (joined != getpid()) {
        pthread_mutex_lock(&joining);
        if (joined != getpid()) {
            begin();
        }
        pthread_mutex_unlock(&joining);
    }
    return pattern;
}

void cow_command_tell(cow_process_stage stage)
{
    static const char *const names[] = {
        [COW_PROCESS_SAVING] = "saving",
        [COW_PROCESS_SAVED] = "saved",
        [COW_PROCESS_ENDED] = "ended",
    };
    if (joined && joined == getpid()) {
        char entry[sizeof id * 2];
        snprintf(entry, sizeof entry, "%s %s %lld", names[stage], id,
                 nanoseconds_on(CLOCK_PROCESS_CPUTIME_ID) / 1000);
        append(entry);
    }
}
