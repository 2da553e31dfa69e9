/* The function that pictures the heap. */

#include "php.h"

PHP_FUNCTION(cowtrace_heap)
{
    zend_throw_error(NULL, "cowtrace_heap() is not built yet");
}
