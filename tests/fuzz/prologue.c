/* Holds the prologue decoder against Capstone: what it accepts must be whole instructions that do
 * the same at another address. */

#include "src/engine/prologue.h"

#include <assert.h>
#include <capstone/capstone.h>

static void check_movable(const cs_insn *instruction)
{
    const cs_x86 *x86 = &instruction->detail->x86;
    assert(instruction->id == X86_INS_PUSH || instruction->id == X86_INS_MOV ||
           instruction->id == X86_INS_SUB);
    for (uint8_t i = 0; i < x86->op_count; i++) {
        assert(x86->operands[i].type != X86_OP_MEM);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *code, size_t size)
{
    static csh capstone;
    if (!capstone) {
        cs_open(CS_ARCH_X86, CS_MODE_64, &capstone);
        cs_option(capstone, CS_OPT_DETAIL, CS_OPT_ON);
    }

    size_t landing = cow_prologue_landing(code, size);
    assert(landing <= size);
    size_t moved = cow_prologue_movable(code + landing, size - landing);
    if (moved == 0) {
        return 0;
    }
    assert(moved >= COW_JUMP_SIZE && moved <= COW_PROLOGUE_MAX && landing + moved <= size);

    cs_insn *instructions;
    size_t count = cs_disasm(capstone, code + landing, moved, 0, 0, &instructions);
    assert(count > 0);
    const cs_insn *last = &instructions[count - 1];
    assert(last->address < COW_JUMP_SIZE && last->address + last->size == moved);
    for (size_t i = 0; i < count; i++) {
        check_movable(&instructions[i]);
    }
    cs_free(instructions, count);
    return 0;
}
