/* The checked reader: the one way from a pointer found in the program's memory to what it names.
 *
 * PHP code runs while the engine is halfway through freeing a container, so any slot may hold a
 * dead pointer, and what it points to may be anything. No function here faults or loops, whatever
 * it is given. What passes can be read, and looks like what it claims to be; it may still be a
 * newer value at a reused address.
 *
 * Taken on trust is only what the engine must keep whole to go on at all: its object store, with
 * the class of each object in it and the function of each closure, its tables of classes, functions
 * and constants, and the chain of running frames with their code. The values in all of these are
 * checked.
 *
 * Answers hold until the reader is closed. Meanwhile no PHP code may run and nothing of the
 * program's may be freed. The reader allocates only outside memory_limit. */

#ifndef COW_HEAP_READER_H
#define COW_HEAP_READER_H

#include "src/engine/compat.h"

#define COW_READER_CHUNKS 64

typedef struct {
    uintptr_t chunks[COW_READER_CHUNKS]; /* recently used chunks of PHP's heap, by number */
    uintptr_t first_chunk;               /* 0 if values are not on PHP's heap */
    HashTable mappings;                  /* by chunk number, where the chunk or huge block ends */
    HashTable pages;                     /* by page number, what the kernel said */
    const zend_function *function;       /* the last that passed */
    uint32_t handles;                    /* each object's handle is below this */
    bool has_checker;
} cow_reader;

void cow_reader_open(cow_reader *reader);
void cow_reader_close(cow_reader *reader);

bool cow_read_block_slowly(cow_reader *reader, const void *start, size_t size);

static zend_always_inline bool cow_is_in_recent_chunk(const cow_reader *reader, const void *start,
                                                      size_t size)
{
    uintptr_t number = (uintptr_t)start / ZEND_MM_CHUNK_SIZE;
    return reader->chunks[number % COW_READER_CHUNKS] == number &&
           (uintptr_t)start % sizeof(void *) == 0 && size <= ZEND_MM_CHUNK_SIZE &&
           (uintptr_t)start % ZEND_MM_CHUNK_SIZE + size <= ZEND_MM_CHUNK_SIZE;
}

/* Whether the range is aligned, and lies where the program's own allocations do. */
static zend_always_inline bool cow_read_block(cow_reader *reader, const void *start, size_t size)
{
    return EXPECTED(cow_is_in_recent_chunk(reader, start, size)) ||
           cow_read_block_slowly(reader, start, size);
}

/* The same for `count` items. */
static inline bool cow_read_items(cow_reader *reader, const void *start, size_t count, size_t size)
{
    return count <= SIZE_MAX / size && cow_read_block(reader, start, count * size);
}

/* Whether the range is aligned and can be read, wherever it is: in opcache's shared memory, on a C
 * stack, in a library. Outside PHP's heap each new page takes a system call. */
bool cow_read_bytes(cow_reader *reader, const void *start, size_t size);

/* The object with this handle, or NULL if there is none or it is being freed. */
static zend_always_inline zend_object *cow_read_object_at(const cow_reader *reader, uint32_t handle)
{
    zend_object *object =
        handle > 0 && handle < reader->handles ? EG(objects_store).object_buckets[handle] : NULL;
    return object && IS_OBJ_VALID(object) && object->handle == handle &&
                   (GC_TYPE_INFO(object) & (GC_TYPE_MASK | IS_OBJ_FREE_CALLED | GC_IMMUTABLE)) ==
                       IS_OBJECT
               ? object
               : NULL;
}

/* `object` if it is the one that the store has under its handle, else NULL. */
static zend_always_inline zend_object *cow_read_object(cow_reader *reader,
                                                       const zend_object *object)
{
    return cow_read_block(reader, object, offsetof(zend_object, ce)) &&
                   cow_read_object_at(reader, object->handle) == object
               ? (zend_object *)object
               : NULL;
}

/* Whether the handlers of an object that has passed can be read. It is in the store before it has
 * any, and memory may run out in between. */
static inline bool cow_read_handlers(cow_reader *reader, const zend_object *object)
{
    return object->handlers == &std_object_handlers ||
           cow_read_bytes(reader, object->handlers, sizeof *object->handlers);
}

/* The size of what lies before such an object in its block; 0 if that cannot be read. */
size_t cow_read_private_part(cow_reader *reader, const zend_object *object);

/* `array` if it is a counted array, else NULL. Its header and whole table can then be read, but not
 * by following its hash chains. */
zend_array *cow_read_array(cow_reader *reader, const zend_array *array);

zend_refcounted *cow_read_other(cow_reader *reader, const void *value, uint8_t type);

/* `value` if it is a counted value of this type, else NULL. All of a string (which may lack its
 * final NUL), a reference or a resource can then be read, and an object's declared properties. */
static zend_always_inline zend_refcounted *cow_read_counted(cow_reader *reader, const void *value,
                                                            uint8_t type)
{
    if (type == IS_ARRAY) {
        return (zend_refcounted *)cow_read_array(reader, value);
    }
    return type == IS_OBJECT ? (zend_refcounted *)cow_read_object(reader, value)
                             : cow_read_other(reader, value, type);
}

/* `name` if it is a whole string that ends in NUL, counted or interned; else NULL. */
const zend_string *cow_read_name(cow_reader *reader, const zend_string *name);

/* Whether the used slots of a table can be read. It may be immutable, or part of a structure. */
bool cow_read_table(cow_reader *reader, const zend_array *table);

/* Whether a function's names, and the opcodes, literals and live ranges of its code, can be read.
 */
bool cow_read_function(cow_reader *reader, const zend_function *function);

/* Whether a frame that is not running can be read, with its function, variables and temporaries. */
bool cow_read_frame(cow_reader *reader, const zend_execute_data *frame);

/* The size of the hash slots that lie before a table's elements. HT_HASH_SIZE can overflow. */
static inline size_t cow_hash_bytes(const zend_array *table)
{
    return (size_t)(0U - table->nTableMask) * sizeof(uint32_t);
}

/* The start of the block with a table's slots. */
static inline const void *cow_table_block(const zend_array *table)
{
    return (const char *)table->arData - cow_hash_bytes(table);
}

/* Ends a walk along pointers that has come round. Start it as {0}. */
typedef struct {
    const void *mark;
    size_t steps;
} cow_chain;

/* Whether the walk may go on to `next`. Turns false within three times the length of a circle and
 * the way to it (Brent's method). */
static inline bool cow_chain_goes_on(cow_chain *chain, const void *next)
{
    if (!next || next == chain->mark) {
        return false;
    }
    chain->steps++;
    if ((chain->steps & (chain->steps - 1)) == 0) {
        chain->mark = next;
    }
    return true;
}

#endif
