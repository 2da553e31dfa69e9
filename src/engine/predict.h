/* Without the probe: tells from an opline's operands whether it will duplicate an array. */

#ifndef COW_ENGINE_PREDICT_H
#define COW_ENGINE_PREDICT_H

#include "php.h"

bool cow_predict_covers(uint8_t opcode);

typedef void (*cow_duplication_visitor)(const zend_array *source);

/* Tells of each array that the frame's opline is about to duplicate. */
void cow_predict(zend_execute_data *frame, cow_duplication_visitor tell);

#endif
