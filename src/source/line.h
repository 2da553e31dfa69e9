/* The line to which a copy is charged. */

#ifndef COW_SOURCE_LINE_H
#define COW_SOURCE_LINE_H

#include "php.h"

/* The line on which an opline's operation is written. The compiler gives most oplines the line of
 * what it compiled last, which in a statement over several lines is the end of their operands.
 * Reads only the opline's own statement. */
uint32_t cow_charged_line(const zend_op_array *code, const zend_op *opline);

#endif
