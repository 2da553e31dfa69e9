/* Decodes the first instructions of an x86-64 function. Depends on nothing, so it can be fuzzed. */

#ifndef COW_ENGINE_PROLOGUE_H
#define COW_ENGINE_PROLOGUE_H

#include <stddef.h>
#include <stdint.h>

/* The length of `jmp rel32`. */
#define COW_JUMP_SIZE 5

/* The most that cow_prologue_movable() returns. */
#define COW_PROLOGUE_MAX 16

/* The length of a leading `endbr64`, which has to stay where it is: 4 or 0. */
size_t cow_prologue_landing(const uint8_t *code, size_t size);

/* The length of the fewest whole instructions that make room for a jump, or 0 unless all of them
 * are known to do the same at another address. */
size_t cow_prologue_movable(const uint8_t *code, size_t size);

#endif
