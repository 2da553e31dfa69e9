/* The extension's side of `cowtrace run`, which has every PHP below it load the extension.
 *
 * The processes tell the command of themselves in a log in its folder. An entry ends with a NUL:
 *
 *   begin ID PID,ANCESTOR,...     its reports are then named ID-PID-NUMBER.json
 *   saving|saved|ended ID CPU     with the microseconds of CPU time that the process has used
 *
 * Outside the command, none of these functions does anything. */

#ifndef COW_API_COMMAND_H
#define COW_API_COMMAND_H

#include <stdbool.h>

/* From get_module(). The command cannot know whether a PHP's own configuration loads the extension
 * too, so the warning about a second load is dropped. */
void cow_command_excuse_second_load(void);

/* At module start-up. */
void cow_command_startup(void);

/* Whether this value of cowtrace.output is the command's. */
bool cow_command_collects(const char *output);

/* False if the command will show no events, which are most of a report's size. */
bool cow_command_wants_events(void);

/* Enters this process in the log unless it is there, and returns the pattern for its reports. */
const char *cow_command_join(void);

typedef enum {
    COW_PROCESS_SAVING,
    COW_PROCESS_SAVED,
    COW_PROCESS_ENDED
} cow_process_stage;

/* Safe in a signal handler. Does nothing for a process that has not joined. */
void cow_command_tell(cow_process_stage stage);

#endif
