/* When dl() asks it for its module, it ends a thread by unwinding, as a C++ library may. */

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

static const char *outcome = "not cleaned up";

static void clean_up(int *unused)
{
    (void)unused;
    outcome = "cleaned up";
}

static void *end_early(void *unused)
{
    __attribute__((cleanup(clean_up))) int guard = 0;
    pthread_exit(unused);
}

void *get_module(void)
{
    pthread_t thread;
    pthread_create(&thread, NULL, end_early, NULL);
    pthread_join(thread, NULL);
    Dl_info unwinder;
    dladdr((void *)_Unwind_GetIP, &unwinder);
    printf("%s, by %s\n", outcome,
           strstr(unwinder.dli_fname, "libunwind") ? "libunwind" : "libgcc");
    fflush(stdout);
    _exit(0);
}
