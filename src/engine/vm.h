/* What the kind of VM that PHP was built with allows. */

#ifndef COW_ENGINE_VM_H
#define COW_ENGINE_VM_H

#include "php.h"
#include "zend_vm.h"

/* ZEND_VM_KIND_TAILCALL, which clang builds have from 8.5 on. */
#define COW_VM_KIND_TAILCALL 5

/* Whether an opcode that has a handler of an extension's still runs right. The tail-call VM goes on
 * after one in the frame with which execute_ex() was entered, whichever frame is running. This asks
 * PHP, as the headers tell the kind that the extension's own compiler would have built. */
static inline bool cow_vm_takes_handlers(void)
{
    return zend_vm_kind() != COW_VM_KIND_TAILCALL;
}

#endif
