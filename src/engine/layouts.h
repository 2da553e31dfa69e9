/* Which of PHP's private structures are not as cowtrace expects. Those are not read, and the report
 * says so. */

#ifndef COW_ENGINE_LAYOUTS_H
#define COW_ENGINE_LAYOUTS_H

#include "src/engine/compat.h"
#include "src/engine/containers.h"

/* Once every module has started, and after cow_allocator_startup(): makes a block and one object of
 * each container, with known contents, and looks for those where they are expected. */
void cow_layouts_check(void);

bool cow_layouts_page_map_is_unknown(void);
bool cow_layouts_any_container_is_unknown(void);

#endif
