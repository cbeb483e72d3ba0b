// What shortens the time before `main`. It acts on the whole process, so only our own programs link it.
// The Makefile has the linker put these two in place of the Swift runtime's. Nothing calls them otherwise.
#pragma once

#include <stddef.h>

/// The runtime's own brings a constructor that reads /proc/self/maps.
char **__wrap__swift_stdlib_getUnsafeArgvArgc(int *count);

/// The runtime's own looks in eight places for a backtracer, which is not installed with Daybook.
char *__wrap_swift_copyAuxiliaryExecutablePath(const char *name);
