/* Without the probe: tells from an opline's operands whether it will duplicate an array. */

#ifndef COW_OBSERVE_PREDICT_H
#define COW_OBSERVE_PREDICT_H

#include "php.h"

bool cow_predict_covers(uint8_t opcode);

/* Records the duplications that the frame's opline is about to make. */
void cow_predict(zend_execute_data *frame);

#endif
