#include "src/heap/contents.h"

#include "src/heap/objects.h"
#include "src/heap/resources.h"

void cow_edges_of(cow_edges *edges, const zend_refcounted *value)
{
    switch (GC_TYPE(value)) {
        case IS_STRING:
            cow_edges_block(edges, value, _ZSTR_STRUCT_SIZE(ZSTR_LEN((const zend_string *)value)));
            break;
        case IS_ARRAY:
            cow_array_edges(edges, (const zend_array *)value);
            break;
        case IS_OBJECT:
            cow_object_edges(edges, (const zend_object *)value);
            break;
        case IS_RESOURCE:
            cow_resource_edges(edges, (const zend_resource *)value);
            break;
        case IS_REFERENCE: {
            cow_link link = cow_edges_link(edges, COW_LINK_REFERENT, 0);
            cow_edges_block(edges, value, sizeof(zend_reference));
            cow_edges_slot(edges, &((const zend_reference *)value)->val, &link);
            break;
        }
        default:
            break;
    }
}
