/* Preloaded, it diverts a function of its own, calls it, and then jumps past a landing pad. */

#include "src/engine/detour.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int (*original)(const char *);

__attribute__((noinline)) static int parse(const char *text)
{
    return atoi(text) + 1;
}

static int doubled(const char *text)
{
    return 2 * original(text);
}

static void nothing(void)
{
}

static void finish(int signal)
{
    puts(signal == SIGILL ? "still guarded" : "not guarded");
    fflush(stdout);
    _exit(0);
}

__attribute__((constructor)) static void run(void)
{
    int (*volatile call)(const char *) = parse;
    const char *refusal = cow_detour_install((void *)parse, (void *)doubled, (void **)&original);
    printf("%s: %d, ", refusal ? refusal : "diverted", call("20"));
    cow_detour_remove();
    printf("removed: %d, ", call("20"));

    void (*volatile past_pad)(void) = (void (*)(void))((char *)nothing + 4);
    signal(SIGILL, finish);
    past_pad();
    finish(0);
}
