// Loads a shared library at its first call, so that a search pays only for the libraries it uses.
#pragma once
#include <stdbool.h>

typedef struct {
    const char *file;
    const char *package;  // What to install when the file is missing.
    void *handle;
    bool is_missing;
} lazy_library;

void lazy_open(lazy_library *library);

/// Whether the file, or a function that was asked of it, could not be found.
bool lazy_is_missing(const lazy_library *library);

/// The address of `name`. If that is missing, it is the address of a function that does nothing and returns zero.
void *lazy_symbol(lazy_library *library, const char *name);

#define LAZY_TEXT_(name) #name
#define LAZY_TEXT(name) LAZY_TEXT_(name)

/// `LAZY(library, f)(arguments)` calls `f` with the type that its header declares.
#define LAZY(library, function) ({                                       \
    static void *_Atomic address;                                        \
    if (!address) address = lazy_symbol(&library, LAZY_TEXT(function));  \
    (__typeof__(&function))address;                                      \
})
