#include "lazy.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

void *lazy_symbol(lazy_library *library, const char *name) {
    void *handle = __atomic_load_n(&library->handle, __ATOMIC_ACQUIRE);
    if (!handle) {
        handle = dlopen(library->file, RTLD_LAZY | RTLD_LOCAL);
        __atomic_store_n(&library->handle, handle, __ATOMIC_RELEASE);
    }
    void *address = handle ? dlsym(handle, name) : NULL;
    if (address) return address;
    fprintf(stderr, "daybook: A library is missing: %s.\nInstall the package %s and try again.\n", dlerror(),
            library->package);
    exit(2);
}
