#include "src/engine/c_stack.h"

#include <pthread.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The program keeps the rest of its stack, however much one hooked call takes. */
#define SHARE 16
#define MOST ((size_t)128 << 10)

/* The server's frames that run a script hold buffers of their own. */
#define SERVER_FRAMES ((size_t)32 << 10)

/* The leading members of a structure that is private to PHP. */
typedef struct {
    void *pointer;
    size_t size;
} fiber_stack;

/* For the main thread, glibc would read /proc and musl would give only what is mapped so far. */
static size_t thread_stack_size(void)
{
    size_t size = 0;
#ifdef __linux__
    pthread_attr_t attributes;
    if (syscall(SYS_gettid) != getpid() && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstacksize(&attributes, &size);
        pthread_attr_destroy(&attributes);
        return size;
    }
#endif
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) == 0 ? (size_t)limit.rlim_cur : size;
}

cow_stack_room cow_stack_room_of_thread(void)
{
    size_t depth = MIN(thread_stack_size() / SHARE, MOST + SERVER_FRAMES);
    return (uintptr_t)__builtin_frame_address(0) - depth;
}

cow_stack_room cow_stack_room_of_fiber(const zend_fiber_context *context)
{
    const fiber_stack *stack = (const fiber_stack *)context->stack;
    size_t depth = MIN(stack->size / SHARE, MOST);
    return (uintptr_t)stack->pointer + stack->size - depth;
}
