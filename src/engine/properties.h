/* How the engine reaches an object's property: visibility, hooks and lazy objects. */

#ifndef COW_ENGINE_PROPERTIES_H
#define COW_ENGINE_PROPERTIES_H

#include "src/engine/compat.h"

typedef enum {
    COW_ACCESS_IN_PLACE,
    COW_ACCESS_READ_THEN_WRITE, /* the stored value is read, and a new one offered to the setter */
    COW_ACCESS_ELSEWHERE,       /* a getter gives the value, or the write is refused */
} cow_access;

/* How a compound assignment in `frame` changes a declared property that has a value. `object` is
 * NULL for a static property. */
cow_access cow_property_access(const zend_property_info *property, const zend_object *object,
                               const zend_execute_data *frame);

/* The object that has this one's properties: the real instance of a lazy proxy that is
 * initialised, else itself. */
zend_object *cow_object_behind(zend_object *object);

/* Whether reading or writing this property runs a hook. */
bool cow_property_is_hooked(const zend_property_info *property);

#endif
