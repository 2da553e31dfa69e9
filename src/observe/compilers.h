/* Holds the call hook in while PHP compiles: calls compiled without it would bypass it for good. */

#ifndef COW_OBSERVE_COMPILERS_H
#define COW_OBSERVE_COMPILERS_H

#include "php.h"

/* At the start of a request, when opcache's compiler is in place with its optimizer. Returns false
 * if it is too early: preloading is a request inside start-up, which optimizes at its end. */
bool cow_compilers_wrap(void);
void cow_compilers_unwrap(void);

#endif
