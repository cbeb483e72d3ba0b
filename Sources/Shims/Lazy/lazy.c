#include "lazy.h"

#include <dlfcn.h>
#include <stdint.h>

static intptr_t do_nothing(void) { return 0; }

static void note_missing(lazy_library *library) { __atomic_store_n(&library->is_missing, true, __ATOMIC_RELEASE); }

bool lazy_is_missing(const lazy_library *library) { return __atomic_load_n(&library->is_missing, __ATOMIC_ACQUIRE); }

void lazy_open(lazy_library *library) {
    if (__atomic_load_n(&library->handle, __ATOMIC_ACQUIRE) || lazy_is_missing(library)) return;
    void *handle = dlopen(library->file, RTLD_LAZY | RTLD_LOCAL);
    if (!handle) note_missing(library);
    __atomic_store_n(&library->handle, handle, __ATOMIC_RELEASE);
}

void *lazy_symbol(lazy_library *library, const char *name) {
    lazy_open(library);
    void *handle = __atomic_load_n(&library->handle, __ATOMIC_ACQUIRE);
    void *address = handle ? dlsym(handle, name) : 0;
    if (address) return address;
    note_missing(library);
    return (void *)do_nothing;
}
