// The program's arguments. Swift's own `CommandLine` finds them through /proc, and has none where that is not mounted.
#pragma once

/// Ends with a null pointer, and lasts as long as the process.
char **shim_arguments(void);
