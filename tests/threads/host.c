/* Runs a script as requests on several threads at once, as FrankenPHP does.
 *
 * usage: host SETTINGS THREADS REQUESTS SCRIPT
 *
 * SETTINGS are lines of a php.ini. A request's path is /THREAD/REQUEST, both from 1. */

#include "sapi/embed/php_embed.h"

#include <pthread.h>

static int requests;
static const char *script;
static pthread_barrier_t all_started;

static void serve(int thread, int request)
{
    char target[64];
    snprintf(target, sizeof target, "/%d/%d", thread, request);
    SG(request_info).request_method = "GET";
    SG(request_info).request_uri = target;
    SG(options) |= SAPI_OPTION_NO_CHDIR;
    if (php_request_startup() == FAILURE) {
        abort();
    }
    zend_file_handle file;
    zend_stream_init_filename(&file, script);
    php_execute_script(&file);
    zend_destroy_file_handle(&file);
    php_request_shutdown(NULL);
}

static void *run_thread(void *number)
{
    ts_resource(0);
    pthread_barrier_wait(&all_started);
    for (int request = 1; request <= requests; request++) {
        serve((int)(intptr_t)number, request);
    }
    ts_free_thread();
    return NULL;
}

int main(int argc, char **argv)
{
    int count = atoi(argv[2]);
    requests = atoi(argv[3]);
    script = argv[4];

    php_tsrm_startup();
    zend_signal_startup();
    sapi_startup(&php_embed_module);
    php_embed_module.php_ini_ignore = 1;
    php_embed_module.ini_entries = argv[1];
    if (php_embed_module.startup(&php_embed_module) == FAILURE) {
        return 1;
    }

    pthread_t threads[count];
    pthread_barrier_init(&all_started, NULL, count);
    for (intptr_t i = 0; i < count; i++) {
        pthread_create(&threads[i], NULL, run_thread, (void *)(i + 1));
    }
    for (int i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }

    php_module_shutdown();
    sapi_shutdown();
    tsrm_shutdown();
    return 0;
}
