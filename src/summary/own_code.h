/* The summary's lines that lead from a library back to the user's own code. */

#ifndef COW_SUMMARY_OWN_CODE_H
#define COW_SUMMARY_OWN_CODE_H

#include "src/summary/screen.h"

/* Under a site: the user's own lines if it is in a library, and otherwise its callers. */
void cow_screen_callers(cow_screen *screen, const zend_array *site);

/* Under a finding, a line of the picture or any other place: the user's own lines, if it is in a
 * library. Returns whether there are any. */
bool cow_screen_own_lines(cow_screen *screen, const zend_array *place, int indent);

/* Where compiled code is the largest retainer, says that opcache moves it. */
void cow_screen_compiled_code(cow_screen *screen);

#endif
