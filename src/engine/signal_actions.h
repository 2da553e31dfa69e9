/* The action of a signal as PHP code has it. Most builds of PHP keep their own handler in the
 * kernel, and the program's action in a table. */

#ifndef COW_ENGINE_SIGNAL_ACTIONS_H
#define COW_ENGINE_SIGNAL_ACTIONS_H

/* A function, SIG_DFL or SIG_IGN. */
typedef void (*cow_signal_handler)(int number);

cow_signal_handler cow_signal_action(int number);

/* For a signal that is not ignored. Unlike zend_sigaction(), this does not unblock it, which would
 * deliver one that the program keeps waiting. Other signals wait while the handler runs. */
void cow_signal_set_action(int number, cow_signal_handler handler);

#endif
