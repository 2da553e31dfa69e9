/* The listening records that have the `memory` option. */

#ifndef COW_OBSERVE_WATCHING_H
#define COW_OBSERVE_WATCHING_H

#include "src/observe/listeners.h"
#include "src/record/memory.h"

#define COW_EACH_WATCHING(record)                                                                  \
    COW_EACH_LISTENING(record)                                                                     \
        if ((record)->memory && (record)->memory->peak.listening)

#endif
