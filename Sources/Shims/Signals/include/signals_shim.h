// Removes temporary folders when a signal ends the process. A signal handler cannot be written in Swift.
#pragma once

/// Like mkdtemp, which fills in `path`. Returns a slot for `shim_forget_folder`, or -1 with errno set.
int shim_make_temporary_folder(char *path);

void shim_forget_folder(int slot);
