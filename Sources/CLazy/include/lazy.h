// Loads a shared library at its first call, so that a search pays only for the libraries it uses.
#pragma once

typedef struct {
    const char *file;
    const char *package;  // What to install when the file is missing.
    void *handle;
} lazy_library;

/// The address of `name`. A missing library ends the process with status 2 and says what to install.
void *lazy_symbol(lazy_library *library, const char *name);

#define LAZY_TEXT_(name) #name
#define LAZY_TEXT(name) LAZY_TEXT_(name)

/// `LAZY(library, f)(arguments)` calls `f` with the type that its header declares.
#define LAZY(library, function) ({                                       \
    static void *_Atomic address;                                        \
    if (!address) address = lazy_symbol(&library, LAZY_TEXT(function));  \
    (__typeof__(&function))address;                                      \
})
