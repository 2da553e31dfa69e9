#include "src/engine/c_stack.h"

#include <pthread.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The program keeps the rest of its stack, however much one hooked call takes. */
#define SHARE 16
#define MOST ((size_t)128 << 10)

/* The server's frames that run a script hold buffers of their own. */
#define SERVER_FRAMES ((size_t)32 << 10)

/* Also the leading members of a fiber's stack, a structure that is private to PHP. */
typedef struct {
    uintptr_t start;
    size_t size;
} span;

COW_THREAD cow_c_stack cow_stack_in_use;
static COW_THREAD cow_c_stack own_stack;

/* For the main thread, glibc would read /proc and musl would give only what is mapped so far. The
 * kernel has put the program's name at the top of that stack. */
static span span_of_thread(void)
{
    span stack = {0};
    pthread_attr_t attributes;
    struct rlimit limit;
    if (syscall(SYS_gettid) != getpid() && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        void *start;
        pthread_attr_getstack(&attributes, &start, &stack.size);
        pthread_attr_destroy(&attributes);
        stack.start = (uintptr_t)start;
    } else if (getrlimit(RLIMIT_STACK, &limit) == 0) {
        uintptr_t top = getauxval(AT_EXECFN);
        stack.size = (size_t)limit.rlim_cur;
        stack.start = top > stack.size ? top - stack.size : 0;
    }
    return stack;
}

void cow_c_stack_request_start(void)
{
    span stack = span_of_thread();
    size_t depth = MIN(stack.size / SHARE, MOST + SERVER_FRAMES);
    own_stack = (cow_c_stack){cow_c_stack_pointer() - depth, stack.start};
    cow_stack_in_use = own_stack;
}

void cow_c_stack_switch(const zend_fiber_context *to)
{
    if (to == EG(main_fiber_context)) {
        cow_stack_in_use = own_stack;
        return;
    }
    const span *stack = (const span *)to->stack;
    size_t depth = MIN(stack->size / SHARE, MOST);
    cow_stack_in_use = (cow_c_stack){stack->start + stack->size - depth, stack->start};
}
