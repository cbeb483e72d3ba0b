#include "startup_shim.h"

#include <sys/mman.h>

#include "arguments_shim.h"

// The linker defines these.
extern char __executable_start, etext;

// Where the file system can, the kernel then reads the code into huge pages, and later runs map each with one fault.
// It must come before the other constructors, since a stretch that has been read keeps its small pages.
__attribute__((constructor(101))) static void ask_for_huge_pages_of_code(void) {
    (void)madvise(&__executable_start, (size_t)(&etext - &__executable_start), MADV_HUGEPAGE);
}

char **__wrap__swift_stdlib_getUnsafeArgvArgc(int *count) {
    char **arguments = shim_arguments();
    for (*count = 0; arguments[*count] != NULL;) ++*count;
    return arguments;
}

char *__wrap_swift_copyAuxiliaryExecutablePath(const char *name) {
    (void)name;
    return NULL;
}
