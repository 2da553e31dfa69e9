#include "src/engine/signal_actions.h"

#include "php.h"

#include <signal.h>

#ifdef ZEND_SIGNALS

cow_signal_handler cow_signal_action(int number)
{
    return (cow_signal_handler)SIGG(handlers)[number - 1].handler;
}

void cow_signal_set_action(int number, cow_signal_handler handler)
{
    SIGG(handlers)[number - 1].flags &= ~SA_SIGINFO;
    SIGG(handlers)[number - 1].handler = (void *)handler;
}

#else

cow_signal_handler cow_signal_action(int number)
{
    struct sigaction current;
    sigaction(number, NULL, &current);
    return current.sa_handler;
}

void cow_signal_set_action(int number, cow_signal_handler handler)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

#endif
