/* Decodes the first instructions of a function, and encodes the jumps that divert it. Depends on
 * nothing but the CPU, so it can be fuzzed. */

#ifndef COW_ENGINE_PROLOGUE_H
#define COW_ENGINE_PROLOGUE_H

#include "src/engine/cpu.h"

#include <stddef.h>
#include <stdint.h>

/* The most that a landing pad and the movable instructions after it take together. */
#define COW_PROLOGUE_MAX 16

/* The most that cow_prologue_leave() writes. */
#define COW_FAR_JUMP_MAX 24

/* The length of the instruction that marks a function as a target of indirect calls, which has to
 * stay where it is: 4, or 0 if there is none. */
size_t cow_prologue_landing(const uint8_t *code, size_t size);

/* The length of the fewest whole instructions that make room for a near jump, or 0 unless all of
 * them are known to do the same at another address. */
size_t cow_prologue_movable(const uint8_t *code, size_t size);

/* Writes into `out` a near jump to `to` that will stand at `from`. */
void cow_prologue_jump(uint8_t *out, const uint8_t *from, const uint8_t *to);

/* Writes code that is entered after the landing pad of `function`, and goes on to `to`, however far
 * off, as if that had been called instead. */
void cow_prologue_leave(uint8_t *out, const uint8_t *function, const void *to);

#endif
