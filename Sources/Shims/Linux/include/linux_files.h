// What attached files ask of Linux beyond POSIX.
#pragma once

/// Returns a new file that lies in memory and has no name, or -1.
int linux_open_memory_file(void);

/// Starts to write the file to the disk, and does not wait. It is only advice.
void linux_start_sync(int descriptor);

/// Waits until every file of the descriptor's file system is on the disk. Returns 0 or -1.
int linux_sync_file_system(int descriptor);
